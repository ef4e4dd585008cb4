package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.montecarlo.MonteCarloSearch.Settings;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Ranks the root's moves as the tree has them now, and makes an answer of that. */
final class Ranking {
  /** Following a line takes the game's time, of which a search that must stop has little. */
  private static final long NANOS_FOR_LAST_LINES = 200_000;

  /** Above all points, and below every win. */
  private static final long UNSETTLED = Scores.INFINITY + 1;

  /** One of the root's moves, with its proved bounds for the mover. */
  private record Move(int index, int node, long lower, long upper) {}

  private final Tree tree;
  private final Budget budget;
  private final boolean textbook;
  private final TieOrder ties;
  private final int side;
  private final int ranked;

  /** The moves by what they are sure to get. A chance root counts as MAX's only move. */
  private final List<Move> byProof = new ArrayList<>();

  private long deadline = Long.MAX_VALUE;

  Ranking(Tree tree, Budget budget, Settings settings) {
    this.tree = tree;
    this.budget = budget;
    this.textbook = settings.textbook();
    this.ties = new TieOrder(budget);
    int block = tree.block(Tree.ROOT);
    this.side = tree.side(block) == 0 ? 1 : tree.side(block);
    if (tree.side(block) == 0) {
      byProof.add(new Move(0, Tree.ROOT, tree.lower(Tree.ROOT), tree.upper(Tree.ROOT)));
    } else {
      for (int i = 0; i < tree.children(block); i++) {
        int node = Tree.child(block, i);
        long lower = Scores.sooner(tree.atLeast(node, side), -1);
        byProof.add(new Move(i, node, lower, Scores.sooner(tree.atMost(node, side), -1)));
      }
    }
    byProof.sort(Comparator.<Move>comparingLong(move -> -move.lower).thenComparing(this::tie));
    this.ranked = Math.min(budget.asked().rankedMoves(), byProof.size());
  }

  private int tie(Move move, Move other) {
    return ties.compare(move.index, other.index);
  }

  /** Whether the move at this rank has minimax's score, or is sure to stay out of the ranking. */
  private boolean isSettled(int rank) {
    Move move = byProof.get(rank);
    Move last = byProof.get(ranked - 1);
    return move.upper <= (rank < ranked ? move.lower : last.lower - (tie(move, last) < 0 ? 1 : 0));
  }

  private boolean isSolved() {
    for (int rank = 0; rank < byProof.size(); rank++) {
      if (!isSettled(rank)) {
        return false;
      }
    }
    return true;
  }

  /** The index of the least visited move that could change the ranking and is undecided, or -1. */
  int openMove() {
    int open = -1;
    long fewestVisits = Long.MAX_VALUE;
    for (int rank = 0; rank < byProof.size(); rank++) {
      Move move = byProof.get(rank);
      if (!isSettled(rank) && !tree.isDecided(move.node) && tree.visits(move.node) < fewestVisits) {
        open = move.index;
        fewestVisits = tree.visits(move.node);
      }
    }
    return open;
  }

  <M> Answer<M> answer(Game<M> game, Walk walk, int depth) {
    boolean solved = isSolved();
    List<Move> order = solved ? byProof : byEstimate();
    List<Line<M>> lines = new ArrayList<>();
    if (!tree.isDecided(Tree.ROOT) && (tree.visits(Tree.ROOT) == 0 || tree.scale.isBlind())) {
      // Nothing is known of the score, which an unsearched result says.
      if (game.hasChoice()) {
        lines.add(new Line<>(Score.of(0), List.of(game.rootMove(order.get(0).index))));
      }
      return new Answer<>(Score.of(0), lines, 0, false, true);
    }
    for (Move move : order.subList(0, game.hasChoice() ? ranked : 0)) {
      lines.add(new Line<>(score(move), line(game, walk, move, solved), tree.visits(move.node)));
    }
    int shownDepth = solved ? Math.min(tree.horizon, Limits.MAX_PLIES) : depth;
    return new Answer<>(score(order.get(0)), lines, shownDepth, solved, !solved);
  }

  private Score score(Move move) {
    boolean isGuess = tree.visits(move.node) == 0 && move.lower < move.upper;
    return isGuess ? Scores.toScore(side * value(move)) : tree.scale.toScore(side * value(move));
  }

