/** The exact alpha-beta search, whose answer is always minimax's. */
@NullMarked
package io.github.secateur.internal.alphabeta;

import org.jspecify.annotations.NullMarked;
