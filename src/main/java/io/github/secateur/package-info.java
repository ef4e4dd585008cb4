/**
 * Game-tree search for two-player games. Every value is for {@link io.github.secateur.Player#MAX}.
 *
 * <p><b>Describe a game</b> as an immutable {@link io.github.secateur.Node}, as a {@link
 * io.github.secateur.MutableBoard} that changes in place, or as a {@link
 * io.github.secateur.Position} with {@code int} moves when speed matters most. {@link
 * io.github.secateur.GameTree} is a ready-made node for trees written out in full, and {@link
 * io.github.secateur.GameCursor} walks any kind of game.
 *
 * <p><b>Ask one question</b> with {@link io.github.secateur.AlphaBeta}: the root alone to solve the
 * game, or with a depth and an {@link io.github.secateur.Evaluator}. The {@link
 * io.github.secateur.Result} has the move, its {@link io.github.secateur.Score} and the best line.
 *
 * <p><b>For clocks, threads and a whole game,</b> build a {@link io.github.secateur.Searcher} and
 * give it {@link io.github.secateur.Limits}. There are four:
 *
 * <ul>
 *   <li>{@link io.github.secateur.Minimax} defines the right answer;
 *   <li>{@link io.github.secateur.AlphaBeta} gives the same one fast, for solving and analysis;
 *   <li>{@link io.github.secateur.Selective} plays best with an evaluator;
 *   <li>{@link io.github.secateur.MonteCarlo} plays best without one.
 * </ul>
 *
 * <p><b>To play against people,</b> wrap a searcher in an {@link io.github.secateur.Opponent}.
 *
 * <p>{@link io.github.secateur.check} tests a game's code, {@link io.github.secateur.arena} plays
 * matches and tunes evaluators, and {@link io.github.secateur.trace} shows a search's steps.
 */
@NullMarked
package io.github.secateur;

import org.jspecify.annotations.NullMarked;
