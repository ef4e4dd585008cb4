package io.github.secateur.cli;

import io.github.secateur.Level;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** What {@code --level} says: a level's name, or a number from 0 to 1. */
record Strength(String name, double value) {
  static Strength of(Level level) {
    return new Strength(level.name().toLowerCase(Locale.ROOT), level.strength());
  }

  static final class Reader implements ITypeConverter<Strength> {
    @Override
    public Strength convert(String text) {
      String word = text.strip();
      for (Level level : Level.values()) {
        if (level.name().equalsIgnoreCase(word)) {
          return of(level);
        }
      }
      if (!word.matches("\\d+\\.?\\d*|\\.\\d+") || Double.parseDouble(word) > 1) {
        throw new TypeConversionException(
            "'" + text + "' is not beginner, easy, medium, hard, best or a number from 0 to 1");
      }
      return new Strength(word, Double.parseDouble(word));
    }
  }
}
