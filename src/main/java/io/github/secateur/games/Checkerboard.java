package io.github.secateur.games;

import io.github.secateur.History;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.Arrays;

/** The rules of English draughts on bitboards, with each move packed as a {@link Route}. */
final class Checkerboard {
  private static final long BOARD = Route.squares(1, 32);
  private static final long BLACK_HOME = Route.squares(1, 4);
  private static final long WHITE_HOME = Route.squares(29, 32);
  private static final long CENTRE = Route.squares(14, 15) | Route.squares(18, 19);
  private static final long BROAD_CENTRE = CENTRE | Route.squares(10, 11) | Route.squares(22, 23);
  private static final long BLACK_HALF = Route.squares(1, 16);
  private static final int FORTY_MOVES = 80;
  private static final int FEWEST_PLIES_TO_THREEFOLD = 8;

  private final History history;
  private long mover;
  private long waiter;
  private long kings;
  private boolean blackMoves;
  private long[] saved = new long[48]; // The three sets before each move.
  private int savedSize;

  Checkerboard(long black, long white, long kings, boolean blackMoves) {
    this.mover = blackMoves ? black : white;
    this.waiter = blackMoves ? white : black;
    this.kings = kings | (black & WHITE_HOME) | (white & BLACK_HOME);
    this.blackMoves = blackMoves;
    this.history = History.startingAt(boardKey());
  }

  Checkerboard(Checkerboard other) {
    history = other.history.copy();
    mover = other.mover;
    waiter = other.waiter;
    kings = other.kings;
    blackMoves = other.blackMoves;
    saved = other.saved.clone();
    savedSize = other.savedSize;
  }

  static Checkerboard start() {
    return new Checkerboard(Route.squares(1, 12), Route.squares(21, 32), 0, true);
  }

  long black() {
    return blackMoves ? mover : waiter;
  }

  long white() {
    return blackMoves ? waiter : mover;
  }

  long kings() {
    return kings;
  }

  Player player() {
    return blackMoves ? Player.MAX : Player.MIN;
  }

  Outcome outcome() {
    if (steppers(mover, kings, blackMoves, empty()) == 0 && !mustCapture()) {
      return Outcome.winFor(player().opponent());
    }
    int plies = history.reversiblePlies();
    boolean drawn =
        plies >= FORTY_MOVES || (plies >= FEWEST_PLIES_TO_THREEFOLD && history.occurrences() >= 3);
    return drawn ? Outcome.draw() : Outcome.undecided();
  }

  boolean mustCapture() {
    return jumpers(mover, waiter, kings, blackMoves) != 0;
  }

  /** Adds the moves by their first square, then by each next one. */
  void addMoves(MoveList moves) {
    long jumpers = jumpers(mover, waiter, kings, blackMoves);
    long pieces = jumpers != 0 ? jumpers : steppers(mover, kings, blackMoves, empty());
    for (; pieces != 0; pieces &= pieces - 1) {
      int from = Long.numberOfTrailingZeros(pieces);
      boolean isKing = (kings & 1L << from) != 0;
      int first = isKing || !blackMoves ? 0 : 2;
      int last = isKing || blackMoves ? 3 : 1;
      if (jumpers != 0) {
        addJumps(Route.jumpingFrom(from), from, first, last, waiter, empty() | 1L << from, moves);
      } else {
        addSteps(from, first, last, moves);
      }
    }
  }

  private void addSteps(int from, int firstWay, int lastWay, MoveList moves) {
    for (int way = firstWay; way <= lastWay; way++) {
      if ((empty() & 1L << (from + Route.offset(way))) != 0) {
        moves.add(Route.extended(from, way));
      }
    }
  }

  /** A man keeps its two ways, so it stops on the far row, where it is crowned. */
  private static void addJumps(
      int route, int at, int firstWay, int lastWay, long victims, long empty, MoveList moves) {
    boolean ends = true;
    for (int way = firstWay; way <= lastWay; way++) {
      long victim = victims & 1L << (at + Route.offset(way));
      int to = at + 2 * Route.offset(way);
      if (victim != 0 && (empty & 1L << to) != 0) {
        addJumps(Route.extended(route, way), to, firstWay, lastWay, victims ^ victim, empty, moves);
        ends = false;
      }
    }
    if (ends) {
      moves.add(route);
    }
  }

