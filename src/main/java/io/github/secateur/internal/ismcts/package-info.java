/**
 * Information-set Monte Carlo tree search. A {@code Search} has an {@code Explorer} on each thread,
 * which picks a root move and a deal. A {@code Playout} plays that down the thread's {@code Tree},
 * and on to the end. {@code Ranking} makes one answer of all the trees.
 */
@NullMarked
package io.github.secateur.internal.ismcts;

import org.jspecify.annotations.NullMarked;
