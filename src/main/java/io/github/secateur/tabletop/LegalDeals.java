package io.github.secateur.tabletop;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The legal deals, counted so that one can be picked evenly. The cards go out one at a time, and
 * each takes a free place in a hand in proportion to the number of ways to deal the rest.
 *
 * <p>That number depends only on the room left in each hand, and hands that accept the same of the
 * remaining cards count as one. So few states need counting. It is immutable.
 */
final class LegalDeals {
  private static final int MOST_STATES = 500_000;

  /** A search deals thousands of times under the same constraints, each with a new dealer. */
  private static final @Nullable WeakReference<?>[] RECENT = new WeakReference<?>[64];

  /**
   * A point in the deal.
   *
   * @param logWays the logarithm of the ways to finish, but for a factor that all states share
   * @param next by the hand that gets the next card; null where the deal could not be finished
   * @param odds by hand, the probability that the card takes any one of its free places
   */
  @SuppressWarnings("ArrayRecordComponent") // States are never compared.
  private record State(double logWays, @Nullable State[] next, double[] odds) {}

  private static final State UNCONSTRAINED = new State(0, new State[0], new double[0]);
  private static final State DEAD_END =
      new State(Double.NEGATIVE_INFINITY, new State[0], new double[0]);

  private final long[] places;
  private final int[] sizes;
  private final int[] order;
  private final State start;

  /**
   * {@code places} has, for each card, the hands that may get it, as bits. The {@code cards} serve
   * only to name a conflict.
   */
  static LegalDeals of(long[] places, int[] sizes, List<?> cards) {
    int hash = 31 * Arrays.hashCode(places) + Arrays.hashCode(sizes);
    int slot = Math.floorMod((hash * 0x9E3779B9) >> 16, RECENT.length);
    WeakReference<?> recent = RECENT[slot];
    if (recent != null
        && recent.get() instanceof LegalDeals deals
        && Arrays.equals(deals.places, places)
        && Arrays.equals(deals.sizes, sizes)) {
      return deals;
    }
    Conflict.refuseAny(places, sizes, cards);
    LegalDeals deals = new LegalDeals(places, sizes);
    RECENT[slot] = new WeakReference<>(deals);
    return deals;
  }

  private LegalDeals(long[] places, int[] sizes) {
    this.places = places;
    this.sizes = sizes;
    List<Integer> cards = new ArrayList<>();
    for (int card = 0; card < places.length; card++) {
      cards.add(card);
    }
    // With the most constrained cards first, and like ones together, hands soon become alike.
    cards.sort(
        Comparator.<Integer>comparingInt(card -> Long.bitCount(places[card]))
            .thenComparingLong(card -> places[card]));
    this.order = new int[places.length];
    Arrays.setAll(order, cards::get);
    this.start = new Count().from(0, sizes);
  }

  /** Returns the hand of each card. */
  int[] pick(Random random) {
    int[] handOf = new int[order.length];
    int[] room = sizes.clone();
    State state = start;
    for (int dealt = 0; dealt < order.length; dealt++) {
      int hand = -1;
      if (state.next.length == 0) {
        for (int place = random.nextInt(order.length - dealt); place >= 0; ) {
          place -= room[++hand];
        }
      } else {
        double share = random.nextDouble();
        State before = state;
        for (int candidate = 0; candidate < room.length && share >= 0; candidate++) {
          State after = before.next[candidate];
          if (after != null && room[candidate] > 0) {
            share -= room[candidate] * before.odds[candidate];
            hand = candidate;
            state = after;
          }
        }
      }
      room[hand]--;
      handOf[order[dealt]] = hand;
    }
    return handOf;
  }

  /** Builds the states, each once. */
  private final class Count {
    private final Map<String, State> known = new HashMap<>();

    /** By cards dealt and by hand: the first hand that accepts the same of the remaining cards. */
    private final int[][] firstAlike = new int[order.length + 1][sizes.length];

    private int constrained;

    Count() {
      for (int dealt = order.length - 1; dealt >= 0; dealt--) {
        long accepting = places[order[dealt]];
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

    State from(int dealt, int[] roomOfEach) {
      if (dealt == constrained) {
        return UNCONSTRAINED;
      }
      int[] room = new int[sizes.length];
      for (int hand = 0; hand < room.length; hand++) {
        room[firstAlike[dealt][hand]] += roomOfEach[hand];
      }
      String key = new String(room, 0, room.length); // A compact key with equals.
      State state = known.get(key);
      if (state == null) {
        state = count(dealt, room);
        known.put(key, state);
        if (known.size() > MOST_STATES) {
          throw new IllegalArgumentException(
              ("Hands of " + Arrays.toString(sizes) + " have too many different constraints to")
                  + " count their deals. Leave out those that matter least.");
        }
      }
      return state;
    }

    private State count(int dealt, int[] room) {
      @Nullable State[] next = new State[room.length];
      double most = Double.NEGATIVE_INFINITY;
      for (int hand = 0; hand < room.length; hand++) {
        next[hand] = next[firstAlike[dealt][hand]];
        if (room[hand] > 0 && has(places[order[dealt]], hand)) {
          room[hand]--;
          State after = from(dealt + 1, room);
          room[hand]++;
          next[hand] = after.logWays > Double.NEGATIVE_INFINITY ? after : null;
          most = Math.max(most, after.logWays);
        }
      }
      double[] odds = new double[room.length];
      double total = 0;
      for (int hand = 0; hand < room.length; hand++) {
        State after = next[hand];
        odds[hand] = after == null ? 0 : Math.exp(after.logWays - most);
        total += room[hand] * odds[hand];
      }
      for (int hand = 0; hand < room.length; hand++) {
        odds[hand] /= total;
      }
      return total == 0 ? DEAD_END : new State(most + Math.log(total), next, odds);
    }
  }

  static boolean has(long hands, int hand) {
    return (hands >>> hand & 1) != 0;
  }
}
