package io.github.secateur;

/**
 * An evaluator throws this where a position has no value. A search skips a depth on the way at
 * which that happens, and throws it only at the depth that was asked for.
 */
public final class NoEvaluationException extends GameException {
  private static final long serialVersionUID = 1;

  /** Makes one whose message names the position. */
  public NoEvaluationException(String message) {
    super(message);
  }
}
