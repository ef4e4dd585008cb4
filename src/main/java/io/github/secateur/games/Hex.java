package io.github.secateur.games;

import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.PlayoutRule;
import io.github.secateur.Position;
import io.github.secateur.learned.Inputs;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Hex with no swap rule: a {@link Position} that is hard to evaluate, and cheap to play out at
 * random. X is MAX, moves first, and joins the first and last rows; O joins the first and last
 * columns. A move is 16 times its row plus its column, both counted from 1, and {@code c1} touches
 * {@code b2}.
 */
public final class Hex implements Position {
  /** The most cells along a side. */
  public static final int MAX_SIZE = 14;

  private static final int ROW = Grid.ROW;
  private static final int WORDS = Grid.CELLS / Long.SIZE;
  private static final long FIRST_BORDER = 0x0001_0001_0001_0001L; // Column 0, in any word.
  private static final int[] NEIGHBOURS = {-ROW, 1 - ROW, 1, ROW, ROW - 1, -1}; // Clockwise.
  private static final long[] KEYS = new SplittableRandom(6).longs(2 * Grid.CELLS).toArray();

  // What a cell holds, to which O's side adds 1. A side's first edge is a border of linked stones.
  private static final int LOOSE = 2;
  private static final int LINKED = 4;
  private static final int FAR_EDGE = 6;

  // The sets of cells for the evaluator, to which O's side adds 1.
  private static final int STONES = 0;
  private static final int FIRST_EDGES = 2;
  private static final int FAR_EDGES = 4;
  private static final int BOARD = 6;

  private final int size;
  private final Grid grid;
  private final byte[] cells;
  private final long[] sets;
  private final int[] links; // The stones that reach their first edge, in the order that they did.
  private final int[] linksBefore; // How many there were before each move.
  private final int[] history;
  private int linked;
  private int played;
  private long key;
  private boolean won;

  /**
   * The empty board.
   *
   * @throws IllegalArgumentException unless the size is from 1 to {@link #MAX_SIZE}
   */
  public Hex(int size) {
    if (size < 1 || size > MAX_SIZE) {
      throw new IllegalArgumentException("the size is from 1 to " + MAX_SIZE + ", not " + size);
    }
    this.size = size;
    grid = new Grid(size, cell -> remoteness(cell, size));
    cells = new byte[Grid.CELLS];
    sets = new long[(BOARD + 1) * WORDS];
    links = new int[size * size];
    linksBefore = new int[size * size];
    history = new int[size * size];
    key = size;
    for (int i = 1; i <= size; i++) {
      addEdges(0, Grid.cell(0, i), Grid.cell(size + 1, i));
      addEdges(1, Grid.cell(i, 0), Grid.cell(i, size + 1));
      for (int column = 1; column <= size; column++) {
        toggle(BOARD, Grid.cell(i, column));
      }
    }
  }

  private Hex(Hex other) {
    size = other.size;
    grid = new Grid(other.grid);
    cells = other.cells.clone();
    sets = other.sets.clone();
    links = other.links.clone();
    linksBefore = other.linksBefore.clone();
    history = other.history.clone();
    linked = other.linked;
    played = other.played;
    key = other.key;
    won = other.won;
  }

  /** Grows with the distance from the centre, on a board that slants. */
  private static int remoteness(int cell, int size) {
    int down = 2 * Grid.row(cell) - size - 1;
    int across = 2 * Grid.column(cell) - size - 1;
    return down * down + down * across + across * across;
  }

  private void addEdges(int side, int first, int far) {
    cells[first] = (byte) (LINKED + side);
    cells[far] = (byte) (FAR_EDGE + side);
    toggle(FIRST_EDGES + side, first);
    toggle(FAR_EDGES + side, far);
  }

  /** Such as {@code c2}: the third column of the second row. */
  public static String moveName(int move) {
    return Grid.name(move);
  }

  @Override
  public Player player() {
    return (played & 1) == 0 ? Player.MAX : Player.MIN;
  }

  @Override
  public Outcome outcome() {
    return won ? Outcome.winFor(player().opponent()) : Outcome.undecided();
  }

  /** Adds the empty cells, from the centre outwards. */
  @Override
  public void moves(MoveList moves) {
    grid.addEmptyCells(moves);
  }

  @Override
  public void play(int cell) {
    int side = played & 1;
    history[played] = cell;
    linksBefore[played++] = linked;
    toggleStone(side, cell);
    cells[cell] = (byte) (LOOSE + side);
    int around = 0;
    for (int step : NEIGHBOURS) {
      around |= 1 << cells[cell + step];
    }
    if ((around & 1 << (LINKED + side)) != 0) {
      won = linkGroup(side, cell);
    }
  }

  /** Links the stone and all that it touches. Returns whether they reach the far edge. */
  private boolean linkGroup(int side, int cell) {
    int next = linked;
    link(side, cell);
    for (; next < linked; next++) {
      for (int step : NEIGHBOURS) {
        int neighbour = links[next] + step;
        if (cells[neighbour] == LOOSE + side) {
          link(side, neighbour);
        } else if (cells[neighbour] == FAR_EDGE + side) {
          return true;
        }
      }
    }
    return false;
  }

