package io.github.secateur.internal.game;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.MutableBoard;
import io.github.secateur.Position;
import io.github.secateur.StateWithMoves;
import io.github.secateur.internal.platform.Platform;
import java.util.function.Function;

/** The three ways to describe a game. All else sees a {@link Cursor}. */
public enum GameKind {
  NODE,
  POSITION,
  BOARD;

  private static final Evaluator<GameState> NO_EVALUATOR = state -> state.range().clamp(0);

  /** The kind of a state, for callers that were not told. */
  public static GameKind of(Object state) {
    return state instanceof Position ? POSITION : state instanceof MutableBoard ? BOARD : NODE;
  }

  /** The evaluator of a search that was given none: 0, or as near as the game's range allows. */
  @SuppressWarnings("unchecked") // It takes any state.
  public static <S extends GameState> Evaluator<S> noEvaluator() {
    return (Evaluator<S>) NO_EVALUATOR;
  }

  /** Whether this is a game's own evaluator, and not {@link #noEvaluator}. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean isGiven(Evaluator<?> evaluator) {
    return evaluator != NO_EVALUATOR;
  }

  /** A cursor with no evaluator. */
  public <S extends GameState, M> Cursor<S, M> cursor(S root) {
    return cursor(root, noEvaluator());
  }

  /** A cursor that plays on {@code root} itself, which must be of this kind. */
  @SuppressWarnings({"unchecked", "rawtypes"}) // The callers' signatures tie S and M to the kind.
  public <S extends GameState, M> Cursor<S, M> cursor(S root, Evaluator<S> evaluator) {
    if (this == POSITION) {
      return new PositionCursor((Position) root, evaluator);
    }
    Function<Object[], Object> copy =
        Platform.CURRENT.copyOf(ObjectCursor.class, root.getClass(), evaluator.getClass());
    return copy == null
        ? new ObjectCursor((StateWithMoves) root, this == BOARD, evaluator)
        : (Cursor<S, M>) copy.apply(new Object[] {root, this == BOARD, evaluator});
  }
}
