package io.github.secateur.internal.game;

import io.github.secateur.Bounds;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import java.util.List;
import java.util.OptionalInt;

/** A {@link Position} as a cursor. A search plays on the position itself. */
final class PositionCursor<P extends Position> implements Cursor<P, Integer> {
  private final P position;
  private final Evaluator<P> evaluator;

  PositionCursor(P position, Evaluator<P> evaluator) {
    this.position = position;
    this.evaluator = evaluator;
  }

  @Override
  public P state() {
    return position;
  }

  @Override
  public Position position() {
    return position;
  }

  @Override
  @SuppressWarnings("unchecked") // It is only ever given this position.
  public Evaluator<Position> evaluator() {
    return (Evaluator<Position>) evaluator;
  }

  @Override
  public Integer move(int move) {
    return move;
  }

  @Override
  public Integer moveAt(int ply, int move) {
    return move;
  }

  @Override
  public long pathCode(int ply, int move) {
    return move;
  }

  @Override
  public int moveHash(int ply, int move) {
    return move;
  }

  @Override
  public int identityMask() {
    return -1;
  }

  @Override
  public List<Integer> legalMoves() {
    return MoveList.of(position).toList();
  }

  @Override
  public void list(List<Integer> own, MoveList moves) {
    for (int move : own) {
      moves.add(move);
    }
  }

  @Override
  public List<Integer> sameMovesAs(List<Integer> others, GameCursor<P, Integer> origin) {
    return others;
  }

  @Override
  public OptionalInt find(Integer move, GameCursor<P, Integer> origin) {
    return legalMoves().contains(move) ? OptionalInt.of(move) : OptionalInt.empty();
  }

  @Override
  public int placeOf(Integer move, List<Integer> listed) {
    return listed.indexOf(move);
  }

  @Override
  public boolean isMutable() {
    return true;
  }

  @Override
  public Cursor<P, Integer> copy() {
    return new PositionCursor<>(GameGuard.checkedCopy(position, position.copy()), evaluator);
  }

  @Override
  public Player player() {
    return position.player();
  }

  @Override
  public Outcome outcome() {
    return position.outcome();
  }

  @Override
  public void moves(MoveList moves) {
    position.moves(moves);
  }

  @Override
  public void play(int move) {
    position.play(move);
  }

  @Override
  public void undo(int move) {
    position.undo(move);
  }

  @Override
  public long key() {
    return position.key();
  }

  @Override
  public void bounds(Bounds bounds) {
    position.bounds(bounds);
  }

  @Override
  public Range range() {
    return position.range();
  }

  @Override
  public int promise(int move) {
    return position.promise(move);
  }

  @Override
  public int losesWithin(int move) {
    return position.losesWithin(move);
  }

  @Override
  public double weight(int move) {
    return position.weight(move);
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return position.mayStandPat(pliesPastHorizon);
  }

  @Override
  public void noisyMoves(MoveList moves, int pliesPastHorizon) {
    position.noisyMoves(moves, pliesPastHorizon);
  }

  @Override
  public void forcedReplies(MoveList moves, int pliesPastHorizon) {
    position.forcedReplies(moves, pliesPastHorizon);
  }

  @Override
  public boolean isForcing(int move) {
    return position.isForcing(move);
  }

  @Override
  public boolean trySkipTurn() {
    return position.trySkipTurn();
  }

  @Override
  public void undoSkipTurn() {
    position.undoSkipTurn();
  }

  @Override
  public String toString() {
    return position.toString();
  }
}
