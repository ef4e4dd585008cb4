package io.github.secateur.arena;

import io.github.secateur.Limits;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Learns the weights of an evaluator's features by self-play, from all zeros. Immutable: every
 * setting returns a new tuner.
 *
 * <p>It plays in rounds. In each, the newest weights challenge the best so far, and the games teach
 * the next ones. A stop or an interrupt ends it with the best so far.
 *
 * @param <S> the game's class
 */
public final class Tuner<S> {
  /**
   * Where tuning stands after a round.
   *
   * @param <S> the game's class
   * @param games how many have been played in all
   * @param round how the round's challenger did against the best before it
   * @param best the best evaluator so far
   */
  public record Progress<S>(int games, Standings round, TunedEvaluator<S> best) {}

  private final Arena<S, ?> arena;
  private final Features<S> features;
  private final Limits limits;
  private final Consumer<? super Progress<S>> listener;

  private Tuner(
      Arena<S, ?> arena,
      Features<S> features,
      Limits limits,
      Consumer<? super Progress<S>> listener) {
    this.arena = arena;
    this.features = features;
    this.limits = limits;
    this.listener = listener;
  }

  /**
   * A tuner that plays in {@code arena}: with its seed, length of openings, cap on length, parallel
   * games and stop. It draws openings of its own, but in a game with few they overlap the arena's.
   */
  public static <S> Tuner<S> in(Arena<S, ?> arena) {
    Objects.requireNonNull(arena, "arena");
    return new Tuner<>(arena, new Features<>(), Limits.depth(2), progress -> {});
  }

  /**
   * Adds a feature: a number on any scale that depends on the position alone, such as MAX's lead in
   * pieces. It is asked of the same positions as an evaluator is.
   */
  public Tuner<S> feature(String name, ToDoubleFunction<? super S> value) {
    Objects.requireNonNull(value, "value");
    return features(List.of(name), state -> new double[] {value.applyAsDouble(state)});
  }

  /** Adds features that are worked out together: one value for each name. At most 2,000 in all. */
  public Tuner<S> features(List<String> names, Function<? super S, double[]> values) {
    Objects.requireNonNull(values, "values");
    return new Tuner<>(arena, features.and(names, values), limits, listener);
  }

  /** Searches this far for each move of self-play. By default it looks 2 plies ahead. */
  public Tuner<S> limits(Limits limits) {
    return new Tuner<>(arena, features, Objects.requireNonNull(limits, "limits"), listener);
  }

  /** Tells {@code listener} of each round, on your thread. */
  public Tuner<S> listener(Consumer<? super Progress<S>> listener) {
    return new Tuner<>(arena, features, limits, Objects.requireNonNull(listener, "listener"));
  }

  /**
   * Learns from this many games. The same seed gives the same weights, on any number of threads.
   *
   * @throws MatchException if the game or a feature throws, or a feature is not a finite number
   */
  public TunedEvaluator<S> tune(int games) {
    if (games < 0) {
      throw new IllegalArgumentException("The number of games must be 0 or more, not " + games);
    }
    return tune(arena, games);
  }

  /** Learns for this long. */
  public TunedEvaluator<S> tune(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("The time must be 0 or more, not " + time);
    }
    long began = System.nanoTime();
    return tune(
        arena.stopWhen(
            () ->
                Duration.ofNanos(System.nanoTime() - began).compareTo(time) >= 0
                    || arena.settings.stop.getAsBoolean()),
        Integer.MAX_VALUE);
  }

  private TunedEvaluator<S> tune(Arena<S, ?> where, int games) {
    if (features.names().isEmpty()) {
      throw new IllegalStateException("There is nothing to tune: add a feature first");
    }
    return new Training<>(where, features, limits).run(games, listener);
  }
}
