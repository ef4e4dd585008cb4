/** The alpha-beta kernel, and the exact and the selective search that drive it. */
@NullMarked
package io.github.secateur.internal.alphabeta;

import org.jspecify.annotations.NullMarked;
