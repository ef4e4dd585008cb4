package io.github.secateur.internal.selective;

import io.github.secateur.Evaluator;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.BusyMoves;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.negamax.Worker;
import io.github.secateur.internal.platform.Platform;
import io.github.secateur.internal.table.Entry;

/**
 * The selective search loop: principal variation search that prunes and reduces as boldly as its
 * {@link Pruning} allows. Scores are fail-soft, and for the mover.
 *
 * <p>Nothing here may make up a win or a loss. So a position is pruned only under a null window on
 * a number, and a move only once another is known not to lose.
 *
 * <p>This class is {@linkplain Platform#copyOf copied}, so it may have no lambda or nested class.
 */
final class SelectiveWorker extends Worker {
  private static final long NO_EVALUATION = -Scores.OPEN;

  /** Past the horizon, the search of a threat's answers ends after a good one and so many bad. */
  private static final int MOST_FAILED_EVASIONS = 2;

  private final Evaluator<Position> evaluator;
  private final KnownBounds known;
  private final Transpositions table;
  private final Pruning pruning;
  private final Dice dice;

  /** The mover's static evaluation at each ply of the current line. */
  private final long[] evaluations = new long[Limits.MAX_PLIES + 1];

  private int rootDepth;

  SelectiveWorker(Game<?> game, Setup setup, int thread) {
    super(game, setup, thread);
    this.evaluator = game.evaluator();
    this.known = new KnownBounds(guard.allowsChance());
    this.table = new Transpositions(setup.tables());
    this.pruning = Pruning.of(this);
    this.dice = new Dice(this, pruning);
    evaluations[0] = NO_EVALUATION;
    pruning.beginSearch();
  }

  @Override
  protected Value searchRootMove(int index, int depth, long alpha, long beta) {
    rootDepth = depth;
    return super.searchRootMove(index, depth, alpha, beta);
  }

  @Override
  public Value valueAfter(Frame node, int index, int depth, long alpha, long beta) {
    // The JIT compiler does not inline childOf, so its usual case is spelt out.
    Frame child = node.child != null ? node.child : childOf(node);
    int move = node.moves.get(index);
    position.play(move);
    node.played(move);
    Value value = value(child, node.side, depth, alpha, beta);
    node.undone();
    position.undo(move);
    return value;
  }

  /** The value of the current position for {@code side}, who need not be the one to move. */
  private Value value(Frame node, int side, int depth, long alpha, long beta) {
    meter.countNode();
    node.value.forgetLine();
    Outcome outcome = position.outcome();
    if (outcome.isOver()) {
      return node.value.is(side * ending(outcome, node.ply), 0);
    }
    node.setPlayer(position.player());
    evaluations[node.ply] = NO_EVALUATION;
    boolean turns = node.side != side;
    long low = turns ? -beta : alpha;
    long high = turns ? -alpha : beta;
    Value value = depth > 0 ? search(node, depth, low, high) : quiesce(node, depth, low, high);
    value.score = turns ? -value.score : value.score;
    return value;
  }

