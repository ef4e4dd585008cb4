package io.github.secateur.trace;

import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.trace.Step.Action;
import io.github.secateur.trace.Step.Comparison;
import io.github.secateur.trace.Step.Fact;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts steps into words. */
final class Narrator {
  private static final int MOST_LISTED = 12;
  private static final int DEEPEST_INDENT = 20;
  private static final int MOST_FACTS = 3;
  private static final int LONGEST_NUMBER = 12;
  private static final MathContext CLEANLY = new MathContext(LONGEST_NUMBER + 1);
  private static final MathContext ROUGHLY = new MathContext(4);

  // A name must not break a line, or give orders to a terminal.
  private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  private Narrator() {}

  static <M> String table(List<Step<M>> steps) {
    Function<Step<M>, String> alpha = step -> end(step.alpha(), step.beta());
    Function<Step<M>, String> beta = step -> end(step.beta(), step.alpha());
    String format =
        column("step", steps, step -> "" + step.number())
            + "  "
            + column("alpha", steps, alpha)
            + "  "
            + column("beta", steps, beta);
    StringBuilder text = new StringBuilder(String.format(format, "step", "alpha", "beta") + "\n");
    boolean deepens = steps.stream().map(Step::depth).distinct().count() > 1;
    for (int i = 0; i < steps.size(); i++) {
      Step<M> step = steps.get(i);
      if (deepens && (i == 0 || !step.depth().equals(steps.get(i - 1).depth()))) {
        step.depth().ifPresent(depth -> text.append("To depth ").append(depth).append(":\n"));
      }
      text.append(String.format(format, step.number(), alpha.apply(step), beta.apply(step)));
      int level = step.action() == Action.CHOOSE ? 0 : step.node().ply();
      for (int indent = 0; indent <= Math.min(level, DEEPEST_INDENT); indent++) {
        text.append("  ");
      }
      text.append(step).append('\n');
    }
    return text.toString();
  }

  /** The format of a column that is as wide as its widest cell. */
  private static <T> String column(String heading, List<T> rows, Function<T, String> cell) {
    return "%"
        + rows.stream().map(cell).mapToInt(String::length).reduce(heading.length(), Math::max)
        + "s";
  }

  static <M> String conclusion(Result<M> result, Function<? super M, String> notation) {
    String stop =
        switch (result.stopReason()) {
          case SOLVED, DEPTH -> "";
          default -> "Stopped (" + result.stopReason() + "). ";
        };
    if (!stop.isEmpty() && !result.searched()) {
      return stop + "No depth was completed.";
    }
    String value =
        (result.score().isDecisive() ? "A " : "Value ")
            + number(result.score())
            + " for MAX"
            + (result.solved() ? "" : " at depth " + result.depth());
    List<String> line = result.line().stream().map(notation).collect(Collectors.toList());
    String move = line.isEmpty() || !result.searched() ? "" : ", by the move " + line.get(0);
    String rest = line.size() > 1 ? " Best line: " + String.join(" ", line) + "." : "";
    return printable(stop + value + move + "." + rest);
  }

  static <M> String sentence(Step<M> step) {
    TraceNode<M> node = step.node();
    List<Fact<M>> news = new ArrayList<>(step.learned());
    String deed =
        switch (step.action()) {
          case EXPAND -> "Expand " + node + " (" + node.player + "): " + options(node);
          case EVALUATE -> "Evaluate " + node + " = " + bound(step.score()) + standingPat(node);
          case PRUNE -> "Prune " + node + why(step);
          case CHOOSE -> "Choose " + node + ", value " + bound(step.score());
        };
    // Leave out what the first sentence has already said.
    news.removeIf(
        fact ->
            fact.node() == node
                && step.score().isPresent()
                && fact.value().exact().equals(step.score()));
    // Keep only the first and the last consequences of a long chain.
    if (news.size() > MOST_FACTS) {
      news.subList(MOST_FACTS - 1, news.size() - 1).clear();
    }
    String facts = news.stream().map(Fact::toString).collect(Collectors.joining(", so "));
    return printable(question(step) + deed + "." + (facts.isEmpty() ? "" : " " + facts + "."));
  }

