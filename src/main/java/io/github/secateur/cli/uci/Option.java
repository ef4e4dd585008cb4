package io.github.secateur.cli.uci;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The settings that {@code setoption} changes. Each is a number in a range, or a switch. */
enum Option {
  /** In megabytes. One array can seldom have much more than half of the heap. */
  HASH("Hash", 32, 1, (int) Math.max(1, Math.min(8192, Runtime.getRuntime().maxMemory() >> 21))),
  THREADS("Threads", 1, 1, 256),
  MULTI_PV("MultiPV", 1, 1, 256),
  /** In milliseconds. */
  MOVE_OVERHEAD("Move Overhead", 30, 0, 10_000),
  /** Declaring it lets the other program send {@code go ponder}. Its value changes nothing. */
  PONDER("Ponder", 0, 0, 1);

  private static final List<String> SWITCH = List.of("false", "true");

  private final String label;
  private final int standard;
  private final int min;
  private final int max;

  Option(String label, int standard, int min, int max) {
    this.label = label;
    this.standard = Math.min(standard, max);
    this.min = min;
    this.max = max;
  }

  static Option named(String name) {
    return Arrays.stream(values())
        .filter(option -> option.label.equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("There is no option '" + name + "'"));
  }

  int standard() {
    return standard;
  }

  int parse(String value) {
    if (this == PONDER) {
      int place = SWITCH.indexOf(value.toLowerCase(Locale.ROOT));
      if (place < 0) {
        throw new IllegalArgumentException(label + " must be true or false, not '" + value + "'");
      }
      return place;
    }
    int number = value.matches("[0-9]{1,9}") ? Integer.parseInt(value) : -1;
    if (number < min || number > max) {
      throw new IllegalArgumentException(
          label + " must be a number from " + min + " to " + max + ", not '" + value + "'");
    }
    return number;
  }

  String declaration() {
    String type =
        this == PONDER
            ? "check default " + SWITCH.get(standard)
            : "spin default " + standard + " min " + min + " max " + max;
    return "option name " + label + " type " + type;
  }
}
