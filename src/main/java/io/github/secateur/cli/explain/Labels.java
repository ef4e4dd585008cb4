package io.github.secateur.cli.explain;

import io.github.secateur.Score;
import io.github.secateur.trace.Interval;
import io.github.secateur.trace.Step;
import io.github.secateur.trace.Trace;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Values and names, short enough for a picture. */
final class Labels {
  private static final int LONGEST_NAME = 18;
  private static final int LARGEST_DENOMINATOR = 216;

  private Labels() {}

  static String of(Score score) {
    if (score.isDecisive()) {
      return (score.isWin() ? "win in " : "loss in ") + score.plies();
    }
    return number(score.value()).replace("Infinity", "∞").replace('-', '−');
  }

  /** Rounded as in a sentence, but without the mark for that, which would crowd a sum. */
  static String number(double value) {
    return Trace.format(Score.of(value)).replace("~", "");
  }

  /** Such as {@code 3}, {@code ≥ 3}, {@code ≤ 3} or {@code [3, 14]}. */
  static String of(Interval known) {
    String low = known.atLeast().map(Labels::of).orElse("");
    String high = known.atMost().map(Labels::of).orElse("");
    if (low.equals(high)) {
      return low;
    }
    return high.isEmpty()
        ? "≥ " + low
        : low.isEmpty() ? "≤ " + high : "[" + low + ", " + high + "]";
  }

  static String of(Step.Comparison comparison) {
    return of(comparison.bound()) + (comparison.atLeast() ? " ≥ " : " ≤ ") + of(comparison.limit());
  }

  /** A probability, as a fraction if it is a simple one. */
  static String odds(double probability) {
    for (int denominator = 2; denominator <= LARGEST_DENOMINATOR; denominator++) {
      long numerator = Math.round(probability * denominator);
      if (numerator % denominator != 0 && Math.abs(probability * denominator - numerator) < 1e-9) {
        return numerator + "/" + denominator;
      }
    }
    return number(probability);
  }

  /** Takes the middle out of long names, but never so much that two of them look the same. */
  static Map<String, String> shorten(Set<String> names) {
    Map<String, String> labels = new HashMap<>();
    for (int longest = LONGEST_NAME; ; longest += longest / 2) {
      for (String name : names) {
        labels.put(name, shorten(name, longest));
      }
      if (new HashSet<>(labels.values()).size() == names.size()) {
        return labels;
      }
    }
  }

  private static String shorten(String name, int longest) {
    if (name.codePointCount(0, name.length()) <= longest) {
      return name;
    }
    return name.substring(0, name.offsetByCodePoints(0, longest / 2))
        + "…"
        + name.substring(name.offsetByCodePoints(name.length(), 1 - longest / 2));
  }

  /** About how wide {@code text} is. The viewer picks the font, so this errs on the wide side. */
  static int width(String text, int fontSize) {
    return (int) Math.ceil(fontSize * text.codePoints().mapToDouble(Labels::ems).sum());
  }

  private static double ems(int character) {
    if (character >= 0x2E80 || "…∞MWmw@%".indexOf(character) >= 0) {
      return 1;
    }
    return " .,[]/il".indexOf(character) >= 0 ? 0.36 : 0.66;
  }
}
