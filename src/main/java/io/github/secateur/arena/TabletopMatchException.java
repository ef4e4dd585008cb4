package io.github.secateur.arena;

/**
 * A tabletop match broke off, for an illegal move or an exception, which is then the cause. The
 * message names who was at fault, the seed, the deal and its moves.
 */
public final class TabletopMatchException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private final TabletopResult<?> finished;

  TabletopMatchException(Fault fault, TabletopResult<?> finished) {
    super(fault.getMessage(), fault.getCause());
    this.finished = finished;
  }

  /** Every deal that was played to its end from every seat. */
  public TabletopResult<?> finished() {
    return finished;
  }
}
