package io.github.secateur.check;

import io.github.secateur.GameException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A broken rule. The first code on its way out that knows the moves to it adds the place. */
final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The same for all faults of a kind. */
  final String advice;

  private final boolean isPlaced;

  Fault(String cause, String advice) {
    this(cause, advice, null, false);
  }

  private Fault(@Nullable String text, String advice, @Nullable Throwable thrown, boolean placed) {
    super(text, thrown);
    this.advice = advice;
    this.isPlaced = placed;
  }

  /** Returns {@code thrown} if it is a fault, and otherwise wraps it as the game's exception. */
  static Fault of(Throwable thrown) {
    String text =
        thrown instanceof GameException ? thrown.getMessage() : "The game threw " + thrown;
    return thrown instanceof Fault fault
        ? fault
        : new Fault(text, "See the cause for its stack trace.", thrown, false);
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

  /** Runs a step that leaves the place which a report will name, and says so before any fault. */
  static <T> T prefixing(String prefix, Supplier<T> step) {
    try {
      return step.get();
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      Fault found = of(thrown);
      String text = prefix + ": " + found.getMessage();
      throw new Fault(text, found.advice, found.getCause(), found.isPlaced);
    }
  }

  /** Runs a step, and gives any fault this place, which is printed only then. */
  static void placing(Object place, Runnable step) {
    try {
      step.run();
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      throw of(thrown).at(place);
    }
  }

  /** This fault as a whole report, unless it has a place already. */
  Fault at(Object place) {
    return isPlaced
        ? this
        : new Fault(getMessage() + "\nWhere: " + place + "\n" + advice, advice, getCause(), true);
  }
}
