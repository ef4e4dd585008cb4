package io.github.secateur.cli.io;

import io.github.secateur.GameState;
import io.github.secateur.cli.catalogue.CliGame;

/**
 * One position as the user wrote it, not yet understood.
 *
 * @param text an argument, a line or a record of a file, or a whole file that holds a tree
 * @param place where it is, such as {@code games.txt:12}; empty for the only argument
 * @param lineBefore the text of the position before it in a file; otherwise empty
 */
public record Input(String text, String place, String lineBefore) {
  private static final int SHOWN_CHARACTERS = 100;
  private static final char UNDECODED = '\uFFFD';
  private static final String NOT_UTF_8 =
      "this is not UTF-8 text; save a file as UTF-8, and give arguments in a UTF-8 locale";

  /** The text without any published answers; see {@link CliGame#withoutAnswers}. */
  public String position(CliGame<?, ?> game) {
    return game.withoutAnswers(text, lineBefore);
  }

  /**
   * Reads the position.
   *
   * @throws IllegalArgumentException naming what is wrong with the text
   */
  public <S extends GameState> S parse(CliGame<S, ?> game) {
    if (!game.isTree() && text.length() > Lines.LONGEST) {
      throw new IllegalArgumentException("the line is over a million characters long");
    }
    String position = position(game);
    if (position.indexOf(UNDECODED) < 0) {
      return game.parse(position);
    }
    // Such bytes do no harm in a comment, which leaves no trace in the state.
    S state;
    try {
      state = game.parse(position);
    } catch (IllegalArgumentException bad) {
      throw new IllegalArgumentException(NOT_UTF_8 + ". As it stands: " + bad.getMessage(), bad);
    }
    if (state.toString().indexOf(UNDECODED) >= 0) {
      throw new IllegalArgumentException(NOT_UTF_8);
    }
    return state;
  }

  /** {@code problem} with the place in front. */
  public String locate(String problem) {
    return place.isEmpty() ? problem : place + ": " + problem;
  }

  /** {@code text} on one line, and cut short if it is long. */
  public static String abbreviate(String text) {
    int shown = Math.min(text.length(), SHOWN_CHARACTERS);
    String start = text.substring(0, shown).strip().replaceAll("[\\h\\v\\p{Cc}]+", " ");
    return shown < text.length() ? start + "..." : start;
  }
}
