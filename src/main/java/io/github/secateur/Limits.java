package io.github.secateur;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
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
  private static final Limits NONE = new Limits(UNSET, UNSET, UNSET, null, null, 1, null, true);

  private final int depth;
  private final long nodes;
  private final long playouts;
  private final @Nullable Duration time;
  private final @Nullable Duration softTime;
  private final int ranked;
  private final @Nullable Long tieSeed;
  private final boolean deepens;

  private Limits(
      int depth,
      long nodes,
      long playouts,
      @Nullable Duration time,
      @Nullable Duration softTime,
      int ranked,
      @Nullable Long tieSeed,
      boolean deepens) {
    this.depth = depth;
    this.nodes = nodes;
    this.playouts = playouts;
    this.time = time;
    this.softTime = softTime;
    this.ranked = ranked;
    this.tieSeed = tieSeed;
    this.deepens = deepens;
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

  /** Makes at most this many playouts. Only {@link MonteCarlo} takes such a limit. */
  public static Limits playouts(long playouts) {
    return NONE.andPlayouts(playouts);
  }

  /** These limits, with the one on {@link #depth(int)} set. */
  public Limits andDepth(int plies) {
    refuseNegative(plies < 0, "depth", plies);
    return new Limits(plies, nodes, playouts, time, softTime, ranked, tieSeed, deepens);
  }

  /** These limits, with the one on {@link #time(Duration)} set. */
  public Limits andTime(Duration time) {
    refuseNegative(time.isNegative(), "time", time);
    return new Limits(depth, nodes, playouts, time, softTime, ranked, tieSeed, deepens);
  }

  /**
   * These limits, and no new depth is begun after {@code softTime}. {@link Selective} stretches it,
   * up to three times, while its best move keeps changing.
   */
  public Limits andSoftTime(Duration softTime) {
    refuseNegative(softTime.isNegative(), "soft time", softTime);
    return new Limits(depth, nodes, playouts, time, softTime, ranked, tieSeed, deepens);
  }

  /** These limits, with the one on {@link #nodes(long)} set. */
  public Limits andNodes(long nodes) {
    refuseNegative(nodes < 0, "node limit", nodes);
    return new Limits(depth, nodes, playouts, time, softTime, ranked, tieSeed, deepens);
  }

  /** These limits, with the one on {@link #playouts(long)} set. */
  public Limits andPlayouts(long playouts) {
    refuseNegative(playouts < 0, "playout limit", playouts);
    return new Limits(depth, nodes, playouts, time, softTime, ranked, tieSeed, deepens);
  }

  /**
   * These limits, with equal moves chosen for play and not by the game's order: the one that was
   * best at a lesser depth, and so gets there sooner, or else one that {@code seed} picks.
   */
  public Limits breakingTies(long seed) {
    return new Limits(depth, nodes, playouts, time, softTime, ranked, seed, deepens);
  }

  /**
   * These limits, with no answers on the way: an exact search goes for its last depth at once, as
   * it does under a limit on depth alone. If it is cut short, it may not have {@link
   * Result#searched}.
   */
  public Limits withoutDeepening() {
    return new Limits(depth, nodes, playouts, time, softTime, ranked, tieSeed, false);
  }

  /** These limits, with scores for the best {@code moves} moves in {@link Result#ranking}. */
  public Limits ranking(int moves) {
    if (moves < 1) {
      throw new IllegalArgumentException("At least 1 move must be ranked, not " + moves);
    }
    return new Limits(depth, nodes, playouts, time, softTime, moves, tieSeed, deepens);
  }

  /** These limits, with a score for every move in {@link Result#ranking}. */
  public Limits rankingAll() {
    return ranking(Integer.MAX_VALUE);
  }

  /** The limit on depth, if any. */
  public OptionalInt maxDepth() {
    return depth == UNSET ? OptionalInt.empty() : OptionalInt.of(depth);
  }

  /** The limit on nodes, if any. */
  public OptionalLong maxNodes() {
    return nodes == UNSET ? OptionalLong.empty() : OptionalLong.of(nodes);
  }

  /** The limit on playouts, if any. */
  public OptionalLong maxPlayouts() {
    return playouts == UNSET ? OptionalLong.empty() : OptionalLong.of(playouts);
  }

  /** The seed of {@link #breakingTies}, if any. */
  public OptionalLong tieSeed() {
    return tieSeed == null ? OptionalLong.empty() : OptionalLong.of(tieSeed);
  }

  /** False {@link #withoutDeepening}. */
  public boolean deepens() {
    return deepens;
  }

  /** The limit on time, if any. */
  public Optional<Duration> maxTime() {
    return Optional.ofNullable(time);
  }

  /** The time after which no new depth is begun, if any. */
  public Optional<Duration> softTime() {
    return Optional.ofNullable(softTime);
  }

  /** How many moves get a score: 1 unless {@link #ranking} says otherwise. */
  public int rankedMoves() {
    return ranked;
  }

  private static void refuseNegative(boolean negative, String name, Object value) {
    if (negative) {
      throw new IllegalArgumentException("The " + name + " must be 0 or more, not " + value);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Limits that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  private List<@Nullable Object> parts() {
    return Arrays.asList(depth, nodes, playouts, time, softTime, ranked, tieSeed, deepens);
  }

  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    maxDepth().ifPresent(plies -> parts.add("depth " + plies));
    maxNodes().ifPresent(count -> parts.add(count + " nodes"));
    maxPlayouts().ifPresent(count -> parts.add(count + " playouts"));
    maxTime().ifPresent(limit -> parts.add("time " + limit));
    softTime().ifPresent(limit -> parts.add("soft time " + limit));
    if (ranked > 1) {
      parts.add("ranking " + (ranked == Integer.MAX_VALUE ? "all" : ranked));
    }
    tieSeed().ifPresent(seed -> parts.add("ties broken by " + seed));
    if (!deepens) {
      parts.add("without deepening");
    }
    return parts.isEmpty() ? "no limit" : String.join(", ", parts);
  }
}
