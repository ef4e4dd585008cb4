package io.github.secateur.arena;

import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What either arena has been told. Only a new copy is ever changed. */
final class Settings {
  long seed;
  int threads = 1;
  BooleanSupplier stop = () -> false;
  // The rest is for two players only.
  OptionalInt openingPlies = OptionalInt.empty();
  int maxPlies = 1000;
  @Nullable Sprt sprt;

  Settings with(Consumer<Settings> change) {
    Settings next = new Settings();
    next.seed = seed;
    next.threads = threads;
    next.stop = stop;
    next.openingPlies = openingPlies;
    next.maxPlies = maxPlies;
    next.sprt = sprt;
    change.accept(next);
    return next;
  }

  static int checkThreads(int threads) {
    require(threads >= 1 && threads <= 256, "From 1 to 256 games can be played at once", threads);
    return threads;
  }

  static void require(boolean holds, String rule, Object value) {
    if (!holds) {
      throw new IllegalArgumentException(rule + ", not " + value);
    }
  }
}
