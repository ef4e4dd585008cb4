/** The weights of a learned evaluator, its arithmetic and its file. */
@NullMarked
package io.github.secateur.internal.learned;

import org.jspecify.annotations.NullMarked;
