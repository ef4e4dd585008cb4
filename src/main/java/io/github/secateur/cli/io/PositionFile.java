package io.github.secateur.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.catalogue.Records;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file of {@code --file}, where {@code -} is standard input. */
record PositionFile(String name, Streams streams) {
  // A comment, a Markdown fence, or a line that is blank but for the commas of a table.
  private static final Pattern SKIPPED = Pattern.compile("[#;%]|```|[, ]*+$");
  private static final Pattern QUOTED_CELL =
      Pattern.compile("\"((?:[^\"]++|\"\")*+)\"(?:[,; ].*)?");

  private interface Reading {
    void from(BufferedReader reader) throws IOException;
  }

  /** Hands over each position as soon as it has been read, and returns their number. */
  long forEach(CliGame<?, ?> game, Consumer<Input> action) {
    AtomicLong count = new AtomicLong();
    AtomicReference<String> before = new AtomicReference<>("");
    Records records =
        Records.of(
            game,
            (text, number) -> {
              count.incrementAndGet();
              action.accept(new Input(text, label() + ":" + number, before.getAndSet(text)));
            });
    read(source -> addLines(new Lines(source), records));
    return count.get();
  }

  private void addLines(Lines lines, Records records) throws IOException {
    long number = 0;
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (++number == 1) {
        requireText(line);
      }
      boolean asItIs = line.length() > Lines.LONGEST || records.isInComment();
      String text = asItIs ? line : tidied(line);
      if (records.isInComment() || !SKIPPED.matcher(text).lookingAt()) {
        records.add(text, number);
      }
    }
    records.end();
  }

  /** A line without what editors, C programs and spreadsheets add to it. */
  private static String tidied(String line) {
    String text = line.replace("\uFEFF", "").replaceAll("[\\h\\x00]", " ").strip();
    Matcher cell = QUOTED_CELL.matcher(text);
    if (!cell.matches()) {
      return text;
    }
    // A cell with spaces is a whole position. Any other may be just its first move.
    String first = cell.group(1).replace("\"\"", "\"").strip();
    return first.contains(" ") ? first : text.replace("\"", "").strip();
  }

  /** The whole file as one position. */
  Input whole() {
    StringWriter text = new StringWriter();
    read(reader -> reader.transferTo(text));
    Input whole = new Input(text.toString(), label(), "");
    requireText(whole.text());
    return whole;
  }

  /**
   * UTF-16 and binary files are full of zero bytes; one message does for all their lines. Some test
   * sets merely end each line with one.
   */
  private void requireText(String text) {
    int zero = text.indexOf('\0');
    boolean onlyAtEnd = zero > 0 && text.substring(zero).trim().isEmpty();
    if (zero >= 0 && (!onlyAtEnd || text.startsWith("\uFFFD"))) {
      throw new IllegalArgumentException(label() + " is not UTF-8 text; save the file as UTF-8");
    }
  }

  /** False for a pipe or a terminal, which reading uses up. */
  boolean canBeReadTwice() {
    return !isStandardInput() && new File(name).isFile();
  }

  String label() {
    return isStandardInput() ? "standard input" : name;
  }

  private boolean isStandardInput() {
    return name.equals("-");
  }

  private void read(Reading reading) {
    try {
      if (isStandardInput()) {
        reading.from(streams.in());
      } else {
        try (BufferedReader reader = new BufferedReader(new FileReader(name, UTF_8))) {
          reading.from(reader);
        }
      }
    } catch (IOException failure) {
      throw new IllegalArgumentException("cannot read " + failure.getMessage(), failure);
    }
  }
}
