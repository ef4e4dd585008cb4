package io.github.secateur.tabletop;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The ways to finish a deal from one state. The cards go out one at a time. If each takes a free
 * place in proportion to the ways that it leaves, all legal deals are equally likely.
 *
 * <p>The ways depend only on the room left in each hand, and hands that accept the same of the
 * remaining cards count as one. So few states need counting.
 *
 * @param log the logarithm of their number, but for a factor that all states share
 * @param next by hand, the state after that hand has got the next card
 * @param odds by hand, the relative odds that the card takes any one of its free places
 * @param totalOdds the sum of those over all free places
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Ways(double log, Ways[] next, double[] odds, double totalOdds) {
  /** Gives every free place the same odds. That is exact once no constraint is left. */
  static final Ways SHUFFLE = new Ways(0, new Ways[0], new double[0], 0);

  private static final Ways NONE =
      new Ways(Double.NEGATIVE_INFINITY, new Ways[0], new double[0], 0);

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
    int picked = -1;
    if (next.length == 0) {
      for (int place = random.nextInt(totalRoom); place >= 0; ) {
        place -= room[++picked];
      }
    } else {
      double rest = random.nextDouble() * totalOdds;
      for (int hand = 0; hand < room.length && rest >= 0; hand++) {
        if (room[hand] > 0 && odds[hand] > 0) {
          rest -= room[hand] * odds[hand];
          picked = hand;
        }
      }
    }
    return picked;
  }

  Ways after(int hand) {
    return next.length == 0 ? this : next[hand];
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
        return SHUFFLE;
      }
      int[] room = new int[roomOfEach.length];
      for (int hand = 0; hand < room.length; hand++) {
        room[firstAlike[dealt][hand]] += roomOfEach[hand];
      }
      String key = new String(room, 0, room.length); // A compact copy with equals.
      Ways ways = known.get(key);
      if (ways == null) {
        ways = sum(dealt, room);
        known.put(key, ways);
      }
      return ways;
    }

    private Ways sum(int dealt, int[] room) {
      Ways[] next = new Ways[room.length];
      double most = NONE.log;
      for (int hand = 0; hand < room.length; hand++) {
        int first = firstAlike[dealt][hand];
        next[hand] = first < hand ? next[first] : NONE;
        if (room[hand] > 0 && has(places[dealt], hand)) {
          room[hand]--;
          next[hand] = from(dealt + 1, room);
          room[hand]++;
          most = Math.max(most, next[hand].log);
        }
      }
      if (most == NONE.log) {
        return NONE;
      }
      double[] odds = new double[room.length];
      double total = 0;
      for (int hand = 0; hand < room.length; hand++) {
        odds[hand] = Math.exp(next[hand].log - most);
        total += room[hand] * odds[hand];
      }
      return new Ways(most + Math.log(total), next, odds, total);
    }
  }
}
