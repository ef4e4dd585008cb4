package io.github.secateur.bench.strength;

import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.learned.Inputs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Backgammon with gammons and no cube. MAX rolls first. Each side numbers the points from its own
 * home, with 25 for the bar and 0 for the checkers that are borne off.
 *
 * <p>A move is an {@code int}. A roll has the two dice in its low bytes. A play has one byte for
 * each checker moved, first one lowest: the point that it leaves, plus 32 times the die.
 */
final class Backgammon implements Node<Backgammon, Integer> {
  private static final int BAR = 25;
  private static final int PLACES = BAR + 1;
  private static final int HOME = 6;
  private static final int CHECKERS = 15;
  private static final Range POINTS = new Range(-2, 2);
  private static final List<Integer> ROLLS = new ArrayList<>();

  static {
    for (int high = 1; high <= 6; high++) {
      for (int low = 1; low <= high; low++) {
        ROLLS.add(high << Byte.SIZE | low);
      }
    }
  }

  // MAX's places, and then MIN's.
  private final byte[] checkers;
  private final int side;
  // 0 until the dice are rolled.
  private final int roll;

  private Backgammon(byte[] checkers, int side, int roll) {
    this.checkers = checkers;
    this.side = side;
    this.roll = roll;
  }

  static Backgammon start() {
    byte[] checkers = new byte[2 * PLACES];
    for (int first : new int[] {0, PLACES}) {
      checkers[first + 24] = 2;
      checkers[first + 13] = 5;
      checkers[first + 8] = 3;
      checkers[first + 6] = 5;
    }
    return new Backgammon(checkers, 0, 0);
  }

  /** Each side's checkers in a row, with the two counts of a point in one column. */
  static Inputs<Backgammon> grid() {
    return Inputs.grid(
        2,
        PLACES,
        CHECKERS + 1,
        (game, row, column) -> game.at(row, row == 0 ? column : BAR - column));
  }

  private int at(int owner, int point) {
    return checkers[owner * PLACES + point];
  }

  @Override
  public Player player() {
    return roll == 0 ? Player.CHANCE : side == 0 ? Player.MAX : Player.MIN;
  }

  @Override
  public Outcome outcome() {
    if (at(1 - side, 0) < CHECKERS) {
      return Outcome.undecided();
    }
    int points = at(side, 0) == 0 ? 2 : 1;
    return Outcome.points(side == 0 ? -points : points);
  }

  @Override
  public Range range() {
    return POINTS;
  }

  @Override
  public double weight(Integer dice) {
    return dice >> Byte.SIZE == (dice & 0xFF) ? 1 : 2;
  }

  /** The plays that use the most pips, one for each position that they can lead to. */
  @Override
  public List<Integer> moves() {
    if (roll == 0) {
      return ROLLS;
    }
    int high = roll >> Byte.SIZE;
    int low = roll & 0xFF;
    Plays plays = new Plays();
    if (high == low) {
      plays.extend(checkers, new int[] {high, high, high, high}, 0, 0, BAR);
    } else {
      plays.extend(checkers, new int[] {high, low}, 0, 0, BAR);
      plays.extend(checkers, new int[] {low, high}, 0, 0, BAR);
    }
    return plays.found;
  }

  private final class Plays {
    final List<Integer> found = new ArrayList<>();
    private final Set<Long> reached = new HashSet<>();
    private int mostPips;

    /** With a double, moving checkers from the back to the front reaches every position. */
    void extend(byte[] board, int[] dice, int used, int play, int farthest) {
      int own = side * PLACES;
      int last = BAR;
      while (last > 0 && board[own + last] == 0) {
        last--;
      }
      boolean moved = false;
      int nearest = last == BAR ? BAR : 1;
      for (int from = Math.min(last, farthest); used < dice.length && from >= nearest; from--) {
        int to = from - dice[used];
        boolean isOpen =
            to > 0 ? board[PLACES - own + BAR - to] < 2 : last <= HOME && (to == 0 || from == last);
        if (board[own + from] > 0 && isOpen) {
          moved = true;
          int step = dice[used] << 5 | from;
          byte[] next = board.clone();
          step(next, step);
          int longer = play | step << (Byte.SIZE * used);
          extend(next, dice, used + 1, longer, dice.length > 2 ? from : BAR);
        }
      }
      if (!moved) {
        offer(play, used < 2 ? used * dice[0] : dice[0] + (used - 1) * dice[1], board);
      }
    }

    private void offer(int play, int pips, byte[] board) {
      if (pips > mostPips) {
        mostPips = pips;
        found.clear();
        reached.clear();
      }
      if (pips == mostPips && reached.add(hash(board))) {
        found.add(play);
      }
    }
  }

  private void step(byte[] board, int step) {
    int own = side * PLACES;
    int from = step & 31;
    int to = Math.max(0, from - (step >> 5));
    board[own + from]--;
    board[own + to]++;
    if (to > 0 && board[PLACES - own + BAR - to] == 1) {
      board[PLACES - own + BAR - to] = 0;
      board[PLACES - own + BAR]++;
    }
  }

  @Override
  public Backgammon play(Integer move) {
    if (roll == 0) {
      return new Backgammon(checkers, side, move);
    }
    byte[] next = checkers.clone();
    for (int steps = move; steps != 0; steps >>>= Byte.SIZE) {
      step(next, steps & 0xFF);
    }
    return new Backgammon(next, 1 - side, 0);
  }

  @Override
  public long key() {
    return hash(checkers) + 2L * roll + side;
  }

  private static long hash(byte[] board) {
    long hash = 0;
    for (byte count : board) {
      hash = (hash + count + 1) * 0x9E3779B97F4A7C15L;
    }
    return hash;
  }

  /** A beginner's view: the race, blots that can still be hit, points at home, and checkers off. */
  double evaluate() {
    return Math.tanh((worth(0) - worth(1)) / 60.0);
  }

  private int worth(int owner) {
    int hunter = BAR;
    while (at(1 - owner, hunter) == 0) {
      hunter--;
    }
    int worth = 2 * at(owner, 0);
    for (int point = 1; point <= BAR; point++) {
      int count = at(owner, point);
      worth -= point * count;
      worth -= count == 1 && point < BAR && BAR - point < hunter ? 4 : 0;
      worth += count > 1 && point <= 8 ? 5 : 0;
    }
    return worth;
  }

  @Override
  public String toString() {
    return Arrays.toString(checkers) + ", " + player() + " with " + Integer.toHexString(roll);
  }
}
