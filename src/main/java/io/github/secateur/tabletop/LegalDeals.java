package io.github.secateur.tabletop;

import io.github.secateur.internal.run.SeededRandom;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The legal deals under one set of constraints, from which it picks evenly. It counts them where
 * that is quick. Where it is not, many are often legal, and then it shuffles until one is. It is
 * immutable.
 */
final class LegalDeals {
  private static final int FEW_STATES = 10_000;
  private static final int MOST_STATES = 250_000;
  private static final int MOST_REMEMBERED = 64;

  /** Shuffling serves if a few of this many shuffles are legal. */
  private static final int TRIAL_SHUFFLES = 50_000;

  /** A search deals thousands of times under the same constraints, each with a new dealer. */
  private static volatile @Nullable LegalDeals newest;

  private final WeakReference<@Nullable LegalDeals> older = new WeakReference<>(newest);
  private final long[] places;
  private final int[] sizes;
  private final Integer[] order;
  private final Ways start;

  /**
   * {@code places} has, for each card, the hands that may get it, as bits. The {@code cards} serve
   * only to name a conflict.
   */
  static LegalDeals of(long[] places, int[] sizes, List<?> cards) {
    LegalDeals deals = newest;
    for (int age = 0; deals != null && age < MOST_REMEMBERED; age++) {
      if (Arrays.equals(places, deals.places) && Arrays.equals(sizes, deals.sizes)) {
        return deals;
      }
      deals = deals.older.get();
    }
    Conflict.refuseAny(places, sizes, cards);
    deals = new LegalDeals(places, sizes);
    newest = deals;
    return deals;
  }

  private LegalDeals(long[] places, int[] sizes) {
    this.places = places;
    this.sizes = sizes;
    this.order = new Integer[places.length];
    Arrays.setAll(order, card -> card);
    // With the most constrained cards first, and like ones together, hands soon become alike.
    Arrays.sort(
        order,
        Comparator.<Integer>comparingInt(card -> Long.bitCount(places[card]))
            .thenComparingLong(card -> places[card]));
    long[] inOrder = new long[places.length];
    Arrays.setAll(inOrder, dealt -> places[order[dealt]]);

    Ways ways = Ways.count(inOrder, sizes, FEW_STATES);
    if (ways == null) {
      ways = shufflingServes() ? Ways.SHUFFLE : Ways.count(inOrder, sizes, MOST_STATES);
    }
    if (ways == null) {
      throw new IllegalArgumentException(
          ("Hands of " + Arrays.toString(sizes) + " have too many different constraints to deal")
              + " evenly. Leave out those that matter least.");
    }
    this.start = ways;
  }

  private boolean shufflingServes() {
    Random random = new SeededRandom(0);
    int legal = 0;
    for (int trial = 0; trial < TRIAL_SHUFFLES && legal < 3; trial++) {
      legal += tryDeal(Ways.SHUFFLE, random) != null ? 1 : 0;
    }
    return legal == 3;
  }

  /** Returns the hand of each card. */
  int[] pick(Random random) {
    int[] handOf = null;
    while (handOf == null) {
      handOf = tryDeal(start, random);
    }
    return handOf;
  }

  /** Returns null at the first card that falls where it may not, which only a shuffle can do. */
  private int @Nullable [] tryDeal(Ways from, Random random) {
    int[] handOf = new int[places.length];
    int[] room = sizes.clone();
    Ways ways = from;
    int left = order.length;
    for (int card : order) {
      int hand = ways.pickHand(room, left--, random);
      if (!Ways.has(places[card], hand)) {
        return null;
      }
      ways = ways.after(hand);
      room[hand]--;
      handOf[card] = hand;
    }
    return handOf;
  }
}
