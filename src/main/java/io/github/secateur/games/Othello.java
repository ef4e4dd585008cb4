package io.github.secateur.games;

import io.github.secateur.Bounds;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.learned.Inputs;
import java.util.Locale;

/**
 * Othello on bitboards: a {@link Position} with passes, which ends with points. A move is a square
 * from 0 (A1), 1 (B1) to 63 (H8), or {@link #PASS}. Black, written X, is MAX. The points are the
 * difference in discs, and empty squares go to the winner.
 */
public final class Othello implements Position {
  /** The only move of a player who cannot place a disc while the other can. */
  public static final int PASS = 64;

  private static final int SQUARES = Discs.SQUARES;
  // With so few empty squares, counting replies costs more than it saves.
  private static final int FEW_EMPTIES = 4;

  private long mover;
  private long opponent;
  private boolean blackMoves;
  // For each ply played, the discs that it turned over. Every move may follow a pass.
  private final long[] flipped = new long[2 * SQUARES];
  // For each ply played and for now, where the mover could play.
  private final long[] legal = new long[2 * SQUARES + 1];
  private int played;

  /** The start of the game. */
  public Othello() {
    this(0x0000000810000000L, 0x0000001008000000L, true);
  }

  private Othello(long mover, long opponent, boolean blackMoves) {
    this.mover = mover;
    this.opponent = opponent;
    this.blackMoves = blackMoves;
    legal[0] = Discs.legal(mover, opponent);
  }

  /**
   * The position of an OBF line: 64 squares from A1 to H8, each {@code X}, {@code O} or {@code -},
   * then the side to move. Spacing and letter case are free, {@code *} or {@code B} may stand for
   * X, {@code W} for O and {@code .} for an empty square, the side may be {@code Black} or {@code
   * White}, and all after a {@code ;} or {@code %} is ignored.
   *
   * @throws IllegalArgumentException naming what is wrong with the line
   */
  public static Othello of(String obf) {
    String text = obf.split("[;%]", 2)[0].replaceAll("[\\h\\v]", "").toUpperCase(Locale.ROOT);
    String marks =
        text.replaceAll("BLACK$|[B*]", "X").replaceAll("WHITE$|W", "O").replace('.', '-');
    long black = 0;
    long white = 0;
    for (int square = 0; square < Math.min(SQUARES, marks.length()); square++) {
      switch (marks.charAt(square)) {
        case 'X' -> black |= 1L << square;
        case 'O' -> white |= 1L << square;
        case '-' -> {}
        default ->
            throw new IllegalArgumentException(
                "square %s is '%c', not X, O or -"
                    .formatted(moveName(square), text.codePointAt(square)));
      }
    }
    if (marks.length() != SQUARES + 1) {
      throw new IllegalArgumentException(
          "a position is 64 squares and then the side to move: 65 marks, not " + marks.length());
    }
    return switch (marks.charAt(SQUARES)) {
      case 'X' -> new Othello(black, white, true);
      case 'O' -> new Othello(white, black, false);
      default ->
          throw new IllegalArgumentException(
              "the side to move is '" + text.charAt(SQUARES) + "', not X or O");
    };
  }

  /** Such as {@code D3} or {@code pass}. */
  public static String moveName(int move) {
    return move == PASS ? "pass" : (char) ('A' + move % 8) + String.valueOf(move / 8 + 1);
  }

  /** The discs of MAX or MIN, as one bit a square. */
  public long discs(Player player) {
    return player == player() ? mover : opponent;
  }

  /** Where MAX or MIN could play if it were their turn, as one bit a square. */
  public long playable(Player player) {
    return Discs.legal(discs(player), discs(player.opponent()));
  }

  @Override
  public Player player() {
    return blackMoves ? Player.MAX : Player.MIN;
  }

  @Override
  public Outcome outcome() {
    if (legal[played] != 0
        || (empty() != 0 && Discs.legal(/* mover= */ opponent, /* opponent= */ mover) != 0)) {
      return Outcome.undecided();
    }
    return Outcome.points(Discs.points(black(), white()));
  }

  @Override
  public void moves(MoveList moves) {
    if (legal[played] == 0) {
      moves.add(PASS);
    }
    for (long rest = legal[played]; rest != 0; rest &= rest - 1) {
      moves.add(Long.numberOfTrailingZeros(rest));
    }
  }

  @Override
  public void play(int move) {
    long flips = move == PASS ? 0 : Discs.flips(mover, opponent, move);
    flipped[played++] = flips;
    changeSides(opponent ^ flips, mover ^ flips ^ disc(move));
    legal[played] = empty() == 0 ? 0 : Discs.legal(mover, opponent);
  }

  @Override
  public void undo(int move) {
    long flips = flipped[--played];
    changeSides(opponent ^ flips ^ disc(move), mover ^ flips);
  }

