package io.github.secateur.internal.negamax;

import io.github.secateur.Line;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Stopped;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns ranked root moves into lines. Null windows and table hits leave no line behind, so a line
 * is finished here: each further move is proved to keep the value, mostly from the table, within a
 * small share of the search's own cost.
 */
public final class BestLines<M> {
  private static final int FREE_NODES = 1000;
  private static final int SHARE_OF_SEARCH = 16;

  private final Game<M> game;
  private final Worker worker;
  private final int depth;

  public BestLines(Game<M> game, Worker worker, int depth) {
    this.game = game;
    this.worker = worker;
    this.depth = depth;
  }

  /** {@code finish} is false where only the moves that are known already are wanted. */
  public List<Line<M>> of(List<? extends RootMove> ranking, boolean finish) {
    long nodes = worker.meter.nodes();
    worker.meter.capNodes(finish ? nodes + FREE_NODES + nodes / SHARE_OF_SEARCH : nodes);
    List<Line<M>> lines = new ArrayList<>(ranking.size());
    for (RootMove move : ranking) {
      long value = worker.root.side * move.lower;
      List<M> line = new ArrayList<>();
      try {
        follow(worker.root, move.index, move.line, value, line);
      } catch (Stopped | NoEvaluationException cannotGoOn) {
        // The moves found so far stand.
      } finally {
        worker.backUpToRoot();
      }
      lines.add(new Line<>(Scores.toScore(value), line));
    }
    worker.meter.capNodes(Long.MAX_VALUE);
    return lines;
  }

  /** Adds the move at {@code index} and what follows to {@code line}. {@code value} is for MAX. */
  private void follow(Frame node, int index, int[] known, long value, List<M> line) {
    line.add(game.userMove(node.ply, node.moves.get(index)));
    Frame child = worker.play(node, index);
    if (child.ply == depth || !game.hasChoice()) {
      return;
    }
    int[] order = worker.orderedMoves(child, depth - child.ply);
    for (int i = 0; child.ply < known.length && i < order.length; i++) {
      if (child.moves.get(i) == known[child.ply]) { // Unless the game lists its moves anew.
        follow(child, i, known, value, line);
        return;
      }
    }
    long target = child.side * value;
    long best = -Scores.OPEN;
    int bestIndex = order[0];
    // No move beats an exact value, so one that reaches it keeps it. If a loss comes sooner than
    // was said, none reaches it, and the line takes the longest defence.
    for (int i = 0; i < order.length && best < target; i++) {
      long score =
          worker.valueAfter(child, order[i], depth - child.ply - 1, target - 1, target).score;
      bestIndex = score > best ? order[i] : bestIndex;
      best = Math.max(best, score);
    }
    follow(child, bestIndex, Value.NO_LINE, value, line);
  }
}
