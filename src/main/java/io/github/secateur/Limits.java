package io.github.secateur;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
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

  private static final int UNSET = -1;
  private static final Limits NONE = new Limits(new Parts());

  private final Parts parts;

  /** Changed only while it is a fresh copy. The final field then publishes it to every thread. */
  private static final class Parts {
    int depth = UNSET;
    long nodes = UNSET;
    long playouts = UNSET;
    @Nullable Duration time;
    @Nullable Duration softTime;
    int ranked = 1;
    @Nullable Long tieSeed;
    boolean deepens = true;
    boolean firstLook;
    @Nullable Predicate<? super Result<?>> enough;

    Parts copy() {
      Parts copy = new Parts();
      copy.depth = depth;
      copy.nodes = nodes;
      copy.playouts = playouts;
      copy.time = time;
      copy.softTime = softTime;
      copy.ranked = ranked;
      copy.tieSeed = tieSeed;
      copy.deepens = deepens;
      copy.firstLook = firstLook;
      copy.enough = enough;
      return copy;
    }

    List<@Nullable Object> asList() {
      return Arrays.asList(
          depth, nodes, playouts, time, softTime, ranked, tieSeed, deepens, firstLook, enough);
    }
  }

  private Limits(Parts parts) {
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
    Parts next = parts.copy();
    next.depth = plies;
    return new Limits(next);
  }

  /** These limits, with the one on {@link #time(Duration)} set. */
  public Limits andTime(Duration time) {
    refuseNegative(time.isNegative(), "time", time);
    Parts next = parts.copy();
    next.time = time;
    return new Limits(next);
  }

  /**
   * These limits, and no new depth is begun after {@code softTime}. {@link Selective} stretches it,
   * up to three times, while its best move keeps changing.
   */
  public Limits andSoftTime(Duration softTime) {
    refuseNegative(softTime.isNegative(), "soft time", softTime);
    Parts next = parts.copy();
    next.softTime = softTime;
    return new Limits(next);
  }

  /** These limits, with the one on {@link #nodes(long)} set. */
  public Limits andNodes(long nodes) {
    refuseNegative(nodes < 0, "node limit", nodes);
    Parts next = parts.copy();
    next.nodes = nodes;
    return new Limits(next);
  }

  /** These limits, with the one on {@link #playouts(long)} set. */
  public Limits andPlayouts(long playouts) {
    refuseNegative(playouts < 0, "playout limit", playouts);
    Parts next = parts.copy();
    next.playouts = playouts;
    return new Limits(next);
  }

  /**
   * These limits, and the search ends with the first answer that is {@code enough}, as in {@code
   * until(answer -> answer.score().isDecisive())}. It is asked on the searching thread, of each
   * answer that a listener would hear. It replaces any earlier condition, and undoes {@link
   * #withoutDeepening}.
   */
  public Limits until(Predicate<? super Result<?>> enough) {
    Parts next = parts.copy();
    next.enough = Objects.requireNonNull(enough, "enough");
    next.deepens = true;
    return new Limits(next);
  }

  /**
   * These limits, with a first answer at depth 0 that ranks the moves by the evaluator alone: no
   * reply is searched, not even a capture. Its own score is the root's evaluation. Moves that the
   * game rules out are left out. There is no such answer if a move wins at once, if the searcher
   * has no evaluator or if the limits are spent.
   */
  public Limits withFirstLook() {
    Parts next = parts.copy();
    next.firstLook = true;
    return new Limits(next);
  }

  /**
   * These limits, with equal moves chosen for play and not by the game's order: the one that was
   * best at a lesser depth, and so gets there sooner, or else one that {@code seed} picks.
   */
  public Limits breakingTies(long seed) {
    Parts next = parts.copy();
    next.tieSeed = seed;
    return new Limits(next);
  }

  /**
   * These limits, with no answers on the way: an exact search goes for its last depth at once, as
   * it does under a limit on depth alone. If it is cut short, it may not have {@link
   * Result#searched}.
   */
  public Limits withoutDeepening() {
    Parts next = parts.copy();
    next.deepens = false;
    return new Limits(next);
  }

  /** These limits, with scores for the best {@code moves} moves in {@link Result#ranking}. */
  public Limits ranking(int moves) {
    if (moves < 1) {
      throw new IllegalArgumentException("At least 1 move must be ranked, not " + moves);
    }
    Parts next = parts.copy();
    next.ranked = moves;
    return new Limits(next);
  }

  /** These limits, with a score for every move in {@link Result#ranking}. */
  public Limits rankingAll() {
    return ranking(Integer.MAX_VALUE);
  }

  /** The limit on depth, if any. */
  public OptionalInt maxDepth() {
    return parts.depth == UNSET ? OptionalInt.empty() : OptionalInt.of(parts.depth);
  }

  /** The limit on nodes, if any. */
  public OptionalLong maxNodes() {
    return parts.nodes == UNSET ? OptionalLong.empty() : OptionalLong.of(parts.nodes);
  }

  /** The limit on playouts, if any. */
  public OptionalLong maxPlayouts() {
    return parts.playouts == UNSET ? OptionalLong.empty() : OptionalLong.of(parts.playouts);
  }

  /** The seed of {@link #breakingTies}, if any. */
  public OptionalLong tieSeed() {
    return parts.tieSeed == null ? OptionalLong.empty() : OptionalLong.of(parts.tieSeed);
  }

  /** False {@link #withoutDeepening}. */
  public boolean deepens() {
    return parts.deepens;
  }

  /** The limit on time, if any. */
  public Optional<Duration> maxTime() {
    return Optional.ofNullable(parts.time);
  }

  /** The time after which no new depth is begun, if any. */
  public Optional<Duration> softTime() {
    return Optional.ofNullable(parts.softTime);
  }

  /** How many moves get a score: 1 unless {@link #ranking} says otherwise. */
  public int rankedMoves() {
    return parts.ranked;
  }

  /** The condition of {@link #until}, if any. */
  public Optional<Predicate<? super Result<?>>> condition() {
    return Optional.ofNullable(parts.enough);
  }

  /** True {@link #withFirstLook}. */
  public boolean hasFirstLook() {
    return parts.firstLook;
  }

  private static void refuseNegative(boolean negative, String name, Object value) {
    if (negative) {
      throw new IllegalArgumentException("The " + name + " must be 0 or more, not " + value);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Limits that && parts.asList().equals(that.parts.asList());
  }

  @Override
  public int hashCode() {
    return parts.asList().hashCode();
  }

  @Override
  public String toString() {
    List<String> words = new ArrayList<>();
    maxDepth().ifPresent(plies -> words.add("depth " + plies));
    maxNodes().ifPresent(count -> words.add(count + " nodes"));
    maxPlayouts().ifPresent(count -> words.add(count + " playouts"));
    maxTime().ifPresent(limit -> words.add("time " + limit));
    softTime().ifPresent(limit -> words.add("soft time " + limit));
    if (parts.ranked > 1) {
      words.add("ranking " + (parts.ranked == Integer.MAX_VALUE ? "all" : parts.ranked));
    }
    tieSeed().ifPresent(seed -> words.add("ties broken by " + seed));
    if (parts.firstLook) {
      words.add("with a first look");
    }
    if (parts.enough != null) {
      words.add("until an answer is enough");
    }
    if (!parts.deepens) {
      words.add("without deepening");
    }
    return words.isEmpty() ? "no limit" : String.join(", ", words);
  }
}
