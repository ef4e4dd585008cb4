package io.github.secateur.internal.ismcts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node of the tree: how a seat's move has done, and the moves after it. */
final class Branch {
  /** The {@link #surePayoff} of a move that does not always end the game. */
  static final double GOES_ON = Double.NEGATIVE_INFINITY;

  final int seat;

  /** How often this move was played. */
  long tries;

  /** How many of those playouts had a result. An endless one has none. */
  long visits;

  /** The mean payoff of the seat that made this move. */
  double mean;

  /** The least that this move has paid, as long as it has always ended the game. */
  double surePayoff = Double.POSITIVE_INFINITY;

  /** How often this move could have been chosen. */
  long available;

  /** How often a move has been chosen after this one. */
  long choices;

  private @Nullable Map<Object, Branch> children;

  /** The same move by another seat, since who moves next may depend on the deal. */
  private @Nullable Branch twin;

  Branch(int seat) {
    this.seat = seat;
  }

  /** Takes in {@code more} playouts with this mean and this sure payoff. */
  void record(long more, double theirMean, double theirSurePayoff) {
    visits += more;
    mean += (theirMean - mean) * ((double) more / Math.max(1, visits));
    surePayoff = Math.min(surePayoff, theirSurePayoff);
  }

  @Nullable Branch find(int seat, Object move) {
    Branch child = children == null ? null : children.get(move);
    while (child != null && child.seat != seat) {
      child = child.twin;
    }
    return child;
  }

  /** The node of each move, or null where it has none. */
  @Nullable Branch[] findAll(int seat, List<?> moves) {
    @Nullable Branch[] found = new Branch[moves.size()];
    for (int i = 0; i < found.length; i++) {
      found[i] = find(seat, moves.get(i));
    }
    return found;
  }

  /** Counts a choice among these children, and returns their mean payoff. */
  double countChoice(@Nullable Branch[] options) {
    choices++;
    double sum = 0;
    long count = 0;
    for (Branch option : options) {
      if (option != null) {
        option.available++;
        sum += option.mean * option.visits;
        count += option.visits;
      }
    }
    return sum / Math.max(1, count);
  }

  Branch add(int seat, Object move) {
    if (children == null) {
      children = new HashMap<>();
    }
    Branch child = new Branch(seat);
    child.available = choices;
    child.twin = children.put(move, child);
    return child;
  }
}
