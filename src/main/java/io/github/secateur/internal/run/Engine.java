package io.github.secateur.internal.run;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import io.github.secateur.internal.game.Cursor;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameKind;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Searcher} of an {@link Algorithm}, and sees that it runs one search at a time. */
public final class Engine<S extends GameState, M> implements Searcher<S, M> {
  private final GameKind kind;
  private final Evaluator<S> evaluator;
  private final Algorithm<M> algorithm;
  private final LongSupplier clock;

  // Null while the searcher is free, and otherwise how to wait for a search that is ending. Not the
  // BackgroundSearch itself, or TeaVM would meet its futures from every search.
  private final AtomicReference<@Nullable Runnable> awaitEnding = new AtomicReference<>();
  private @Nullable Class<?> lastType;

  /** {@code clock} gives nanoseconds. */
  public Engine(GameKind kind, Evaluator<S> evaluator, Algorithm<M> algorithm, LongSupplier clock) {
    this.kind = kind;
    this.evaluator = evaluator;
    this.algorithm = algorithm;
    this.clock = clock;
  }

  @Override
  public Result<M> search(S root, Limits limits) {
    return searchHere(root, limits, null);
  }

  @Override
  public Result<M> search(S root, Limits limits, Consumer<? super Result<M>> listener) {
    return searchHere(root, limits, Objects.requireNonNull(listener, "listener"));
  }

  private Result<M> searchHere(
      S root, Limits limits, @Nullable Consumer<? super Result<M>> listener) {
    claim();
    try {
      Game<M> game = open(root);
      Budget.Audience audience =
          listener == null ? Budget.Audience.CALLER : Budget.Audience.LISTENER;
      return new Run<>(game, budget(game, limits, audience), listener).with(algorithm);
    } finally {
      release();
    }
  }

  @Override
  public RunningSearch<M> start(S root, Limits limits, Consumer<? super Result<M>> listener) {
    Objects.requireNonNull(listener, "listener");
    claim();
    boolean started = false;
    try {
      Game<M> game = open(root).copy();
      Budget budget = budget(game, limits, Budget.Audience.BACKGROUND);
      BackgroundSearch<M> search =
          new BackgroundSearch<>(
              budget,
              this::check,
              listener,
              tell -> {
                try {
                  return new Run<>(game, budget, tell).with(algorithm);
                } finally {
                  release();
                }
              });
      awaitEnding.set(search::awaitIfStopped);
      search.begin();
      started = true;
      return search;
    } finally {
      if (!started) {
        release();
      }
    }
  }

  @Override
  public void forget() {
    claim();
    try {
      algorithm.forget();
    } finally {
      release();
    }
  }

  /** Whether a search is measured in playouts, and so has no real depth. */
  public boolean makesPlayouts() {
    return algorithm.makesPlayouts();
  }

  private Game<M> open(S root) {
    Class<?> type = Objects.requireNonNull(root, "root").getClass();
    Cursor<S, M> cursor = kind.cursor(root, evaluator);
    // A mutable game keeps its class, so another class is another game, whose keys may be the same.
    if (cursor.isMutable() && lastType != null && lastType != type) {
      algorithm.forget();
    }
    lastType = type;
    return new Game<>(cursor);
  }

  private Budget budget(Game<M> game, Limits limits, Budget.Audience audience) {
    check(limits);
    if (limits.maxTime().isPresent()) {
      algorithm.load(game);
    }
    return new Budget(limits, audience, game.position().outcome().isOver(), clock);
  }

  private void check(Limits limits) {
    if (Objects.requireNonNull(limits, "limits").maxPlayouts().isPresent()
        && !algorithm.makesPlayouts()) {
      throw new IllegalArgumentException(
          "Only MonteCarlo makes playouts. Limit this searcher by depth, time or nodes.");
    }
  }

  private void claim() {
    Runnable last = awaitEnding.get();
    if (last != null) {
      last.run();
    }
    if (!awaitEnding.compareAndSet(null, () -> {})) {
      throw new IllegalStateException(
          "This searcher is already searching. Stop that search or wait for it first, or build one"
              + " searcher for each thread.");
    }
  }

  private void release() {
    awaitEnding.set(null);
  }
}
