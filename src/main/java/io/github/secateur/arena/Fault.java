package io.github.secateur.arena;

import org.jspecify.annotations.Nullable;

/** What broke off a game. The match adds its finished games, to make a {@link MatchException}. */
final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  Fault(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
