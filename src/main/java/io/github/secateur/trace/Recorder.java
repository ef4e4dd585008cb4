package io.github.secateur.trace;

import io.github.secateur.GameState;
import io.github.secateur.GameTree;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Score;
import io.github.secateur.SearchObserver;
import io.github.secateur.trace.Step.Action;
import io.github.secateur.trace.Step.Comparison;
import io.github.secateur.trace.Step.Deed;
import io.github.secateur.trace.Step.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a search's events into steps. It decides nothing: it only writes down what happened. */
final class Recorder<M> implements SearchObserver<M> {
  private final Deque<Visit<M>> visits = new ArrayDeque<>();
  private final List<Step<M>> steps = new ArrayList<>();
  private Function<? super M, String> notation = String::valueOf;
  private Range range = Range.UNBOUNDED;
  private @Nullable String treeName;
  private TraceNode<M> root = new TraceNode<>(null, null, "", 1);
  private int maxSteps;
  private long listed;
  private int depth;

  /** One stay at a node, from enter to exit. */
  private static final class Visit<M> {
    final TraceNode<M> node;
    final @Nullable Branch<M> above;
    final Interval window;
    final BitSet entered = new BitSet(0);
    @Nullable Score evaluation;

    /** The tally before any child is counted; null until the node is expanded. */
    @Nullable Tally blank;

    /** The children before the {@link #latest}, which may be searched again with a new window. */
    Tally tally = Tally.SILENT;

    int latest = -1;

    Visit(TraceNode<M> node, @Nullable Branch<M> above, Interval window) {
      this.node = node;
      this.above = above;
      this.window = window;
    }

    Tally withLatest() {
      return latest < 0 ? tally : tally.plus(node.children.get(latest).known);
    }

    void turnTo(int index) {
      if (index == latest) {
        return;
      }
      tally = withLatest();
      // A tally counts each child once, and a chance node's children in order. When the search
      // comes back to a child, we keep what the tally proved and drop it.
      if (node.player == Player.CHANCE ? index != latest + 1 : entered.get(index)) {
        node.known = node.known.and(tally.value());
        tally = node.player == Player.CHANCE && index == 0 && blank != null ? blank : Tally.SILENT;
      }
      entered.set(index);
      latest = index;
    }
  }

  /** Gets ready for a search. */
  void start(GameState game, Function<? super M, String> notation, int maxSteps) {
    this.notation = notation;
    this.range = game.range();
    this.treeName = game instanceof GameTree tree ? tree.name() : null;
    this.maxSteps = maxSteps;
    listed = 0;
  }

  /** Hands over the steps, and lets go of them. */
  List<Step<M>> finish() {
    List<Step<M>> recorded = List.copyOf(steps);
    steps.clear();
    begin(0);
    return recorded;
  }

  @Override
  public void begin(int depth) {
    this.depth = depth;
    root = new TraceNode<>(null, null, treeName == null ? "root" : treeName, 1);
    visits.clear();
  }

  @Override
  public void enter(int index, Player player, @Nullable Score alpha, @Nullable Score beta) {
    Interval window = Interval.between(alpha, beta);
    if (index == ROOT) {
      visits.push(new Visit<>(root, null, window));
    } else {
      Visit<M> parent = visits.getFirst();
      parent.turnTo(index);
      Branch<M> above = new Branch<>(parent.above, parent.node, parent.node.known, parent.tally);
      visits.push(new Visit<>(parent.node.children.get(index), above, window));
    }
    visits.getFirst().node.player = player;
  }

  @Override
  public void evaluate(Score score) {
    // The next event tells whether this is a leaf's value or a score for standing pat.
    visits.getFirst().evaluation = score;
  }

