package io.github.secateur.trace;

import org.jspecify.annotations.Nullable;

/**
 * The path of a step, lowest node first. Steps share their branches, and work out the intervals
 * along them only when asked, so that a step takes the same memory at any depth.
 *
 * @param others the tally of the children that were finished before the one on the path
 */
record Branch<M>(@Nullable Branch<M> above, TraceNode<M> node, Interval known, Tally others) {
  /** What is known of this node, if that much is known of its child on the path. */
  Interval given(Interval child) {
    return known.and(others.plus(child).value());
  }
}
