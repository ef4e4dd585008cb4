package io.github.secateur.internal.run;

import io.github.secateur.GameException;
import io.github.secateur.Result;
import io.github.secateur.StopReason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One search from start to end: it turns an algorithm's answers, or its failure, into a result. */
final class Run<M> implements Consumer<Answer<M>> {
  private static final String INTERNAL = "io.github.secateur.internal.";

  /** More than one call for each ply of the longest line, and most of what a stack trace holds. */
  private static final int RUNAWAY_FRAMES = 750;

  private final Job<M> job;
  private final Budget budget;
  private final @Nullable Consumer<? super Result<M>> listener;
  private @Nullable Answer<M> latest;

  Run(Job<M> job, Budget budget, @Nullable Consumer<? super Result<M>> listener) {
    this.job = job;
    this.budget = budget;
    this.listener = listener;
  }

  Result<M> toEnd() {
    try {
      job.run(budget, this);
    } catch (Stopped spent) {
      // The last answer stands.
    } catch (GameException fault) {
      throw withoutKernelFrames(fault);
    } catch (StackOverflowError overflow) {
      throw stackTooSmall(overflow);
    }
    Answer<M> answer = latest != null ? latest : job.unsearched();
    if (latest == null && answer.solved() && listener != null) {
      listener.accept(result(answer, StopReason.SOLVED)); // A finished game needed no search.
    }
    StopReason reason = budget.stopReason();
    boolean isComplete = latest != null && answer.depth() >= budget.maxDepth();
    return result(answer, reason == null || isComplete ? StopReason.DEPTH : reason);
  }

  @Override
  public void accept(Answer<M> answer) {
    latest = answer;
    budget.answered(answer.depth());
    if (listener != null) {
      listener.accept(result(answer, StopReason.DEPTH));
    }
    Predicate<? super Result<?>> enough = budget.asked().condition().orElse(null);
    if (enough != null && enough.test(result(answer, StopReason.DEPTH))) {
      budget.stop(StopReason.DEPTH);
      throw new Stopped();
    }
  }

  private Result<M> result(Answer<M> answer, StopReason unlessSolved) {
    return new Result<>(
        answer.score(),
        answer.ranking(),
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
