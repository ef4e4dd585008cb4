package io.github.secateur.arena;

import io.github.secateur.GameCursor;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What an {@link Arena} has been told. Only a new copy is ever changed. */
final class Settings<S, M> {
  final GameCursor<S, M> start;
  long seed;
  OptionalInt openingPlies = OptionalInt.empty();
  int maxPlies = 1000;
  int threads = 1;
  @Nullable Sprt sprt;
  BiConsumer<? super PlayedGame<M>, ? super Standings> listener = (game, standings) -> {};
  BooleanSupplier stop = () -> false;

  Settings(GameCursor<S, M> start) {
    this.start = start;
  }

  Settings<S, M> copy() {
    Settings<S, M> copy = new Settings<>(start);
    copy.seed = seed;
    copy.openingPlies = openingPlies;
    copy.maxPlies = maxPlies;
    copy.threads = threads;
    copy.sprt = sprt;
    copy.listener = listener;
    copy.stop = stop;
    return copy;
  }
}
