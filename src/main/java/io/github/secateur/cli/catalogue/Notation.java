package io.github.secateur.cli.catalogue;

import io.github.secateur.GameState;
import java.util.List;
import java.util.regex.Pattern;

/** What the notations of several games have in common. */
final class Notation {
  private static final Pattern SEPARATOR = Pattern.compile("[\\h\\v,]+");
  private static final int SHOWN_MOVES = 20;

  private Notation() {}

  /** The words between spaces and commas. */
  static List<String> words(String text) {
    return SEPARATOR.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  /** The names of cells, such as {@code h8}, which need nothing between them. */
  static List<String> cells(String text) {
    return words(text.replaceAll("(?<=\\d)(?=\\p{Alpha})", " "));
  }

  /** The position after the moves of these names. */
  static <S extends GameState, M> S afterAll(CliGame<S, M> game, S start, List<String> names) {
    S state = start;
    for (int i = 0; i < names.size(); i++) {
      String place = "move " + (i + 1);
      if (state.outcome().isOver()) {
        throw new IllegalArgumentException(place + " comes after the end of the game");
      }
      M move = game.parseMove(state, names.get(i)).orElse(null);
      if (move == null) {
        List<M> legal = game.moves(state);
        String shown =
            game.moveNames(legal.subList(0, Math.min(SHOWN_MOVES, legal.size())))
                + (legal.size() > SHOWN_MOVES ? " ..." : "");
        throw new IllegalArgumentException(
            "%s is '%s', but the legal moves there are %s".formatted(place, names.get(i), shown));
      }
      state = game.after(state, move);
    }
    return state;
  }
}