  /** An infinite window below chance only asks whether the outcome is a win, or a loss. */
  private static String question(Step<?> step) {
    TraceNode<?> parent = step.node().parent().orElse(null);
    boolean win = step.alpha().equals(Optional.of(Score.of(Double.POSITIVE_INFINITY)));
    boolean loss = step.beta().equals(Optional.of(Score.of(Double.NEGATIVE_INFINITY)));
    return parent != null
            && parent.player == Player.CHANCE
            && (win || loss)
            && step.action() != Action.PRUNE
        ? "Is every outcome of " + parent + (win ? " a win? " : " a loss? ")
        : "";
  }

  private static <M> String options(TraceNode<M> node) {
    boolean even = node.children.stream().mapToDouble(TraceNode::weight).distinct().count() == 1;
    String listed =
        node.children.stream()
            .limit(MOST_LISTED)
            .map(
                child ->
                    child.label
                        + (even ? "" : " (weight " + number(Score.of(child.weight())) + ")"))
            .collect(Collectors.joining(", "));
    int more = node.children.size() - MOST_LISTED;
    String rest = more > 0 ? " and " + more + " more" : "";
    return listed + rest + (even && node.player == Player.CHANCE ? ", equally likely" : "");
  }

  private static String standingPat(TraceNode<?> node) {
    return node.children.isEmpty() ? "" : " if " + node.player + " stands pat";
  }

  private static <M> String why(Step<M> step) {
    return switch (step.reason().get()) {
      case AT_LEAST_BETA, AT_MOST_ALPHA -> cutoff(step, step.comparison().get());
      case ALREADY_KNOWN -> ": enough is known without a search";
      case RULED_OUT -> ": the game says that it loses too soon to matter";
      case NOT_NEEDED -> ": this pass does not need it";
    };
  }

  /** Names the ancestor where the other player can do as well already, if there is one. */
  private static <M> String cutoff(Step<M> step, Comparison comparison) {
    if (step.repeatsCutoff()) {
      return " too, as " + comparison;
    }
    List<Fact<M>> path = step.path();
    boolean high = comparison.atLeast();
    Player rival = high ? Player.MIN : Player.MAX;
    TraceNode<M> parent = path.get(path.size() - 2).node();
    String proved = parent + (high ? " is at least " : " is at most ") + number(comparison.bound());
    String start = ", as " + comparison + ": " + proved + ", and ";
    for (int ply = parent.ply() - 1;
        ply >= 0 && path.get(ply).node().player != Player.CHANCE;
        ply--) {
      Fact<M> above = path.get(ply);
      Score assured = high ? above.value().high() : above.value().low();
      if (above.node().player == rival && assured.equals(comparison.limit())) {
        return start + rival + " already has " + number(assured) + " at " + above.node();
      }
    }
    return start + "no value " + (high ? "above beta" : "below alpha") + " matters here";
  }

  static String number(Score score) {
    String full = score.toString();
    if (isShort(full)) {
      return Math.abs(score.value()) < Double.MIN_NORMAL ? "0" : full;
    }
    BigDecimal exact = BigDecimal.valueOf(score.value());
    BigDecimal clean = exact.setScale(LONGEST_NUMBER, RoundingMode.HALF_EVEN).round(CLEANLY);
    String cleaned = Score.of(clean.doubleValue()).toString();
    double rough = exact.round(ROUGHLY).doubleValue();
    return isShort(cleaned) ? cleaned : Double.isInfinite(rough) ? full : "~" + Score.of(rough);
  }

  private static boolean isShort(String number) {
    return number.length() <= LONGEST_NUMBER || number.indexOf('.') < 0;
  }

  /** The ends of a null window would look the same, so one that was rounded is marked. */
  private static String end(Optional<Score> end, Optional<Score> other) {
    String text = bound(end);
    boolean rounded = end.isPresent() && !text.equals(end.get().toString());
    return rounded && text.equals(bound(other)) && !text.startsWith("~") ? "~" + text : text;
  }

  private static String bound(Optional<Score> score) {
    return score.map(Narrator::number).orElse("-");
  }

  private static String printable(String text) {
    return CONTROLS.matcher(text).replaceAll("\uFFFD");
  }
}
