/** Example games for more than two seats, each with a rule for playouts. */
@NullMarked
package io.github.secateur.games.tabletop;

import org.jspecify.annotations.NullMarked;
