package io.github.secateur.games;

import io.github.secateur.MoveList;

/**
 * Gomoku's stones, and the {@link Threat} that each side would make on each empty cell. A stone
 * changes only the 32 cells that can share a five with it. The sides are 0 and 1.
 */
@SuppressWarnings("EnumOrdinal") // Threats index primitive arrays, for speed.
final class ThreatMap {
  static final int SIZE = 15;
  static final int EMPTY = 0;

  private static final int OFF_BOARD = 3;
  private static final int TURN_WORTH = 119;
  private static final int[] STEPS = {1, Grid.ROW, Grid.ROW + 1, Grid.ROW - 1};
  private static final int MARGIN = Grid.ROW + 1; // One step off the board stays in the arrays.
  private static final Threat[] THREATS = Threat.values();
  private static final int[] SHAPE_PROMISE = {0, 0, 0, 1, 4, 5, 12, 10, 0, 0};

  // Indexed by a cell's four shapes, four bits each.
  private static final byte[] THREAT_OF = new byte[0x1111 * Shape.FIVE + 1];
  private static final short[] PROMISE_OF = new short[THREAT_OF.length];

  static {
    Threat[][] byBestTwo = new Threat[Shape.FIVE + 1][Shape.FIVE + 1];
    for (int best = 0; best <= Shape.FIVE; best++) {
      for (int second = 0; second <= best; second++) {
        byBestTwo[best][second] = Threat.of(best, second);
      }
    }
    tabulate(byBestTwo, 0, 0, Shape.DEAD, Shape.DEAD, 0);
  }

  private static void tabulate(
      Threat[][] byBestTwo, int lines, int shapes, int best, int second, int promise) {
    if (lines == STEPS.length) {
      THREAT_OF[shapes] = (byte) byBestTwo[best][second].ordinal();
      PROMISE_OF[shapes] = (short) (promise + byBestTwo[best][second].bonus);
      return;
    }
    for (int shape = 0; shape <= Shape.FIVE; shape++) {
      tabulate(
          byBestTwo,
          lines + 1,
          shapes << 4 | shape,
          Math.max(best, shape),
          Math.max(second, Math.min(best, shape)),
          promise + SHAPE_PROMISE[shape]);
    }
  }

  /** For each cell: {@link #EMPTY}, 1 more than its stone's side, or {@link #OFF_BOARD}. */
  private final byte[] stones;

  /** For each cell and line, eight neighbours a byte: side 0's, side 1's, those off the board. */
  private final int[] neighbours;

  /** For each cell and side, its four shapes. They rest while the cell is full. */
  private final char[] shapes;

  /** For each threat and side, the empty cells that have it. */
  private final int[] counts;

  /** The empty board. */
  ThreatMap() {
    stones = new byte[Grid.CELLS + MARGIN];
    neighbours = new int[STEPS.length * Grid.CELLS];
    shapes = new char[2 * Grid.CELLS];
    counts = new int[2 * THREATS.length];
    for (int cell = 0; cell < stones.length; cell++) {
      boolean isOn = Grid.column(cell) > 0 && Grid.row(cell) > 0 && Grid.row(cell) <= SIZE;
      stones[cell] = (byte) (isOn ? EMPTY : OFF_BOARD);
    }
    for (int cell = 0; cell < Grid.CELLS; cell++) {
      if (stones[cell] == EMPTY) {
        count(cell, 1);
        for (int line = 0; line < STEPS.length; line++) {
          neighbours[STEPS.length * cell + line] = offBoard(cell, STEPS[line]) << 16;
          reshape(cell, line);
        }
      }
    }
  }

  ThreatMap(ThreatMap other) {
    stones = other.stones.clone();
    neighbours = other.neighbours.clone();
    shapes = other.shapes.clone();
    counts = other.counts.clone();
  }

