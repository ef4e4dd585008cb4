package io.github.secateur.games.tabletop;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sets of cards, each a {@code long} with one bit for each {@link Card#index}. */
final class Cards {
  static final long CLUBS = (1L << 13) - 1;
  static final long DIAMONDS = CLUBS << 13;
  static final long SPADES = CLUBS << 26;
  static final long HEARTS = CLUBS << 39;
  static final long ALL = CLUBS | DIAMONDS | SPADES | HEARTS;

  private static final long TWOS = 1L | 1L << 13 | 1L << 26 | 1L << 39;
  private static final Card[] DECK =
      IntStream.range(0, 52).mapToObj(Card::new).toArray(Card[]::new);

  private Cards() {}

  static long ofRank(int rank) {
    return TWOS << (rank - 2);
  }

  static long setOf(List<Card> cards) {
    long set = 0;
    for (Card card : cards) {
      set |= card.bit();
    }
    return set;
  }

  static List<Card> list(long set) {
    List<Card> cards = new ArrayList<>(Long.bitCount(set));
    for (long rest = set; rest != 0; rest &= rest - 1) {
      cards.add(first(rest));
    }
    return cards;
  }

  /** A list that costs nothing to make, for a playout that will read one card of it. */
  static List<Card> view(long set) {
    return new AbstractList<>() {
      @Override
      public Card get(int index) {
        long rest = index < 0 ? 0 : set;
        for (int i = 0; i < index && rest != 0; i++) {
          rest &= rest - 1;
        }
        return first(rest);
      }

      @Override
      public int size() {
        return Long.bitCount(set);
      }
    };
  }

  static Card first(long set) {
    return DECK[Long.numberOfTrailingZeros(set)];
  }

  static Card lowest(long set) {
    int rank = 2;
    while (rank < Card.ACE && (set & ofRank(rank)) == 0) {
      rank++;
    }
    return first(set & ofRank(rank));
  }

  static Card highest(long set) {
    int rank = Card.ACE;
    while (rank > 2 && (set & ofRank(rank)) == 0) {
      rank--;
    }
    return first(Long.highestOneBit(set & ofRank(rank)));
  }

  /** Those of {@code set} that are {@code wanted}, or the whole set if there are none. */
  static long prefer(long set, long wanted) {
    return (set & wanted) != 0 ? set & wanted : set;
  }

  static String text(long set) {
    return list(set).stream().map(Card::toString).collect(Collectors.joining(" "));
  }
}
