package io.github.secateur.cli.catalogue;

import java.util.function.ObjLongConsumer;

/** Gathers the lines of one file into the texts of its positions. */
public interface Records {
  /** A game whose files may spread one position over several lines. */
  interface Format {
    /** Begins a file. {@code action} gets each position and the number of its first line. */
    Records records(ObjLongConsumer<String> action);
  }

  /** Begins a file of this game. Unless it has a {@link Format}, each line is a position. */
  static Records of(CliGame<?, ?> game, ObjLongConsumer<String> action) {
    return game instanceof Format format ? format.records(action) : action::accept;
  }

  /** Takes the next line. */
  void add(String line, long number);

  /** Whether a comment is open, so that the next line must be added whatever it looks like. */
  default boolean isInComment() {
    return false;
  }

  /** Ends the file. */
  default void end() {}
}
