/** How an {@code Opponent} thinks less than its searcher could, and what it plays then. */
@NullMarked
package io.github.secateur.internal.opponent;

import org.jspecify.annotations.NullMarked;
