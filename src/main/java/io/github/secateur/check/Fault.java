package io.github.secateur.check;

import io.github.secateur.GameException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A broken rule. The code that knows the moves to the position turns it into a report. */
final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String advice;

  /** {@code advice} is the same for all faults of a kind. */
  Fault(String cause, String advice) {
    this(cause, advice, null);
  }

  private Fault(@Nullable String message, String advice, @Nullable Throwable thrown) {
    super(message, thrown);
    this.advice = advice;
  }

  /** Returns {@code thrown} if it is a fault, and otherwise wraps it as the game's exception. */
  static Fault thrown(Throwable thrown) {
    String text =
        thrown instanceof GameException ? thrown.getMessage() : "The game threw " + thrown;
    return thrown instanceof Fault fault
        ? fault
        : new Fault(text, "See the cause for its stack trace.", thrown);
  }

  /** Returns what the game's {@code method} returned, unless that is null. */
  static <T> T refuseNull(@Nullable T returned, String method) {
    if (returned == null) {
      throw new Fault(
          method + " returned null",
          "No method of a game may return null."
              + (method.equals("outcome()") ? " A game that goes on is Outcome.undecided()." : ""));
    }
    return returned;
  }

  /** Runs a step that leaves the inspected position, and puts {@code place} before any fault. */
  static <T> T placing(String place, Supplier<T> step) {
    return placing(() -> place, step);
  }

  static <T> T placing(Supplier<String> place, Supplier<T> step) {
    try {
      return step.get();
    } catch (RuntimeException thrown) {
      Fault found = thrown(thrown);
      throw new Fault(place.get() + ": " + found.getMessage(), found.advice, found.getCause());
    }
  }

  boolean isLike(Fault other) {
    return advice.equals(other.advice);
  }

  AssertionError report(String place) {
    return new AssertionError(getMessage() + "\nWhere: " + place + "\n" + advice, getCause());
  }
}
