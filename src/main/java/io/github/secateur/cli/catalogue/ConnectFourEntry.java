package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.learned.Inputs;
import java.util.List;
import java.util.regex.Pattern;

/** Connect Four: the columns played, and perhaps a published score after them. */
final class ConnectFourEntry implements PositionEntry<ConnectFour> {
  // A published score is at most 21 either way: 22 less the winner's stones.
  private static final Pattern SCORE = Pattern.compile("[-+−]?(1?[0-9]|2[01])");
  private static final Pattern COLUMNS = Pattern.compile("[1-7]+");

  private enum Ending {
    COLUMNS,
    SCORE,
    UNCLEAR
  }

  @Override
  public String name() {
    return "connect4";
  }

  @Override
  public boolean needsSpaces() {
    return false;
  }

  @Override
  public ConnectFour parse(String position) {
    return ConnectFour.of(position);
  }

  @Override
  public ConnectFour foldingSymmetries(ConnectFour state) {
    return state.foldingMirrors();
  }

  @Override
  public Evaluator<ConnectFour> evaluator() {
    return ConnectFour::evaluate;
  }

  @Override
  public Inputs<ConnectFour> grid(ConnectFour state) {
    return state.grid();
  }

  @Override
  public String withoutAnswers(String line, String lineBefore) {
    String text = PositionEntry.super.withoutAnswers(line, lineBefore);
    List<String> words = Notation.words(text);
    Ending ending = ending(words);
    if (ending == Ending.COLUMNS) {
      return text;
    }
    String moves = String.join("", words.subList(0, words.size() - 1));
    String last = words.get(words.size() - 1);
    if (ending == Ending.SCORE
        || (words.size() == 2 && ending(Notation.words(lineBefore)) == Ending.SCORE)) {
      return moves;
    }
    throw new IllegalArgumentException(
        "the last %s could be a score or a move: write %s%s for a move, or '%s;%s' for a score"
            .formatted(last, moves, last, moves, last));
  }

  /** A last word such as 2 or 11 may be a score or more columns; only the spacing can tell. */
  private static Ending ending(List<String> words) {
    if (words.size() < 2 || !SCORE.matcher(words.get(words.size() - 1)).matches()) {
      return Ending.COLUMNS;
    }
    List<String> before = words.subList(0, words.size() - 1);
    String last = words.get(words.size() - 1);
    int group = before.get(0).length();
    if (!COLUMNS.matcher(last).matches()) {
      // After spaced columns, a lone 8, 9 or 0 is as likely a slip of the finger as a score.
      return group == 1 && last.length() == 1 ? Ending.UNCLEAR : Ending.SCORE;
    }
    if (before.size() == 1) {
      return group > last.length() ? Ending.SCORE : Ending.UNCLEAR;
    }
    boolean evenlyGrouped = before.stream().allMatch(word -> word.length() == group);
    return evenlyGrouped && last.length() <= group ? Ending.COLUMNS : Ending.UNCLEAR;
  }
}
