package io.github.secateur.internal.run;

import java.util.Optional;
import java.util.function.Consumer;

/** One search of one root, ready to run. */
public interface Job<M> {
  /** Whether the game is over at the root. Its score then costs nothing, and no limit applies. */
  boolean isOver();

  /**
   * Searches until it has nothing more to find or the budget says stop, and reports each better
   * answer on the calling thread. The last one reported is the result.
   *
   * <p>It may end by returning, or by letting a meter's {@link Stopped} through. However it ends,
   * the root must be as it was, and every thread that it started must have ended.
   */
  void run(Budget budget, Consumer<Answer<M>> report);

  /** The move to play if the run reported nothing. Empty if the root offers no choice. */
  Optional<M> unsearchedMove();
}
