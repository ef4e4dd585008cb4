package io.github.secateur.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.secateur.Line;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.io.Json;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/**
 * A search's result in the game's own words.
 *
 * @param viewpoint from whose side values are given
 * @param ranked whether to list the ranked moves
 */
record SearchAnswer<M>(CliGame<?, M> game, Result<M> result, Player viewpoint, boolean ranked)
    implements Batch.Answer {
  private static final MathContext ESTIMATE_DIGITS = new MathContext(4);

  @Override
  public String text() {
    String head =
        String.format(
            Locale.ROOT,
            "%s, %s (%s, %s%s, %.1f ms)",
            move(),
            value(),
            reach(),
            count(result.nodes(), "node", "nodes"),
            hasVisits() ? "" : ", " + count(result.leaves(), "leaf", "leaves"),
            millis());
    if (ranked && result.searched() && !result.ranking().isEmpty()) {
      return head + "\n" + ranking();
    }
    return result.line().size() > 1 ? head + "\n  line " + game.moveNames(result.line()) : head;
  }

  private String move() {
    if (result.ranking().isEmpty()) {
      return "no move";
    }
    Line<M> best = result.ranking().get(0);
    String move = "move " + game.moveName(best.move());
    if (!result.searched()) {
      return wasStoppedAtOnce() ? move + " at a first look" : "first legal " + move;
    }
    return hasVisits() ? move + " with " + visits(best) : move;
  }

  private String value() {
    if (wasStoppedAtOnce()) {
      return "no value";
    }
    String kind = result.estimate() && !result.score().isDecisive() ? "estimate " : "value ";
    return kind + shown(result.score()) + " for " + game.playerName(viewpoint);
  }

  /** In an estimate a win is certain but may come sooner, and a number's last digits are noise. */
  private String shown(Score score) {
    Score seen = score.seenBy(viewpoint);
    if (!result.estimate()) {
      return seen.toString();
    }
    if (Math.abs(seen.value()) >= 1e9 || seen.value() == Math.rint(seen.value())) {
      return seen.toString().replace(" in ", " within ");
    }
    BigDecimal value = BigDecimal.valueOf(seen.value()).setScale(12, RoundingMode.HALF_EVEN);
    return Score.of(value.round(ESTIMATE_DIGITS).doubleValue()).toString();
  }

  /**
   * How far the search saw. A solved position's depth is only an upper bound, so it is left out.
   */
  String reach() {
    if (wasStoppedAtOnce()) {
      return "stopped before depth 1";
    }
    if (result.solved()) {
      return "solved";
    }
    return hasVisits() ? count(result.leaves(), "playout", "playouts") : "depth " + result.depth();
  }

  private boolean hasVisits() {
    return result.estimate() && result.ranking().stream().anyMatch(line -> line.visits() > 0);
  }

  private String visits(Line<M> line) {
    return count(line.visits(), "visit", "visits");
  }

  private boolean wasStoppedAtOnce() {
    return !result.searched() && result.stopReason() != StopReason.DEPTH;
  }

  private static String count(long count, String one, String many) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? one : many);
  }

  /** A row for each ranked move. */
  String ranking() {
    List<String> rows =
        result.ranking().stream()
            .map(
                line ->
                    "  %-5s %-17s %sline %s"
                        .formatted(
                            game.moveName(line.move()),
                            shown(line.score()),
                            hasVisits() ? "%16s  ".formatted(visits(line)) : "",
                            game.moveNames(line.moves())))
            .toList();
    return String.join("\n", rows);
  }

  @Override
  public void addTo(ObjectNode json) {
    addLine(json, result.score(), result.line());
    json.put("depth", result.depth())
        .put("solved", result.solved())
        .put("nodes", result.nodes())
        .put("leaves", result.leaves())
        .put("millis", millis())
        .put("estimate", result.estimate());
    if (hasVisits()) {
      json.put("visits", result.ranking().get(0).visits());
    }
    if (ranked) {
      ArrayNode best = json.putArray("best");
      for (Line<M> line : result.ranking()) {
        ObjectNode entry = best.addObject();
        addLine(entry, line.score(), line.moves());
        if (hasVisits()) {
          entry.put("visits", line.visits());
        }
      }
    }
  }

  private void addLine(ObjectNode json, Score score, List<M> moves) {
    json.set("value", Json.value(score.seenBy(viewpoint)));
    if (score.isDecisive()) {
      json.put("plies", score.plies());
    }
    json.put("move", moves.isEmpty() ? null : game.moveName(moves.get(0)));
    ArrayNode line = json.putArray("line");
    moves.forEach(move -> line.add(game.moveName(move)));
  }

  private double millis() {
    return Math.round(result.elapsed().toNanos() / 1e3) / 1e3;
  }
}
