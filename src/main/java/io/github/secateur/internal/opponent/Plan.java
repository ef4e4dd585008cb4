package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.StopReason;
import java.time.Duration;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * How much one turn thinks, within the caller's limits, and how far it slips. That is drawn before
 * the search, so a turn that is not to slip need not rank all the moves.
 */
final class Plan {
  /** Enough to see a threat. A level that looks so far does so whatever it costs. */
  private static final int PLIES_OF_A_THREAT = 2;

  /** A position with fewer moves gets the playouts of one with so many. */
  private static final int FEWEST_MOVES = 7;

  /** The search leaves one part in so many of its time for the checks by the rules. */
  private static final int CHECKS_SHARE = 16;

  /** A check may visit so many positions, beyond a reply to every move. */
  private static final int NODES_FOR_CHECKS = 10_000;

  final Handicap handicap;

  /** The depth at which the search ends. At 0 the move is random, unless one is proved to win. */
  final int plies;

  /** A slip must look good at every depth up to this one. */
  final int sight;

  /** How many places to go down the plausible moves. */
  final int slips;

  private final int ranked;
  private final long tieSeed;
  private final long moves;
  private volatile Limits given;
  private boolean isSecondSearch;

  Plan(Handicap handicap, Root<?, ?> root, Limits given, Random luck) {
    this.handicap = handicap;
    this.moves = root.moves.size();
    this.given = Objects.requireNonNull(given, "limits");
    this.plies = round(handicap.plies(), luck);
    this.sight = round(handicap.sight(), luck);
    this.tieSeed = luck.nextLong();
    int places = 0;
    while (plies > 0 && luck.nextDouble() < handicap.slip()) {
      places++;
    }
    this.slips = places;
    // A level that can slip wants a second move too, in case the best takes back its last.
    int fewest = handicap.slip() > 0 ? 2 : 1;
    this.ranked = slips > 0 || root.needsRanking() ? Integer.MAX_VALUE : fewest;
  }

  /** One of the two whole numbers around {@code mean}, so that they average to it. */
  private static int round(double mean, Random luck) {
    // TeaVM would make 0 of an infinite number.
    return (int) Math.min(mean + luck.nextDouble(), Integer.MAX_VALUE);
  }

  void limit(Limits limits) {
    given = Objects.requireNonNull(limits, "limits");
  }

  /** The limits for the searcher: the caller's, with the level's added. */
  Limits limits() {
    Limits callers = given;
    if (moves < 2 || handicap.plies() == 0) {
      return callers.andNodes(0);
    }
    Limits own =
        (setsDepth() ? callers.andDepth(Math.max(1, plies)) : callers)
            .until(answer -> isEnough(answer, callers))
            .withFirstLook()
            .breakingTies(tieSeed)
            .ranking(Math.max(ranked, callers.rankedMoves()));
    return callers.maxTime().map(t -> own.andTime(t.minus(t.dividedBy(CHECKS_SHARE)))).orElse(own);
  }

  /** A plain limit on depth holds a user's own searcher that does not know {@link Limits#until}. */
  private boolean setsDepth() {
    return !isSecondSearch && plies < given.maxDepth().orElse(Limits.MAX_PLIES);
  }

  /**
   * Whether the limit on depth ended a search too soon, so that a second must follow without it. A
   * game may have no evaluation at that depth, and then {@code result} is null. Or the depth stood
   * for too few playouts, and most of the caller's limits are left.
   */
  boolean goesOnAfter(@Nullable Result<?> result) {
    if (!setsDepth() || (result != null && !needsMorePlayouts(result))) {
      return false;
    }
    isSecondSearch = true;
    if (result != null) {
      given.maxNodes().ifPresent(all -> limit(given.andNodes(all - result.nodes())));
      given.maxPlayouts().ifPresent(all -> limit(given.andPlayouts(all - result.leaves())));
      given.maxTime().ifPresent(all -> limit(given.andTime(all.minus(result.elapsed()))));
    }
    return true;
  }

  private boolean needsMorePlayouts(Result<?> result) {
    return result.stopReason() == StopReason.DEPTH
        && result.depth() >= plies
        && Findings.isByPlayouts(result)
        && !isEnough(result, given)
        && !hasUsed(0.5, given, result);
  }

  private boolean isEnough(Result<?> answer, Limits limits) {
    if (!answer.searched()) {
      return false;
    }
    if (answer.score().isDecisive() || limits.condition().filter(c -> c.test(answer)).isPresent()) {
      return true;
    }
    boolean seesThreats = answer.depth() >= PLIES_OF_A_THREAT;
    boolean hasWorked =
        Findings.isByPlayouts(answer)
            ? answer.leaves() >= handicap.playouts() * Math.max(moves, FEWEST_MOVES)
            : answer.depth() >= plies || (seesThreats && answer.leaves() >= handicap.leaves());
    return hasWorked || (seesThreats && hasUsed(handicap.share(), limits, answer));
  }

  private static boolean hasUsed(double share, Limits limits, Result<?> answer) {
    return answer.leaves() >= share * limits.maxPlayouts().orElse(Long.MAX_VALUE)
        || answer.nodes() >= share * limits.maxNodes().orElse(Long.MAX_VALUE)
        || seconds(answer.elapsed()) >= share * maxSeconds(limits);
  }

  private static double maxSeconds(Limits limits) {
    return limits.maxTime().map(Plan::seconds).orElse(Double.POSITIVE_INFINITY);
  }

  private static double seconds(Duration time) {
    return time.getSeconds() + time.getNano() / 1e9;
  }

  /** Whether both the level and the caller let it look far enough to stop a win in one. */
  boolean seesThreats() {
    return Math.min(plies, given.maxDepth().orElse(plies)) >= PLIES_OF_A_THREAT;
  }

  /**
   * What a check by the rules may take after this result. A check that is not {@code vital} leaves
   * half the time to one that is. It keeps to the nodes that are left, or else to a quarter of all.
   */
  Allowance allowance(Result<?> result, boolean vital) {
    long most = given.maxNodes().orElse(Long.MAX_VALUE);
    long nodes = vital ? most : Math.max(most - result.nodes(), most / 4);
    double all = maxSeconds(given);
    double left = Math.max(all - seconds(result.elapsed()), all / CHECKS_SHARE);
    return new Allowance(
        Math.min(nodes, NODES_FOR_CHECKS + moves * moves), vital ? left : left / 2);
  }
}
