/**
 * Monte Carlo tree search. {@code MonteCarloSearch} runs one {@code Grower} on each thread, and
 * answers from their {@code Standings}. A grower repeats four steps on its own {@code Tree}: it
 * selects a line ({@code Selection}), expands its end ({@code Expansion}), plays on at random
 * ({@code Walk}), and backs up the result and whatever is now certain ({@code Proofs}).
 */
@NullMarked
package io.github.secateur.internal.montecarlo;

import org.jspecify.annotations.NullMarked;
