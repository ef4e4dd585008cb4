package io.github.secateur.internal.run;

/**
 * Unwinds a search that must not go on. Being an exception, it passes every store to a table by, so
 * nothing is cached from an unfinished subtree.
 */
public final class Stopped extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Stopped() {
    super(null, null, false, false);
  }
}
