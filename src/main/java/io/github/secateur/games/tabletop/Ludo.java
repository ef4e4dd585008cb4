package io.github.secateur.games.tabletop;

import io.github.secateur.tabletop.TabletopGame;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Ludo for two to four. Each seat races four tokens round a track of 52 squares, and the first to
 * bring them all home gets a payoff of 1. The others get 0.
 *
 * <p>A token's place counts from its own start: 0 is the yard, 1 to 51 are on the track, 52 to 56
 * are the seat's own column, and 57 is home, which takes an exact roll. A six lets a token enter,
 * and earns another roll. A token that lands on those of other seats sends them back to their
 * yards, except on the four starting squares. There are no blockades.
 */
public final class Ludo implements TabletopGame<Ludo, Ludo.Move> {
  /** A roll of the die, or the move of a token. */
  public sealed interface Move extends Serializable {}

  /** A roll, written as {@code roll 6}. */
  public record Roll(int pips) implements Move {
    @Override
    public String toString() {
      return "roll " + pips;
    }
  }

  /** A token's move, written as {@code 12-17}, or as {@code 0-1} to enter. */
  public record Step(int from, int to) implements Move {
    @Override
    public String toString() {
      return from + "-" + to;
    }
  }

  private static final int TOKENS = 4;
  private static final int TRACK = 52;
  private static final int SIDE = TRACK / 4;
  private static final int YARD = 0;
  private static final int HOME = 57;
  private static final int NOBODY = -1;
  private static final List<Move> ROLLS =
      IntStream.rangeClosed(1, 6).<Move>mapToObj(Roll::new).toList();

  private final int seats;

  /** The place of each token, seat by seat. */
  private final int[] places;

  private int turn;
  private int pips; // 0 until the die is rolled
  private int winner = NOBODY;

  /** Sets up a game. Two seats start opposite each other. */
  public Ludo(int seats) {
    if (seats < 2 || seats > 4) {
      throw new IllegalArgumentException("Ludo is for 2 to 4 seats, not " + seats);
    }
    this.seats = seats;
    this.places = new int[seats * TOKENS];
  }

  /** Nothing is hidden, so this is a plain copy. */
  @Override
  public Ludo copyAsSeenBy(int seat, Random random) {
    Ludo copy = new Ludo(seats);
    System.arraycopy(places, 0, copy.places, 0, places.length);
    copy.turn = turn;
    copy.pips = pips;
    copy.winner = winner;
    return copy;
  }

  @Override
  public int seats() {
    return seats;
  }

  @Override
  public int seatToMove() {
    return pips == 0 ? CHANCE : turn;
  }

  @Override
  public boolean isOver() {
    return winner != NOBODY;
  }

  @Override
  public double payoff(int seat) {
    return seat == winner ? 1 : 0;
  }

  @Override
  public List<Move> moves() {
    if (pips == 0) {
      return ROLLS;
    }
    List<Move> steps = new ArrayList<>(TOKENS);
    for (long rest = movable(); rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      steps.add(new Step(from, target(from)));
    }
    return steps;
  }

  /** A seat that cannot use its roll makes no move. */
  @Override
  public Ludo play(Move move) {
    if (pips == 0 && move instanceof Roll roll && roll.pips() >= 1 && roll.pips() <= 6) {
      pips = roll.pips();
      if (movable() != 0) {
        return this;
      }
    } else if (pips != 0 && move instanceof Step step && isLegal(step)) {
      advance(step);
    } else {
      throw new IllegalArgumentException("Seat " + turn + " cannot play " + move);
    }
    if (pips != 6) {
      turn = turn + 1 == seats ? 0 : turn + 1;
    }
    pips = 0;
    return this;
  }

  /** The seat that rolls or moves next. */
  public int turn() {
    return turn;
  }

  private int target(int from) {
    return from == YARD ? 1 : from + pips;
  }

  /** The places from which the roll can move a token, as bits. */
  private long movable() {
    long held = 0;
    for (int token = turn * TOKENS; token < (turn + 1) * TOKENS; token++) {
      held |= 1L << places[token];
    }
    long nearEnough = (1L << (HOME - pips + 1)) - 1;
    return held & nearEnough & (pips == 6 ? -1 : ~(1L << YARD));
  }

  private boolean isLegal(Step step) {
    int from = step.from();
    return from >= 0 && from < HOME && (movable() >> from & 1) != 0 && step.to() == target(from);
  }

  private void advance(Step step) {
    for (int rest = victims(step.to()); rest != 0; rest &= rest - 1) {
      places[Integer.numberOfTrailingZeros(rest)] = YARD;
    }
    int first = turn * TOKENS;
    int token = first;
    while (places[token] != step.from()) {
      token++;
    }
    places[token] = step.to();
    if (places[first] + places[first + 1] + places[first + 2] + places[first + 3]
        == TOKENS * HOME) {
      winner = turn;
    }
  }

  /** The tokens, as bits, that the seat to move would capture by landing on {@code place}. */
  private int victims(int place) {
    int victims = 0;
    if (place < TRACK && place % SIDE != 1) {
      for (int seat = 0; seat < seats; seat++) {
        int theirs = (place + start(turn) - start(seat) + TRACK) % TRACK;
        for (int i = 0; i < TOKENS && seat != turn && theirs != YARD; i++) {
          victims |= places[seat * TOKENS + i] == theirs ? 1 << (seat * TOKENS + i) : 0;
        }
      }
    }
    return victims;
  }

  private int start(int seat) {
    return seat * (seats == 2 ? 2 * SIDE : SIDE);
  }

  /** A rule for playouts: capture, or else enter, or else run with the first token on the track. */
  public Move ruleOfThumb(List<Move> moves, Random random) {
    Move best = moves.get(0);
    int bestWorth = Integer.MIN_VALUE;
    for (Move move : moves) {
      int from = ((Step) move).from();
      int worth = victims(target(from)) != 0 ? 200 : from == YARD ? 100 : from < TRACK ? from : 0;
      if (worth > bestWorth) {
        best = move;
        bestWorth = worth;
      }
    }
    return best;
  }

  /** The board, with the other seats' tokens also counted from the start of {@code seat}. */
  public String viewOf(int seat) {
    StringBuilder text =
        new StringBuilder("0 is the yard and 57 is home. 1, 14, 27 and 40 are safe.");
    for (int owner = 0; owner < seats; owner++) {
      text.append("\nSeat ").append(owner).append(':');
      for (int i = 0; i < TOKENS; i++) {
        int place = places[owner * TOKENS + i];
        text.append(' ').append(place);
        if (owner != seat && place != YARD && place < TRACK) {
          int square = (place + start(owner) - start(seat) + TRACK) % TRACK;
          text.append(square == 0 ? " (behind your 1)" : " (your " + square + ")");
        }
      }
    }
    if (!isOver()) {
      text.append("\nSeat ").append(turn).append(pips == 0 ? " is to roll" : " rolled " + pips);
    }
    return text.toString();
  }

  /** The view of the seat whose turn it is. */
  @Override
  public String toString() {
    return viewOf(turn);
  }
}
