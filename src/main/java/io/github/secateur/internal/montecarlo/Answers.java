package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.MoveList;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an answer of the standings, with lines from the tree of the thread that asks. */
final class Answers<M> {
  /** Following a line takes the game's time, of which a search that must stop has little. */
  private static final long NANOS_FOR_LAST_LINES = 200_000;

  private final Game<M> game;
  private final Budget budget;
  private final Walk walk;
  private final Tree tree;
  private final TieOrder ties;
  private long deadline = Long.MAX_VALUE;

  Answers(Game<M> game, Budget budget, Grower grower) {
    this.game = game;
    this.budget = budget;
    this.walk = grower.walk;
    this.tree = grower.memory.tree;
    this.ties = new TieOrder(budget);
  }

  Answer<M> from(Standings standings, int depth) {
    boolean solved = standings.openQuestion(budget.rankedMoves(), ties) == null;
    Integer[] order = solved ? standings.byProof(ties) : standings.byEstimate(ties);
    List<Line<M>> ranking = new ArrayList<>();
    int ranked = game.hasChoice() ? Math.min(budget.rankedMoves(), order.length) : 0;
    for (int rank = 0; rank < ranked; rank++) {
      int move = order[rank];
      Score score = Scores.toScore(standings.value(move));
      ranking.add(new Line<>(score, line(move, solved ? score : null), standings.visits[move]));
    }
    Score score = Scores.toScore(standings.value(order[0]));
    int shownDepth = solved ? Math.min(standings.horizon(), Limits.MAX_PLIES) : depth;
    return new Answer<>(score, ranking, shownDepth, solved, !solved);
  }

  /**
   * The play that the tree expects after one of the root's moves, up to any chance node. Given an
   * {@code exact} score, it has only moves that are known to keep it.
   */
  private List<M> line(int first, @Nullable Score exact) {
    List<M> line = new ArrayList<>();
    line.add(game.rootMove(first));
    int node = Tree.child(tree.block(Tree.ROOT), first);
    int move = walk.moves().get(first);
    try {
      while (true) {
        int index = exact == null ? expected(node) : keeping(node, line.size() + 1, exact);
        if (index < 0 || !hasTime()) {
          break;
        }
        walk.playUncounted(move);
        MoveList moves = walk.moves();
        int place = walk.find(moves, tree, tree.block(node), index);
        if (place < 0) {
          break;
        }
        move = moves.get(place);
        line.add(game.userMove(walk.ply, move));
        node = Tree.child(tree.block(node), index);
      }
    } finally {
      walk.backUpTo(0);
    }
    return line;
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

  /** The child that makes good the node's certain value, or else the most visited: -1 if none. */
  private int expected(int node) {
    int block = tree.block(node);
    int count = tree.hasChildren(node) && tree.side(block) != 0 ? tree.children(block) : 0;
    int best = -1;
    long mostVisits = 0;
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      if (!tree.isDecided(node)) {
        if (tree.visits(child) > mostVisits && !tree.isClosed(child)) {
          best = i;
          mostVisits = tree.visits(child);
        }
      } else if (tree.isDecided(child) && certain(node) == Scores.sooner(certain(child), -1)) {
        return i;
      }
    }
    return best;
  }

  /** A child, so many plies from the root, that assures the mover of {@code exact}: -1 if none. */
  private int keeping(int node, int plies, Score exact) {
    int block = tree.block(node);
    int side = tree.hasChildren(node) ? tree.side(block) : 0;
    for (int i = 0; side != 0 && i < tree.children(block); i++) {
      int child = Tree.child(block, i);
      long assured = side > 0 ? tree.lower(child) : tree.upper(child);
      if (tree.isDecided(child) && Scores.toScore(Scores.sooner(assured, -plies)).equals(exact)) {
        return i;
      }
    }
    return -1;
  }

  private long certain(int decided) {
    return Scores.isLoss(tree.upper(decided)) ? tree.upper(decided) : tree.lower(decided);
  }
}
