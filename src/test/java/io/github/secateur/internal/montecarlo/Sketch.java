package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.internal.table.Hashes;
import java.util.ArrayList;
import java.util.List;

/** A game that a test draws by hand. Each line of play has a key of its own. */
final class Sketch implements Position {
  final List<Integer> standPatAsked = new ArrayList<>();
  Range range = Range.UNBOUNDED;
  Runnable onPlay = () -> {};
  Runnable onUndo = () -> {};
  Runnable onOutcome = () -> {};
  int noisyPlies;
  int copies;
  int ply;

  private final Spot[] line = new Spot[Limits.MAX_PLIES + 2];
  private final long[] keys = new long[line.length];

  Sketch(Spot root) {
    line[0] = root;
  }

  @Override
  public Player player() {
    return line[ply].player;
  }

  @Override
  public Outcome outcome() {
    onOutcome.run();
    return line[ply].outcome;
  }

  @Override
  public void moves(MoveList moves) {
    for (int i = 0; i < line[ply].next.size(); i++) {
      moves.add(line[ply].firstMove + i);
    }
  }

  @Override
  public void play(int move) {
    line[ply + 1] = after(move);
    keys[ply + 1] = Hashes.derive(keys[ply], move);
    ply++;
    onPlay.run();
  }

  @Override
  public void undo(int move) {
    ply--;
    onUndo.run();
  }

  @Override
  public Sketch copy() {
    copies++;
    Sketch copy = new Sketch(line[ply]);
    copy.keys[0] = keys[ply];
    copy.range = range;
    return copy;
  }

  @Override
  public long key() {
    return keys[ply];
  }

  @Override
  public Range range() {
    return range;
  }

  @Override
  public int losesWithin(int move) {
    return after(move).losesWithin;
  }

  @Override
  public double weight(int move) {
    return after(move).weight;
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    standPatAsked.add(pliesPastHorizon);
    return pliesPastHorizon >= noisyPlies;
  }

  private Spot after(int move) {
    return line[ply].next.get(move - line[ply].firstMove);
  }
}
