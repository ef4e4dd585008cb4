package io.github.secateur.internal.game;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Entry;
import java.util.List;
import java.util.function.Consumer;

/** Drives an exact search from depth to depth. {@code Minimax} and {@code AlphaBeta} share it. */
public final class Deepening {
  /** The depth of a search with no limit: beyond the reach of any line or any hint. */
  public static final int TO_THE_END = 4 * Limits.MAX_PLIES;

  /** The {@code holdsFrom} of whatever rests on an evaluation, and so holds at one depth only. */
  public static final int ONE_DEPTH = Entry.ONE_DEPTH;

  // Many evaluators favour whoever moved last, so depths two apart agree best.
  private static final int PREPARING_STEP = 2;

  /** One search of one root, which can answer to any depth. */
  public interface DepthSearch<M> {
    /** Answers to this depth, or throws {@link Stopped} with the game back at its root. */
    Found<M> toDepth(int depth);

    /** Whether shallower searches would make one to this depth cheaper by more than they cost. */
    default boolean gainsFromShallowerDepths(int depth) {
      return false;
    }
  }

  /**
   * The outcome of one depth.
   *
   * @param ranking empty where no move was chosen: at depth 0, at a chance node or at the end
   * @param holdsFrom a depth from which on the outcome is the same, or {@link #ONE_DEPTH} or more
   */
  public record Found<M>(Score score, List<Line<M>> ranking, int holdsFrom) {}

  private Deepening() {}

  /** The last depth that the budget allows. */
  public static int lastDepth(Budget budget) {
    return Math.min(budget.maxDepth(), TO_THE_END);
  }

  /** Reports each depth that it completes. An unfinished one is dropped whole. */
  public static <M> void run(
      DepthSearch<M> search, Game<M> game, Budget budget, Consumer<Answer<M>> report) {
    int last = lastDepth(budget);
    int step = budget.wantsEveryAnswer() ? 1 : PREPARING_STEP;
    boolean gradual =
        budget.wantsEveryAnswer()
            || (last <= Limits.MAX_PLIES && search.gainsFromShallowerDepths(last));
    int depth = gradual && last > 0 ? (last - 1) % step + 1 : last;
    for (; ; depth = depth < Limits.MAX_PLIES ? depth + step : lastDepth(budget)) {
      Found<M> found;
      try {
        found = search.toDepth(depth);
      } catch (NoEvaluationException e) {
        if (depth >= lastDepth(budget)) {
          throw e;
        }
        continue;
      }
      Answer<M> answer = answer(found, depth, game);
      report.accept(answer);
      if (answer.solved() || depth >= lastDepth(budget)) {
        return;
      }
      if (budget.isPastSoftTime(1)) {
        budget.stop(StopReason.TIME);
      }
      if (budget.isSpent()) {
        return;
      }
      if (depth == Limits.MAX_PLIES) {
        budget.stopIfDeepEnough();
      }
    }
  }

  /** What a search to {@code depth} has found, and whether that solves the root. */
  public static <M> Answer<M> answer(Found<M> found, int depth, Game<M> game) {
    List<Line<M>> ranking = found.ranking();
    // A forced win or loss inside the horizon stays, however the other moves turn out.
    int longest = pliesToWin(found.score());
    for (Line<M> line : ranking) {
      longest = Math.max(longest, pliesToWin(line.score()));
    }
    int holdsFrom =
        longest <= depth ? longest : Math.max(found.holdsFrom(), ranking.isEmpty() ? 0 : 1);
    if (ranking.isEmpty() && game.hasChoice()) {
      ranking = List.of(new Line<>(found.score(), List.of(game.rootMove(0))));
    }
    boolean sawTheEnd = depth == TO_THE_END || game.position().outcome().isOver();
    int shownDepth = sawTheEnd ? Math.min(holdsFrom, Limits.MAX_PLIES) : depth;
    return new Answer<>(found.score(), ranking, shownDepth, holdsFrom < ONE_DEPTH, false);
  }

  private static int pliesToWin(Score score) {
    return score.isDecisive() ? score.plies() : ONE_DEPTH;
  }
}
