/**
 * Monte Carlo tree search. Start at {@code Worker}, which repeats the four steps: select, expand,
 * play out and back up. {@code Search} runs one worker on each thread, and decides when to stop.
 */
@NullMarked
package io.github.secateur.internal.montecarlo;

import org.jspecify.annotations.NullMarked;
