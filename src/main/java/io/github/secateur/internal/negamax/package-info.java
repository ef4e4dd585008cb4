/**
 * What both alpha-beta searches are built from: frames, move order, chance and the team of threads.
 */
@NullMarked
package io.github.secateur.internal.negamax;

import org.jspecify.annotations.NullMarked;