  private void link(int side, int cell) {
    cells[cell] = (byte) (LINKED + side);
    links[linked++] = cell;
  }

  @Override
  public void undo(int cell) {
    int side = --played & 1;
    while (linked > linksBefore[played]) {
      cells[links[--linked]] = (byte) (LOOSE + side);
    }
    cells[cell] = 0;
    toggleStone(side, cell);
    won = false;
  }

  private void toggleStone(int side, int cell) {
    grid.toggle(cell);
    toggle(STONES + side, cell);
    key ^= KEYS[2 * cell + side];
  }

  private void toggle(int set, int cell) {
    sets[WORDS * set + (cell >>> 6)] ^= 1L << cell;
  }

  @Override
  public Hex copy() {
    return new Hex(this);
  }

  @Override
  public long key() {
    return key;
  }

  /** The board as a tuner sees it: 0 for an empty cell, 1 for X and 2 for O. */
  public Inputs<Hex> grid() {
    return Inputs.grid(size, size, 3, Hex::cell);
  }

  private int cell(int row, int column) {
    int held = cells[Grid.cell(row + 1, column + 1)];
    return held == 0 ? 0 : 1 + (held & 1);
  }

  /**
   * A {@link PlayoutRule}, as {@code Hex::keepBridge}. A bridge is two stones, or a stone and its
   * edge, with two empty cells between them. If the last move took one of those, this takes the
   * other. Otherwise it is null.
   */
  public @Nullable Integer keepBridge(List<Integer> moves, Random random) {
    if (played == 0) {
      return null;
    }
    int last = history[played - 1];
    // With bits and no branches, since playouts call this at every move.
    int isOwn = (1 << LOOSE | 1 << LINKED | 1 << FAR_EDGE) << (played & 1);
    int own = 0; // One bit for each neighbour of the last move.
    int empty = 0;
    for (int i = 0; i < 6; i++) {
      int content = cells[last + NEIGHBOURS[i]];
      own |= (isOwn >> content & 1) << i;
      empty |= (1 >> content) << i;
    }
    int replies = empty & (own << 1 | own >> 5) & (own >> 1 | own << 5);
    if (replies == 0) {
      return null;
    }
    for (int skipped = random.nextInt(Integer.bitCount(replies)); skipped > 0; skipped--) {
      replies &= replies - 1;
    }
    return last + NEIGHBOURS[Integer.numberOfTrailingZeros(replies)];
  }

  /** The fewest stones that O still needs to join its edges, less the fewest that X needs. */
  public double evaluate() {
    return stonesNeeded(1) - stonesNeeded(0);
  }

  /** Floods from the first edge: through own stones for nothing, and through empty cells for 1. */
  private int stonesNeeded(int side) {
    // The board's four words are four variables, since an array would have to be allocated.
    long a = word(FIRST_EDGES + side, 0);
    long b = word(FIRST_EDGES + side, 1);
    long c = word(FIRST_EDGES + side, 2);
    long d = word(FIRST_EDGES + side, 3);
    int needed = 0;
    while (needed <= links.length) {
      long newA = border(0, a, b);
      long newB = border(a, b, c);
      long newC = border(b, c, d);
      long newD = border(c, d, 0);
      if (meets(FAR_EDGES + side, newA, newB, newC, newD)) {
        break;
      }
      boolean isFree = meets(STONES + side, newA, newB, newC, newD);
      needed += isFree ? 0 : 1;
      a |= newA & passable(side, isFree, 0);
      b |= newB & passable(side, isFree, 1);
      c |= newC & passable(side, isFree, 2);
      d |= newD & passable(side, isFree, 3);
    }
    return needed;
  }

  /** The cells of one word that are next to a set, given that word of it and its two neighbours. */
  private static long border(long before, long word, long after) {
    long down = word << ROW | before >>> (Long.SIZE - ROW);
    long up = word >>> ROW | after << (Long.SIZE - ROW);
    long left = ((down | word) & ~FIRST_BORDER) >>> 1;
    return (down | up | left | (up | word) << 1) & ~word;
  }

  private long passable(int side, boolean ownStonesOnly, int index) {
    return ownStonesOnly
        ? word(STONES + side, index)
        : word(BOARD, index) & ~word(STONES + 1 - side, index);
  }

  private boolean meets(int set, long a, long b, long c, long d) {
    return ((word(set, 0) & a) | (word(set, 1) & b) | (word(set, 2) & c) | (word(set, 3) & d)) != 0;
  }

  private long word(int set, int index) {
    return sets[WORDS * set + index];
  }

  /** The board, with row 1 at the top. */
  @Override
  public String toString() {
    return Grid.draw(size, 1, cell -> "..XOXO".charAt(cells[cell]));
  }
}
