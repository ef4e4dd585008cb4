package io.github.secateur.internal.tree;

import io.github.secateur.GameCursor;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import java.util.ArrayList;
import java.util.List;

/** As much of a {@link Node} as a {@link Capture} reads, made of a board. */
public record FrozenBoard<B extends MutableBoard<M>, M>(B board)
    implements Node<FrozenBoard<B, M>, M> {
  /** A move may refer to this board's pieces, so it is played here, and the result is copied. */
  @Override
  public FrozenBoard<B, M> play(M move) {
    board.play(move);
    try {
      return new FrozenBoard<>(GameCursor.of(board).copy().state());
    } finally {
      board.undo(move);
    }
  }

  @Override
  public Player player() {
    return board.player();
  }

  @Override
  public Outcome outcome() {
    return board.outcome();
  }

  @Override
  public List<M> moves() {
    return new ArrayList<>(board.moves());
  }

  @Override
  public List<M> noisyMoves(int pliesPastHorizon) {
    return new ArrayList<>(board.noisyMoves(pliesPastHorizon));
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return board.mayStandPat(pliesPastHorizon);
  }

  @Override
  public double weight(M move) {
    return board.weight(move);
  }

  @Override
  public Range range() {
    return board.range();
  }

  @Override
  public long key() {
    return board.key();
  }

  @Override
  public String toString() {
    return board.toString();
  }
}
