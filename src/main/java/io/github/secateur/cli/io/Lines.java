package io.github.secateur.cli.io;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines, but keeps only the start of one that could fill the memory. */
final class Lines {
  static final int LONGEST = 1_000_000;

  private final Reader text;
  private int last;
  private boolean inCutLine;

  Lines(Reader text) {
    this.text = text;
  }

  /** The next line, or null. One that was cut has more than {@link #LONGEST} characters. */
  @Nullable String next() throws IOException {
    StringBuilder line = new StringBuilder();
    while (last >= 0) {
      boolean afterReturn = last == '\r';
      last = text.read();
      boolean ends = last < 0 || last == '\r' || (last == '\n' && !afterReturn);
      if (inCutLine) {
        inCutLine = !ends;
      } else if (ends) {
        return line.toString();
      } else if (last != '\n' && line.append((char) last).length() > LONGEST) {
        inCutLine = true;
        return line.toString();
      }
    }
    return null;
  }
}
