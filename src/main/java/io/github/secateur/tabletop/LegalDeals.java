package io.github.secateur.tabletop;

import io.github.secateur.internal.run.SeededRandom;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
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

  /** Shuffling serves if a few of this many shuffles are legal. */
  private static final int TRIAL_SHUFFLES = 50_000;

  /** A search deals thousands of times under the same constraints, each with a new dealer. */
  private static final @Nullable WeakReference<?>[] RECENT = new WeakReference<?>[64];

  /** Held strongly, so that collecting garbage does not make a lone search count again. */
  private static volatile @Nullable LegalDeals newest;

  private final long[] places;
  private final int[] sizes;
  private final int[] order;
  private final Ways start;

  /**
   * {@code places} has, for each card, the hands that may get it, as bits. The {@code cards} serve
   * only to name a conflict.
   */
  static LegalDeals of(long[] places, int[] sizes, List<?> cards) {
    LegalDeals deals = newest;
    if (deals != null && deals.isFor(places, sizes)) {
      return deals;
    }
    int hash = 31 * Arrays.hashCode(places) + Arrays.hashCode(sizes);
    int slot = Math.floorMod((hash * 0x9E3779B9) >> 16, RECENT.length);
    WeakReference<?> recent = RECENT[slot];
    if (recent != null && recent.get() instanceof LegalDeals kept && kept.isFor(places, sizes)) {
      return kept;
    }
    Conflict.refuseAny(places, sizes, cards);
    deals = new LegalDeals(places, sizes);
    RECENT[slot] = new WeakReference<>(deals);
    newest = deals;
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
    long[] inOrder = new long[places.length];
    Arrays.setAll(inOrder, dealt -> places[order[dealt]]);

    Ways ways = Ways.count(inOrder, sizes, FEW_STATES);
    if (ways == null) {
      ways = shufflingServes() ? Ways.UNCOUNTED : Ways.count(inOrder, sizes, MOST_STATES);
    }
    if (ways == null) {
      throw new IllegalArgumentException(
          ("Hands of " + Arrays.toString(sizes) + " have too many different constraints to deal")
              + " evenly. Leave out those that matter least.");
    }
    this.start = ways;
  }

  private boolean isFor(long[] otherPlaces, int[] otherSizes) {
    return Arrays.equals(places, otherPlaces) && Arrays.equals(sizes, otherSizes);
  }

  private boolean shufflingServes() {
    Random random = new SeededRandom(0);
    int[] handOf = new int[order.length];
    int legal = 0;
    for (int trial = 0; trial < TRIAL_SHUFFLES && legal < 3; trial++) {
      legal += tryDeal(Ways.UNCOUNTED, random, handOf) ? 1 : 0;
    }
    return legal == 3;
  }

  /** Returns the hand of each card. */
  int[] pick(Random random) {
    int[] handOf = new int[order.length];
    while (true) {
      if (tryDeal(start, random, handOf)) {
        return handOf;
      }
    }
  }

  /** Fails only where the ways were not counted, at the first card that falls where it may not. */
  private boolean tryDeal(Ways from, Random random, int[] handOf) {
    int[] room = sizes.clone();
    Ways ways = from;
    for (int dealt = 0; dealt < order.length; dealt++) {
      int hand = ways.pickHand(room, order.length - dealt, random);
      if (!Ways.has(places[order[dealt]], hand)) {
        return false;
      }
      ways = ways.after(hand);
      room[hand]--;
      handOf[order[dealt]] = hand;
    }
    return true;
  }
}
