package io.github.secateur.trace;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * An {@link AlphaBeta} searcher that returns its steps with its answer. Like any searcher, it keeps
 * its cache from one search to the next, and runs one search at a time.
 *
 * <p>With the speed-ups on, a trace shows them as they happened: several depths, several passes
 * over the root with narrow windows, moves out of order, and nodes answered from the cache.
 *
 * @param <S> the game's {@code Node}, {@code Position} or {@code MutableBoard} class
 * @param <M> the type of a move
 */
public final class Tracer<S extends GameState, M> {
  /** The most steps in a trace, unless {@link #maxSteps} says otherwise. */
  public static final int DEFAULT_MAX_STEPS = 200_000;

  private final Recorder<M> recorder = new Recorder<>();
  private final Searcher<S, M> searcher;
  private Function<? super M, String> notation = String::valueOf;
  private int maxSteps = DEFAULT_MAX_STEPS;

  private Tracer(AlphaBeta.Builder<S, M> settings) {
    searcher = settings.observer(recorder).build();
  }

  /**
   * Builds a tracer, and becomes the builder's observer: use that builder for nothing else.
   *
   * @throws IllegalStateException if the settings ask for more than one thread
   */
  public static <S extends GameState, M> Tracer<S, M> of(AlphaBeta.Builder<S, M> settings) {
    return new Tracer<>(settings);
  }

  /** Writes moves in this notation, in place of their {@code toString()}. */
  public synchronized Tracer<S, M> notation(Function<? super M, String> notation) {
    this.notation = Objects.requireNonNull(notation, "notation");
    return this;
  }

  /** Allows this many steps, each of which takes a few hundred bytes at any depth. */
  public synchronized Tracer<S, M> maxSteps(int steps) {
    if (steps < 1) {
      throw new IllegalArgumentException("A trace needs at least 1 step, not " + steps);
    }
    maxSteps = steps;
    return this;
  }

  /**
   * Searches as {@link Searcher#search(Object, Limits)} does. If a limit or an interrupt stops the
   * search, the steps end where it stopped.
   *
   * @throws TraceTooLongException as soon as there are too many steps; the root is then as it was
   */
  public synchronized Trace<M> trace(S root, Limits limits) {
    recorder.start(root, notation, maxSteps);
    Result<M> result;
    List<Step<M>> steps;
    try {
      result = searcher.search(root, limits);
    } finally {
      steps = recorder.finish();
    }
    return new Trace<>(steps, result, Narrator.conclusion(result, notation));
  }
}
