/**
 * Information-set Monte Carlo tree search. A {@code Search} has an {@code Explorer} on each thread.
 * In each round an explorer takes the best few root moves from its {@code Standings}, and plays
 * them all out on one deal: down its {@code Tree}, and on to the end in a {@code Playout}.
 */
@NullMarked
package io.github.secateur.internal.ismcts;

import org.jspecify.annotations.NullMarked;
