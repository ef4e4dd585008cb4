package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.Result;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How much one turn thinks: it fits a level into the caller's limits. */
final class Effort {
  /** Enough to see a threat. A level that looks so far does so whatever it costs. */
  private static final int PLIES_AT_ANY_COST = 2;

  /** A position with fewer moves gets the playouts of one with so many. */
  private static final int FEWEST_MOVES = 7;

  /** The search leaves one part in so many of its time for the checks by the rules. */
  private static final int CHECKS_SHARE = 16;

  /** A check may visit so many positions, beyond a reply to every move. */
  private static final int NODES_FOR_CHECKS = 10_000;

  private final Handicap handicap;
  private final int plies;
  private final long moves;
  private Limits given;
  private boolean limitsDepth = true;

  Effort(Handicap handicap, int plies, int moves, Limits given) {
    this.handicap = handicap;
    this.plies = plies;
    this.moves = moves;
    this.given = given;
  }

  void limit(Limits limits) {
    given = limits;
  }

  /** How far ahead both the level and the caller allow it to look. */
  int plies() {
    return Math.min(plies, given.maxDepth().orElse(plies));
  }

  /**
   * The caller's limits with the level's added. The level's depth is also set as a plain limit, for
   * a user's own searcher that does not know {@link Limits#until}.
   */
  Limits limits() {
    Limits caller = given;
    Limits own = caller.until(answer -> isEnough(answer, caller));
    if (isLimitingDepth()) {
      own = own.andDepth(Math.max(1, plies));
    }
    Duration time = caller.maxTime().orElse(null);
    return time == null ? own : own.andTime(time.minus(time.dividedBy(CHECKS_SHARE)));
  }

  private boolean isLimitingDepth() {
    return limitsDepth && plies < given.maxDepth().orElse(Limits.MAX_PLIES);
  }

  private boolean isEnough(Result<?> answer, Limits caller) {
    if (!answer.searched()) {
      return false;
    }
    if (answer.score().isDecisive() || caller.condition().filter(c -> c.test(answer)).isPresent()) {
      return true;
    }
    boolean mayStop = answer.depth() >= Math.min(plies, PLIES_AT_ANY_COST);
    boolean hasWorked =
        isByPlayouts(answer)
            ? answer.leaves() >= handicap.playouts() * Math.max(moves, FEWEST_MOVES)
            : answer.depth() >= plies || (mayStop && answer.leaves() >= handicap.leaves());
    return hasWorked || (mayStop && answer.depth() > 1 && hasUsedShare(answer, caller));
  }

  private boolean hasUsedShare(Result<?> answer, Limits limits) {
    double share = handicap.share();
    return answer.leaves() >= share * limits.maxPlayouts().orElse(Long.MAX_VALUE)
        || answer.nodes() >= share * limits.maxNodes().orElse(Long.MAX_VALUE)
        || limits
            .maxTime()
            .filter(t -> seconds(answer.elapsed()) >= share * seconds(t))
            .isPresent();
  }

  private static double seconds(Duration time) {
    return time.getSeconds() + time.getNano() / 1e9;
  }

  static boolean isByPlayouts(Result<?> answer) {
    return !answer.solved() && answer.ranking().stream().anyMatch(line -> line.visits() > 0);
  }

  /**
   * Lifts the limit on depth if that ended a search too soon, and returns whether to search again.
   * A game may have no evaluation at the level's depth, and then {@code result} is null. Or the
   * depth stood for too few playouts to try so many moves.
   */
  boolean goesFurther(@Nullable Result<?> result) {
    if (!isLimitingDepth()
        || (result != null
            && (!isByPlayouts(result) || result.depth() < plies || isEnough(result, given)))) {
      return false;
    }
    Limits rest = result == null ? given : leftAfter(result);
    if (rest == null) {
      return false;
    }
    limitsDepth = false;
    given = rest;
    return true;
  }

  /** What is left of the caller's limits. Null if a new search would get no more than the last. */
  private @Nullable Limits leftAfter(Result<?> result) {
    Limits rest = given;
    long nodes = given.maxNodes().orElse(Long.MAX_VALUE) - result.nodes();
    long playouts = given.maxPlayouts().orElse(Long.MAX_VALUE) - result.leaves();
    Duration time = given.maxTime().map(all -> all.minus(result.elapsed())).orElse(null);
    if (nodes <= result.nodes()
        || playouts <= result.leaves()
        || (time != null && time.compareTo(result.elapsed()) <= 0)) {
      return null;
    }
    rest = given.maxNodes().isPresent() ? rest.andNodes(nodes) : rest;
    rest = given.maxPlayouts().isPresent() ? rest.andPlayouts(playouts) : rest;
    return time == null ? rest : rest.andTime(time);
  }

  /**
   * What a check by the rules may take after this result. A check that is not {@code vital} keeps
   * to what the search left of a limit on nodes, or else to a quarter of that limit.
   */
  Allowance allowance(Result<?> result, boolean vital) {
    long most = given.maxNodes().orElse(Long.MAX_VALUE);
    long nodes =
        Math.min(
            NODES_FOR_CHECKS + moves * moves,
            vital ? most : Math.max(most - result.nodes(), most / 4));
    Duration time = given.maxTime().orElse(null);
    if (time == null) {
      return new Allowance(nodes, null);
    }
    Duration left = time.minus(result.elapsed());
    Duration share = time.dividedBy(CHECKS_SHARE);
    return new Allowance(nodes, left.compareTo(share) > 0 ? left : share);
  }
}
