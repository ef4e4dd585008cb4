package io.github.secateur.internal.run;

import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Searcher} of an {@link Algorithm}, and sees that it runs one search at a time. */
public final class Engine<S, M> implements Searcher<S, M> {
  private final Algorithm<S, M> algorithm;
  private final LongSupplier clock;

  // Null while the searcher is free, and otherwise how to wait for a search that is ending. Not the
  // BackgroundSearch itself, or TeaVM would meet its futures from every search.
  private final AtomicReference<@Nullable Runnable> awaitEnding = new AtomicReference<>();

  /** {@code clock} gives nanoseconds. */
  public Engine(Algorithm<S, M> algorithm, LongSupplier clock) {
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
      Job<M> job = prepare(root, limits, false);
      Budget.Audience audience =
          listener == null ? Budget.Audience.CALLER : Budget.Audience.LISTENER;
      return new Run<>(job, new Budget(limits, audience, clock), listener).toEnd();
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
      Job<M> job = prepare(root, limits, true);
      Budget budget = new Budget(limits, Budget.Audience.BACKGROUND, clock);
      BackgroundSearch<M> search =
          new BackgroundSearch<>(
              budget,
              this::check,
              listener,
              tell -> {
                try {
                  return new Run<>(job, budget, tell).toEnd();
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

  private Job<M> prepare(S root, Limits limits, boolean inBackground) {
    Objects.requireNonNull(root, "root");
    check(limits);
    return algorithm.prepare(root, limits, inBackground);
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
