/** Measures the strength and the speed of {@code TabletopSearch}. */
@NullMarked
package io.github.secateur.bench.tabletop;

import org.jspecify.annotations.NullMarked;
