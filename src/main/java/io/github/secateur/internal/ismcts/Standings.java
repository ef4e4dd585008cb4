package io.github.secateur.internal.ismcts;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * The root's moves, best first, and how many of them play in each round. One thread writes it, and
 * another may add it to a sum at any time.
 *
 * <p>A move's value is its mean payoff with the luck of each deal taken out. The moves are ranked
 * by that, less a standard error, so that a few lucky playouts do not put one in the lead.
 */
final class Standings {
  /** The standard errors taken off every value. */
  private static final double CAUTION = 1;

  /** The standard errors added to the move that the playout rule would make. */
  private static final double TRUST = 1.5;

  /** The first round has room for 16 moves. */
  private static final int FIRST_ROUND = 8;

  private static final class Entry {
    final int move;
    long visits;
    double meanPayoff;
    double value;
    long advised;
    boolean goesOn;
    double merit = Double.NEGATIVE_INFINITY;

    Entry(int move) {
      this.move = move;
    }

    void add(long more, double theirPayoff, double theirValue) {
      visits += more;
      double share = (double) more / visits;
      meanPayoff += (theirPayoff - meanPayoff) * share;
      value += (theirValue - value) * share;
    }
  }

  private final Entry[] byMove;
  private final Entry[] byRank;
  private long rounds;
  private volatile long playouts;

  // How far results have been from what the values and the deal would predict.
  private double errorSum;
  private long errors;

  // Of the results of the best two moves.
  private double covariance;
  private double variance;

  /** Begins in a random order. */
  Standings(int moves, Random random) {
    this(moves);
    for (int rank = 1; rank < moves; rank++) {
      int other = random.nextInt(rank + 1);
      byRank[rank] = byRank[other];
      byRank[other] = byMove[rank];
    }
  }

  private Standings(int moves) {
    byMove = new Entry[moves];
    Arrays.setAll(byMove, Entry::new);
    byRank = byMove.clone();
  }

  /**
   * How many of the best moves play next: 2, 4, 2, 8, 2, 4, 2, 16 and so on. That spends playouts
   * as sequential halving does, but can stop at any time.
   */
  int nextWidth() {
    return (int) Math.min(byRank.length, 2 * Long.lowestOneBit(FIRST_ROUND + rounds));
  }

  int moveAt(int rank) {
    return byRank[rank].move;
  }

  long visits(int move) {
    return byMove[move].visits;
  }

  /** For a move that was never played, the least of the others'. */
  double meanPayoff(int move) {
    if (byMove[move].visits > 0) {
      return byMove[move].meanPayoff;
    }
    double least = byRank[0].meanPayoff;
    for (int rank = 1; byRank[rank].visits > 0; rank++) {
      least = Math.min(least, byRank[rank].meanPayoff);
    }
    return least;
  }

  long playouts() {
    return playouts;
  }

  /** Gives a move the first rank, until the next round has been recorded. */
  synchronized void putFirst(int move) {
    System.arraycopy(byRank, 0, byRank, 1, Arrays.asList(byRank).indexOf(byMove[move]));
    byRank[0] = byMove[move];
  }

  /** Notes the rule's move in this round, or -1. A move that is not yet tried goes first. */
  synchronized void countAdvice(int move) {
    if (move >= 0) {
      byMove[move].advised++;
      if (byMove[move].visits == 0) {
        putFirst(move);
      }
    }
  }

  /** Notes that a move does not always end the game. */
  void goesOnAfter(int move) {
    byMove[move].goesOn = true;
  }

  /** Takes the payoffs of the best {@code count} moves on one deal. NaN stands for no result. */
  synchronized void record(double[] results, int count) {
    double luck = luckOfDeal(results, count);
    long finished = 0;
    for (int rank = 0; rank < count; rank++) {
      Entry entry = byRank[rank];
      if (!Double.isNaN(results[rank])) {
        if (entry.visits > 0) {
          errorSum += Math.abs(results[rank] - luck - entry.value);
          errors++;
        }
        entry.add(1, results[rank], results[rank] - luck);
        finished++;
      }
    }
    playouts = playouts + finished;
    rounds++;
    rank();
  }

  /** What the results owe to the deal: their surprise, as far as moves on one deal have agreed. */
  private double luckOfDeal(double[] results, int count) {
    double surprise = 0;
    int known = 0;
    for (int rank = 0; rank < count; rank++) {
      if (!Double.isNaN(results[rank]) && byRank[rank].visits > 0) {
        surprise += results[rank] - byRank[rank].value;
        known++;
      }
    }
    if (count >= 2 && known == count) {
      double first = results[0] - byRank[0].meanPayoff;
      double second = results[1] - byRank[1].meanPayoff;
      covariance += first * second;
      variance += (first * first + second * second) / 2;
    }
    double correlation = covariance / variance;
    return correlation > 0 && known > 0
        ? surprise * correlation / (1 + (known - 1) * correlation)
        : 0;
  }

  private void rank() {
    double error = errors == 0 ? 0 : errorSum / errors;
    for (int rank = 0; rank < byRank.length; rank++) {
      Entry entry = byRank[rank];
      if (entry.visits > 0) {
        double doubt = CAUTION - TRUST * entry.advised / rounds;
        entry.merit = entry.value - doubt * error / Math.sqrt((double) entry.visits);
      }
      int place = rank; // An insertion sort, since the order changes little.
      for (; place > 0 && byRank[place - 1].merit < entry.merit; place--) {
        byRank[place] = byRank[place - 1];
      }
      if (place != rank) {
        byRank[place] = entry;
      }
    }
  }

  /** The standings of all the threads together, in their final order. */
  static Standings sumOf(List<Standings> all) {
    Standings sum = new Standings(all.get(0).byMove.length);
    for (Standings each : all) {
      each.addTo(sum);
    }
    sum.rank();
    sum.preferFinishing();
    return sum;
  }

  private synchronized void addTo(Standings sum) {
    // Each thread takes out its own luck, so level the values by the moves that both know.
    double shift = 0;
    double weights = 0;
    for (Entry entry : byMove) {
      Entry other = sum.byMove[entry.move];
      double weight = Math.min(entry.visits, other.visits);
      weights += weight;
      shift += weight * (other.value - entry.value);
    }
    for (int rank = 0; rank < byRank.length; rank++) {
      Entry entry = byRank[rank];
      Entry other = sum.byMove[entry.move];
      if (entry.visits > 0) {
        other.add(entry.visits, entry.meanPayoff, entry.value + shift / Math.max(1, weights));
      }
      other.advised += entry.advised;
      other.goesOn |= entry.goesOn;
      sum.byRank[rank] = other;
    }
    sum.rounds += rounds;
    sum.playouts = sum.playouts + playouts;
    sum.errorSum += errorSum;
    sum.errors += errors;
  }

  /** Of two moves that pay the same, one that ends the game leaves nothing to go wrong. */
  private void preferFinishing() {
    for (int rank = 1; rank < byRank.length && byRank[0].goesOn; rank++) {
      Entry entry = byRank[rank];
      if (entry.visits > 0 && !entry.goesOn && entry.meanPayoff == byRank[0].meanPayoff) {
        putFirst(entry.move);
      }
    }
  }
}
