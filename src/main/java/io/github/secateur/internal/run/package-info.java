/** The searcher around an algorithm: limits, the clock, stops, listeners and threads. */
@NullMarked
package io.github.secateur.internal.run;

import org.jspecify.annotations.NullMarked;
