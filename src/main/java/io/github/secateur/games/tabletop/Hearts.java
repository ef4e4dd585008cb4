package io.github.secateur.games.tabletop;

import static io.github.secateur.games.tabletop.Tricks.SEATS;

import io.github.secateur.tabletop.TabletopGame;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * One hand of Hearts, for four. Each seat passes three cards, one move for each, and then the two
 * of clubs leads. A heart costs 1 point and the queen of spades 13, but a seat that takes all 26
 * shoots the moon, and each of the others gets them instead. The payoff is minus the points.
 *
 * <p>Unless a hand has nothing else, no points may fall on the first trick, and no heart may be led
 * before points have fallen.
 */
public final class Hearts implements TabletopGame<Hearts, Card> {
  private static final long TWO_OF_CLUBS = Cards.CLUBS & Cards.ofRank(2);
  private static final long QUEEN = Cards.SPADES & Cards.ofRank(Card.QUEEN);
  private static final long ABOVE_QUEEN = Cards.SPADES & -(QUEEN << 1);
  private static final long PENALTIES = Cards.HEARTS | QUEEN;
  private static final int MOON = 26;
  private static final int PASS = 3;

  private final Tricks tricks;
  private final int passOffset;
  private final long[] passed = new long[SEATS];
  private final int[] taken = new int[SEATS];
  private int passesLeft;

  /** Deals a hand in which the cards are passed to the left: to the next seat. */
  public Hearts(Random random) {
    this(random, 1);
  }

  /** Deals a hand in which cards are passed so many seats on: 1, 2 or 3, or 0 for no passing. */
  public Hearts(Random random, int passOffset) {
    if (passOffset < 0 || passOffset >= SEATS) {
      throw new IllegalArgumentException("Cards are passed 0 to 3 seats on, not " + passOffset);
    }
    this.tricks = new Tricks(0, random);
    this.passOffset = passOffset;
    this.passesLeft = passOffset == 0 ? 0 : PASS * SEATS;
    if (passesLeft == 0) {
      tricks.leadWith(TWO_OF_CLUBS);
    }
  }

  private Hearts(Hearts real, int seat, Random random) {
    passOffset = real.passOffset;
    passesLeft = real.passesLeft;
    tricks = new Tricks(real.tricks, seat, real.passed[seat], receiver(seat), random);
    System.arraycopy(real.taken, 0, taken, 0, SEATS);
    for (int other = 0; other < SEATS; other++) {
      if (other == seat || (!isPassing() && receiver(other) == seat)) {
        passed[other] = real.passed[other];
      }
      while (isPassing() && Long.bitCount(passed[other]) < Long.bitCount(real.passed[other])) {
        List<Card> kept = Cards.view(tricks.hand(other) & ~passed[other]);
        passed[other] |= kept.get(random.nextInt(kept.size())).bit();
      }
    }
  }

  @Override
  public Hearts copyAsSeenBy(int seat, Random random) {
    return new Hearts(this, seat, random);
  }

  @Override
  public int seats() {
    return SEATS;
  }

  @Override
  public int seatToMove() {
    return isPassing() ? (PASS * SEATS - passesLeft) / PASS : tricks.turn();
  }

  @Override
  public boolean isOver() {
    return tricks.played() == Cards.ALL;
  }

  @Override
  public List<Card> moves() {
    return Cards.view(legal());
  }

  @Override
  public boolean isSeenBy(Card card, int seat) {
    return !isPassing() || seat == seatToMove();
  }

  @Override
  public Hearts play(Card card) {
    if (isPassing()) {
      pass(card);
    } else if (tricks.play(card, allowed())) {
      long trick = tricks.trick();
      taken[tricks.winner()] +=
          Long.bitCount(trick & Cards.HEARTS) + ((trick & QUEEN) != 0 ? 13 : 0);
    }
    return this;
  }

  @Override
  public double payoff(int seat) {
    for (int points : taken) {
      if (points == MOON) {
        return taken[seat] - MOON;
      }
    }
    return -taken[seat];
  }

  /** The cards of a seat. Those that it passes stay until every seat has chosen. */
  public List<Card> hand(int seat) {
    return Cards.list(tricks.hand(seat));
  }

  private boolean isPassing() {
    return passesLeft > 0;
  }

  private int receiver(int seat) {
    return (seat + passOffset) % SEATS;
  }

  /** The chosen cards stay in their hands until every seat has chosen. */
  private void pass(Card card) {
    if ((card.bit() & legal()) == 0) {
      throw new IllegalArgumentException("Seat " + seatToMove() + " cannot pass " + card);
    }
    passed[seatToMove()] |= card.bit();
    if (--passesLeft == 0) {
      for (int seat = 0; seat < SEATS; seat++) {
        tricks.pass(passed[seat], seat, receiver(seat));
      }
      tricks.leadWith(TWO_OF_CLUBS);
    }
  }

  private long legal() {
    return isPassing()
        ? tricks.hand(seatToMove()) & ~passed[seatToMove()]
        : tricks.legal(allowed());
  }

  private long allowed() {
    long played = tricks.played();
    if (Long.bitCount(played) < SEATS) {
      return played == 0 ? TWO_OF_CLUBS : ~PENALTIES;
    }
    return tricks.cardsInTrick() == 0 && (played & PENALTIES) == 0 ? ~Cards.HEARTS : Cards.ALL;
  }

  /** A rule for playouts: lead low, duck as high as possible, and shed the dangerous cards. */
  public Card ruleOfThumb(List<Card> moves, Random random) {
    long legal = legal();
    long danger = (tricks.played() & QUEEN) == 0 ? QUEEN | ABOVE_QUEEN : 0;
    if (isPassing() || (legal & tricks.suitToFollow()) == 0) {
      return Cards.highest(Cards.prefer(Cards.prefer(legal, danger), QUEEN));
    }
    if (tricks.cardsInTrick() == 0) {
      List<Card> safe = Cards.view(Cards.prefer(legal, ~danger));
      return Cards.lowest(legal & safe.get(random.nextInt(safe.size())).suit());
    }
    long ducks = legal & ~tricks.winningCards();
    boolean isLast = tricks.cardsInTrick() == SEATS - 1;
    if (Long.bitCount(tricks.played()) < SEATS || (isLast && ducks == 0)) {
      return Cards.highest(Cards.prefer(legal, ~QUEEN));
    }
    return ducks != 0
        ? Cards.highest(Cards.prefer(ducks, QUEEN))
        : Cards.lowest(Cards.prefer(legal, ~QUEEN));
  }

  /** All that {@code seat} can see, as a few lines of text. */
  public String viewOf(int seat) {
    String passing = "";
    if (isPassing()) {
      passing = "Pass three cards to seat " + receiver(seat) + ", one at a time.\n";
    }
    if (passed[seat] != 0) {
      passing += "Passed to seat " + receiver(seat) + ": " + Cards.text(passed[seat]) + "\n";
    }
    return passing + "Points: " + Arrays.toString(taken) + "\n" + tricks.viewOf(seat);
  }

  /** The view of the seat to move. */
  @Override
  public String toString() {
    return viewOf(seatToMove());
  }
}
