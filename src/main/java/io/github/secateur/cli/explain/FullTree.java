package io.github.secateur.cli.explain;

import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.trace.Step;
import io.github.secateur.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The tree that minimax would walk from the cursor's position, pruned parts included.
 *
 * @param depth the plies left, which are negative past the horizon
 */
record FullTree<S extends GameState, M>(CliGame<S, M> game, GameCursor<S, M> cursor, int depth) {
  private static final int MOST_COUNTED = 1_000_000;

  /** The size of a tree, or of as much of it as was worth counting. */
  static final class Size {
    private int nodes;
    private long leaves;
    private boolean whole = true;

    boolean hasAtMost(int mostNodes) {
      return whole && nodes <= mostNodes;
    }

    /** Such as {@code 8} or {@code at least 431,000}. */
    String leaves() {
      return String.format(Locale.ROOT, whole ? "%,d" : "at least %,d", leaves);
    }

    /** A leaf counts once, though a chance node may visit it twice. */
    String savingOf(Trace<?> trace) {
      List<Step<?>> visits = new ArrayList<>(trace.steps());
      visits.removeIf(step -> step.action() != Step.Action.EVALUATE);
      long evaluated = visits.stream().map(Step::node).distinct().count();
      String start = String.format(Locale.ROOT, "Leaves evaluated: %,d", evaluated);
      String saving =
          whole
              ? String.format(
                  Locale.ROOT, " of minimax's %,d, so %,d saved.", leaves, leaves - evaluated)
              : "; minimax needs " + leaves() + ".";
      long repeats = visits.size() - evaluated;
      String again = String.format(Locale.ROOT, " Repeated visits for chance: %,d.", repeats);
      return start + saving + (repeats > 0 ? again : "");
    }
  }

  /** The cursor's numbers for the moves to search. */
  List<Integer> moves() {
    if (cursor.outcome().isOver() || !standsPat()) {
      return MoveList.of(cursor).toList();
    }
    MoveList noisy = new MoveList();
    cursor.noisyMoves(noisy, -depth);
    return noisy.toList();
  }

  String nameOf(int move) {
    return game.moveName(cursor.move(move));
  }

  /** Shows {@code visitor} the subtree after a move, and takes the move back. */
  void visit(int move, Consumer<FullTree<S, M>> visitor) {
    int left = cursor.player() == Player.CHANCE ? depth : depth - 1;
    cursor.play(move);
    visitor.accept(new FullTree<>(game, cursor, left));
    cursor.undo(move);
  }

  /** The board. A tree has none. */
  String position() {
    return game.isTree() ? "" : game.draw(cursor.state());
  }

  /** The value of a leaf at this ply; none where the horizon cuts a tree at a node without one. */
  Optional<Score> leafValue(int ply) {
    Outcome outcome = cursor.outcome();
    if (outcome.isOver()) {
      return Optional.of(
          outcome
              .winner()
              .map(winner -> Score.win(ply).seenBy(winner))
              .orElseGet(() -> Score.of(outcome.value())));
    }
    try {
      return Optional.of(Score.of(game.evaluator().evaluate(cursor.state())));
    } catch (NoEvaluationException none) {
      return Optional.empty();
    }
  }

  Size size() {
    Size size = new Size();
    count(size, 0);
    return size;
  }

  private void count(Size size, int ply) {
    size.nodes++;
    size.leaves += cursor.outcome().isOver() || standsPat() ? 1 : 0;
    for (int move : moves()) {
      if (size.nodes >= MOST_COUNTED || ply >= Limits.MAX_PLIES) {
        size.whole = false;
        return;
      }
      visit(move, subtree -> subtree.count(size, ply + 1));
    }
  }

  private boolean standsPat() {
    return depth <= 0 && cursor.player() != Player.CHANCE && cursor.mayStandPat(-depth);
  }
}
