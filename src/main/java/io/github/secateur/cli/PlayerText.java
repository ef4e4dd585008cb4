package io.github.secateur.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * One side of a match as it was written: a kind of player and its settings, as in {@code
 * alphabeta,depth=4}.
 */
final class PlayerText {
  // A file's name keeps its case, and only a comma ends it.
  private static final Pattern WORD =
      Pattern.compile("(?i)(?:--)?(?:evaluator=(?<file>[^,]+)|(?:algorithm=)?(?<word>[^\\s,:]+))");

  private final String text;
  private final String advice;
  private final List<String> settings = new ArrayList<>();
  private final String kind;

  /**
   * Reads {@code text}. A refusal ends with {@code advice} on what to write.
   *
   * @throws IllegalArgumentException if it names two kinds of player
   */
  PlayerText(String text, String usualKind, String advice) {
    this.text = text;
    this.advice = advice;
    List<String> kinds = new ArrayList<>();
    for (Matcher match = WORD.matcher(text.replaceAll("\\s*=\\s*", "=")); match.find(); ) {
      String file = match.group("file");
      String word =
          file == null ? match.group("word").toLowerCase(Locale.ROOT) : "evaluator=" + file.strip();
      (word.contains("=") ? settings : kinds).add(word);
    }
    if (kinds.size() > 1) {
      throw refusal("");
    }
    kind = kinds.isEmpty() ? usualKind : kinds.get(0);
  }

  /** The options of {@code mixin} as they were typed, for each player to build on. */
  static List<String> typedOptions(CommandSpec mixin) {
    List<String> typed = new ArrayList<>();
    for (OptionSpec option : mixin.options()) {
      option.stringValues().forEach(value -> typed.add(option.longestName() + "=" + value));
    }
    return typed;
  }

  String kind() {
    return kind;
  }

  /** The kind and the settings, for reports. */
  String name() {
    return (kind + " " + String.join(" ", settings)).strip();
  }

  /** Whether the player is of this kind, which takes no settings. */
  boolean isPlain(String plainKind) {
    if (kind.equals(plainKind) && !settings.isEmpty()) {
      throw refusal("");
    }
    return kind.equals(plainKind);
  }

  /**
   * Sets the picocli options of {@code target}: first the {@code shared} ones, then the settings.
   */
  void applyTo(Object target, List<String> shared) {
    List<String> arguments = new ArrayList<>(shared);
    settings.forEach(setting -> arguments.add("--" + setting));
    try {
      new CommandLine(target)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setOverwrittenOptionsAllowed(true)
          .parseArgs(arguments.toArray(String[]::new));
    } catch (UnmatchedArgumentException unknown) {
      throw refusal("");
    } catch (ParameterException bad) {
      throw refusal(bad.getMessage() + ". ");
    }
  }

  IllegalArgumentException refusal(String cause) {
    return new IllegalArgumentException("'" + text + "' is not a player. " + cause + advice);
  }
}