  private void changeSides(long newMover, long newOpponent) {
    mover = newMover;
    opponent = newOpponent;
    blackMoves = !blackMoves;
  }

  @Override
  public Othello copy() {
    Othello copy = new Othello(mover, opponent, blackMoves);
    System.arraycopy(flipped, 0, copy.flipped, 0, played);
    System.arraycopy(legal, 0, copy.legal, 0, played + 1);
    copy.played = played;
    return copy;
  }

  @Override
  public long key() {
    return Keys.add(Keys.add(0, black()), white()) + (blackMoves ? 0 : 1);
  }

  /** Each empty square takes at most a move and a pass. The rest is worked out only if asked. */
  @Override
  public void bounds(Bounds bounds) {
    int empties = Long.bitCount(empty());
    bounds.endsWithin(2 * empties - (legal[played] == 0 ? 0 : 1));
    bounds.atLeast(-SQUARES);
    bounds.atMost(SQUARES);
    double asked = Math.ceil(bounds.pointsAsked());
    if (Math.abs(asked) <= SQUARES) {
      answer(bounds, empties, blackMoves ? (int) asked : 1 - (int) asked);
    }
  }

  /** Says whether the mover can reach {@code target} points, if that is cheap to find out. */
  private void answer(Bounds bounds, int empties, int target) {
    // The opponent ends with at least their stable discs, which are no more than all their discs.
    if (SQUARES - 2 * Long.bitCount(opponent) < target) {
      int most = SQUARES - 2 * Long.bitCount(Discs.stable(opponent, mover | opponent));
      if (most < target) {
        tell(bounds, most, target);
        return;
      }
    }
    if (empties <= LastDiscs.MOST_EMPTIES) {
      tell(bounds, LastDiscs.search(mover, opponent, empties, target), target);
    }
  }

  /** The mover gets at least {@code points} if they reach the target, and otherwise at most. */
  private void tell(Bounds bounds, int points, int target) {
    int forBlack = blackMoves ? points : -points;
    if ((points >= target) == blackMoves) {
      bounds.atLeast(forBlack);
    } else {
      bounds.atMost(forBlack);
    }
  }

  /** Fastest first: few replies mean a small subtree, and are usually bad for the opponent too. */
  @Override
  public int promise(int move) {
    if (move == PASS) {
      return 0;
    }
    long disc = disc(move);
    long empty = empty();
    int promise = 12 * Discs.corners(disc) + ((disc & Discs.oddQuarters(empty)) != 0 ? 5 : 0);
    if (Long.bitCount(empty) <= FEW_EMPTIES) {
      return promise;
    }
    long flips = Discs.flips(mover, opponent, move);
    long own = mover ^ flips ^ disc;
    long replies = Discs.legal(opponent ^ flips, own);
    return promise
        - 16 * (Long.bitCount(replies) + Discs.corners(replies))
        - 3 * Long.bitCount(Discs.frontier(own, empty ^ disc))
        - 8 * Long.bitCount(disc & Discs.risky(empty));
  }

  /** The board as a tuner sees it: 0 for an empty square, 1 for Black and 2 for White. */
  public Inputs<Othello> grid() {
    return Inputs.grid(8, 8, 3, Othello::cell);
  }

  private int cell(int row, int column) {
    int square = 8 * row + column;
    return (int) ((black() >>> square & 1) + 2 * (white() >>> square & 1));
  }

  /**
   * A guess at the final points, from -63 to 63: each side counts its moves, corners and stable
   * discs, less its frontier and its discs that give a corner away.
   */
  public double evaluate() {
    int forMover =
        worth(mover, opponent, legal[played])
            - worth(opponent, mover, Discs.legal(/* mover= */ opponent, /* opponent= */ mover));
    int lead = blackMoves ? forMover : -forMover;
    return Math.max(1 - SQUARES, Math.min(SQUARES - 1, lead / 2));
  }

  private static int worth(long own, long other, long moves) {
    long empty = ~(own | other);
    return 3 * Long.bitCount(moves)
        + 12 * Discs.corners(own)
        + 2 * Long.bitCount(Discs.stable(own, ~empty))
        - Long.bitCount(Discs.frontier(own, empty))
        - 8 * Long.bitCount(own & Discs.risky(empty));
  }

  private static long disc(int move) {
    return move == PASS ? 0 : 1L << move;
  }

  private long black() {
    return blackMoves ? mover : opponent;
  }

  private long white() {
    return blackMoves ? opponent : mover;
  }

  private long empty() {
    return ~(mover | opponent);
  }

  /** The OBF line, which {@link #of} reads back. */
  @Override
  public String toString() {
    StringBuilder line = new StringBuilder();
    for (int square = 0; square < SQUARES; square++) {
      line.append((black() & disc(square)) != 0 ? 'X' : (white() & disc(square)) != 0 ? 'O' : '-');
    }
    return line.append(blackMoves ? " X" : " O").toString();
  }
}