  @Override
  public void expand(List<M> moves, List<Double> weights) {
    Visit<M> visit = visits.getFirst();
    TraceNode<M> node = visit.node;
    Score standPat = visit.evaluation;
    visit.blank =
        standPat == null
            ? Tally.blank(node.player, moves.size(), weights, range)
            : Tally.blank(node.player, moves.size() + 1, weights, range)
                .plus(Interval.exactly(standPat));
    visit.tally = visit.blank;
    node.known = node.known.and(visit.tally.value());
    if (standPat != null) {
      add(visit, new Deed(Action.EVALUATE, standPat, null, null));
    }
    if (node.children.isEmpty()) {
      listed += moves.size();
      checkLength(listed);
      List<TraceNode<M>> children = new ArrayList<>();
      for (int i = 0; i < moves.size(); i++) {
        String label = notation.apply(moves.get(i));
        if (treeName != null) {
          root.uses.merge(label, 1, Math::addExact);
        }
        double weight = weights.isEmpty() ? 1 : weights.get(i);
        children.add(new TraceNode<>(node, moves.get(i), label, weight));
      }
      node.children = List.copyOf(children);
    }
    add(visit, new Deed(Action.EXPAND, null, null, null));
  }

  @Override
  public void exit(@Nullable Score atLeast, @Nullable Score atMost) {
    Visit<M> visit = visits.pop();
    TraceNode<M> node = visit.node;
    Interval reported = Interval.between(atLeast, atMost);
    if (visit.blank != null) {
      Interval counted = visit.withLatest().value();
      node.known = node.known.and(counted).and(reported);
      // The root's report includes earlier passes. Only this pass can explain a cutoff.
      pruneRest(visit, node.ply() == 0 ? counted : reported);
    } else if (visit.evaluation != null) {
      node.known = Interval.exactly(visit.evaluation);
      add(visit, new Deed(Action.EVALUATE, visit.evaluation, null, null));
    } else {
      node.known = node.known.and(reported);
      add(visit, new Deed(Action.PRUNE, null, Reason.ALREADY_KNOWN, null));
    }
  }

  @Override
  public void choose(int index, Score score) {
    TraceNode<M> chosen = root.children.get(index);
    root.known = Interval.exactly(score);
    chosen.known = root.known;
    Deed deed = new Deed(Action.CHOOSE, score, null, null);
    add(deed, chosen, new Branch<>(null, root, root.known, Tally.SILENT), Interval.UNKNOWN);
  }

  /** Adds a step for each child that the visit listed and never entered. */
  private void pruneRest(Visit<M> visit, Interval proved) {
    TraceNode<M> node = visit.node;
    Interval window = visit.window;
    Deed deed =
        new Deed(Action.PRUNE, null, node.ply() == 0 ? Reason.NOT_NEEDED : Reason.RULED_OUT, null);
    if (node.player != Player.MIN && proved.low().compareTo(window.high()) >= 0) {
      Comparison cutoff = new Comparison(node.known.low(), true, window.high());
      deed = new Deed(Action.PRUNE, null, Reason.AT_LEAST_BETA, cutoff);
      window =
          node.player == Player.MAX ? new Interval(node.known.atLeast(), window.atMost()) : window;
    } else if (node.player != Player.MAX && proved.high().compareTo(window.low()) <= 0) {
      Comparison cutoff = new Comparison(node.known.high(), false, window.low());
      deed = new Deed(Action.PRUNE, null, Reason.AT_MOST_ALPHA, cutoff);
      window =
          node.player == Player.MIN ? new Interval(window.atLeast(), node.known.atMost()) : window;
    }
    Branch<M> above = new Branch<>(visit.above, node, node.known, Tally.SILENT);
    for (int i = 0; i < node.children.size(); i++) {
      if (!visit.entered.get(i)) {
        add(deed, node.children.get(i), above, window);
      }
    }
  }

  private void add(Visit<M> visit, Deed deed) {
    add(deed, visit.node, visit.above, visit.window);
  }

  private void add(Deed deed, TraceNode<M> node, @Nullable Branch<M> above, Interval window) {
    checkLength(steps.size() + 1L);
    Step<M> previous = steps.isEmpty() ? null : steps.get(steps.size() - 1);
    Branch<M> branch = new Branch<>(above, node, node.known, Tally.SILENT);
    steps.add(new Step<>(previous, depth, deed, branch, window));
  }

  private void checkLength(long length) {
    if (length > maxSteps) {
      throw new TraceTooLongException(maxSteps);
    }
  }
}
