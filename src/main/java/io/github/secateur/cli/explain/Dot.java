package io.github.secateur.cli.explain;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a picture, as it stands after the last step, for Graphviz. */
final class Dot {
  private Dot() {}

  static String of(Picture picture) {
    StringBuilder dot = new StringBuilder("digraph search {\n");
    dot.append("  graph [ordering=out, labelloc=t, fontname=Helvetica, ")
        .append(label(picture.conclusion(), picture.saving()))
        .append("];\n  node [fontname=Helvetica, width=0.6, margin=0.04];\n")
        .append("  edge [fontname=Helvetica, fontsize=12, arrowhead=none];\n");
    for (Figure figure : picture.figures()) {
      String style = style(figure);
      dot.append("  n" + figure.id + " [shape=" + shape(figure) + ", ")
          .append(label(figure.label, figure.value) + style + "];\n");
      if (figure.parent != null) {
        dot.append("  n" + figure.parent.id + " -> n" + figure.id + " [")
            .append(label(figure.odds, figure.note) + style)
            .append(figure.isCut() ? ", arrowhead=teetee];\n" : "];\n");
      }
    }
    return dot.append("}\n").toString();
  }

  private static String shape(Figure figure) {
    return switch (figure.kind) {
      case MAX -> "trapezium";
      case MIN -> "invtrapezium";
      case CHANCE -> "ellipse";
      case LEAF -> "box";
    };
  }

  private static String style(Figure figure) {
    if (figure.state == Figure.State.PRUNED) {
      return ", style=dashed, color=gray45, fontcolor=gray35";
    }
    return figure.best ? ", penwidth=3" : "";
  }

  private static String label(String... lines) {
    return Stream.of(lines)
        .filter(line -> !line.isEmpty())
        .map(Markup::dot)
        .collect(Collectors.joining("\\n", "label=\"", "\""));
  }
}
