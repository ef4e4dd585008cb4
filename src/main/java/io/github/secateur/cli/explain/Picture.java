package io.github.secateur.cli.explain;

import static java.util.stream.Collectors.toSet;

import io.github.secateur.cli.explain.Figure.Kind;
import io.github.secateur.cli.explain.Figure.State;
import io.github.secateur.trace.Step;
import io.github.secateur.trace.Step.Action;
import io.github.secateur.trace.Trace;
import io.github.secateur.trace.TraceNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A textbook search, ready to draw in any format. Its shape comes from the game, and the figures'
 * values from the trace.
 *
 * @param figures the root first, and each at the index of its id
 * @param frames one for each step
 * @param prunedLeaves the values that the search never saw, which only the page shows, at its end
 * @param minimaxLeaves the number of leaves without pruning, in words
 */
record Picture(
    String title,
    List<Figure> figures,
    List<Frame> frames,
    List<Change> prunedLeaves,
    String conclusion,
    String saving,
    String minimaxLeaves) {

  // In a larger tree, a pruned branch is drawn as its top node alone.
  private static final int MOST_NODES_DRAWN_WHOLE = 130;

  /**
   * A step, the figure that it is about, and how it changes the picture.
   *
   * @param mentioned the figures that the step's sentence speaks of
   * @param leader the root's best move so far
   */
  record Frame(
      Step<?> step,
      Figure at,
      List<Figure> mentioned,
      List<Change> changes,
      Optional<Figure> leader) {}

  /** How a figure looks from one step on. */
  record Change(Figure figure, State state, String value) {}

  static <M> Picture of(String title, Trace<M> trace, FullTree<?, M> tree) {
    FullTree.Size size = tree.size();
    Sketch<M> sketch = new Sketch<>(size.hasAtMost(MOST_NODES_DRAWN_WHOLE));
    TraceNode<M> root = trace.steps().get(0).node();
    sketch.add(null, root.name(), tree, root);
    List<Frame> frames = trace.steps().stream().map(sketch::play).toList();
    sketch.markBest(trace.result().line().stream().map(tree.game()::moveName).toList());
    Map<String, String> labels =
        Labels.shorten(sketch.figures.stream().map(figure -> figure.name).collect(toSet()));
    sketch.figures.forEach(figure -> figure.label = labels.getOrDefault(figure.name, ""));
    return new Picture(
        title,
        sketch.figures,
        frames,
        sketch.prunedLeaves,
        trace.conclusion(),
        size.savingOf(trace),
        size.leaves());
  }

  Figure root() {
    return figures.get(0);
  }

  /** A picture in the making. */
  private static final class Sketch<M> {
    private final List<Figure> figures = new ArrayList<>();
    private final List<Change> prunedLeaves = new ArrayList<>();
    private final Map<TraceNode<M>, Figure> traced = new HashMap<>();
    private final boolean whole;
    private @Nullable Figure lastPrunedBelow;

    Sketch(boolean whole) {
      this.whole = whole;
    }

    /** {@code node} is null below a pruned one. */
    void add(
        @Nullable Figure parent, String name, FullTree<?, M> tree, @Nullable TraceNode<M> node) {
      List<Integer> moves = tree.moves();
      Kind kind = moves.isEmpty() ? Kind.LEAF : Kind.valueOf(tree.cursor().player().name());
      Figure figure = new Figure(figures.size(), parent, kind, name);
      figures.add(figure);
      List<TraceNode<M>> listed = node == null ? List.of() : node.children();
      if (parent != null) {
        parent.children.add(figure);
      }
      if (node != null) {
        traced.put(node, figure);
        figure.position = tree.position();
      }
      if (kind == Kind.LEAF && (node == null || node.player().isEmpty())) {
        tree.leafValue(figure.level)
            .ifPresent(
                value -> prunedLeaves.add(new Change(figure, State.PRUNED, Labels.of(value))));
      }
      if (whole || !listed.isEmpty()) {
        double total =
            kind == Kind.CHANCE ? moves.stream().mapToDouble(tree.cursor()::weight).sum() : 0;
        for (int i = 0; i < moves.size(); i++) {
          int move = moves.get(i);
          String moveName = tree.nameOf(move);
          TraceNode<M> child = listed.isEmpty() ? null : listed.get(i);
          tree.visit(move, subtree -> add(figure, moveName, subtree, child));
          if (kind == Kind.CHANCE) {
            figure.children.get(i).odds = Labels.odds(tree.cursor().weight(move) / total);
          }
        }
      }
    }

    Frame play(Step<M> step) {
      List<Change> changes = new ArrayList<>();
      Figure at = figureOf(step.node());
      boolean prunes = step.action() == Action.PRUNE;
      if (prunes && at.state != State.SEEN) {
        // Siblings fall to one comparison, which is written above the first of them.
        at.note = at.parent == lastPrunedBelow ? "" : step.comparison().map(Labels::of).orElse("");
        prune(at, changes);
        at.decidedAt = step.number();
        if (at.parent != null && at.parent != lastPrunedBelow) {
          at.parent.decidedAt = step.number();
        }
      } else if (at.state != State.SEEN) {
        at.note =
            at.kind == Kind.LEAF
                ? ""
                : step.score().map(score -> "stand pat " + Labels.of(score)).orElse("");
        change(at, State.SEEN, at.value, changes);
      }
      lastPrunedBelow = prunes ? at.parent : null;
      for (Step.Fact<M> fact : step.learned()) {
        Figure figure = figureOf(fact.node());
        if (!fact.value().equals(figure.known)) {
          figure.known = fact.value();
          figure.decidedAt = step.number();
          change(figure, figure.state, Labels.of(figure.known), changes);
        }
      }
      Optional<Figure> leader =
          figures.get(0).favourite().filter(move -> move.known.exact().isPresent());
      return new Frame(step, at, mentioned(step), changes, leader);
    }

    /** The step's node, the parent that prunes or chooses it, and any other that it names. */
    private List<Figure> mentioned(Step<M> step) {
      String sentence = step.toString();
      Figure at = figureOf(step.node());
      boolean withParent = step.action() == Action.PRUNE || step.action() == Action.CHOOSE;
      List<Figure> mentioned = new ArrayList<>();
      for (Step.Fact<M> fact : step.path()) {
        Figure figure = figureOf(fact.node());
        if (figure == at
            || (withParent && figure == at.parent)
            || names(sentence, fact.node().toString())) {
          mentioned.add(figure);
        }
      }
      if (step.action() == Action.EXPAND) {
        String list = sentence.substring(sentence.indexOf("): "));
        at.children.stream().takeWhile(child -> names(list, child.name)).forEach(mentioned::add);
      }
      return mentioned;
    }

    private static boolean names(String sentence, String name) {
      return Pattern.compile("(?<= )" + Pattern.quote(name) + "(?=[ ,.])").matcher(sentence).find();
    }

    /** Goes by name, since a board may list a new object for the same move each time. */
    void markBest(List<String> line) {
      Figure at = figures.get(0);
      at.best = !line.isEmpty();
      for (String move : line) {
        at = at.children.stream().filter(child -> child.name.equals(move)).findFirst().orElse(at);
        at.best = true;
      }
    }

    private Figure figureOf(TraceNode<M> node) {
      return Objects.requireNonNull(traced.get(node));
    }

    private static void prune(Figure figure, List<Change> changes) {
      change(figure, State.PRUNED, figure.value, changes);
      figure.children.forEach(child -> prune(child, changes));
    }

    private static void change(Figure figure, State state, String value, List<Change> changes) {
      figure.state = state;
      figure.value = value;
      figure.makeRoomFor(value);
      changes.add(new Change(figure, state, value));
    }
  }
}
