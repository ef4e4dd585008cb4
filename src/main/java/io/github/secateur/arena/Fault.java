package io.github.secateur.arena;

import org.jspecify.annotations.Nullable;

/** What broke off a game. The arena adds the finished games, to make its public exception. */
final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  Fault(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
