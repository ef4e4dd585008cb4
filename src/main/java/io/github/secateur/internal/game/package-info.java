/**
 * Two-player games as a search sees them: one adapter for every kind, the matching of moves,
 * scores, deepening, and the checks at the door.
 */
@NullMarked
package io.github.secateur.internal.game;

import org.jspecify.annotations.NullMarked;
