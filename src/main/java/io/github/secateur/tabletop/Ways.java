package io.github.secateur.tabletop;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The ways to finish a deal from one state. The cards go out one at a time. If each takes a free
 * place in proportion to the ways that it leaves, all legal deals are equally likely.
 *
 * <p>The ways depend only on the room left in each hand, and hands that accept the same of the
 * remaining cards count as one. So few states need counting.
 */
final class Ways {
  /** Gives every free place the same odds. That is exact once no constraint is left. */
  static final Ways UNCOUNTED = new Ways(0, new Ways[0], new double[0]);

  private static final Ways NONE = new Ways(Double.NEGATIVE_INFINITY, new Ways[0], new double[0]);

  /** The logarithm of the number of ways, but for a factor that all states share. */
  private final double log;

  /** By the hand that gets the next card. Null where the deal could not be finished. */
  private final @Nullable Ways[] next;

  /** By hand, the probability that the card takes any one of its free places. */
  private final double[] odds;

  private Ways(double log, @Nullable Ways[] next, double[] odds) {
    this.log = log;
    this.next = next;
    this.odds = odds;
  }

  /**
   * Returns the ways to make a whole deal, or null if there are too many states.
   *
   * @param places for each card in the order of dealing, the hands that may get it, as bits
   */
  static @Nullable Ways count(long[] places, int[] sizes, int mostStates) {
    Count count = new Count(places, sizes, mostStates);
    Ways ways = count.from(0, sizes);
    return count.isTooLong() ? null : ways;
  }

  /** Picks the hand for the next card, given the room in each and in all. */
  int pickHand(int[] room, int totalRoom, Random random) {
    int hand = -1;
    if (next.length == 0) {
      for (int place = random.nextInt(totalRoom); place >= 0; ) {
        place -= room[++hand];
      }
    } else {
      double share = random.nextDouble();
      for (int candidate = 0; candidate < room.length && share >= 0; candidate++) {
        if (next[candidate] != null && room[candidate] > 0) {
          share -= room[candidate] * odds[candidate];
          hand = candidate;
        }
      }
    }
    return hand;
  }

  Ways after(int hand) {
    return next.length == 0 ? this : Objects.requireNonNull(next[hand]);
  }

  static boolean has(long hands, int hand) {
    return (hands >>> hand & 1) != 0;
  }

  /** Builds the states, each once. */
  private static final class Count {
    private final long[] places;
    private final int mostStates;
    private final Map<String, Ways> known = new HashMap<>();

    /** By cards dealt and by hand: the first hand that accepts the same of the remaining cards. */
    private final int[][] firstAlike;

    /** How many cards there are before those that may go anywhere. */
    private int constrained;

    Count(long[] places, int[] sizes, int mostStates) {
      this.places = places;
      this.mostStates = mostStates;
      this.firstAlike = new int[places.length + 1][sizes.length];
      for (int dealt = places.length - 1; dealt >= 0; dealt--) {
        long accepting = places[dealt];
        int[] later = firstAlike[dealt + 1];
        for (int hand = 0; hand < sizes.length; hand++) {
          int first = later[hand];
          while (later[first] != later[hand] || has(accepting, first) != has(accepting, hand)) {
            first++;
          }
          firstAlike[dealt][hand] = first;
          if (sizes[hand] > 0 && !has(accepting, hand)) {
            constrained = Math.max(constrained, dealt + 1);
          }
        }
      }
    }

    boolean isTooLong() {
      return known.size() > mostStates;
    }

    Ways from(int dealt, int[] roomOfEach) {
      if (dealt == constrained || isTooLong()) {
        return UNCOUNTED;
      }
      int[] room = new int[roomOfEach.length];
      for (int hand = 0; hand < room.length; hand++) {
        room[firstAlike[dealt][hand]] += roomOfEach[hand];
      }
      char[] letters = new char[room.length];
      for (int hand = 0; hand < room.length; hand++) {
        letters[hand] = (char) room[hand];
      }
      String key = new String(letters); // A compact key with equals.
      Ways ways = known.get(key);
      if (ways == null) {
        ways = sum(dealt, room);
        known.put(key, ways);
      }
      return ways;
    }

    private Ways sum(int dealt, int[] room) {
      @Nullable Ways[] next = new Ways[room.length];
      double most = Double.NEGATIVE_INFINITY;
      for (int hand = 0; hand < room.length; hand++) {
        next[hand] = next[firstAlike[dealt][hand]];
        if (room[hand] > 0 && has(places[dealt], hand)) {
          room[hand]--;
          Ways after = from(dealt + 1, room);
          room[hand]++;
          next[hand] = after.log > Double.NEGATIVE_INFINITY ? after : null;
          most = Math.max(most, after.log);
        }
      }
      double[] odds = new double[room.length];
      double total = 0;
      for (int hand = 0; hand < room.length; hand++) {
        Ways after = next[hand];
        odds[hand] = after == null ? 0 : Math.exp(after.log - most);
        total += room[hand] * odds[hand];
      }
      for (int hand = 0; hand < room.length; hand++) {
        odds[hand] /= total;
      }
      return total == 0 ? NONE : new Ways(most + Math.log(total), next, odds);
    }
  }
}
