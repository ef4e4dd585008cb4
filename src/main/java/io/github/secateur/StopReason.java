package io.github.secateur;

/** Why a search went no deeper. */
public enum StopReason {
  /** No deeper search would change the answer. */
  SOLVED,
  /** It completed the depth asked for; to a listener, a depth on the way. */
  DEPTH,
  /** Its time ran out. */
  TIME,
  /** It visited as many positions, or made as many playouts, as it was allowed. */
  NODES,
  /** {@link RunningSearch#stop} was called. */
  STOPPED,
  /** Its thread was interrupted. The thread's interrupt flag stays set. */
  INTERRUPTED
}
