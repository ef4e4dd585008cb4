package io.github.secateur.contract;

import io.github.secateur.Bounds;
import io.github.secateur.Line;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Plays a {@link Graph} as an awkward board: it fills one list again and again, with new moves that
 * have no {@code equals}, and fails the test if it is given a move of another board.
 */
final class AwkwardBoard implements MutableBoard<AwkwardBoard.Step> {
  final Cursor cursor;

  private final Object stamp = new Object();
  private final List<Step> listed = new ArrayList<>();
  private final List<Step> played = new ArrayList<>();

  static final class Step {
    private final Object stamp;
    private final int move;

    private Step(Object stamp, int move) {
      this.stamp = stamp;
      this.move = move;
    }

    @Override
    public String toString() {
      return String.valueOf(move);
    }
  }

  AwkwardBoard(Cursor cursor) {
    this.cursor = cursor;
  }

  double evaluate() {
    return cursor.evaluate();
  }

  /** The graph's number for one of this board's own moves. */
  int numberOf(Step step) {
    Judge.require(step.stamp.equals(stamp), "a move belongs to another board");
    return step.move;
  }

  /** The same result in the graph's numbers. */
  Result<Integer> numbered(Result<Step> result) {
    List<Line<Integer>> ranking = new ArrayList<>();
    for (Line<Step> line : result.ranking()) {
      List<Integer> moves = line.moves().stream().map(this::numberOf).toList();
      ranking.add(new Line<>(line.score(), moves, line.visits()));
    }
    return new Result<>(
        result.score(),
        ranking,
        result.depth(),
        result.stopReason(),
        result.estimate(),
        result.nodes(),
        result.leaves(),
        result.elapsed());
  }

  private List<Step> list(Consumer<MoveList> lister) {
    MoveList moves = new MoveList();
    lister.accept(moves);
    listed.clear();
    for (int i = 0; i < moves.size(); i++) {
      listed.add(new Step(stamp, moves.get(i)));
    }
    return listed;
  }

  @Override
  public List<Step> moves() {
    return list(cursor::moves);
  }

  @Override
  public List<Step> noisyMoves(int pliesPastHorizon) {
    return list(moves -> cursor.noisyMoves(moves, pliesPastHorizon));
  }

  @Override
  public List<Step> forcedReplies(int pliesPastHorizon) {
    return list(moves -> cursor.forcedReplies(moves, pliesPastHorizon));
  }

  @Override
  public void play(Step step) {
    cursor.play(numberOf(step));
    played.add(step);
  }

  @Override
  public void undo(Step step) {
    Judge.require(played.remove(played.size() - 1).equals(step), "another object was undone");
    cursor.undo(step.move);
  }

  @Override
  public AwkwardBoard copy() {
    return new AwkwardBoard(cursor.copy());
  }

  @Override
  public Player player() {
    return cursor.player();
  }

  @Override
  public Outcome outcome() {
    return cursor.outcome();
  }

  @Override
  public long key() {
    return cursor.key();
  }

  @Override
  public void bounds(Bounds bounds) {
    cursor.bounds(bounds);
  }

  @Override
  public Range range() {
    return cursor.range();
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return cursor.mayStandPat(pliesPastHorizon);
  }

  @Override
  public int promise(Step step) {
    return cursor.promise(step.move);
  }

  @Override
  public int losesWithin(Step step) {
    return cursor.losesWithin(step.move);
  }

  @Override
  public double weight(Step step) {
    return cursor.weight(step.move);
  }

  @Override
  public boolean isForcing(Step step) {
    return cursor.isForcing(step.move);
  }

  @Override
  public boolean trySkipTurn() {
    return cursor.trySkipTurn();
  }

  @Override
  public void undoSkipTurn() {
    cursor.undoSkipTurn();
  }

  @Override
  public String toString() {
    return cursor.toString();
  }
}
