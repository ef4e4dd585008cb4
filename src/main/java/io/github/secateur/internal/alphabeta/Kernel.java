package io.github.secateur.internal.alphabeta;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.platform.Platform;
import io.github.secateur.internal.table.Entry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The one search loop: fail-soft negamax alpha-beta, on {@link Scores} for the mover. The inner
 * loop makes all of its calls to the game from this class.
 *
 * <p>This class is {@linkplain Platform#copyOf copied}, so it may have no lambda or nested class.
 */
final class Kernel extends AbstractKernel {
  private static final int SLIGHT_WORK = 8;

  private final Evaluator<Position> evaluator;
  private final KnownBounds known;
  private final MoveHistory history;
  private final @Nullable Selectivity selectivity;
  private @Nullable ChanceNode[] chanceNodes = {};
  private boolean hasPassedHorizon;

  Kernel(Game<?> game, Setup setup, int thread) {
    super(game, setup, thread);
    this.evaluator = game.evaluator();
    this.known = new KnownBounds(guard.allowsChance());
    this.selectivity =
        mode == Mode.SELECTIVE ? new Selectivity(this, setup.tables().lessons(thread)) : null;
    this.history = new MoveHistory(game.moveIdentityMask());
  }

  @Override
  Value valueAfter(Frame node, int index, int depth, long alpha, long beta) {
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
    node.forgetLine();
    Outcome outcome = position.outcome();
    if (outcome.isOver()) {
      return node.value.is(side * ending(outcome, node.ply), 0);
    }
    // The game says who moves, so the point of view turns only if the mover has changed.
    node.setPlayer(position.player());
    boolean turns = node.side != side;
    long low = turns ? -beta : alpha;
    long high = turns ? -alpha : beta;
    boolean standsPat = depth <= 0 && !node.isChance && position.mayStandPat(-depth);
    Value value =
        standsPat
            ? quiesce(node, depth, low, high, evaluate(node))
            : isSlight(node, depth)
                ? searchPlainly(node, low, high)
                : search(node, depth, low, high);
    value.score = turns ? -value.score : value.score;
    return value;
  }

  private long ending(Outcome outcome, int ply) {
    long score =
        outcome.isWinFor(Player.MAX)
            ? Scores.WIN - ply
            : outcome.isWinFor(Player.MIN) ? ply - Scores.WIN : Scores.of(guard.points(outcome));
    meter.countEnding();
    if (feed != null) {
      feed.evaluate(score);
    }
    return score;
  }

  @Override
  Value quiesce(Frame node, int depth, long alpha, long beta, long evaluation) {
    Value standing = node.value.is(evaluation, Value.ONE_DEPTH);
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

  @Override
  long evaluate(Frame node) {
    long evaluation = Scores.of(guard.evaluation(evaluator.evaluate(position)));
    meter.countEvaluation();
    if (feed != null) {
      feed.evaluate(evaluation);
    }
    if (selectivity != null) {
      selectivity.evaluated(node, node.side * evaluation);
    }
    return node.side * evaluation;
  }

  /**
   * Whether so little lies under the position that hints and the table cost more than they save.
   * They always pay under chance, where lines cross so often, and before quiescence.
   */
  private boolean isSlight(Frame node, int depth) {
    return depth == 1
        && node.usualWork < SLIGHT_WORK
        && !hasPassedHorizon
        && selectivity == null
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
    node.evaluation = -Scores.OPEN;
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

    // 3. A selective search may foresee how it would end.
    Selectivity selective = node.isChance ? null : selectivity;
    if (selective != null && depth > 0) {
      Value foreseen = Selectivity.decided(node, known.lower, known.upper);
      if (foreseen == null && hash != NO_HASH) {
        foreseen = Selectivity.decided(node, node.cached.lower, node.cached.upper);
      }
      foreseen = foreseen != null ? foreseen : selective.foresee(node, depth, alpha, beta);
      if (foreseen != null) {
        return foreseen;
      }
    }

    // 4. Search the moves, the likeliest first.
    long nodesBefore = meter.nodes();
    node.moves.clear();
    if (selective != null && depth <= 0) {
      position.forcedReplies(node.moves, -depth);
      if (node.moves.size() > 0) {
        node.order.putAll(node.moves.size());
        return searchMoves(node, hash, depth, alpha, beta, selective.unforcedReplies(node));
      }
    }
    position.moves(node.moves);
    guard.checkMoves(node.moves.size());
    Value value;
    if (node.isChance) {
      value = chanceAt(node).average(depth, alpha, beta);
    } else {
      Value ruledOut = queueMoves(node, depth, alpha);
      if (hash != NO_HASH) {
        node.order.prefer(node.best);
      }
      value = searchMoves(node, hash, depth, alpha, beta, ruledOut);
    }

    // 5. Remember what that showed.
    if (selective != null && depth > 0) {
      selective.searched(node, value.score, beta);
    }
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
    Selectivity selective = depth > 0 ? selectivity : null;
    long best = others.score;
    int holdsFrom = others.holdsFrom;
    for (int tried = 0; best < beta; tried++) {
      int index = nextMove(node);
      if (index == MoveOrder.NONE) {
        break;
      }

      // a. A selective search looks less far down an unlikely move, or not at all.
      int reduction =
          selective == null ? 0 : selective.reduction(node, index, tried, depth, alpha, beta, best);
      if (reduction == Selectivity.SKIP) {
        best = Math.max(alpha, best);
        holdsFrom = Value.ONE_DEPTH;
        node.order.dropRest();
        continue;
      }

      // b. Past the first move, leave for later what another thread is already searching.
      if (busy != null && tried > 0 && busy.enter(hash, index, thread) && node.order.defer(index)) {
        continue;
      }

      // c. Later moves are likely worse, and a null window shows that sooner.
      long floor = Math.max(alpha, best);
      long ceiling = tried > 0 && depth > 1 && mode.countsOnCache() ? floor + 1 : beta;
      int left = depth - 1 - Math.min(reduction, 0);
      Value child = valueAfter(node, index, depth - 1 - reduction, floor, ceiling);
      if (reduction > 0 && child.score > floor) {
        child = valueAfter(node, index, left, floor, ceiling);
      }
      if (child.score >= ceiling && child.score < beta) {
        child = valueAfter(node, index, left, selective == null ? child.score - 1 : floor, beta);
      }
      long score = child.score;
      if (busy != null) {
        busy.leave(hash, index);
      }

      // d. Take in the result. A cutoff rests on one move, anything else on them all.
      holdsFrom = score >= beta ? child.holdsFrom + 1 : Math.max(holdsFrom, child.holdsFrom + 1);
      if (selective != null) {
        selective.searchedMove(node, depth, score, floor, beta);
      }
      if (score > floor && depth > 0) {
        node.best = index;
        if (score < beta) {
          node.extendLine(childOf(node));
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
    int harmless = Scores.longestLossAtMost(alpha, node.ply);
    int hopeless = selectivity == null ? Math.min(depth, harmless) : Limits.MAX_PLIES - node.ply;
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
    return node.value.is(
        longest == 0 ? -Scores.OPEN : node.ply + longest - Scores.WIN,
        longest > harmless ? Value.ONE_DEPTH : longest);
  }

  @Override
  int nextMove(Frame node) {
    MoveOrder order = node.order;
    if (mode != Mode.TEXTBOOK && order.wantsRanking()) {
      boolean learns = isLargeSearch();
      for (int place = order.firstUnsearched(); place < order.size(); place++) {
        int move = node.moves.get(order.indexAt(place));
        int promise = position.promise(move);
        int learned =
            selectivity != null
                ? selectivity.rank(node, move, promise)
                : learns && promise == 0 ? history.rank(node, move) : 0;
        order.rank(place, promise, learned);
      }
    }
    return order.next();
  }

  @Override
  long hash(Frame node) {
    long key = position.key();
    if (key != GameState.NO_KEY) {
      node.pathHash = NO_HASH;
      return Transpositions.hash(key, node);
    }
    node.pathHash = mode.countsOnCache() ? pathHash(node) : NO_HASH;
    return node.pathHash;
  }

  private ChanceNode chanceAt(Frame node) {
    if (node.ply >= chanceNodes.length) {
      chanceNodes = Arrays.copyOf(chanceNodes, 2 * node.ply + 1);
    }
    ChanceNode chance = chanceNodes[node.ply];
    if (chance == null) {
      chance = new ChanceNode(this, node);
      chanceNodes[node.ply] = chance;
    }
    return chance;
  }
}
