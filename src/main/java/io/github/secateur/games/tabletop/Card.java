package io.github.secateur.games.tabletop;

import java.io.Serializable;

/**
 * A playing card, written as {@code 2C}, {@code 10H} or {@code QS}.
 *
 * @param index from 0 to 51: clubs, diamonds, spades and hearts, each from the two up to the ace
 */
public record Card(int index) implements Comparable<Card>, Serializable {
  static final int JACK = 11;
  static final int QUEEN = 12;
  static final int KING = 13;
  static final int ACE = 14;

  /** Refuses an index outside the deck. */
  public Card {
    if (index < 0 || index >= 52) {
      throw new IllegalArgumentException("A card's index is from 0 to 51, not " + index);
    }
  }

  /** From 2 to 14, which is the ace. */
  public int rank() {
    return index % 13 + 2;
  }

  /** This card as a set of {@link Cards}. */
  long bit() {
    return 1L << index;
  }

  /** All the cards of this one's suit. */
  long suit() {
    return Cards.CLUBS << (index / 13 * 13);
  }

  @Override
  public int compareTo(Card other) {
    return Integer.compare(index, other.index);
  }

  @Override
  public String toString() {
    String rank = rank() < JACK ? String.valueOf(rank()) : "" + "JQKA".charAt(rank() - JACK);
    return rank + "CDSH".charAt(index / 13);
  }
}
