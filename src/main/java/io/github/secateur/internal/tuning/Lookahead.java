package io.github.secateur.internal.tuning;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * An alpha-beta search of a ply or two, with quiescence. Self-play makes millions of them, and a
 * searcher would spend more on its tables, limits and result than on so few nodes.
 */
class Lookahead<S> {
  /** A move that the cursor has just listed, and its score for MAX. */
  record Choice(int move, double score) {}

  private static final double WIN = Double.POSITIVE_INFINITY;
  // Of more moves than this, only the most promising are tried, with all that promise as much.
  private static final int WIDTH = 32;
  // Quiescence ends at either of these. The nodes are counted for each move at the root.
  private static final int MOST_PLIES_PAST_HORIZON = 12;
  private static final int MOST_NODES = 500;

  private final Evaluator<S> evaluator;
  private final int depth;
  private final boolean rollsShow;
  private int nodes;

  Lookahead(Evaluator<S> evaluator, int depth, boolean rollsShow) {
    this.rollsShow = rollsShow;
    this.evaluator = evaluator;
    this.depth = depth;
  }

  Choice choose(GameCursor<S, ?> game, SplittableRandom random) {
    MoveList moves = Rules.legal(game);
    boolean isMax = game.player() == Player.MAX;
    // Of equal moves the first is kept, so the first is drawn by lot.
    int first = random.nextInt(moves.size());
    int bestMove = moves.get(first);
    double best = isMax ? -WIN : WIN;
    int leastPromise = leastPromise(game, moves);
    for (int i = first; i < first + moves.size(); i++) {
      int move = moves.get(i < moves.size() ? i : i - moves.size());
      if ((moves.size() <= WIDTH || game.promise(move) >= leastPromise)
          && game.losesWithin(move) == 0) {
        nodes = 0;
        game.play(move);
        double value = value(game, depth - 1, isMax ? best : -WIN, isMax ? WIN : best);
        game.undo(move);
        if (isMax ? value > best : value < best) {
          best = value;
          bestMove = move;
        }
      }
    }
    return new Choice(bestMove, best);
  }

  private static int leastPromise(Position game, MoveList moves) {
    if (moves.size() <= WIDTH) {
      return Integer.MIN_VALUE;
    }
    int[] promises = new int[moves.size()];
    Arrays.setAll(promises, i -> game.promise(moves.get(i)));
    Arrays.sort(promises);
    return promises[promises.length - WIDTH];
  }

  /** Whether a search that ended here would settle for the evaluation. */
  boolean isQuiet(GameCursor<S, ?> game) {
    if (!game.mayStandPat(0)) {
      return false;
    }
    MoveList noisy = new MoveList();
    game.noisyMoves(noisy, 0);
    nodes = 0;
    return noisy.size() == 0 || value(game, 0, -WIN, WIN) == evaluator.evaluate(game.state());
  }

  private double value(GameCursor<S, ?> game, int depth, double alpha, double beta) {
    Outcome outcome = game.outcome();
    if (outcome.isOver()) {
      return outcome.value();
    }
    if (game.player() == Player.CHANCE) {
      return average(game, depth);
    }
    if (depth <= 0 && (++nodes > MOST_NODES || -depth == MOST_PLIES_PAST_HORIZON)) {
      return evaluator.evaluate(game.state());
    }
    boolean isMax = game.player() == Player.MAX;
    double best = isMax ? -WIN : WIN;
    MoveList moves = new MoveList();
    if (depth > 0) {
      game.moves(moves);
    } else if (game.mayStandPat(-depth)) {
      best = evaluator.evaluate(game.state());
      if (isMax ? best < beta : best > alpha) {
        game.noisyMoves(moves, -depth);
      }
    } else {
      game.forcedReplies(moves, -depth);
      if (moves.size() == 0) {
        game.moves(moves);
      }
    }
    for (int i = 0; i < moves.size() && (isMax ? best < beta : best > alpha); i++) {
      int move = moves.get(i);
      game.play(move);
      best =
          isMax
              ? Math.max(best, value(game, depth - 1, Math.max(alpha, best), beta))
              : Math.min(best, value(game, depth - 1, alpha, Math.min(beta, best)));
      game.undo(move);
    }
    return best;
  }

  /** The mean over chance's moves. At the horizon, one stands for all if they do not show. */
  private double average(GameCursor<S, ?> game, int depth) {
    MoveList moves = Rules.legal(game);
    double weights = 0;
    double sum = 0;
    for (int i = 0; i < (rollsShow || depth > 0 ? moves.size() : 1); i++) {
      int move = moves.get(i);
      double weight = game.weight(move);
      game.play(move);
      sum += weight * game.range().clamp(value(game, depth, -WIN, WIN));
      game.undo(move);
      weights += weight;
    }
    return sum / weights;
  }
}
