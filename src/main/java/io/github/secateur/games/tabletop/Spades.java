package io.github.secateur.games.tabletop;

import static io.github.secateur.games.tabletop.Tricks.SEATS;

import io.github.secateur.tabletop.TabletopGame;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One hand of Spades: seats 0 and 2 against 1 and 3. Each seat bids a number of tricks, and then
 * seat 0 leads. Spades are trumps, and are not led until one has fallen or a hand has nothing else.
 *
 * <p>Partners who take the tricks that they bid together score 10 for each, and 1 for each trick
 * more. Otherwise they lose 10 for each trick bid. A bid of 0, or nil, scores 100 if that seat
 * takes no trick, and otherwise loses 100; its tricks score 1 each, and do not help the partner's
 * bid. The payoff is a team's score less the other's.
 */
public final class Spades implements TabletopGame<Spades, Spades.Move> {
  /** A bid or a card. */
  public sealed interface Move extends Serializable {}

  /** A bid, written as {@code 3} or {@code nil}. */
  public record Bid(int tricks) implements Move {
    @Override
    public String toString() {
      return tricks == 0 ? "nil" : String.valueOf(tricks);
    }
  }

  /** A card played to a trick. */
  public record Play(Card card) implements Move {
    @Override
    public String toString() {
      return card.toString();
    }
  }

  private static final List<Move> BIDS =
      IntStream.rangeClosed(0, 13).<Move>mapToObj(Bid::new).toList();
  private static final Play[] PLAYS =
      Cards.list(Cards.ALL).stream().map(Play::new).toArray(Play[]::new);
  private static final int NIL_BONUS = 100;

  private final Tricks tricks;
  private final int[] bids = new int[SEATS];
  private final int[] taken = new int[SEATS];
  private int bidsMade;

  /** Deals a hand. */
  public Spades(Random random) {
    tricks = new Tricks(Cards.SPADES, random);
  }

  private Spades(Spades real, int seat, Random random) {
    tricks = new Tricks(real.tricks, seat, 0, seat, random);
    bidsMade = real.bidsMade;
    System.arraycopy(real.bids, 0, bids, 0, SEATS);
    System.arraycopy(real.taken, 0, taken, 0, SEATS);
  }

  @Override
  public Spades copyAsSeenBy(int seat, Random random) {
    return new Spades(this, seat, random);
  }

  @Override
  public int seats() {
    return SEATS;
  }

  @Override
  public int team(int seat) {
    return seat % 2;
  }

  @Override
  public int seatToMove() {
    return isBidding() ? bidsMade : tricks.turn();
  }

  @Override
  public boolean isOver() {
    return tricks.played() == Cards.ALL;
  }

  @Override
  public List<Move> moves() {
    if (isBidding()) {
      return BIDS;
    }
    long legal = tricks.legal(allowed());
    List<Move> moves = new ArrayList<>(Long.bitCount(legal));
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      moves.add(PLAYS[Cards.first(rest).index()]);
    }
    return moves;
  }

  @Override
  public Spades play(Move move) {
    if (isBidding() && move instanceof Bid bid && BIDS.contains(bid)) {
      bids[bidsMade++] = bid.tricks();
    } else if (!isBidding() && move instanceof Play play) {
      boolean endsTrick = tricks.play(play.card(), allowed());
      taken[tricks.winner()] += endsTrick ? 1 : 0;
    } else {
      throw new IllegalArgumentException("Seat " + seatToMove() + " cannot play " + move);
    }
    return this;
  }

  @Override
  public double payoff(int seat) {
    return score(team(seat)) - score(1 - team(seat));
  }

  private int score(int team) {
    int score = 0;
    for (int seat = team; seat < SEATS; seat += 2) {
      if (bids[seat] == 0) {
        score += taken[seat] == 0 ? NIL_BONUS : taken[seat] - NIL_BONUS;
      }
    }
    int contract = bids[team] + bids[team + 2];
    int needed = tricksNeeded(team);
    return score + (needed > 0 ? -10 * contract : 10 * contract - needed);
  }

  private int tricksNeeded(int team) {
    int needed = 0;
    for (int seat = team; seat < SEATS; seat += 2) {
      needed += bids[seat] == 0 ? 0 : bids[seat] - taken[seat];
    }
    return needed;
  }

  private boolean isBidding() {
    return bidsMade < SEATS;
  }

  private long allowed() {
    boolean isBroken = (tricks.played() & Cards.SPADES) != 0;
    return tricks.cardsInTrick() == 0 && !isBroken ? ~Cards.SPADES : Cards.ALL;
  }

  /**
   * A rule for playouts: bid the high cards and long spades, cash aces, win cheaply unless the
   * partner is winning, and duck after bidding nil.
   */
  public Move ruleOfThumb(List<Move> moves, Random random) {
    if (isBidding()) {
      long hand = tricks.hand(bidsMade);
      long high = Cards.ofRank(Card.ACE) | Cards.ofRank(Card.KING);
      high |= Cards.ofRank(Card.QUEEN) & Cards.SPADES;
      int longSpades = Math.max(0, Long.bitCount(hand & Cards.SPADES) - 3);
      return BIDS.get(Math.max(1, Math.min(13, Long.bitCount(hand & high) + longSpades)));
    }
    return PLAYS[cardOfThumb(tricks.legal(allowed()), random).index()];
  }

  private Card cardOfThumb(long legal, Random random) {
    int seat = tricks.turn();
    if (tricks.cardsInTrick() == 0) {
      long suit = Cards.view(legal).get(random.nextInt(Long.bitCount(legal))).suit();
      long master = Long.highestOneBit(suit & ~tricks.played());
      return Cards.lowest(bids[seat] == 0 ? legal : Cards.prefer(legal & suit, master));
    }
    long winning = legal & tricks.winningCards();
    if (bids[seat] == 0) {
      return Cards.highest(Cards.prefer(legal, ~winning));
    }
    int winner = tricks.winner();
    boolean leavesIt = (team(winner) == team(seat)) != (bids[winner] == 0 && taken[winner] == 0);
    if (winning == 0 || leavesIt) {
      return Cards.lowest(Cards.prefer(legal, ~Cards.SPADES));
    }
    boolean isSafe = tricks.cardsInTrick() == SEATS - 1 || (winning & tricks.suitToFollow()) == 0;
    return isSafe ? Cards.lowest(winning) : Cards.highest(winning);
  }

  /** All that {@code seat} can see, as a few lines of text. */
  public String viewOf(int seat) {
    return ("Partner: seat " + (seat + 2) % SEATS + "\n")
        + ("Bids: " + Arrays.stream(bids, 0, bidsMade).mapToObj(Bid::new).toList() + "\n")
        + ("Tricks taken: " + Arrays.toString(taken) + "\n")
        + tricks.viewOf(seat);
  }

  /** The view of the seat to move. */
  @Override
  public String toString() {
    return viewOf(seatToMove());
  }
}
