package io.github.secateur.internal.run;

import java.util.function.Consumer;

/** One search of one root, ready to run. */
public interface Job<M> {
  /**
   * Searches until it has nothing more to find or the budget says stop, and reports each better
   * answer on the calling thread. The last one reported is the result.
   *
   * <p>It may end by returning, or by letting a meter's {@link Stopped} through. However it ends,
   * the root must be as it was, and every thread that it started must have ended.
   */
  void run(Budget budget, Consumer<Answer<M>> report);

  /** The answer if the run reported nothing. It must take no time. */
  Answer<M> unsearched();
}
