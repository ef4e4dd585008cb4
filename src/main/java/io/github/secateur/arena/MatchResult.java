package io.github.secateur.arena;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The games of a match, and the standings after them. Immutable, and serializable if the moves are.
 *
 * @param <M> the type of a move
 */
public final class MatchResult<M> extends Standings {
  private static final long serialVersionUID = 1;

  private final String title;
  private final long seed;
  private final ArrayList<GameLog<M>> logs;
  private final ArrayList<PlayedGame<M>> games = new ArrayList<>();

  /** The games must be in the order of their numbers. */
  MatchResult(String title, long seed, List<GameLog<M>> logs) {
    super(count(logs));
    this.title = title;
    this.seed = seed;
    this.logs = new ArrayList<>(logs);
    logs.forEach(log -> games.add(log.game));
  }

  private static Standings count(List<? extends GameLog<?>> logs) {
    Tally tally = new Tally();
    logs.forEach(tally::add);
    return tally.standings();
  }

  /** The games, by number. Two runs played alike if these are equal. */
  public List<PlayedGame<M>> games() {
    return Collections.unmodifiableList(games);
  }

  /** The time that the first contestant took over its moves, in all. */
  public Duration firstTime() {
    return Duration.ofNanos(logs.stream().mapToLong(log -> log.firstNanos).sum());
  }

  /** The time that the second contestant took over its moves, in all. */
  public Duration secondTime() {
    return Duration.ofNanos(logs.stream().mapToLong(log -> log.secondNanos).sum());
  }

  /**
   * This part of a match together with another, in either order.
   *
   * @throws IllegalArgumentException if the names or seeds differ, or a game is in both
   */
  public MatchResult<M> plus(MatchResult<M> other) {
    if (!title.equals(other.title) || seed != other.seed) {
      throw new IllegalArgumentException(
          "Only parts of one match add up, not " + identity() + " and " + other.identity());
    }
    List<GameLog<M>> all = new ArrayList<>(logs);
    all.addAll(other.logs);
    all.sort(Comparator.comparingInt(log -> log.game.number()));
    return new MatchResult<>(title, seed, all);
  }

  private String identity() {
    return "'" + title + "' with seed " + seed;
  }

  /** Such as {@code new against old: +55 =5 -40, 57.5%, +53 Elo (-8 to +115)}. */
  @Override
  public String toString() {
    long capped = logs.stream().filter(log -> log.game.capped()).count();
    int all = pairs.total();
    return title
        + ": "
        + super.toString()
        + (distinctPairs() == all ? "" : "; " + distinctPairs() + " of " + all + " pairs distinct")
        + (capped == 0 ? "" : "; " + capped + " drawn by the cap on length");
  }
}
