package io.github.secateur.games;

import io.github.secateur.Bounds;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.learned.Inputs;
import java.util.Arrays;

/**
 * Kalah: a {@link Position} in which a player may move many times running. A move is one of the
 * mover's holes, from 1, the farthest from their store. South moves first and is MAX; the points
 * are the difference in seeds.
 *
 * <p>The seeds of the hole are sown anticlockwise, into every pit but the opponent's store. If the
 * last one lands in the mover's store, they move again. If it lands in an empty hole of theirs, it
 * goes to their store with whatever lies opposite, even nothing. Once either side's holes are
 * empty, each player keeps the seeds on their side.
 */
public final class Kalah implements Position {
  private static final int MOST_HOLES = 12;
  private static final int MOST_SEEDS = 20;

  private final int holes;
  private final int total;
  private final int lap;
  // Anticlockwise: South's holes and store, then North's. The last cell is the mover's first pit.
  private final int[] pits;
  private final int turn;
  // The pits before each move played, one board after another.
  private int[] past = {};
  private int pastSize;

  /**
   * The start of a game with 1 to 12 {@code holes} a side, and 1 to 20 {@code seeds} in each.
   *
   * @throws IllegalArgumentException for any other size
   */
  public Kalah(int holes, int seeds) {
    if (holes < 1 || holes > MOST_HOLES || seeds < 1 || seeds > MOST_SEEDS) {
      throw new IllegalArgumentException(
          "Kalah has 1 to %s holes of 1 to %s seeds, not %s of %s"
              .formatted(MOST_HOLES, MOST_SEEDS, holes, seeds));
    }
    this.holes = holes;
    total = 2 * holes * seeds;
    lap = 2 * holes + 1;
    turn = lap + 1;
    pits = new int[turn + 1];
    Arrays.fill(pits, 0, holes, seeds);
    Arrays.fill(pits, holes + 1, lap, seeds);
  }

  @Override
  public Player player() {
    return pits[turn] == 0 ? Player.MAX : Player.MIN;
  }

  @Override
  public Outcome outcome() {
    return inPlay() == 0 ? Outcome.points(lead()) : Outcome.undecided();
  }

  @Override
  public void moves(MoveList moves) {
    for (int hole = 1; hole <= holes; hole++) {
      if (pits[pits[turn] + hole - 1] > 0) {
        moves.add(hole);
      }
    }
  }

  @Override
  public void play(int hole) {
    remember();
    int first = pits[turn];
    int store = first + holes;
    int last = sow(first + hole - 1, across(first) + holes);
    if (last >= first && last < store && pits[last] == 1) {
      pits[store] += take(last) + take(opposite(last));
    }
    if (last != store) {
      pits[turn] = across(first);
    }
    if (isBare(first) || isBare(across(first))) {
      for (int pit = 0; pit < holes; pit++) {
        pits[holes] += take(pit);
        pits[lap] += take(opposite(pit));
      }
    }
  }

  /** Returns the pit of the last seed. */
  private int sow(int from, int skipped) {
    int pit = from;
    for (int seeds = take(from); seeds > 0; ) {
      pit = pit == lap ? 0 : pit + 1;
      if (pit != skipped) {
        pits[pit]++;
        seeds--;
      }
    }
    return pit;
  }

  private void remember() {
    if (pastSize == past.length) {
      past = Arrays.copyOf(past, 2 * pastSize + pits.length);
    }
    System.arraycopy(pits, 0, past, pastSize, pits.length);
    pastSize += pits.length;
  }

  @Override
  public void undo(int hole) {
    pastSize -= pits.length;
    System.arraycopy(past, pastSize, pits, 0, pits.length);
  }

  @Override
  public Kalah copy() {
    Kalah copy = new Kalah(holes, total / (2 * holes));
    System.arraycopy(pits, 0, copy.pits, 0, pits.length);
    copy.past = Arrays.copyOf(past, pastSize);
    copy.pastSize = pastSize;
    return copy;
  }

  @Override
  public long key() {
    long key = Keys.add(holes, (long) pits[turn] << 32);
    for (int pit = 0; pit <= lap; pit += 2) {
      key = Keys.add(key, ((long) pits[pit] << 32) + pits[pit + 1]);
    }
    return key;
  }

  /** Seeds never leave a store. */
  @Override
  public void bounds(Bounds bounds) {
    bounds.atLeast(lead() - inPlay());
    bounds.atMost(lead() + inPlay());
    bounds.endsWithin(longestGame());
  }

  /**
   * Add up every seed's distance to the store on its side. A move that stores no seed lowers the
   * sum. For each seed that a move does store, the seeds sown after it raise the sum by at most
   * holes * (holes - 1). So the sum, plus that much for every seed in play, falls with each move.
   */
  int longestGame() {
    int plies = inPlay() * holes * (holes - 1);
    for (int pit = 0; pit < holes; pit++) {
      plies += (holes - pit) * (pits[pit] + pits[holes + 1 + pit]);
    }
    return plies;
  }

  /** Another turn first, then the largest capture, then the hole nearest to the store. */
  @Override
  public int promise(int hole) {
    int first = pits[turn];
    int seeds = pits[first + hole - 1];
    int last = (hole - 1 + seeds) % lap;
    if (last == holes) {
      return MOST_HOLES * total + hole;
    }
    boolean captures = last < holes && (seeds == lap || (seeds < lap && pits[first + last] == 0));
    int gain = (captures ? 1 + pits[opposite(first + last)] : 0) + (hole + seeds > holes ? 1 : 0);
    return MOST_HOLES * gain + hole;
  }

  /**
   * The board as a tuner sees it: the seeds in a row of holes for each side, and then its store.
   */
  public Inputs<Kalah> grid() {
    return Inputs.grid(2, holes + 1, total + 1, Kalah::cell);
  }

  private int cell(int row, int column) {
    return pits[row == 0 ? column : column == holes ? lap : opposite(column)];
  }

  /** South's store less North's. */
  public double evaluate() {
    return lead();
  }

  private int lead() {
    return pits[holes] - pits[lap];
  }

  private int inPlay() {
    return total - pits[holes] - pits[lap];
  }

  private int take(int pit) {
    int seeds = pits[pit];
    pits[pit] = 0;
    return seeds;
  }

  private boolean isBare(int first) {
    for (int pit = first; pit < first + holes; pit++) {
      if (pits[pit] > 0) {
        return false;
      }
    }
    return true;
  }

  /** The first pit of the other side. */
  private int across(int first) {
    return holes + 1 - first;
  }

  private int opposite(int pit) {
    return 2 * holes - pit;
  }

  /** The board from South's seat, with each hole's number beside it. */
  @Override
  public String toString() {
    StringBuilder above = new StringBuilder("     ");
    StringBuilder north = new StringBuilder("North");
    StringBuilder south = new StringBuilder("     ");
    StringBuilder below = new StringBuilder("     ");
    for (int pit = 0; pit < holes; pit++) {
      above.append(padded(holes - pit, 4)).append(' ');
      north.append(" [").append(padded(pits[opposite(pit)], 2)).append(']');
      south.append(" [").append(padded(pits[pit], 2)).append(']');
      below.append(padded(pit + 1, 4)).append(' ');
    }
    String stores = padded(pits[lap], 5) + " ".repeat(5 * holes + 1) + pits[holes];
    return String.join("\n", above, north, stores, south.append(" South"), below);
  }

  /** Many times as fast as a format, which matters to a check that looks at every position. */
  private static String padded(int number, int width) {
    String digits = Integer.toString(number);
    return " ".repeat(Math.max(0, width - digits.length())) + digits;
  }
}