  private Value search(Frame node, int depth, long alpha, long beta) {
    // 1. Mate distance pruning, and the game's own bounds.
    known.reset(depth, node.ply);
    known.takeEveryWin();
    known.ask(node.side, beta);
    position.bounds(known);
    known.resolve(node.side);
    if (known.lower >= beta) {
      return node.value.is(known.lower, known.lowerHoldsFrom);
    }
    if (known.upper <= alpha) {
      return node.value.is(known.upper, known.upperHoldsFrom);
    }

    // 2. The transposition table. An estimate would cut the principal variation short.
    boolean isPv = alpha + 1 < beta;
    long hash = hash(node, position.key());
    Entry cached = table.probe(node, hash, depth);
    if ((cached.lower >= beta || cached.upper <= alpha || cached.lower == cached.upper)
        && (!isPv || cached.holdsFrom < Value.ONE_DEPTH || guard.allowsChance())) {
      return node.value.is(cached.lower >= beta ? cached.lower : cached.upper, cached.holdsFrom);
    }
    node.best = cached.move;

    // 3. A chance node averages its outcomes.
    if (node.isChance) {
      long nodesBefore = meter.nodes();
      Value average = dice.average(node, depth, alpha, beta);
      table.store(node, hash, depth, average, alpha, beta, meter.nodes() - nodesBefore);
      return average;
    }

    // 4. Any proof of a win or a loss will do, unless the window asks whether it comes sooner.
    long lower = Math.max(known.lower, cached.lower);
    long upper = Math.min(known.upper, cached.upper);
    if (Scores.isWin(lower) && lower > alpha) {
      return estimate(node, lower);
    }
    if (Scores.isLoss(upper) && upper < beta) {
      return estimate(node, upper);
    }

    // 5. The static evaluation, which is no guide where the mover may not stand pat.
    long evaluation = position.mayStandPat(0) ? evaluate(node) : NO_EVALUATION;
    boolean looksGood = evaluation >= beta;
    int positionCase = Pruning.NO_CASE;
    if (!isPv
        && Scores.isFinite(evaluation)
        && Scores.isFinite(alpha)
        && Scores.isFinite(beta)
        && !pruning.isFlat()) {
      // 6. Reverse futility pruning far above the window, and razoring far below it.
      positionCase = Pruning.positionCase(evaluation, depth, beta);
      if (pruning.isFutile(positionCase, depth)) {
        if (looksGood || standPat(node, 0, alpha, beta, evaluation).score <= alpha) {
          return estimate(node, looksGood ? beta : alpha);
        }
        positionCase = Pruning.NO_CASE;
      }

      // 7. Null move pruning.
      if (looksGood && depth > 1 && nullMoveFailsHigh(node, depth, beta)) {
        pruning.recordPosition(positionCase, false);
        return estimate(node, beta);
      }
    }

    // 8. Queue the moves that the game does not rule out. Between dice, a filter searches them.
    long nodesBefore = meter.nodes();
    Value ruledOut = queueMoves(node, alpha);
    long best = ruledOut.score;
    int holdsFrom = ruledOut.holdsFrom;
    if (dice.filters(node, depth)) {
      best = dice.bestOfFiltered(node, depth, alpha, beta, best);
      holdsFrom = Value.ONE_DEPTH;
      node.order.dropRest();
    } else {
      node.order.prefer(node.best);
    }
    BusyMoves others = node.usualWork >= BusyMoves.FROM_WORK ? setup.busy() : null;
    for (int tried = 0; best < beta; tried++) {
      int index = nextMove(node);
      if (index == MoveOrder.NONE) {
        break;
      }
      long floor = Math.max(alpha, best);
      int newDepth = depth - 1;
      int reduction = 0;
      int moveCase = Pruning.NO_CASE;
      boolean isOnlyMove = node.order.size() == 1;
      if (isOnlyMove || position.isForcing(node.moves.get(index))) {
        // 9. Extend an only move, and a forcing one on the principal variation.
        newDepth += (isOnlyMove || isPv) && mayExtend(node, index, depth) ? 1 : 0;
      } else if (tried > 0) {
        moveCase = Pruning.moveCase(evaluation, depth, floor, tried, node.order.lastRank());
        if (!pruning.isFlat()) {
          // 10. Late move pruning. After chance the order is too poor a guide for that.
          if (best > -Scores.INFINITY
              && !(isPv && Dice.followsChance(node))
              && Scores.isFinite(floor)
              && pruning.prunesLateMove(moveCase, depth, tried, isPv)) {
            best = floor;
            holdsFrom = Value.ONE_DEPTH;
            node.order.dropRest();
            continue;
          }

          // 11. Late move reduction.
          reduction = pruning.lateMoveReduction(moveCase, depth, node.order.size() - tried);
        }
      }

      // 12. Past the first move, leave for later what another thread is already searching.
      if (others != null
          && tried > 0
          && others.enter(hash, index, thread)
          && node.order.defer(index)) {
        continue;
      }

      // 13. Search a late move in a null window, then again in full if it proves better.
      long ceiling = tried > 0 && depth > 1 ? floor + 1 : beta;
      Value child = valueAfter(node, index, newDepth - reduction, floor, ceiling);
      if (reduction > 0 && child.score > floor) {
        child = valueAfter(node, index, newDepth, floor, ceiling);
      }
      if (child.score >= ceiling && child.score < beta) {
        child = valueAfter(node, index, newDepth, floor, beta);
      }
      if (others != null) {
        others.leave(hash, index);
      }

      // 14. Take in the result. A cutoff rests on one move, anything else on them all.
      long score = child.score;
      holdsFrom = score >= beta ? child.holdsFrom + 1 : Math.max(holdsFrom, child.holdsFrom + 1);
      pruning.recordMove(moveCase, depth, score, floor);
      if (score > floor) {
        node.best = index;
        if (score < beta) {
          node.value.extendLine(node.move, child);
        } else {
          pruning.ratings.recordCutoff(node, depth);
        }
      }
      if (score == Scores.win(node.ply + 1)) {
        pruning.ratings.recordGain(node, Double.POSITIVE_INFINITY); // It is never evaluated.
      }
      best = Math.max(best, score);
    }

    // 15. Remember what the search showed.
    pruning.recordPosition(positionCase, (best >= beta) != looksGood);
    Value value = node.value.is(best, holdsFrom);
    table.store(node, hash, depth, value, alpha, beta, meter.nodes() - nodesBefore);
    return value;
  }

  /** Not before chance: a line that sees one turn more than the others would skew the average. */
  private boolean mayExtend(Frame node, int index, int depth) {
    return node.ply + depth < 2 * rootDepth
        && !(guard.allowsChance() && playerAfter(node, index) == Player.CHANCE);
  }

