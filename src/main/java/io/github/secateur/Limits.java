package io.github.secateur;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How far one search goes: the first limit that is reached ends it. Immutable.
 *
 * <p>Under a limit on time or nodes an exact search deepens a ply at a time, and answers for the
 * last depth that it completed. {@link Selective} and {@link MonteCarlo} say what a depth means to
 * them.
 */
public final class Limits {
  /**
   * The longest line that a search follows, chance and quiescence included. It fits a stack of 1
   * MB.
   */
  public static final int MAX_PLIES = 500;

  private static final Limits NONE = new Limits(new TreeMap<>());

  /** What can be set, with how it is shown. */
  private enum Part {
    DEPTH("depth {}"),
    NODES("{} nodes"),
    PLAYOUTS("{} playouts"),
    TIME("time {}"),
    SOFT_TIME("soft time {}"),
    RANKING("ranking {}"),
    TIE_SEED("ties broken by {}"),
    FIRST_LOOK("with a first look"),
    CONDITION("until an answer is enough"),
    NO_DEEPENING("without deepening");

    final String text;

    Part(String text) {
      this.text = text;
    }
  }

  // Not an EnumMap, which fails once R8 has shrunk the enum.
  private final Map<Part, Object> parts;

  private Limits(Map<Part, Object> parts) {
    this.parts = parts;
  }

  /** No limit: search to the end of the game. */
  public static Limits none() {
    return NONE;
  }

  /** Looks this many plies ahead. A ply is one move by one player. */
  public static Limits depth(int plies) {
    return NONE.andDepth(plies);
  }

  /** Answers within this time. */
  public static Limits time(Duration time) {
    return NONE.andTime(time);
  }

  /** Visits at most this many positions. On one thread, this is repeatable where time is not. */
  public static Limits nodes(long nodes) {
    return NONE.andNodes(nodes);
  }

  /** Makes at most this many playouts. A searcher that makes none refuses this limit. */
  public static Limits playouts(long playouts) {
    return NONE.andPlayouts(playouts);
  }

  /** These limits, with the one on {@link #depth(int)} set. */
  public Limits andDepth(int plies) {
    refuseNegative(plies < 0, "depth", plies);
    return with(Part.DEPTH, plies);
  }

  /** These limits, with the one on {@link #time(Duration)} set. */
  public Limits andTime(Duration time) {
    refuseNegative(time.isNegative(), "time", time);
    return with(Part.TIME, time);
  }

  /**
   * These limits, and no new depth is begun after {@code softTime}. {@link Selective} stretches it,
   * up to three times, while its best move keeps changing.
   */
  public Limits andSoftTime(Duration softTime) {
    refuseNegative(softTime.isNegative(), "soft time", softTime);
    return with(Part.SOFT_TIME, softTime);
  }

  /** These limits, with the one on {@link #nodes(long)} set. */
  public Limits andNodes(long nodes) {
    refuseNegative(nodes < 0, "node limit", nodes);
    return with(Part.NODES, nodes);
  }

  /** These limits, with the one on {@link #playouts(long)} set. */
  public Limits andPlayouts(long playouts) {
    refuseNegative(playouts < 0, "playout limit", playouts);
    return with(Part.PLAYOUTS, playouts);
  }

  /**
   * These limits, and the search ends with the first answer that is {@code enough}, as in {@code
   * until(answer -> answer.score().isDecisive())}. It is asked on the searching thread, of each
   * answer that a listener would hear. It replaces any earlier condition, and undoes {@link
   * #withoutDeepening}.
   */
  public Limits until(Predicate<? super Result<?>> enough) {
    return with(Part.CONDITION, Objects.requireNonNull(enough, "enough"))
        .with(Part.NO_DEEPENING, null);
  }

  /**
   * These limits, with a first answer at depth 0 that ranks the moves by the evaluator alone: no
   * reply is searched, not even a capture. Its own score is the root's evaluation. Moves that the
   * game rules out are left out. There is no such answer if a move wins at once, if the searcher
   * has no evaluator or if the limits are spent.
   */
  public Limits withFirstLook() {
    return with(Part.FIRST_LOOK, true);
  }

