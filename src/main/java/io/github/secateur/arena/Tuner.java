package io.github.secateur.arena;

import io.github.secateur.Evaluator;
import io.github.secateur.Limits;
import io.github.secateur.learned.Cells;
import io.github.secateur.learned.Inputs;
import io.github.secateur.learned.LearnedEvaluator;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Learns an evaluator by self-play, from the cells of a grid, from features, or from both.
 * Immutable: every setting returns a new tuner.
 *
 * <p>It learns in rounds. After each, the newest weights challenge the best so far. A stop or an
 * interrupt ends it with the best so far.
 *
 * @param <S> the game's class
 */
public final class Tuner<S> {
  /**
   * Where tuning stands after a round.
   *
   * @param <S> the game's class
   * @param games how many games of self-play this run has had
   * @param round how the round's challenger did against the best before it
   * @param best the best evaluator so far
   */
  public record Progress<S>(int games, Standings round, TunedEvaluator<S> best) {}

  /** What a tuner has been told. Only a new copy is ever changed. */
  static final class Plan<S> {
    Inputs<S> inputs = Inputs.features(List.of(), game -> new double[0]);
    @Nullable Limits limits;
    @Nullable Evaluator<S> start;
    @Nullable Evaluator<S> baseline;
    Consumer<? super Progress<S>> listener = progress -> {};
  }

  private final Arena<S, ?> arena;
  private final Plan<S> plan;

  private Tuner(Arena<S, ?> arena, Plan<S> plan) {
    this.arena = arena;
    this.plan = plan;
  }

  /**
   * A tuner that plays in {@code arena}: with its seed, length of openings, cap on length, parallel
   * games and stop. It draws openings of its own, but in a game with few they overlap the arena's.
   */
  public static <S> Tuner<S> in(Arena<S, ?> arena) {
    return new Tuner<>(Objects.requireNonNull(arena, "arena"), new Plan<>());
  }

  /**
   * Shows the position as a {@linkplain Inputs#grid grid}. The tuner chooses the patterns to learn,
   * and finds the board's symmetries from the rules.
   */
  public Tuner<S> grid(int rows, int columns, int kinds, Cells<? super S> cells) {
    return inputs(Inputs.grid(rows, columns, kinds, cells));
  }

  /**
   * Adds a feature: a number on any scale that depends on the position alone, such as MAX's lead in
   * pieces. It is asked of the same positions as an evaluator is.
   */
  public Tuner<S> feature(String name, ToDoubleFunction<? super S> value) {
    return inputs(Inputs.feature(name, value));
  }

  /** Adds features that are worked out together: one value for each name. At most 2,000 in all. */
  public Tuner<S> features(List<String> names, Function<? super S, double[]> values) {
    return inputs(Inputs.features(names, values));
  }

  /** Adds a grid or features in the form that {@link LearnedEvaluator#load} takes. */
  public Tuner<S> inputs(Inputs<S> inputs) {
    return with(next -> next.inputs = plan.inputs.and(inputs));
  }

  /**
   * Starts from this evaluator, which is also the baseline unless {@link #against} names another.
   * Tuning goes on from the weights of a learned one that has the same inputs. Any other plays the
   * first round, and is imitated.
   */
  public Tuner<S> from(Evaluator<S> start) {
    return with(next -> next.start = Objects.requireNonNull(start, "start"));
  }

  /**
   * Measures the best evaluator against this baseline after each round, and learns nothing from it.
   *
   * @see TunedEvaluator#againstBaseline
   */
  public Tuner<S> against(Evaluator<S> baseline) {
    return with(next -> next.baseline = Objects.requireNonNull(baseline, "baseline"));
  }

  /**
   * Searches this far for each move of self-play. By default it looks one or two plies ahead, by
   * what that costs in nodes.
   */
  public Tuner<S> limits(Limits limits) {
    return with(next -> next.limits = Objects.requireNonNull(limits, "limits"));
  }

  /** Tells {@code listener} of each round, on your thread. */
  public Tuner<S> listener(Consumer<? super Progress<S>> listener) {
    return with(next -> next.listener = Objects.requireNonNull(listener, "listener"));
  }

  /**
   * Learns from this many games. The same seed gives the same weights, on any number of threads.
   *
   * @throws MatchException if the game or an input throws, a cell is not of a declared kind, or a
   *     feature is not a finite number
   */
  public TunedEvaluator<S> tune(int games) {
    if (games < 0) {
      throw new IllegalArgumentException("The number of games must be 0 or more, not " + games);
    }
    return tune(games, Double.POSITIVE_INFINITY);
  }

  /** Learns for this long. */
  public TunedEvaluator<S> tune(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("The time must be 0 or more, not " + time);
    }
    return tune(Integer.MAX_VALUE, time.getSeconds() * 1e9 + time.getNano());
  }

  private TunedEvaluator<S> tune(int games, double nanos) {
    if (plan.inputs.rows() == 0 && plan.inputs.names().isEmpty()) {
      throw new IllegalStateException("There is nothing to tune: add a grid or a feature first");
    }
    return new Training<>(arena, plan, games, nanos).run();
  }

  private Tuner<S> with(Consumer<Plan<S>> change) {
    Plan<S> next = new Plan<>();
    next.inputs = plan.inputs;
    next.limits = plan.limits;
    next.start = plan.start;
    next.baseline = plan.baseline;
    next.listener = plan.listener;
    change.accept(next);
    return new Tuner<>(arena, next);
  }
}
