package io.github.secateur;

import io.github.secateur.internal.game.GameGuard;
import java.util.List;
import java.util.Optional;

/**
 * A {@link Position} frozen as a {@link Node}, for code that takes nodes. Every move makes a copy,
 * so give {@link AlphaBeta} the position itself.
 *
 * @param <P> the position's class
 */
public final class Snapshot<P extends Position> implements Node<Snapshot<P>, Integer> {
  private final P position;

  private Snapshot(P position) {
    this.position = position;
  }

  /** Freezes {@code position} as it is now. */
  public static <P extends Position> Snapshot<P> of(P position) {
    return new Snapshot<>(GameGuard.checkedCopy(position, position.copy()));
  }

  /** The frozen position, to read or evaluate. Copy it before you play on it. */
  public P position() {
    return position;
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
  public List<Integer> moves() {
    return MoveList.of(position).toList();
  }

  @Override
  public Snapshot<P> play(Integer move) {
    Snapshot<P> next = of(position);
    next.position.play(move);
    return next;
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
  public int promise(Integer move) {
    return position.promise(move);
  }

  @Override
  public int losesWithin(Integer move) {
    return position.losesWithin(move);
  }

  @Override
  public Range range() {
    return position.range();
  }

  @Override
  public double weight(Integer move) {
    return position.weight(move);
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return position.mayStandPat(pliesPastHorizon);
  }

  @Override
  public List<Integer> noisyMoves(int pliesPastHorizon) {
    MoveList moves = new MoveList();
    position.noisyMoves(moves, pliesPastHorizon);
    return moves.toList();
  }

  @Override
  public List<Integer> forcedReplies(int pliesPastHorizon) {
    MoveList moves = new MoveList();
    position.forcedReplies(moves, pliesPastHorizon);
    return moves.toList();
  }

  @Override
  public boolean isForcing(Integer move) {
    return position.isForcing(move);
  }

  @Override
  public Optional<Snapshot<P>> afterSkippedTurn() {
    Snapshot<P> next = of(position);
    return next.position.trySkipTurn() ? Optional.of(next) : Optional.empty();
  }

  @Override
  public String toString() {
    return position.toString();
  }
}
