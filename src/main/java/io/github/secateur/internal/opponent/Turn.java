package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One move of an opponent: one search, and a choice from its answers. All luck is drawn first, so a
 * turn that is not to slip need not rank all the moves.
 */
public final class Turn<S, M> {
  private final Root<S, M> root;
  private final Handicap handicap;
  private final AtomicReference<@Nullable M> lastMove;
  private final Effort effort;
  private final int sight;
  private final long tieSeed;

  /** How many places to go down the plausible moves. */
  private final int slips;

  /** The only move, or a random one, which only a proved win overrules. */
  private final @Nullable M blindMove;

  /** The search's answers on the way, from its first look on. */
  private final List<Result<M>> answers = new ArrayList<>();

  public Turn(
      Root<S, M> root,
      Limits limits,
      Handicap handicap,
      Luck luck,
      AtomicReference<@Nullable M> lastMove) {
    List<M> moves = root.moves();
    if (moves.size() > 1) {
      root.mixInto(luck);
    }
    this.root = root;
    this.lastMove = lastMove;
    this.handicap = handicap;
    int plies = luck.round(handicap.plies());
    this.effort =
        new Effort(handicap, plies, moves.size(), Objects.requireNonNull(limits, "limits"));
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
    Result<M> result;
    try {
      result = searcher.search(state(), limits(), this::hear);
    } catch (NoEvaluationException e) {
      if (goesFurther(null)) {
        return play(searcher);
      }
      throw e;
    }
    return goesFurther(result) ? play(searcher) : decide(result);
  }

  S state() {
    return root.state();
  }

  synchronized void limit(Limits limits) {
    effort.limit(Objects.requireNonNull(limits, "limits"));
  }

  /** The limits for the searcher. */
  synchronized Limits limits() {
    Limits limits = effort.limits().breakingTies(tieSeed);
    if (root.moves().size() < 2 || handicap.plies() == 0) {
      return limits.andNodes(0);
    }
    // A level that slips wants a second move too, in case the best takes back its last.
    int ranked = slips > 0 || root.needsRanking() ? Integer.MAX_VALUE : handicap.slip() > 0 ? 2 : 1;
    return limits.withFirstLook().ranking(Math.max(ranked, limits.rankedMoves()));
  }

  /** See {@link Effort#goesFurther}. */
  synchronized boolean goesFurther(@Nullable Result<M> result) {
    return (result == null || result.stopReason() == StopReason.DEPTH)
        && effort.goesFurther(result);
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
    M chosen = choose(result);
    M move =
        result.ranking().stream()
            .map(Line::move)
            .filter(ranked -> root.isSame(ranked, chosen))
            .findFirst()
            .orElse(chosen);
    lastMove.set(move);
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
    Allowance allowance = effort.allowance(result, true);
    Set<M> preferred = new LinkedHashSet<>();
    if (isLost(result)) {
      preferred.addAll(hopes());
    } else {
      if (handicap.slip() > 0 && result.searched()) {
        List<Line<M>> path = slipPath(result);
        if (path.size() > 1) {
          preferred.add(root.lastAsCertain(path, result, effort.allowance(result, false)).move());
        }
      }
      result.ranking().forEach(line -> preferred.add(line.move()));
    }
    answers.forEach(answer -> answer.ranking().forEach(line -> preferred.add(line.move())));
    preferred.addAll(root.moves());
    return root.amend(new ArrayList<>(preferred), result, effort.plies(), allowance);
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

  /** The lines from the best down to the one that it would like to play. */
  private List<Line<M>> slipPath(Result<M> result) {
    PlausibleMoves plausible = new PlausibleMoves(root.mover(), handicap.care());
    List<Line<M>> path = new ArrayList<>(result.ranking().subList(0, 1));
    if (slips > 0) {
      List<Result<M>> shallower = new ArrayList<>(answers);
      shallower.removeIf(answer -> answer.depth() > sight);
      List<Line<M>> lines = plausible.of(result, shallower);
      int others = lines.size() - 1;
      path.addAll(lines.subList(1, others == 0 ? 1 : 2 + (slips - 1) % others));
      path.subList(1, path.size()).removeIf(this::takesBack);
    }
    if (path.size() == 1
        && !answers.isEmpty()
        && plausible.isCloseCall(result, answers.get(0))
        && takesBack(path.get(0))) {
      path.add(result.ranking().get(1));
    }
    return path;
  }

  private boolean takesBack(Line<M> line) {
    M last = lastMove.get();
    return last != null && root.takesBack(line.move(), last);
  }
}
