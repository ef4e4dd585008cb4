/**
 * Matches and tuning. An {@link io.github.secateur.arena.Arena} plays two {@link
 * io.github.secateur.arena.Contestant}s against each other and says which is stronger, and how sure
 * that is. A {@link io.github.secateur.arena.TabletopArena} does so for more seats and hidden
 * cards. A {@link io.github.secateur.arena.Tuner} learns an evaluator by such play.
 */
@NullMarked
package io.github.secateur.arena;

import org.jspecify.annotations.NullMarked;
