/**
 * Self-play, and the two ways to learn from it: least squares for features, and gradient descent
 * for a grid.
 */
@NullMarked
package io.github.secateur.internal.tuning;

import org.jspecify.annotations.NullMarked;
