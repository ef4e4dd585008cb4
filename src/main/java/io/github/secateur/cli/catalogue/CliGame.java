package io.github.secateur.cli.catalogue;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.Minimax;
import io.github.secateur.MonteCarlo;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.check.Perft;
import io.github.secateur.learned.Inputs;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A game as the command line sees it. Implement {@link NodeEntry}, {@link PositionEntry} or {@link
 * BoardEntry}, and list it in the {@link Catalogue}.
 *
 * @param <S> the game's {@code Node}, {@code Position} or {@code MutableBoard} class
 * @param <M> the type of a move
 */
public interface CliGame<S extends GameState, M> {
  /** The game's name on the command line. */
  String name();

  /** Whether a position is an explicit tree: it fills a file, and is searched as in a textbook. */
  default boolean isTree() {
    return false;
  }

  /** Whether a position can need spaces, so that one typed without quotes arrives in pieces. */
  default boolean needsSpaces() {
    return true;
  }

  /**
   * Reads a position; the empty text is the start of the game.
   *
   * @throws IllegalArgumentException naming what is wrong with the text
   */
  S parse(String position);

  /**
   * A line without the answers that were published on it.
   *
   * @param lineBefore the position before it in a file, as written; otherwise empty
   * @throws IllegalArgumentException if it is unclear where the position ends
   */
  default String withoutAnswers(String line, String lineBefore) {
    int semicolon = line.indexOf(';');
    return (semicolon < 0 ? line : line.substring(0, semicolon)).strip();
  }

  /** What estimates the game's unfinished positions. */
  Evaluator<S> evaluator();

  /** What a learned evaluator sees. Its size may depend on the position, as in Hex. */
  Inputs<S> grid(S state);

  /** The position with keys that symmetric positions share. Only for the game's own evaluator. */
  default S foldingSymmetries(S state) {
    return state;
  }

  /** A move as users read and type it. */
  default String moveName(M move) {
    return String.valueOf(move);
  }

  /** The moves' names, with spaces between. */
  default String moveNames(List<M> moves) {
    return String.join(" ", moves.stream().map(this::moveName).toList());
  }

  /** The legal move of this name, in another letter case if none matches exactly. */
  default Optional<M> parseMove(S state, String name) {
    return moves(state).stream()
        .filter(move -> moveName(move).equalsIgnoreCase(name))
        .min(Comparator.comparing(move -> !moveName(move).equals(name)));
  }

  /** MAX or MIN as the game calls them. */
  default String playerName(Player player) {
    return player == Player.MAX ? "X" : "O";
  }

  /** The player from whose side the values of {@code state} are reported. */
  default Player viewpoint(S state) {
    return state.player() == Player.MIN ? Player.MIN : Player.MAX;
  }

  /** The board, for a terminal. */
  default String draw(S state) {
    return state.toString();
  }

  /** The legal moves: none if the game is over. */
  default List<M> moves(S state) {
    GameCursor<S, M> cursor = cursor(state);
    return MoveList.of(cursor).toList().stream().map(cursor::move).toList();
  }

  /** The position after {@code move}. Leaves {@code state} unchanged. */
  default S after(S state, M move) {
    GameCursor<S, M> cursor = cursor(state).copy();
    cursor.play(MoveList.of(cursor).get(moves(state).indexOf(move)));
    return cursor.state();
  }

  /** The number of ways to play {@code depth} moves. */
  default long perft(S state, int depth) {
    return Perft.count(cursor(state), depth);
  }

  /** Begins an alpha-beta searcher with the game's evaluator. */
  default AlphaBeta.Builder<S, M> alphaBeta() {
    return alphaBeta(evaluator());
  }

  /** Begins an alpha-beta searcher. */
  AlphaBeta.Builder<S, M> alphaBeta(Evaluator<S> evaluator);

  /** Begins a minimax searcher. */
  Minimax.Builder<S, M> minimax(Evaluator<S> evaluator);

  /** Begins a selective searcher. */
  SearcherBuilder<S, M> selective(Evaluator<S> evaluator);

  /** Begins a Monte Carlo searcher, which goes by the rules alone. */
  MonteCarlo.Builder<S, M> monteCarlo();

  /** Begins a Monte Carlo searcher with an evaluator. */
  MonteCarlo.Builder<S, M> monteCarlo(Evaluator<S> evaluator);

  /** A cursor that starts at {@code state}, and may play on it. */
  GameCursor<S, M> cursor(S state);
}