  void play(int route) {
    if (savedSize == saved.length) {
      saved = Arrays.copyOf(saved, 2 * savedSize);
    }
    saved[savedSize++] = mover;
    saved[savedSize++] = waiter;
    saved[savedSize++] = kings;
    long from = 1L << Route.from(route);
    long to = 1L << Route.to(route);
    long captured = Route.captured(route);
    boolean isKing = (kings & from) != 0;
    long moved = mover ^ from ^ to;
    kings = (kings & ~(from | captured)) | (isKing ? to : to & (BLACK_HOME | WHITE_HOME));
    mover = waiter ^ captured;
    waiter = moved;
    blackMoves = !blackMoves;
    history.play(boardKey(), !isKing || captured != 0);
  }

  void undo() {
    history.undo();
    blackMoves = !blackMoves;
    kings = saved[--savedSize];
    waiter = saved[--savedSize];
    mover = saved[--savedSize];
  }

  long key() {
    return history.key();
  }

  private long boardKey() {
    return Keys.add(Keys.add(Keys.add(blackMoves ? 0 : 1L << 40, mover), waiter), kings);
  }

  /** The greediest capture first; else a crowning first, and a step into a capture last. */
  int promise(int route) {
    long captured = Route.captured(route);
    if (captured != 0) {
      return 2 * Long.bitCount(captured) + Long.bitCount(captured & kings);
    }
    long from = 1L << Route.from(route);
    long to = 1L << Route.to(route);
    if (jumpers(waiter, mover ^ from ^ to, kings, !blackMoves) != 0) {
      return -1;
    }
    return (kings & from) == 0 && (to & (BLACK_HOME | WHITE_HOME)) != 0 ? 1 : 0;
  }

  int evaluate() {
    int black = material(black());
    int white = material(white());
    // The same lead counts for more among fewer pieces, so whoever is ahead trades.
    int trading = 200 * (black - white) / (black + white);
    return black - white + trading + placing(black(), true) - placing(white(), false);
  }

  private int material(long pieces) {
    return 100 * Long.bitCount(pieces) + 30 * Long.bitCount(pieces & kings);
  }

  private int placing(long pieces, boolean isBlack) {
    long men = pieces & ~kings;
    boolean guardsHome = (~pieces & (mover | waiter) & ~kings) != 0;
    return (guardsHome ? 8 * Long.bitCount(men & (isBlack ? BLACK_HOME : WHITE_HOME)) : 0)
        + 3 * Long.bitCount(men & (isBlack ? ~BLACK_HALF : BLACK_HALF))
        + 3 * Long.bitCount(pieces & CENTRE)
        + 3 * Long.bitCount(pieces & BROAD_CENTRE)
        + 2 * Long.bitCount(steppers(pieces, kings, isBlack, empty()));
  }

  private long empty() {
    return BOARD & ~(mover | waiter);
  }

  private static long steppers(long own, long kings, boolean isBlack, long empty) {
    return ableToGo(own, kings, isBlack, empty >>> 4 | empty >>> 5, empty << 4 | empty << 5);
  }

  private static long jumpers(long own, long other, long kings, boolean isBlack) {
    long empty = BOARD & ~(own | other);
    long higher = (other >>> 4 & empty >>> 8) | (other >>> 5 & empty >>> 10);
    long lower = (other << 4 & empty << 8) | (other << 5 & empty << 10);
    return ableToGo(own, kings, isBlack, higher, lower);
  }

  /** Those of {@code own} that stand where a move to higher or lower squares is open to them. */
  private static long ableToGo(long own, long kings, boolean isBlack, long higher, long lower) {
    return own & (isBlack ? higher | (lower & kings) : lower | (higher & kings));
  }
}
