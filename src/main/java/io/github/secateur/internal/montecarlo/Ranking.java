package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.TieOrder;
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

  private final Walk walk;
  private final Tree tree;
  private final Budget budget;
  private final boolean textbook;
  private final Comparator<Move> byTies;
  private final int side;
  private final int ranked;

  /** The moves by what they are sure to get. A chance root counts as MAX's only move. */
  private final List<Move> byProof = new ArrayList<>();

  private long deadline = Long.MAX_VALUE;

  Ranking(Walk walk, Budget budget, Settings settings) {
    this.walk = walk;
    this.tree = walk.tree;
    this.budget = budget;
    this.textbook = settings.textbook();
    this.side = tree.side(Tree.ROOT) == 0 ? 1 : tree.side(Tree.ROOT);
    if (tree.side(Tree.ROOT) == 0) {
      byProof.add(new Move(0, Tree.ROOT, tree.lower(Tree.ROOT), tree.upper(Tree.ROOT)));
    } else {
      for (int i = 0; i < tree.children(Tree.ROOT); i++) {
        int node = tree.firstChild(Tree.ROOT) + i;
        long lower = Scores.sooner(tree.atLeast(node, side), -1);
        byProof.add(new Move(i, node, lower, Scores.sooner(tree.atMost(node, side), -1)));
      }
    }
    this.byTies = Comparator.comparing(Move::index, new TieOrder(budget)::compare);
    byProof.sort(Comparator.comparingLong(Move::lower).reversed().thenComparing(byTies));
    this.ranked = Math.min(budget.asked().rankedMoves(), byProof.size());
  }

  /** The moves that are ranked without minimax's score, or that might yet enter the ranking. */
  private List<Move> unsettled() {
    List<Move> unsettled = new ArrayList<>();
    for (int rank = 0; rank < byProof.size(); rank++) {
      Move move = byProof.get(rank);
      Move rival = byProof.get(Math.min(rank, ranked - 1));
      boolean winsTie = byTies.compare(move, rival) < 0;
      if (move.upper > rival.lower || (move.upper == rival.lower && winsTie)) {
        unsettled.add(move);
      }
    }
    return unsettled;
  }

  /** The least visited of the undecided moves that could change the ranking, or none. */
  int openMove() {
    List<Move> open = unsettled();
    open.removeIf(move -> tree.isDecided(move.node));
    return open.isEmpty()
        ? Tree.NONE
        : Collections.min(open, Comparator.comparingLong(this::visits)).node;
  }

  <M> Answer<M> answer(Game<M> game, int depth) {
    boolean solved = unsettled().isEmpty();
    List<Move> order = solved ? byProof : byEstimate();
    if (!tree.isDecided(Tree.ROOT) && (tree.visits(Tree.ROOT) == 0 || tree.scale.isBlind())) {
      return Answer.unsearched(game.hasChoice() ? game.rootMove(order.get(0).index) : null);
    }
    List<Line<M>> lines = new ArrayList<>();
    for (Move move : order.subList(0, game.hasChoice() ? ranked : 0)) {
      lines.add(new Line<>(score(move), line(game, move, solved), visits(move)));
    }
    int shownDepth = solved ? Math.min(tree.horizon, Limits.MAX_PLIES) : depth;
    return new Answer<>(score(order.get(0)), lines, shownDepth, solved, !solved);
  }

  private long visits(Move move) {
    return tree.visits(move.node);
  }

  private Score score(Move move) {
    boolean isGuess = visits(move) == 0 && move.lower < move.upper;
    return isGuess ? Scores.toScore(side * value(move)) : tree.scale.toScore(side * value(move));
  }

  /** For the mover: certain if it is a win or a loss, and otherwise the mean result. */
  private long value(Move move) {
    double mean = side * tree.mean(visits(move) > 0 ? move.node : Tree.ROOT);
    return Math.max(move.lower, Math.min(move.upper, Scores.of(mean)));
  }

  /**
   * The moves to play, the best first: wins, then moves by their visits, then those that are known
   * to be no better than another, losses last. But sure points go before a move that looks worse.
   */
  private List<Move> byEstimate() {
    Comparator<Move> byCertainty = Comparator.comparingLong(this::certainty).reversed();
    Comparator<Move> byVisits =
        Comparator.comparingLong(this::visits).thenComparingLong(this::value).reversed();
    List<Move> order = new ArrayList<>(byProof);
    order.sort(byCertainty.thenComparing(byVisits).thenComparing(byTies));
    // A move that was never expanded might lose at once, so it leads only if the rest are worse.
    Move favourite =
        Collections.min(
            order, byCertainty.thenComparing(move -> !textbook && !tree.isExpanded(move.node)));
    Move safest = byProof.get(0);
    boolean playsSafe = !Scores.isLoss(safest.lower) && safest.lower >= value(favourite);
    int first = playsSafe ? safest.index : favourite.index;
    order.sort(Comparator.comparing(move -> move.index != first));
    return order;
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
  private <M> List<M> line(Game<M> game, Move first, boolean solved) {
    List<M> line = new ArrayList<>();
    line.add(game.rootMove(first.index));
    long move = walk.find(Tree.ROOT, first.node);
    try {
      int node = first.node;
      for (int next; (next = expected(node, solved)) != Tree.NONE && hasTime(); node = next) {
        walk.position.play((int) move); // It is not counted, since no limit may stop an answer.
        walk.add((int) move, Mast.NO_MOVE);
        move = walk.find(node, next);
        if (move == Walk.NOT_FOUND) {
          break;
        }
        line.add(game.userMove(walk.ply, (int) move));
      }
    } finally {
      walk.retreatTo(0);
    }
    return line;
  }

  /**
   * The child that makes good what is certain of the node, or else the most visited, or none. A
   * solved line has only moves that are known to keep the score.
   */
  private int expected(int node, boolean solved) {
    int mover = tree.side(node);
    if (mover == 0) {
      return Tree.NONE;
    }
    if (tree.isDecided(node)) {
      int surest = tree.surestChild(node);
      boolean isExact = Scores.sooner(tree.atLeast(surest, mover), -1) == tree.atMost(node, mover);
      return tree.isDecided(surest) && (isExact || !solved) ? surest : Tree.NONE;
    }
    int best = Tree.NONE;
    long mostVisits = 0;
    for (int child = tree.firstChild(node); child < tree.end(node); child++) {
      if (tree.visits(child) > mostVisits && !tree.isClosed(child)) {
        best = child;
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
