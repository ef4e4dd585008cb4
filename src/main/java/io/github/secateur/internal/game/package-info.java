/**
 * The one place that tells the kinds of game apart, and the checks that every search makes on one.
 */
@NullMarked
package io.github.secateur.internal.game;

import org.jspecify.annotations.NullMarked;
