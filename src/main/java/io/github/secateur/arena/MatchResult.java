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
  private final ArrayList<PlayedGame<M>> games;

  /** The games must be in the order of their numbers. */
  MatchResult(String title, long seed, List<PlayedGame<M>> games) {
    super(Tally.of(games));
    this.title = title;
    this.seed = seed;
    this.games = new ArrayList<>(games);
  }

  /** The games, by number. Two runs played alike if these are equal. */
  public List<PlayedGame<M>> games() {
    return Collections.unmodifiableList(games);
  }

  /** The time that the first contestant took over its moves, in all. */
  public Duration firstTime() {
    return Duration.ofNanos(games.stream().mapToLong(game -> game.firstNanos).sum());
  }

  /** The time that the second contestant took over its moves, in all. */
  public Duration secondTime() {
    return Duration.ofNanos(games.stream().mapToLong(game -> game.secondNanos).sum());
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
    List<PlayedGame<M>> all = new ArrayList<>(games);
    all.addAll(other.games);
    all.sort(Comparator.comparingInt(PlayedGame::number));
    return new MatchResult<>(title, seed, all);
  }

  private String identity() {
    return "'" + title + "' with seed " + seed;
  }

  /** Such as {@code new against old: +55 =5 -40, 57.5%, +53 Elo (-8 to +115)}. */
  @Override
  public String toString() {
    long capped = games.stream().filter(PlayedGame::capped).count();
    int all = pairs.total();
    return title
        + ": "
        + super.toString()
        + (distinctPairs() == all ? "" : "; " + distinctPairs() + " of " + all + " pairs distinct")
        + (capped == 0 ? "" : "; " + capped + " drawn by the cap on length");
  }
}
