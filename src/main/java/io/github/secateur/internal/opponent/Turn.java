package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One move of an opponent: one search, and a choice from its answers. All luck is drawn first, so a
 * turn that is not to slip need not rank the moves.
 */
public final class Turn<S, M> {
  /** Enough to see a threat. A level that looks so far does so whatever it costs. */
  private static final int PLIES_AT_ANY_COST = 2;

  /** The search leaves one part in so many of its time for the checks by the rules. */
  private static final int CHECKS_SHARE = 16;

  /** The checks may visit so many positions, beyond a reply to every move. */
  private static final int NODES_FOR_CHECKS = 10_000;

  private final Root<S, M> root;
  private final Handicap handicap;
  private final int plies;
  private final int sight;
  private final long tieSeed;

  /** How many places to go down the plausible moves. */
  private final int slips;

  /** The only move, or a random one, which only a proved win overrules. */
  private final @Nullable M blindMove;

  /** The search's answers on the way, from its first look on. */
  private final List<Result<M>> answers = new ArrayList<>();

  private Limits given;
  private boolean limitsDepth = true;

  public Turn(Root<S, M> root, Limits limits, Handicap handicap, Luck luck) {
    List<M> moves = root.moves();
    if (moves.size() > 1) {
      root.mixInto(luck);
    }
    this.root = root;
    this.given = Objects.requireNonNull(limits, "limits");
    this.handicap = handicap;
    this.plies = luck.round(handicap.plies());
    this.sight = luck.round(handicap.sight());
    this.tieSeed = luck.nextLong();
    boolean isBlind = moves.size() == 1 || (plies == 0 && !moves.isEmpty());
    this.blindMove = isBlind ? moves.get(luck.nextInt(moves.size())) : null;
    int places = 0;
    while (!isBlind && luck.nextDouble() < handicap.slip()) {
      places++;
    }
    this.slips = places;
  }

  /** Thinks on this thread, and returns a result whose move is the one to play. */
  public Result<M> play(Searcher<S, M> searcher) {
    try {
      return decide(searcher.search(state(), limits(), this::hear));
    } catch (NoEvaluationException e) {
      if (!lookFurther()) {
        throw e;
      }
      return play(searcher);
    }
  }

  S state() {
    return root.state();
  }

  synchronized void limit(Limits limits) {
    given = Objects.requireNonNull(limits, "limits");
  }

  /** The caller's limits and the level's, for the searcher. */
  synchronized Limits limits() {
    Limits caller = given;
    if (root.moves().size() < 2 || handicap.plies() == 0) {
      return caller.andNodes(0);
    }
    Limits own = caller.withFirstLook().breakingTies(tieSeed);
    own = own.until(answer -> isEnough(answer, caller));
    if (slips > 0 || root.needsRanking()) {
      own = own.rankingAll();
    }
    if (limitsDepth && isLevelShallower()) {
      own = own.andDepth(Math.max(1, plies));
    }
    Duration time = caller.maxTime().orElse(null);
    return time == null ? own : own.andTime(time.minus(time.dividedBy(CHECKS_SHARE)));
  }

  private boolean isLevelShallower() {
    return plies < given.maxDepth().orElse(Limits.MAX_PLIES);
  }

  private boolean isEnough(Result<?> answer, Limits caller) {
    return answer.searched()
        && (answer.score().isDecisive()
            || answer.depth() >= plies
            || (answer.depth() >= PLIES_AT_ANY_COST && handicap.isSpentBy(answer, caller))
            || caller.condition().map(enough -> enough.test(answer)).orElse(false));
  }

  /**
   * A game may have no evaluation at the level's depth. This lets the next search go on to the
   * first depth that has one, and returns false if the level's depth was not what stopped it.
   */
  synchronized boolean lookFurther() {
    boolean helps = limitsDepth && isLevelShallower();
    limitsDepth = false;
    return helps;
  }

  synchronized void hear(Result<M> answer) {
    answers.add(answer);
  }