  /** Quiescence search, at the horizon and past it. */
  private Value quiesce(Frame node, int depth, long alpha, long beta) {
    if (node.isChance) {
      return dice.average(node, depth, alpha, beta);
    }
    if (position.mayStandPat(-depth)) {
      return standPat(node, depth, alpha, beta, evaluate(node));
    }
    node.moves.clear();
    position.forcedReplies(node.moves, -depth);
    if (node.moves.size() == 0) {
      listMoves(node);
      return bestListed(node, depth, alpha, beta, -Scores.OPEN);
    }
    // The replies that are not forced are taken to be worth little, but not to lose.
    Range range = position.range();
    return bestListed(
        node, depth, alpha, beta, Scores.of(node.side > 0 ? range.min() : -range.max()));
  }

  /** The mover takes the evaluation, or plays a noisy move. */
  private Value standPat(Frame node, int depth, long alpha, long beta, long evaluation) {
    node.moves.clear();
    if (evaluation < beta) {
      position.noisyMoves(node.moves, -depth);
    }
    return node.moves.size() == 0
        ? estimate(node, evaluation)
        : bestListed(node, depth, alpha, beta, evaluation);
  }

  /** The best of the frame's moves past the horizon, and of other choices worth {@code others}. */
  private Value bestListed(Frame node, int depth, long alpha, long beta, long others) {
    node.order.putAll(node.moves.size());
    long best = others;
    for (int failures = 0; best < beta && failures < MOST_FAILED_EVASIONS; ) {
      int index = nextMove(node);
      if (index == MoveOrder.NONE) {
        break;
      }
      long score = valueAfter(node, index, depth - 1, Math.max(alpha, best), beta).score;
      best = Math.max(best, score);
      failures += Scores.isLoss(score) && !Scores.isLoss(best) ? 1 : 0;
    }
    return estimate(node, best);
  }

  private static Value estimate(Frame node, long score) {
    return node.value.is(score, Value.ONE_DEPTH);
  }

  /** Evaluates the position for its mover, and notes what the move to it has gained. */
  private long evaluate(Frame node) {
    long evaluation = node.side * Scores.of(guard.evaluation(evaluator.evaluate(position)));
    meter.countEvaluation();
    evaluations[node.ply] = evaluation;
    Frame parent = node.parent;
    if (parent != null && Scores.isFinite(evaluations[parent.ply]) && !parent.isSkipping) {
      double after = Scores.toDouble(node.side == parent.side ? evaluation : -evaluation);
      double before = Scores.toDouble(evaluations[parent.ply]);
      pruning.ratings.recordGain(parent, after - before);
    }
    return evaluation;
  }

  /** Whether a much shallower search reaches {@code beta} even though the mover passes. */
  private boolean nullMoveFailsHigh(Frame node, int depth, long beta) {
    Frame child = childOf(node);
    if ((node.parent != null && node.parent.isSkipping) || !position.trySkipTurn()) {
      return false;
    }
    node.played(0);
    node.isSkipping = true;
    long score = value(child, node.side, Math.max(0, depth - 3 - depth / 4), beta - 1, beta).score;
    node.isSkipping = false;
    node.undone();
    position.undoSkipTurn();
    return score >= beta;
  }

  /** Queues the moves but for those that the game says lose, and returns what those are worth. */
  private Value queueMoves(Frame node, long alpha) {
    MoveList moves = node.moves;
    moves.clear();
    position.moves(moves);
    guard.checkMoves(moves.size());
    node.order.reset(moves.size());
    int longest = 0;
    int queued = 0;
    for (int index = 0; index < moves.size(); index++) {
      int plies = position.losesWithin(moves.get(index));
      if (plies > 0 && plies <= Limits.MAX_PLIES - node.ply) {
        longest = Math.max(longest, plies);
      } else {
        node.order.put(queued++, index);
      }
    }
    node.order.setSize(queued);
    return node.value.is(
        longest == 0 ? -Scores.OPEN : node.ply + longest - Scores.WIN,
        longest > Scores.longestLossAtMost(alpha, node.ply) ? Value.ONE_DEPTH : longest);
  }

  /** Orders by the game's promise, or else by what has been learned of the moves. */
  @Override
  protected int nextMove(Frame node) {
    MoveOrder order = node.order;
    if (order.wantsRanking()) {
      for (int place = order.firstUnsearched(); place < order.size(); place++) {
        int move = node.moves.get(order.indexAt(place));
        int promise = position.promise(move);
        pruning.hasSeenPromise |= promise != 0;
        order.rank(place, promise, promise != 0 ? 0 : pruning.ratings.rank(node, move));
      }
    }
    return order.next();
  }

  @Override
  protected int tableMove(Frame node, int depth) {
    return table.probe(node, hash(node, position.key()), depth).move;
  }
}
