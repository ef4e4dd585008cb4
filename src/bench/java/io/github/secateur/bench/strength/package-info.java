/** The benchmark's matches: how strong the searchers, the levels and the tuner are. */
@NullMarked
package io.github.secateur.bench.strength;

import org.jspecify.annotations.NullMarked;
