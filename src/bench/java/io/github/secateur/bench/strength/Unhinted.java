package io.github.secateur.bench.strength;

import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.StateWithMoves;
import java.util.List;

/** Passes on a game's rules, key and quiescence, and so leaves every hint at its default. */
abstract class Unhinted<S extends GameState> implements GameState {
  final S game;

  Unhinted(S game) {
    this.game = game;
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // Each wrapper is of its game's own kind.
  static <S extends GameState> Example<?, ?> of(Example<S, ?> example) {
    S state = example.start().copy().state();
    GameCursor start;
    if (state instanceof Position position) {
      start = GameCursor.of(new OfPosition(position));
    } else if (state instanceof Node node) {
      start = GameCursor.of(new OfNode(node));
    } else {
      start = GameCursor.of(new OfBoard((MutableBoard) state));
    }
    var evaluator = example.evaluator();
    return new Example<Unhinted<S>, Object>(
        example.name() + "-nohints",
        example.title() + ", no hints",
        start,
        wrapped -> evaluator.evaluate(wrapped.game),
        example.openingPlies(),
        example.maxPlies());
  }

  @Override
  public Player player() {
    return game.player();
  }

  @Override
  public Outcome outcome() {
    return game.outcome();
  }

  @Override
  public long key() {
    return game.key();
  }

  @Override
  public Range range() {
    return game.range();
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return game.mayStandPat(pliesPastHorizon);
  }

  @Override
  public String toString() {
    return game.toString();
  }

  private static final class OfPosition extends Unhinted<Position> implements Position {
    OfPosition(Position game) {
      super(game);
    }

    @Override
    public void moves(MoveList moves) {
      game.moves(moves);
    }

    @Override
    public void noisyMoves(MoveList moves, int pliesPastHorizon) {
      game.noisyMoves(moves, pliesPastHorizon);
    }

    @Override
    public double weight(int move) {
      return game.weight(move);
    }

    @Override
    public void play(int move) {
      game.play(move);
    }

    @Override
    public void undo(int move) {
      game.undo(move);
    }

    @Override
    public OfPosition copy() {
      return new OfPosition(game.copy());
    }
  }

  private abstract static class WithMoves<S extends StateWithMoves<M>, M> extends Unhinted<S>
      implements StateWithMoves<M> {
    WithMoves(S game) {
      super(game);
    }

    @Override
    public List<M> moves() {
      return game.moves();
    }

    @Override
    public List<M> noisyMoves(int pliesPastHorizon) {
      return game.noisyMoves(pliesPastHorizon);
    }

    @Override
    public double weight(M move) {
      return game.weight(move);
    }
  }

  private static final class OfNode<M> extends WithMoves<Node<?, M>, M>
      implements Node<OfNode<M>, M> {
    OfNode(Node<?, M> game) {
      super(game);
    }

    @Override
    public OfNode<M> play(M move) {
      return new OfNode<>(game.play(move));
    }
  }

  private static final class OfBoard<M> extends WithMoves<MutableBoard<M>, M>
      implements MutableBoard<M> {
    OfBoard(MutableBoard<M> game) {
      super(game);
    }

    @Override
    public void play(M move) {
      game.play(move);
    }

    @Override
    public void undo(M move) {
      game.undo(move);
    }

    @Override
    public OfBoard<M> copy() {
      return new OfBoard<>(game.copy());
    }
  }
}
