package io.github.secateur.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.secateur.Score;
import io.github.secateur.arena.Elo;
import io.github.secateur.arena.MatchResult;
import io.github.secateur.arena.PlayedGame;
import io.github.secateur.arena.Sprt;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.io.Json;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How {@code match} prints its result. */
record MatchReport<M>(
    CliGame<?, M> game, String first, String second, long seed, @Nullable Sprt test) {

  String text(MatchResult<M> result) {
    return String.format(
        Locale.ROOT,
        "%s%n  %,d games, seed %d, thinking %.1f s against %.1f s%s",
        result,
        result.played(),
        seed,
        result.firstTime().toMillis() / 1e3,
        result.secondTime().toMillis() / 1e3,
        test == null ? "" : ", SPRT " + verdict(test, result));
  }

  ObjectNode json(MatchResult<M> result) {
    ObjectNode json = Json.object().put("first", first).put("second", second).put("seed", seed);
    json.put("wins", result.wins()).put("draws", result.draws()).put("losses", result.losses());
    json.put("score", result.score());
    Elo elo = result.elo();
    json.set("elo", Json.value(Score.of(elo.estimate())));
    json.set("eloLow", Json.value(Score.of(elo.low())));
    json.set("eloHigh", Json.value(Score.of(elo.high())));
    result.pairs().forEach(json.putArray("pairs")::add);
    json.put("distinctPairs", result.distinctPairs());
    if (test != null) {
      json.put("sprt", verdict(test, result));
    }
    json.put("firstMillis", result.firstTime().toNanos() / 1e6);
    json.put("secondMillis", result.secondTime().toNanos() / 1e6);
    ArrayNode games = json.putArray("games");
    for (PlayedGame<M> played : result.games()) {
      ObjectNode entry = games.addObject().put("number", played.number());
      entry.put("side", game.playerName(played.side())).put("score", played.score());
      entry.put("capped", played.capped()).put("openingMoves", played.openingMoves());
      played.moves().stream().map(game::moveName).forEach(entry.putArray("moves")::add);
    }
    return json;
  }

  private static String verdict(Sprt test, MatchResult<?> result) {
    return test.verdict(result).name().toLowerCase(Locale.ROOT);
  }
}
