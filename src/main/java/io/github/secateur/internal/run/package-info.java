/** The searcher around an algorithm: limits, the clock, stops, listeners, threads and deepening. */
@NullMarked
package io.github.secateur.internal.run;

import org.jspecify.annotations.NullMarked;
