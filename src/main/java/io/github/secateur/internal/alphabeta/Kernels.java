package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.platform.Platform;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a game's own {@link Kernel}. */
final class Kernels {
  private Kernels() {}

  static AbstractKernel create(Game<?> game, Setup setup, int thread) {
    Function<Object[], Object> copy = classFor(game, setup.mode());
    return copy == null
        ? new Kernel(game, setup, thread)
        : (AbstractKernel) copy.apply(new Object[] {game, setup, thread});
  }

  /** Loads the class, and returns its constructor unless it is the original. */
  static @Nullable Function<Object[], Object> classFor(Game<?> game, Mode mode) {
    return Platform.CURRENT.copyOf(
        Kernel.class,
        game.position().getClass(),
        game.evaluator().getClass(),
        mode == Mode.SELECTIVE ? Selectivity.class : Kernel.class);
  }
}
