package io.github.secateur.tabletop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/**
 * Deals the cards that a seat cannot see, for {@link TabletopGame#copyAsSeenBy}. Every legal deal
 * is equally likely, and a deal is quick however few are legal.
 *
 * <pre>{@code
 * List<List<Card>> hands =
 *     Dealer.of(unplayed, 9, 9, 9, 8)
 *         .mustHold(0, ownHand)
 *         .cannotHold(1, card -> card.suit() == CLUBS)
 *         .mustHold(2, passedCards)
 *         .deal(random);
 * }</pre>
 *
 * <p>A hand is any hidden place: a stock, a kitty or a single face-down tile. Hands count from 0.
 * The cards are sorted first, so the order in which they are given, which may betray the real
 * hands, has no effect.
 *
 * @param <C> the type of a card. Several cards may be equal.
 */
public final class Dealer<C> {
  private static final int MOST_CARDS = 1000;
  private static final int MOST_HANDS = 64;

  private final List<C> cards;
  private final int[] sizes;

  // For each card, a set of hands as bits.
  private final long[] barredFrom;
  private final long[] boundTo;

  private Dealer(List<C> cards, int[] sizes) {
    this.cards = cards;
    this.sizes = sizes;
    this.barredFrom = new long[cards.size()];
    this.boundTo = new long[cards.size()];
  }

  /**
   * Begins to deal up to 1,000 {@code cards} into up to 64 hands of these sizes.
   *
   * @throws IllegalArgumentException unless the sizes add up to the number of cards
   */
  public static <C extends Comparable<? super C>> Dealer<C> of(Collection<C> cards, int... sizes) {
    return of(cards, Comparator.<C>naturalOrder(), sizes);
  }

  /** The same for cards that are not comparable. Any {@code order} that tells them apart serves. */
  public static <C> Dealer<C> of(Collection<C> cards, Comparator<? super C> order, int... sizes) {
    checkSizes(cards.size(), sizes);
    List<C> sorted = new ArrayList<>(cards);
    sorted.sort(order);
    for (int i = 1; i < sorted.size(); i++) {
      C first = sorted.get(i - 1);
      C second = sorted.get(i);
      if (order.compare(first, second) == 0 && !first.equals(second)) {
        throw new IllegalArgumentException(
            ("The cards " + first + " and " + second + " compare as the same but are not equal,")
                + " so a deal would betray which came first. Order the cards by all their parts.");
      }
    }
    return new Dealer<>(sorted, sizes.clone());
  }

  private static void checkSizes(int cards, int[] sizes) {
    if (cards > MOST_CARDS || sizes.length > MOST_HANDS) {
      throw new IllegalArgumentException(
          ("A dealer takes at most " + MOST_CARDS + " cards and " + MOST_HANDS + " hands, not ")
              + (cards + " and " + sizes.length));
    }
    long total = 0;
    for (int size : sizes) {
      if (size < 0) {
        throw new IllegalArgumentException("A hand cannot have " + size + " cards");
      }
      total += size;
    }
    if (total != cards) {
      throw new IllegalArgumentException(
          ("Hands of " + Arrays.toString(sizes) + " take " + total + " cards, but there are ")
              + (cards + ". Every card goes to a hand, so count a stock as one."));
    }
  }

  /** Keeps these cards out of a hand, such as a suit that it failed to follow. */
  public Dealer<C> cannotHold(int hand, Predicate<? super C> barred) {
    long bit = bit(hand);
    for (int i = 0; i < barredFrom.length; i++) {
      barredFrom[i] |= barred.test(cards.get(i)) ? bit : 0;
    }
    return this;
  }

  /**
   * Puts these cards in a hand, such as those that were passed to it. They count towards its size.
   *
   * @throws IllegalArgumentException if one is not among the cards, or is in a hand already
   */
  public Dealer<C> mustHold(int hand, Collection<? extends C> known) {
    long bit = bit(hand);
    for (C card : known) {
      int last = cards.lastIndexOf(card);
      int free = cards.indexOf(card);
      while (free < last && boundTo[free] != 0) {
        free++;
      }
      if (free < 0 || boundTo[free] != 0) {
        String conflict =
            free < 0
                ? "it is not among the cards to deal"
                : "hand " + Long.numberOfTrailingZeros(boundTo[free]) + " holds it already";
        throw new IllegalArgumentException(
            "Hand " + hand + " must hold " + card + ", but " + conflict);
      }
      boundTo[free] = bit;
    }
    return this;
  }

  /**
   * Returns the hands as new lists, each in a random order. It may be called again for more deals.
   *
   * @throws IllegalArgumentException if no deal is legal, with the conflict in its message; or if
   *     so many large hands have different constraints that the deals cannot be counted
   */
  public List<List<C>> deal(Random random) {
    long[] places = places();
    int[] handOf = LegalDeals.of(places, sizes, cards).pick(random);
    List<List<C>> hands = new ArrayList<>(sizes.length);
    for (int size : sizes) {
      hands.add(new ArrayList<>(size));
    }
    for (int i = 0; i < handOf.length; i++) {
      List<C> hand = hands.get(handOf[i]);
      hand.add(cards.get(i));
      Collections.swap(hand, hand.size() - 1, random.nextInt(hand.size()));
    }
    return hands;
  }

  /** For each card, the hands that may get it. */
  private long[] places() {
    long anywhere = 0;
    for (int hand = 0; hand < sizes.length; hand++) {
      anywhere |= sizes[hand] > 0 ? bit(hand) : 0;
    }
    long[] places = new long[barredFrom.length];
    for (int i = 0; i < places.length; i++) {
      if ((boundTo[i] & barredFrom[i]) != 0) {
        throw new IllegalArgumentException(
            ("No deal is legal: hand " + Long.numberOfTrailingZeros(boundTo[i]))
                + (" both must and cannot hold " + cards.get(i)));
      }
      places[i] = boundTo[i] != 0 ? boundTo[i] : anywhere & ~barredFrom[i];
    }
    return places;
  }

  private long bit(int hand) {
    if (hand < 0 || hand >= sizes.length) {
      throw new IllegalArgumentException(
          "There is no hand " + hand + " among " + sizes.length + ", which count from 0");
    }
    return 1L << hand;
  }
}
