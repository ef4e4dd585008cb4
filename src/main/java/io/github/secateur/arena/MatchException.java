package io.github.secateur.arena;

/**
 * A match broke off, for an illegal move or an exception, which is then the cause. The message
 * names who was at fault, the seed, the game and its moves.
 */
public final class MatchException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private final MatchResult<?> finished;

  MatchException(Fault fault, MatchResult<?> finished) {
    super(fault.getMessage(), fault.getCause());
    this.finished = finished;
  }

  /** Every game that was played to its end. */
  public MatchResult<?> finished() {
    return finished;
  }
}
