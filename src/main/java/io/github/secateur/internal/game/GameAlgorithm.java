package io.github.secateur.internal.game;

import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import java.util.function.Consumer;

/** A way to search a two-player game. A {@link Door} makes a searcher of it. */
public interface GameAlgorithm<M> {
  /**
   * Searches until it has nothing more to find or the budget says stop, and reports each better
   * answer on the calling thread, with the game at its root. The last one reported is the result.
   *
   * <p>It may end by returning, or by letting a meter's {@link Stopped} through. However it ends,
   * the game must be back at its root, and every thread that it started must have ended.
   */
  void run(Game<M> game, Budget budget, Consumer<Answer<M>> report);

  /** Loads the classes that are particular to this game, before a clock starts. */
  default void load(Game<M> game) {}

  /** Whether a search that may be cut short is to begin with a {@link FirstLook}. */
  default boolean wantsFirstLook() {
    return true;
  }

  /** Whether it keeps to a limit on playouts. Otherwise such a limit is refused. */
  default boolean makesPlayouts() {
    return false;
  }

  /** Drops whatever is kept from one search to the next. */
  default void forget() {}
}
