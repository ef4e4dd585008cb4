package io.github.secateur.internal.game;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.internal.run.Algorithm;
import io.github.secateur.internal.run.Engine;
import io.github.secateur.internal.run.Job;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a two-player game enters a search. It adapts any kind of game to a {@link Game}, runs the
 * {@link DoorChecks}, and has a move ready in case the search is cut short.
 */
public final class Door<S extends GameState> {
  private final GameKind kind;
  private final Evaluator<S> evaluator;

  public Door(GameKind kind, Evaluator<S> evaluator) {
    this.kind = kind;
    this.evaluator = Objects.requireNonNull(evaluator, "evaluator");
  }

  /** A searcher that lets every root in through this door. {@code clock} gives nanoseconds. */
  public <M> Searcher<S, M> to(GameAlgorithm<M> algorithm, LongSupplier clock) {
    return new Engine<>(new Entrance<>(algorithm), clock);
  }

  /** Runs one search, and leaves no memory taken. */
  public <M> Result<M> searchOnce(GameAlgorithm<M> algorithm, S root, Limits limits) {
    try {
      return to(algorithm, System::nanoTime).search(root, limits);
    } finally {
      algorithm.forget();
    }
  }

  private final class Entrance<M> implements Algorithm<S, M> {
    private final GameAlgorithm<M> algorithm;
    private @Nullable Class<?> lastType;

    Entrance(GameAlgorithm<M> algorithm) {
      this.algorithm = algorithm;
    }

    @Override
    public Job<M> prepare(S root, Limits limits, boolean inBackground) {
      Cursor<S, M> cursor = kind.cursor(root, evaluator);
      // A mutable game keeps its class, so another class is another game, whose keys may be the
      // same.
      if (cursor.isMutable() && lastType != null && lastType != root.getClass()) {
        algorithm.forget();
      }
      lastType = root.getClass();
      Game<M> game = inBackground ? new Game<>(cursor).copy() : new Game<>(cursor);
      if (limits.maxTime().isPresent()) {
        algorithm.load(game);
      }
      return new GameJob<>(game, evaluator, algorithm);
    }

    @Override
    public boolean makesPlayouts() {
      return algorithm.makesPlayouts();
    }

    @Override
    public void forget() {
      algorithm.forget();
    }
  }
}
