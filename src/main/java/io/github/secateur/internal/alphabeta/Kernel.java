package io.github.secateur.internal.alphabeta;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.BusyMoves;
import io.github.secateur.internal.negamax.ChanceNode;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.platform.Platform;
import io.github.secateur.internal.table.Entry;

/**
 * The exact search loop: fail-soft negamax alpha-beta, on {@link Scores} for the mover. The inner
 * loop makes all of its calls to the game from this class.
 *
 * <p>This class is {@linkplain Platform#copyOf copied}, so it may have no lambda or nested class.
 */
final class Kernel extends AbstractKernel {
  private static final int SLIGHT_WORK = 8;

  private final Evaluator<Position> evaluator;
  private final KnownBounds known;
  private final MoveHistory history;

  private boolean hasPassedHorizon;

  Kernel(Game<?> game, Setup setup, Mode mode, int thread) {
    super(game, setup, mode, thread);
    this.evaluator = game.evaluator();
    this.known = new KnownBounds(guard.allowsChance());

    this.history = new MoveHistory(game.moveIdentityMask());
  }

  @Override
  public Value valueAfter(Frame node, int index, int depth, long alpha, long beta) {
    // The JIT compiler does not inline childOf, so its usual case is spelt out.
    Frame child = node.child != null ? node.child : childOf(node);
    int move = node.moves.get(index);
    position.play(move);
    node.played(move);
    Value value =
        feed == null
            ? value(child, node.side, depth, alpha, beta)
            : visit(index, child, node.side, depth, alpha, beta);
    node.undone();
    position.undo(move);
    return value;
  }

  @Override
  Value visit(int index, Frame node, int side, int depth, long alpha, long beta) {
    ObserverFeed<?> observer = feed;
    if (observer == null) {
      return value(node, side, depth, alpha, beta);
    }
    observer.enter(index, side, alpha, beta);
    Value value = value(node, side, depth, alpha, beta);
    long score = value.score;
    observer.exit(side, score > alpha ? score : -Scores.OPEN, score < beta ? score : Scores.OPEN);
    return value;
  }

  private Value value(Frame node, int side, int depth, long alpha, long beta) {
    meter.countNode();
    node.value.forgetLine();
    Outcome outcome = position.outcome();
    if (outcome.isOver()) {
      return node.value.is(side * observed(ending(outcome, node.ply)), 0);
    }
    // The game says who moves, so the point of view turns only if the mover has changed.
    node.setPlayer(position.player());
    boolean turns = node.side != side;
    long low = turns ? -beta : alpha;
    long high = turns ? -alpha : beta;
    boolean standsPat = depth <= 0 && !node.isChance && position.mayStandPat(-depth);
    Value value =
        standsPat
            ? quiesce(node, depth, low, high)
            : isSlight(node, depth)
                ? searchPlainly(node, low, high)
                : search(node, depth, low, high);
    value.score = turns ? -value.score : value.score;
    return value;
  }

  private long observed(long leafScore) {
    if (feed != null) {
      feed.evaluate(leafScore);
    }
    return leafScore;
  }

  /** Quiescence search: at the horizon, the mover stands pat or plays a noisy move. */
  private Value quiesce(Frame node, int depth, long alpha, long beta) {
    long evaluation = Scores.of(guard.evaluation(evaluator.evaluate(position)));
    meter.countEvaluation();
    Value standing = node.value.is(node.side * observed(evaluation), Value.ONE_DEPTH);
    node.moves.clear();
    if (standing.score < beta
        || feed != null) { // An observer also sees the moves that are cut off.
      position.noisyMoves(node.moves, -depth);
    }
    if (node.moves.size() == 0) {
      return standing;
    }
    if (feed != null) {
      feed.expand(node);
    }
    hasPassedHorizon = true;
    node.order.putAll(node.moves.size());
    return searchMoves(node, NO_HASH, depth, alpha, beta, standing);
  }

  /**
   * Whether so little lies under the position that hints and the table cost more than they save.
   * They always pay under chance, where lines cross so often, and before quiescence.
   */
  private boolean isSlight(Frame node, int depth) {
    return depth == 1
        && node.usualWork < SLIGHT_WORK
        && !hasPassedHorizon
        && feed == null
        && !guard.allowsChance()
        && isLargeSearch();
  }

  /** Searches the last ply in the game's order, but for the place that was best here last time. */
  private Value searchPlainly(Frame node, long alpha, long beta) {
    long nodesBefore = meter.nodes();
    node.moves.clear();
    position.moves(node.moves);
    guard.checkMoves(node.moves.size());
    node.order.putUnranked(node.moves.size(), node.best);
    Value value = searchMoves(node, NO_HASH, 1, alpha, beta, node.value.is(-Scores.OPEN, 0));
    node.took(meter.nodes() - nodesBefore);
    return value;
  }