  /**
   * {@code result} with the move to play at the head of its ranking, and the caller's own moves.
   */
  synchronized Result<M> decide(Result<M> result) {
    if (result.ranking().isEmpty()) {
      return result;
    }
    M move = choose(result);
    List<Line<M>> ranking = new ArrayList<>(result.ranking());
    boolean isSearchersOwn = move.equals(ranking.get(0).move());
    ranking.removeIf(line -> line.move().equals(move));
    ranking.add(0, lineOf(move, result));
    for (int i = 0; i < ranking.size(); i++) {
      Line<M> line = ranking.get(i);
      List<M> moves = new ArrayList<>(line.moves());
      moves.set(0, root.forCaller(line.move()));
      ranking.set(i, new Line<>(line.score(), moves, line.visits()));
    }
    return new Result<>(
        result.score(),
        ranking,
        result.depth(),
        result.stopReason(),
        result.estimate() || !isSearchersOwn,
        result.nodes(),
        result.leaves(),
        result.elapsed());
  }

  /** The line of {@code move}. One that was not ranked borrows the root's score. */
  static <M> Line<M> lineOf(M move, Result<M> result) {
    return result.ranking().stream()
        .filter(line -> line.move().equals(move))
        .findFirst()
        .orElseGet(() -> new Line<>(result.score(), List.of(move)));
  }

  private M choose(Result<M> result) {
    if (result.score().seenBy(root.mover()).isWin() && handicap.plies() > 0) {
      return result.ranking().get(0).move();
    }
    if (blindMove != null) {
      return blindMove;
    }
    Allowance allowance = allowance(result);
    Set<M> preferred = new LinkedHashSet<>();
    if (isLost(result)) {
      preferred.addAll(hopes());
    } else {
      if (slips > 0 && result.searched()) {
        preferred.add(slip(result, allowance(result)).move());
      }
      result.ranking().forEach(line -> preferred.add(line.move()));
    }
    answers.forEach(answer -> answer.ranking().forEach(line -> preferred.add(line.move())));
    preferred.addAll(root.moves());
    int depth = Math.min(plies, given.maxDepth().orElse(plies));
    return root.amend(new ArrayList<>(preferred), result, depth, allowance);
  }

  /**
   * The moves that were best before the loss was seen, latest first. A search that puts off a loss
   * may like an idle move, so they must also look good at first sight.
   */
  private List<M> hopes() {
    List<M> hopes = new ArrayList<>();
    for (Result<M> answer : answers) {
      if (!isLost(answer)) {
        hopes.add(0, answer.ranking().get(0).move());
      }
    }
    if (!hopes.isEmpty() && !answers.get(0).searched()) {
      M first = hopes.get(hopes.size() - 1);
      hopes.retainAll(new PlausibleMoves(root.mover(), 0).lookGood(answers.get(0), first));
    }
    return hopes;
  }

  private boolean isLost(Result<M> answer) {
    return answer.score().seenBy(root.mover()).isLoss();
  }

  private Line<M> slip(Result<M> result, Allowance allowance) {
    List<Result<M>> shallower = new ArrayList<>(answers);
    shallower.removeIf(answer -> answer.depth() > sight);
    List<Line<M>> plausible =
        new PlausibleMoves(root.mover(), handicap.care()).of(result, shallower);
    int place = slips % plausible.size();
    return place == 0
        ? plausible.get(0)
        : root.lastAsCertain(plausible.subList(0, place + 1), result, allowance);
  }

  private Allowance allowance(Result<M> result) {
    long moves = root.moves().size();
    long nodes =
        Math.min(NODES_FOR_CHECKS + moves * moves, given.maxNodes().orElse(Long.MAX_VALUE));
    Duration time = given.maxTime().orElse(null);
    if (time == null) {
      return new Allowance(nodes, null);
    }
    Duration left = time.minus(result.elapsed());
    Duration share = time.dividedBy(CHECKS_SHARE);
    return new Allowance(nodes, left.compareTo(share) > 0 ? left : share);
  }
}
