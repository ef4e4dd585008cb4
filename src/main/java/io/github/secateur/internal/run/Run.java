package io.github.secateur.internal.run;

import io.github.secateur.GameException;
import io.github.secateur.Line;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.RootWatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One search from start to end: it turns an algorithm's answers, or its failure, into a result. */
final class Run<M> implements Consumer<Answer<M>> {
  private static final String INTERNAL = "io.github.secateur.internal.";

  /** More than one call for each ply of the longest line, and most of what a stack trace holds. */
  private static final int RUNAWAY_FRAMES = 750;

  private final Game<M> game;
  private final Budget budget;
  private final @Nullable Consumer<? super Result<M>> listener;
  private final RootWatch root;
  private @Nullable Answer<M> latest;

  Run(Game<M> game, Budget budget, @Nullable Consumer<? super Result<M>> listener) {
    this.game = game;
    this.budget = budget;
    this.listener = listener;
    this.root = game.watchRoot();
  }

  Result<M> with(Algorithm<M> algorithm) {
    FirstLook look = new FirstLook(game);
    try {
      if (budget.mayBeCutShort()
          && budget.wantsEveryAnswer()
          && budget.maxDepth() > 0
          && algorithm.wantsFirstLook()
          && game.hasChoice()) {
        look.look(budget);
      }
      algorithm.run(game, budget, this);
    } catch (Stopped spent) {
      root.check(); // The last answer stands.
    } catch (RuntimeException failure) {
      RuntimeException cause = root.causeOf(failure);
      throw cause instanceof GameException fault ? withoutKernelFrames(fault) : cause;
    } catch (StackOverflowError overflow) {
      throw stackTooSmall(overflow);
    }
    Answer<M> answer = latest != null ? latest : unsearched(look);
    StopReason reason = budget.stopReason();
    boolean isComplete = latest != null && answer.depth() >= budget.maxDepth();
    return result(answer, reason == null || isComplete ? StopReason.DEPTH : reason);
  }

  @Override
  public void accept(Answer<M> answer) {
    root.check();
    latest = answer;
    budget.answered(answer.depth());
    if (listener != null) {
      listener.accept(result(answer, StopReason.DEPTH));
    }
  }

  private Answer<M> unsearched(FirstLook look) {
    Score unknown = Score.of(0);
    List<Line<M>> ranking =
        game.hasChoice()
            ? List.of(new Line<>(unknown, List.of(game.rootMove(look.best()))))
            : List.of();
    return new Answer<>(unknown, ranking, 0, false, true);
  }

  private Result<M> result(Answer<M> answer, StopReason unlessSolved) {
    List<Line<M>> ranking = new ArrayList<>(answer.ranking().size());
    for (Line<M> line : answer.ranking()) {
      ranking.add(game.forCaller(line));
    }
    return new Result<>(
        answer.score(),
        ranking,
        answer.depth(),
        answer.solved() ? StopReason.SOLVED : unlessSolved,
        answer.estimate(),
        budget.nodes(),
        budget.leaves(),
        Duration.ofNanos(budget.elapsedNanos()));
  }

  /** The message names the moves, so a thousand frames of recursion would only hide the caller. */
  private static GameException withoutKernelFrames(GameException fault) {
    List<StackTraceElement> frames = framesAbove(INTERNAL, fault);
    frames.addAll(Arrays.asList(new Throwable().getStackTrace()));
    fault.setStackTrace(frames.toArray(new StackTraceElement[0]));
    return fault;
  }

  private static List<StackTraceElement> framesAbove(String classes, Throwable thrown) {
    List<StackTraceElement> frames = new ArrayList<>();
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (frame.getClassName().startsWith(classes)) {
        break;
      }
      frames.add(frame);
    }
    return frames;
  }

  /**
   * A stack that is full of the game's own calls stays as it is, even if the last of them called
   * the library.
   */
  private static GameException stackTooSmall(StackOverflowError overflow) {
    int gamesOwn = 0;
    for (StackTraceElement frame : framesAbove(Run.class.getName(), overflow)) {
      gamesOwn += frame.getClassName().startsWith(INTERNAL) ? 0 : 1;
    }
    if (gamesOwn >= RUNAWAY_FRAMES) {
      throw overflow;
    }
    return new GameException(
        "The stack of the thread \""
            + Thread.currentThread().getName()
            + "\" is too small for a line this long. Search with start(), whose thread has room,"
            + " give this thread 1 MB or more, or limit the depth.");
  }
}
