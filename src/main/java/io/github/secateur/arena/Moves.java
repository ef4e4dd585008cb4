package io.github.secateur.arena;

import io.github.secateur.GameException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What both arenas do with moves of any type: roll for one, print them, and hash them. */
final class Moves {
  private static final int MOST_SHOWN = 1000;

  private Moves() {}

  /** Picks the index of one of {@code count} chance moves, each as often as its weight says. */
  static int roll(int count, IntToDoubleFunction weights, SplittableRandom dice) {
    double[] totals = new double[count];
    double total = 0;
    for (int i = 0; i < count; i++) {
      double weight = weights.applyAsDouble(i);
      total += weight;
      totals[i] = total;
      if (!(weight > 0 && Double.isFinite(total))) {
        throw new GameException(
            "A chance move has the weight " + weight + ". Weights must be positive and finite.");
      }
    }
    double drawn = dice.nextDouble() * total;
    int index = 0;
    while (index < count - 1 && totals[index] <= drawn) {
      index++;
    }
    return index;
  }

  /** A move for an error. An array shows its elements. */
  static String text(@Nullable Object move) {
    String inBrackets = Arrays.deepToString(new Object[] {move});
    return inBrackets.substring(1, inBrackets.length() - 1);
  }

  /** Where a game stands after these moves, for an error. */
  static String place(List<?> moves) {
    // No stream: this may run on a full heap, where a class that fails to load stays broken.
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < Math.min(moves.size(), MOST_SHOWN); i++) {
      shown.append(' ').append(text(moves.get(i)));
    }
    String rest = moves.size() > MOST_SHOWN ? " and " + (moves.size() - MOST_SHOWN) + " more" : "";
    return moves.isEmpty() ? "at the start" : "after the moves" + shown + rest;
  }

  /**
   * A hash of a move or a position that is the same for every copy, in every JVM. It is made from
   * the text, since the {@code hashCode} of an enum or a plain object differs from run to run. A
   * text with an {@code @} may hold such a code too, and gives {@code otherwise}.
   */
  static long stableHash(@Nullable Object value, long otherwise) {
    String text = text(value);
    return text.indexOf('@') < 0 ? text.hashCode() : otherwise;
  }
}
