/** Plain minimax: the definition of right. */
@NullMarked
package io.github.secateur.internal.minimax;

import org.jspecify.annotations.NullMarked;
