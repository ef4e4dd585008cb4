package io.github.secateur.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Inspects many positions of a game, and reports a fault with the shortest way found to it. */
final class Explorer {
  private static final int OPENING_SHARE = 5;
  private static final int TRIES_TO_GO_ON = 8;

  private final Trail start;
  private final Consumer<Trail> inspection;
  private final SplittableRandom random;
  private long spent;
  private Trail current;
  private Trail shortest;
  private @Nullable Fault fault;

  Explorer(Exam exam, Consumer<Trail> inspection) {
    this.start = exam.start;
    this.inspection = inspection;
    this.random = exam.random;
    this.current = start;
    this.shortest = start;
  }

  /** Inspects positions that have about {@code effort} moves in all. */
  void run(int effort) {
    failsIn(() -> openings(effort / OPENING_SHARE));
    if (fault != null) {
      throw fault.at(shortest); // Breadth first, so there is no shorter way.
    }
    Look before = Look.of(start.game());
    while (spent < effort && isIntact(before)) {
      failsIn(this::randomGame);
    }
    if (fault != null) {
      spent = 0;
      while (cutsMoves(effort, before)) {
        // Each cut may allow another.
      }
      throw fault.at(shortest);
    }
  }

  /** Whether it is safe to go on. A faulty game may have changed the start position itself. */
  private boolean isIntact(Look before) {
    return fault == null || (shortest.length() > 0 && before.isLike(Look.of(start.game())));
  }

  private void openings(int effort) {
    Queue<Trail> inspected = new ArrayDeque<>(List.of(inspect(start)));
    while (!inspected.isEmpty()) {
      Trail parent = inspected.remove();
      for (int place = 0; place < parent.width(); place++) {
        if (spent >= effort) {
          return;
        }
        current = parent;
        inspected.add(inspect(parent.then(place)));
      }
    }
  }

  private void randomGame() {
    int longest = fault == null ? Trail.LONGEST : shortest.length() - 1;
    // Half of the games put off their end, or few would get to the endgame.
    int tries = random.nextBoolean() ? TRIES_TO_GO_ON : 1;
    spent++;
    current = start;
    while (!current.isOver() && current.length() < longest) {
      inspect(current.thenGoingOn(random, tries));
    }
  }

  /** Tries to leave out any one or two moves, and says whether that kept the fault. */
  private boolean cutsMoves(int effort, Look before) {
    List<Trail> moves = shortest.steps();
    for (int gap = 0; gap < moves.size(); gap++) {
      for (int first = 0; first + gap < moves.size(); first++) {
        if (spent >= effort || !isIntact(before)) {
          return false;
        }
        List<Trail> fewer = new ArrayList<>(moves);
        fewer.remove(first + gap);
        if (gap > 0) {
          fewer.remove(first);
        }
        if (failsIn(() -> replay(fewer))) {
          return true;
        }
      }
    }
    return false;
  }

  private void replay(List<Trail> moves) {
    spent++;
    current = start;
    for (Trail step : moves) {
      Trail next = current.thenAsIn(step);
      if (next == null) {
        return;
      }
      current = next;
    }
    inspect(current);
  }

  private Trail inspect(Trail trail) {
    current = trail;
    spent++;
    inspection.accept(trail);
    spent += trail.width();
    return trail;
  }

  /** Runs a step, and keeps its fault if that is the first one or of the same kind. */
  private boolean failsIn(Runnable step) {
    try {
      step.run();
      return false;
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      Fault found = Fault.of(thrown);
      if (fault != null && !fault.advice.equals(found.advice)) {
        return false;
      }
      fault = found;
      shortest = current;
      return true;
    }
  }
}
