/**
 * The insides of {@code Opponent}, which use only the public API. A {@code Turn} holds one search
 * to the level's {@code Effort}, may slip to another of the {@code PlausibleMoves}, and has its
 * {@code Root} check the choice against the rules.
 */
@NullMarked
package io.github.secateur.internal.opponent;

import org.jspecify.annotations.NullMarked;
