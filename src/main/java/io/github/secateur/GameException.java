package io.github.secateur;

/**
 * A game or its evaluator broke a rule of the library, such as by returning NaN or by never ending.
 * The message names the cause and the place.
 */
public class GameException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** Makes one whose message says what was wrong, where, and what to do. */
  public GameException(String message) {
    super(message);
  }
}
