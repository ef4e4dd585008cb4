package io.github.secateur.bench.strength;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.MonteCarlo;
import io.github.secateur.Node;
import io.github.secateur.Position;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.Selective;
import io.github.secateur.arena.Arena;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.Draughts;
import io.github.secateur.games.Gomoku;
import io.github.secateur.games.Hex;
import io.github.secateur.games.Kalah;
import io.github.secateur.games.Othello;
import io.github.secateur.games.Pig;
import io.github.secateur.games.chess.Chess;
import io.github.secateur.games.chess.ChessEvaluator;
import java.util.List;
import java.util.function.Function;

/**
 * An example game, as the matches play it.
 *
 * @param name picks its rows on the command line
 * @param title heads them in the output
 */
record Example<S extends GameState, M>(
    String name,
    String title,
    GameCursor<S, M> start,
    Evaluator<S> evaluator,
    int openingPlies,
    int maxPlies) {

  static final Example<ConnectFour, Integer> CONNECT_FOUR =
      new Example<>(
          "connect4",
          "Connect Four",
          GameCursor.of(new ConnectFour()),
          ConnectFour::evaluate,
          6,
          42);
  static final Example<Othello, Integer> OTHELLO =
      new Example<>("othello", "Othello", GameCursor.of(new Othello()), Othello::evaluate, 8, 120);
  static final Example<Kalah, Integer> KALAH =
      new Example<>("kalah", "Kalah", GameCursor.of(new Kalah(6, 6)), Kalah::evaluate, 4, 300);
  static final Example<Chess, Integer> CHESS =
      new Example<>("chess", "Chess", GameCursor.of(Chess.start()), new ChessEvaluator(), 4, 300);
  static final Example<Pig, Pig.Move> PIG =
      new Example<>(
          "pig", "Pig", GameCursor.of(Pig.start(Pig.Rules.STANDARD)), Pig::evaluate, 0, 1000);
  static final Example<Gomoku, Integer> GOMOKU =
      new Example<>("gomoku", "Gomoku", GameCursor.of(new Gomoku()), Gomoku::evaluate, 4, 225);
  static final Example<Hex, Integer> HEX =
      new Example<>("hex", "Hex 9 by 9", GameCursor.of(new Hex(9)), Hex::evaluate, 2, 81);
  static final Example<Draughts, Draughts.Move> DRAUGHTS =
      new Example<>(
          "draughts", "Draughts", GameCursor.of(new Draughts()), Draughts::evaluate, 6, 300);
  static final Example<Backgammon, Integer> BACKGAMMON =
      new Example<>(
          "backgammon",
          "Backgammon",
          GameCursor.of(Backgammon.start()),
          Backgammon::evaluate,
          0,
          1000);

  static final List<Example<?, ?>> ALL =
      List.of(CONNECT_FOUR, OTHELLO, KALAH, CHESS, PIG, GOMOKU, HEX, DRAUGHTS);

  Arena<S, M> arena() {
    return Arena.of(start).openingPlies(openingPlies).maxPlies(maxPlies);
  }

  /** The same game as an author would write it who gave no hints. Keys and quiescence stay. */
  Example<?, ?> withoutHints() {
    return Unhinted.of(this);
  }

  @SuppressWarnings("unchecked")
  AlphaBeta.Builder<S, M> alphaBeta() {
    return builder(AlphaBeta::forNodes, AlphaBeta::forPositions, AlphaBeta::forBoards);
  }

  @SuppressWarnings("unchecked")
  SearcherBuilder<S, M> selective() {
    return builder(Selective::forNodes, Selective::forPositions, Selective::forBoards);
  }

  /** With no evaluator. */
  @SuppressWarnings("unchecked")
  MonteCarlo.Builder<S, M> monteCarlo() {
    return builder(
        unused -> MonteCarlo.forNodes(),
        unused -> MonteCarlo.forPositions(),
        unused -> MonteCarlo.forBoards());
  }

  @SuppressWarnings("unchecked")
  MonteCarlo.Builder<S, M> guidedMonteCarlo() {
    return builder(MonteCarlo::forNodes, MonteCarlo::forPositions, MonteCarlo::forBoards);
  }

  /** Calls whichever of a searcher's three factories suits this kind of game. */
  @SuppressWarnings({"unchecked", "rawtypes", "TypeParameterUnusedInFormals"})
  <B> B builder(
      Function<Evaluator, ?> forNodes,
      Function<Evaluator, ?> forPositions,
      Function<Evaluator, ?> forBoards) {
    S state = start.state();
    var factory =
        state instanceof Position ? forPositions : state instanceof Node ? forNodes : forBoards;
    return (B) factory.apply(evaluator);
  }
}