  private Value search(Frame node, int depth, long alpha, long beta) {

    long hash = NO_HASH;
    if (mode != Mode.TEXTBOOK && depth > 0) {
      // 1. What is known without searching may settle it.
      known.reset(depth, node.ply);
      known.ask(node.side, beta);
      position.bounds(known);
      known.resolve(node.side);
      if (known.lower >= beta) {
        return node.value.is(known.lower, known.lowerHoldsFrom);
      }
      if (known.upper <= alpha) {
        return node.value.is(known.upper, known.upperHoldsFrom);
      }

      // 2. So may an earlier search of this position.
      hash = hash(node);
      if (hash != NO_HASH) {
        Entry cached = table().probe(node, hash, depth);
        if (cached.lower >= beta || cached.upper <= alpha || cached.lower == cached.upper) {
          return node.value.is(
              cached.lower >= beta ? cached.lower : cached.upper, cached.holdsFrom);
        }
        node.best = cached.move;
      }
    }

    // 3. Search the moves, the likeliest first.
    long nodesBefore = meter.nodes();
    node.moves.clear();
    position.moves(node.moves);
    guard.checkMoves(node.moves.size());
    Value value;
    if (node.isChance) {
      ChanceNode chance = weigh(node);
      if (feed != null) {
        feed.expand(node, chance.weights());
      }
      value = chance.average(depth, alpha, beta);
    } else {
      Value ruledOut = queueMoves(node, depth, alpha);
      if (hash != NO_HASH) {
        node.order.prefer(node.best);
      }
      value = searchMoves(node, hash, depth, alpha, beta, ruledOut);
    }

    // 4. Remember what that showed.

    if (hash != NO_HASH) {
      long lower = value.score > alpha ? value.score : -Scores.OPEN;
      long upper = value.score < beta ? value.score : Scores.OPEN;
      table().store(node, hash, depth, lower, upper, value.holdsFrom, meter.nodes() - nodesBefore);
    }
    return value;
  }

  /** Searches the queued moves. {@code others} is the value of the mover's other choices. */
  private Value searchMoves(Frame node, long hash, int depth, long alpha, long beta, Value others) {
    boolean shares = hash != NO_HASH && node.usualWork >= BusyMoves.FROM_WORK;
    BusyMoves busy = shares ? setup.busy() : null;
    if (busy != null) {
      node.share(hash, depth, alpha, beta);
    }

    long best = others.score;
    int holdsFrom = others.holdsFrom;
    for (int tried = 0; best < beta; tried++) {
      int index = nextMove(node);
      if (index == MoveOrder.NONE) {
        break;
      }

      // a. Past the first move, leave for later what another thread is already searching.
      if (busy != null && tried > 0 && busy.enter(hash, index, thread) && node.order.defer(index)) {
        continue;
      }

      // b. Principal variation search: a null window shows soonest that a later move is worse.
      long floor = Math.max(alpha, best);
      long ceiling = tried > 0 && depth > 1 && mode == Mode.CACHED ? floor + 1 : beta;
      Value child = valueAfter(node, index, depth - 1, floor, ceiling);
      if (child.score >= ceiling && child.score < beta) {
        child = valueAfter(node, index, depth - 1, child.score - 1, beta);
      }
      long score = child.score;
      if (busy != null) {
        busy.leave(hash, index);
      }

      // c. Take in the result. A cutoff rests on one move, anything else on them all.
      holdsFrom = score >= beta ? child.holdsFrom + 1 : Math.max(holdsFrom, child.holdsFrom + 1);

      if (score > floor && depth > 0) {
        node.best = index;
        if (score < beta) {
          node.value.extendLine(node.move, child);
        } else {
          history.reward(node, depth);
        }
      }
      best = Math.max(best, score);
    }
    node.isShared = false;
    return node.value.is(best, depth > 0 ? holdsFrom : Value.ONE_DEPTH);
  }

  /**
   * Queues the moves, but for those that the game says lose too soon to beat {@code alpha}. Returns
   * the most that those are worth.
   */
  private Value queueMoves(Frame node, int depth, long alpha) {
    if (feed != null) {
      feed.expand(node);
    }
    MoveList moves = node.moves;
    if (mode == Mode.TEXTBOOK || depth <= 0) {
      node.order.putAll(moves.size());
      return node.value.is(-Scores.OPEN, 0);
    }
    node.order.reset(moves.size());
    int hopeless = Math.min(depth, Scores.longestLossAtMost(alpha, node.ply));
    int longest = 0;
    int queued = 0;
    for (int index = 0; index < moves.size(); index++) {
      int plies = position.losesWithin(moves.get(index));
      int skip = (-plies & ~(hopeless - plies)) >>> 31; // 1 if 0 < plies <= hopeless, else 0
      longest = Math.max(longest, plies * skip);
      node.order.put(queued, index);
      queued += 1 - skip;
    }
    node.order.setSize(queued);
    return node.value.is(longest == 0 ? -Scores.OPEN : node.ply + longest - Scores.WIN, longest);
  }

  @Override
  protected int nextMove(Frame node) {
    MoveOrder order = node.order;
    if (mode != Mode.TEXTBOOK && order.wantsRanking()) {
      boolean learns = isLargeSearch();
      for (int place = order.firstUnsearched(); place < order.size(); place++) {
        int move = node.moves.get(order.indexAt(place));
        int promise = position.promise(move);
        order.rank(place, promise, learns && promise == 0 ? history.rank(node, move) : 0);
      }
    }
    return order.next();
  }

  @Override
  long hash(Frame node) {
    long key = position.key();
    return key != GameState.NO_KEY || mode == Mode.CACHED ? hash(node, key) : NO_HASH;
  }
}
