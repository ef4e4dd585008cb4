package io.github.secateur.cli.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.regex.Pattern;

/** Keeps text as text inside other languages, and reads the resources that it goes into. */
final class Markup {
  // XML 1.0 has no way to write most of these, and none of them can be seen.
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

  private Markup() {}

  /** For XML or HTML, in an element or a quoted attribute. All ASCII, which survives any shell. */
  static String xml(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int c : printable(text).codePoints().toArray()) {
      escaped.append(c > '~' || "<>&\"'".indexOf(c) >= 0 ? "&#" + c + ";" : Character.toString(c));
    }
    return escaped.toString();
  }

  /** For the inside of a quoted DOT label, where Graphviz reads both escapes and entities. */
  static String dot(String text) {
    return printable(text).replace("&", "&amp;").replace("\\", "\\\\").replace("\"", "\\\"");
  }

  /** JSON for the inside of a script element, which only a less-than sign can end. */
  static String script(String json) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < json.length(); i++) {
      char c = json.charAt(i);
      escaped.append(c > '~' || c == '<' ? String.format("\\u%04x", (int) c) : String.valueOf(c));
    }
    return escaped.toString();
  }

  static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Markup.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("\uFFFD");
  }
}
