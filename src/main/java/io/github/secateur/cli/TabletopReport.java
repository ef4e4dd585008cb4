package io.github.secateur.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.secateur.Score;
import io.github.secateur.arena.Estimate;
import io.github.secateur.arena.PlayedDeal;
import io.github.secateur.arena.TabletopResult;
import io.github.secateur.cli.io.Json;
import java.util.Locale;

/** How {@code match} prints the result of a tabletop game. */
record TabletopReport(TabletopResult<?> result, long seed) {
  String text(String payoff) {
    return String.format(
        Locale.ROOT,
        "%s%n  The payoff is %s. %,d games, seed %d, thinking %.1f s against %.1f s",
        result,
        payoff,
        result.deals().stream().mapToInt(deal -> deal.games().size()).sum(),
        seed,
        result.time(0).toMillis() / 1e3,
        result.time(1).toMillis() / 1e3);
  }

  ObjectNode json() {
    ObjectNode json = Json.object();
    json.put("first", result.names().get(0)).put("second", result.names().get(1));
    json.put("seed", seed).put("deals", result.deals().size());
    put(json, "firstPayoff", result.payoff(0));
    put(json, "secondPayoff", result.payoff(1));
    put(json, "lead", result.lead(0, 1));
    json.put("firstMillis", result.time(0).toNanos() / 1e6);
    json.put("secondMillis", result.time(1).toNanos() / 1e6);
    ArrayNode games = json.putArray("games");
    for (PlayedDeal<?> deal : result.deals()) {
      for (PlayedDeal.Game<?> game : deal.games()) {
        ObjectNode entry = games.addObject().put("deal", deal.number());
        game.seating().forEach(entry.putArray("seating")::add);
        game.payoffs().forEach(entry.putArray("payoffs")::add);
        game.moves().stream().map(String::valueOf).forEach(entry.putArray("moves")::add);
      }
    }
    return json;
  }

  private static void put(ObjectNode json, String name, Estimate estimate) {
    ObjectNode field = json.putObject(name);
    field.set("mean", Json.value(Score.of(estimate.mean())));
    field.set("low", Json.value(Score.of(estimate.low())));
    field.set("high", Json.value(Score.of(estimate.high())));
  }
}
