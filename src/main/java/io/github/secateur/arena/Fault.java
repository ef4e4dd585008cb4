package io.github.secateur.arena;

import org.jspecify.annotations.Nullable;

/** What broke off a game. The arena adds the finished games, to make its public exception. */
final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  Fault(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Blames {@code who} for {@code cause}, unless that is a fault with its own culprit. */
  static Fault threw(String who, String place, Throwable cause) {
    return cause instanceof Fault fault
        ? fault
        : new Fault(who + " threw" + place + ": " + cause, cause);
  }
}
