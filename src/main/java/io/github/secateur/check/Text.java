package io.github.secateur.check;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints a game's objects, for reports and to compare those that have no {@code equals}. */
final class Text {
  private static final Pattern IDENTITY_HASH = Pattern.compile("@\\p{XDigit}+");
  private static final int SHOWN_CHARACTERS = 300;

  private Text() {}

  /** The text of an object, with arrays spelt out. */
  static String exact(@Nullable Object object) {
    String inList =
        Arrays.deepToString(
            new Object[] {object instanceof List<?> list ? list.toArray() : object});
    return inList.substring(1, inList.length() - 1);
  }

  /** The same, without the hash code by which Java tells equal objects apart. */
  static String of(@Nullable Object object) {
    return IDENTITY_HASH.matcher(exact(object)).replaceAll("");
  }

  /** Whether two objects are equal or print alike. */
  static boolean alike(@Nullable Object one, @Nullable Object other) {
    return Objects.equals(one, other) || of(one).equals(of(other));
  }

  static List<String> sorted(Collection<?> moves) {
    return moves.stream().map(Text::of).sorted().collect(Collectors.toList());
  }

  /** Moves for a report, which shows only the first of very many. */
  static String line(List<?> moves) {
    String shown =
        moves.stream().limit(Trail.LONGEST).map(Text::of).collect(Collectors.joining(" "));
    return "after the moves " + shown + (moves.size() > Trail.LONGEST ? " ..." : "");
  }

  /** An object for a report: cut short, and on lines of its own if it has several. */
  static String shown(Object object) {
    String text = String.valueOf(object);
    String cut =
        text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "..." : text;
    return cut.contains("\n") ? "\n" + cut + "\n" : cut;
  }

  static String change(Object before, Object after) {
    return "from " + shown(before) + " to " + shown(after);
  }
}