  /** For the mover: certain if it is a win or a loss, and otherwise the mean result. */
  private long value(Move move) {
    if (Scores.isWin(move.lower) || Scores.isLoss(move.upper)) {
      return Scores.isWin(move.lower) ? move.lower : move.upper;
    }
    double mean = side * tree.mean(tree.visits(move.node) > 0 ? move.node : Tree.ROOT);
    return Math.max(move.lower, Math.min(move.upper, Scores.of(mean)));
  }

  /**
   * The moves to play, the best first: wins, then moves by their visits, then those that are known
   * to be no better than another, losses last. But sure points go before a move that looks worse.
   */
  private List<Move> byEstimate() {
    List<Move> order = new ArrayList<>(byProof);
    order.sort(
        Comparator.<Move>comparingLong(move -> -certainty(move))
            .thenComparingLong(move -> -tree.visits(move.node))
            .thenComparingLong(move -> -value(move))
            .thenComparing(this::tie));
    int first = firstExpanded(order);
    Move safest = byProof.get(0);
    if (!Scores.isLoss(safest.lower) && safest.lower >= value(order.get(first))) {
      first = 0;
      while (order.get(first).index != safest.index) {
        first++;
      }
    }
    Collections.rotate(order.subList(0, first + 1), 1);
    return order;
  }

  /** A move that was never expanded might lose at once, so it leads only if the rest are worse. */
  private int firstExpanded(List<Move> order) {
    for (int rank = 0; rank < order.size() && !textbook; rank++) {
      Move move = order.get(rank);
      if (tree.block(move.node) != 0 && certainty(move) == certainty(order.get(0))) {
        return rank;
      }
    }
    return 0;
  }

  /** Orders wins and outdone moves by their bounds, and is the same for all the others. */
  private long certainty(Move move) {
    if (Scores.isWin(move.lower)) {
      return move.lower;
    }
    Move safest = byProof.get(0);
    boolean isOutdone = move.index != safest.index && move.upper <= safest.lower;
    return Scores.isLoss(move.upper) || isOutdone ? Math.min(move.upper, UNSETTLED) : UNSETTLED;
  }

  /** The play that the tree expects after one of the root's moves, up to any chance node. */
  private <M> List<M> line(Game<M> game, Walk walk, Move first, boolean solved) {
    List<M> line = new ArrayList<>();
    line.add(game.rootMove(first.index));
    long move = walk.moves().get(first.index);
    try {
      for (int node = first.node, index; (index = expected(node, solved)) >= 0 && hasTime(); ) {
        walk.playUncounted((int) move);
        move = walk.findInList(tree, tree.block(node), index);
        if (move == Walk.NOT_FOUND) {
          break;
        }
        line.add(game.userMove(walk.ply, (int) move));
        node = Tree.child(tree.block(node), index);
      }
    } finally {
      walk.backUpTo(0);
    }
    return line;
  }

  /**
   * The child that makes good what is certain of the node, or else the most visited: -1 if there is
   * none. A solved line has only moves that are known to keep the score.
   */
  private int expected(int node, boolean solved) {
    int block = tree.block(node);
    int mover = tree.hasChildren(node) ? tree.side(block) : 0;
    if (mover == 0) {
      return -1;
    }
    if (tree.isDecided(node)) {
      int surest = tree.surestChild(block);
      int child = Tree.child(block, surest);
      long assured = Scores.sooner(tree.atLeast(child, mover), -1);
      return tree.isDecided(child) && (!solved || assured == tree.atMost(node, mover))
          ? surest
          : -1;
    }
    int best = -1;
    long mostVisits = 0;
    for (int i = 0; i < tree.children(block) && !solved; i++) {
      int child = Tree.child(block, i);
      if (tree.visits(child) > mostVisits && !tree.isClosed(child)) {
        best = i;
        mostVisits = tree.visits(child);
      }
    }
    return best;
  }

  private boolean hasTime() {
    if (!budget.isSpent()
        || budget.stopReason() == StopReason.NODES
        || budget.stopReason() == StopReason.DEPTH) {
      return true;
    }
    deadline = Math.min(deadline, budget.elapsedNanos() + NANOS_FOR_LAST_LINES);
    return budget.elapsedNanos() < deadline;
  }
}