  private int offBoard(int cell, int step) {
    int off = 0xFF;
    for (int far = 1; far <= Shape.REACH && isOnBoard(cell - far * step); far++) {
      off ^= 1 << (Shape.REACH - far);
    }
    for (int far = 1; far <= Shape.REACH && isOnBoard(cell + far * step); far++) {
      off ^= 1 << (Shape.REACH - 1 + far);
    }
    return off;
  }

  private boolean isOnBoard(int cell) {
    return stones[cell] != OFF_BOARD;
  }

  int stoneAt(int cell) {
    return stones[cell];
  }

  /** Puts a stone on an empty cell, or takes back the last one that was put. */
  void toggle(int side, int cell) {
    count(cell, stones[cell] == EMPTY ? -1 : 1);
    stones[cell] ^= (byte) (side + 1);
    for (int line = 0; line < STEPS.length; line++) {
      int step = STEPS[line];
      for (int far = 1; far <= Shape.REACH && isOnBoard(cell + far * step); far++) {
        toggleNeighbour(cell + far * step, line, 8 * side + Shape.REACH - far);
      }
      for (int far = 1; far <= Shape.REACH && isOnBoard(cell - far * step); far++) {
        toggleNeighbour(cell - far * step, line, 8 * side + Shape.REACH - 1 + far);
      }
    }
  }

  private void toggleNeighbour(int cell, int line, int bit) {
    if (stones[cell] == EMPTY) {
      neighbours[STEPS.length * cell + line] ^= 1 << bit;
      reshape(cell, line);
    }
  }

  private void reshape(int cell, int line) {
    int around = neighbours[STEPS.length * cell + line];
    int first = around & 0xFF;
    int second = around >>> 8 & 0xFF;
    int off = around >>> 16;
    setShape(0, cell, line, Shape.of(first, second | off));
    setShape(1, cell, line, Shape.of(second, first | off));
  }

  private void setShape(int side, int cell, int line, int shape) {
    int before = shapes[2 * cell + side];
    int after = (before & ~(15 << (4 * line))) | (shape << (4 * line));
    shapes[2 * cell + side] = (char) after;
    if (THREAT_OF[before] != THREAT_OF[after]) {
      counts[2 * THREAT_OF[before] + side]--;
      counts[2 * THREAT_OF[after] + side]++;
    }
  }

  private void count(int cell, int change) {
    counts[2 * THREAT_OF[shapes[2 * cell]]] += change;
    counts[2 * THREAT_OF[shapes[2 * cell + 1]] + 1] += change;
  }

  /** What the side would make on an empty cell. */
  Threat at(int side, int cell) {
    return THREATS[THREAT_OF[shapes[2 * cell + side]]];
  }

  /** How good an empty cell looks for the side: 0 if it is in line with none of its stones. */
  int promise(int side, int cell) {
    return PROMISE_OF[shapes[2 * cell + side]];
  }

  /** On how many cells the side would make exactly this threat. */
  int cellsWith(int side, Threat threat) {
    return counts[2 * threat.ordinal() + side];
  }

  boolean has(int side, Threat threat) {
    return cellsWith(side, threat) > 0;
  }

  boolean hasAtLeast(int side, Threat threat) {
    int cells = 0;
    for (int i = 2 * threat.ordinal() + side; i < counts.length; i += 2) {
      cells |= counts[i];
    }
    return cells != 0;
  }

  /** Adds the first {@code most} cells on which the side would make exactly this threat. */
  void addCells(int side, Threat threat, int most, MoveList moves) {
    int left = Math.min(most, cellsWith(side, threat));
    for (int cell = Grid.cell(1, 1); left > 0; cell++) {
      if (THREAT_OF[shapes[2 * cell + side]] == threat.ordinal() && stones[cell] == EMPTY) {
        moves.add(cell);
        left--;
      }
    }
  }

  /** The worth of the mover's turn and threats, less that of the other side's. */
  int lead(int mover) {
    int lead = TURN_WORTH;
    for (Threat threat : THREATS) {
      lead += threat.worthToMover * cellsWith(mover, threat);
      lead -= threat.worthToWaiter * cellsWith(1 - mover, threat);
    }
    return lead;
  }
}
