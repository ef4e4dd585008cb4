package io.github.secateur.games.tabletop;

import io.github.secateur.tabletop.Dealer;
import java.util.List;
import java.util.Random;

/**
 * What trick-taking games share: four hands, the trick, and what the play has shown of the hands.
 */
final class Tricks {
  static final int SEATS = 4;

  private final long trumps;
  private final long[] hands = new long[SEATS];

  /** The cards that everybody knows a seat not to hold. */
  private final long[] lacks = new long[SEATS];

  private final Card[] playedBy = new Card[SEATS];
  private long played;
  private long trick;
  private int leader;
  private int turn;
  private int winner;

  /** Deals thirteen cards to each seat. */
  Tricks(long trumps, Random random) {
    this.trumps = trumps;
    List<List<Card>> dealt = Dealer.of(Cards.list(Cards.ALL), 13, 13, 13, 13).deal(random);
    for (int seat = 0; seat < SEATS; seat++) {
      hands[seat] = Cards.setOf(dealt.get(seat));
    }
  }

  /**
   * Copies what {@code seat} sees, and deals the rest. It knows where {@code passed} cards went.
   */
  Tricks(Tricks real, int seat, long passed, int receiver, Random random) {
    trumps = real.trumps;
    played = real.played;
    trick = real.trick;
    leader = real.leader;
    turn = real.turn;
    winner = real.winner;
    System.arraycopy(real.lacks, 0, lacks, 0, SEATS);
    System.arraycopy(real.playedBy, 0, playedBy, 0, SEATS);

    long unseen = Cards.ALL & ~played & ~real.hands[seat];
    int[] sizes = new int[SEATS];
    for (int other = 0; other < SEATS; other++) {
      sizes[other] = other == seat ? 0 : Long.bitCount(real.hands[other]);
    }
    Dealer<Card> dealer = Dealer.of(Cards.list(unseen), sizes);
    dealer.mustHold(receiver, Cards.list(passed & unseen));
    for (int other = 0; other < SEATS; other++) {
      long lacking = lacks[other] & unseen;
      if (lacking != 0) {
        dealer.cannotHold(other, card -> (card.bit() & lacking) != 0);
      }
    }
    List<List<Card>> dealt = dealer.deal(random);
    for (int other = 0; other < SEATS; other++) {
      hands[other] = other == seat ? real.hands[seat] : Cards.setOf(dealt.get(other));
    }
  }

  long hand(int seat) {
    return hands[seat];
  }

  /** All the cards played so far, with those of this trick. */
  long played() {
    return played;
  }

  int turn() {
    return turn;
  }

  int cardsInTrick() {
    return Long.bitCount(played) % SEATS;
  }

  /** The seat that is winning this trick, or that won the last if this one has no cards yet. */
  int winner() {
    return winner;
  }

  /** The cards of this trick, or of the last if this one has none yet. */
  long trick() {
    return trick;
  }

  /** The suit that was led, or every card if none has been. */
  long suitToFollow() {
    return cardsInTrick() == 0 ? Cards.ALL : playedBy[leader].suit();
  }

  /** The cards that would take the lead in a trick that has begun. */
  long winningCards() {
    Card best = playedBy[winner];
    long higher = best.suit() & -(best.bit() << 1);
    return best.suit() == trumps ? higher : higher | trumps;
  }

  void pass(long cards, int from, int to) {
    hands[from] &= ~cards;
    hands[to] |= cards;
  }

  /** Gives the first lead to the holder of a card, and so shows who that is. */
  void leadWith(long card) {
    for (int seat = 0; seat < SEATS; seat++) {
      if ((hands[seat] & card) != 0) {
        leader = seat;
        turn = seat;
      } else {
        lacks[seat] |= card;
      }
    }
  }

  /**
   * The seat to move must follow suit if it can, and then play an {@code allowed} card if it can.
   */
  long legal(long allowed) {
    return Cards.prefer(Cards.prefer(hands[turn], suitToFollow()), allowed);
  }

  /** Plays a {@link #legal} card, and returns whether it completed the trick. */
  boolean play(Card card, long allowed) {
    if ((card.bit() & legal(allowed)) == 0) {
      throw new IllegalArgumentException("Seat " + turn + " cannot play " + card);
    }
    long suit = suitToFollow();
    boolean follows = (card.bit() & suit) != 0;
    lacks[turn] |= follows ? 0 : suit;
    lacks[turn] |= (card.bit() & allowed) != 0 ? 0 : follows ? allowed & suit : allowed;
    if (cardsInTrick() == 0 || (card.bit() & winningCards()) != 0) {
      winner = turn;
    }
    hands[turn] &= ~card.bit();
    trick = (cardsInTrick() == 0 ? 0 : trick) | card.bit();
    played |= card.bit();
    playedBy[turn] = card;
    turn = (turn + 1) % SEATS;
    if (turn != leader) {
      return false;
    }
    leader = winner;
    turn = winner;
    return true;
  }

  /** The trick and the hand of {@code seat}, on a line each. */
  String viewOf(int seat) {
    StringBuilder text = new StringBuilder("Trick:");
    for (int other = leader; other != turn; other = (other + 1) % SEATS) {
      text.append(other == leader ? " " : ", ").append(playedBy[other]);
      text.append(" from seat ").append(other);
    }
    text.append(leader == turn ? " none" : "");
    return text + "\nHand of seat " + seat + ": " + Cards.text(hands[seat]);
  }
}