  /**
   * These limits, with equal moves chosen for play and not by the game's order: the one that was
   * best at a lesser depth, and so gets there sooner, or else one that {@code seed} picks.
   */
  public Limits breakingTies(long seed) {
    return with(Part.TIE_SEED, seed);
  }

  /**
   * These limits, with no answers on the way: an exact search goes for its last depth at once, as
   * it does under a limit on depth alone. If it is cut short, it may not have {@link
   * Result#searched}.
   */
  public Limits withoutDeepening() {
    return with(Part.NO_DEEPENING, true);
  }

  /** These limits, with scores for the best {@code moves} moves in {@link Result#ranking}. */
  public Limits ranking(int moves) {
    if (moves < 1) {
      throw new IllegalArgumentException("At least 1 move must be ranked, not " + moves);
    }
    return with(Part.RANKING, moves == 1 ? null : moves);
  }

  /** These limits, with a score for every move in {@link Result#ranking}. */
  public Limits rankingAll() {
    return ranking(Integer.MAX_VALUE);
  }

  /** The limit on depth, if any. */
  public OptionalInt maxDepth() {
    return parts.get(Part.DEPTH) instanceof Integer plies
        ? OptionalInt.of(plies)
        : OptionalInt.empty();
  }

  /** The limit on nodes, if any. */
  public OptionalLong maxNodes() {
    return number(Part.NODES);
  }

  /** The limit on playouts, if any. */
  public OptionalLong maxPlayouts() {
    return number(Part.PLAYOUTS);
  }

  /** The seed of {@link #breakingTies}, if any. */
  public OptionalLong tieSeed() {
    return number(Part.TIE_SEED);
  }

  /** False {@link #withoutDeepening}. */
  public boolean deepens() {
    return !parts.containsKey(Part.NO_DEEPENING);
  }

  /** The limit on time, if any. */
  public Optional<Duration> maxTime() {
    return Optional.ofNullable((Duration) parts.get(Part.TIME));
  }

  /** The time after which no new depth is begun, if any. */
  public Optional<Duration> softTime() {
    return Optional.ofNullable((Duration) parts.get(Part.SOFT_TIME));
  }

  /** How many moves get a score: 1 unless {@link #ranking} says otherwise. */
  public int rankedMoves() {
    return parts.get(Part.RANKING) instanceof Integer moves ? moves : 1;
  }

  /** The condition of {@link #until}, if any. */
  @SuppressWarnings("unchecked")
  public Optional<Predicate<? super Result<?>>> condition() {
    return Optional.ofNullable((Predicate<? super Result<?>>) parts.get(Part.CONDITION));
  }

  /** True {@link #withFirstLook}. */
  public boolean hasFirstLook() {
    return parts.containsKey(Part.FIRST_LOOK);
  }

  /** These limits with one part set, or unset by null. */
  private Limits with(Part part, @Nullable Object value) {
    Map<Part, Object> next = new TreeMap<>(parts);
    next.compute(part, (same, old) -> value);
    return new Limits(next);
  }

  private OptionalLong number(Part part) {
    return parts.get(part) instanceof Long number ? OptionalLong.of(number) : OptionalLong.empty();
  }

  private static void refuseNegative(boolean negative, String name, Object value) {
    if (negative) {
      throw new IllegalArgumentException("The " + name + " must be 0 or more, not " + value);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Limits that && parts.equals(that.parts);
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    List<String> words = new ArrayList<>();
    parts.forEach(
        (part, value) -> {
          boolean isAll = part == Part.RANKING && rankedMoves() == Integer.MAX_VALUE;
          words.add(part.text.replace("{}", isAll ? "all" : value.toString()));
        });
    return words.isEmpty() ? "no limit" : String.join(", ", words);
  }
}
