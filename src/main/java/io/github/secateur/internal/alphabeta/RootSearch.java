package io.github.secateur.internal.alphabeta;

import io.github.secateur.GameState;
import io.github.secateur.Line;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.negamax.BestLines;
import io.github.secateur.internal.negamax.RootMove;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.negamax.Team;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Meter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One search of one root. It first finds the best value, in any order and with any windows, and
 * only then the first move in the game's order that reaches it. So no ordering can change the move.
 */
public final class RootSearch<M> implements Deepening.DepthSearch<M> {
  private final Game<M> game;
  private final Team<AbstractKernel> team;
  private final AbstractKernel lead;
  private final TieOrder ties;
  private final Comparator<RootMove> inTieOrder;
  private final @Nullable ObserverFeed<M> feed;
  private final KnownBounds known;

  /** In the order to try them, which carries over from one depth to the next. */
  private final List<RootMove> moves = new ArrayList<>(0);

  private int depth;
  private int holdsFrom;

  /** A search within a running one, which has begun on the tables. Close it. */
  public RootSearch(Game<M> game, Setup setup, TieOrder ties) {
    this(game, setup, Mode.CACHED, ties, null);
  }

  RootSearch(Game<M> game, Setup setup, Mode mode, TieOrder ties, @Nullable ObserverFeed<M> feed) {
    this.game = game;
    this.team =
        new Team<>(game, setup, (own, thread) -> AbstractKernel.create(own, setup, mode, thread));
    this.lead = team.lead;
    this.ties = ties;
    this.inTieOrder = (one, other) -> ties.compare(one.index, other.index);
    this.known = new KnownBounds(lead.guard.allowsChance());
    this.feed = feed;
    lead.feed = feed;
  }

  /** Loads the classes that are particular to this game. */
  public static void load(Game<?> game) {
    game.load(Kernel.class);
  }

  /** The meter of the calling thread. */
  public Meter meter() {
    return lead.meter;
  }

  /** See {@link Team#close}. */
  public void close() {
    team.close();
  }

  @Override
  public boolean gainsFromShallowerDepths(int depth) {
    // Where the search sees the end of the game, shallow evaluations are no guide.
    readBounds(depth);
    return lead.mode == Mode.CACHED
        && lead.position.key() != GameState.NO_KEY
        && depth < known.ends;
  }

  @Override
  public Deepening.Found<M> toDepth(int depth) {
    this.depth = depth;
    holdsFrom = 0;
    if (feed != null) {
      feed.begin(depth);
    }
    if (depth == 0 || !game.hasChoice()) {
      Value found = team.search(AbstractKernel.ROOT, depth, -Scores.OPEN, Scores.OPEN);
      return new Deepening.Found<>(Scores.toScore(found.score), List.of(), found.holdsFrom);
    }
    if (moves.isEmpty()) {
      for (int index : lead.orderedMoves(lead.root, depth)) {
        moves.add(new RootMove(index));
      }
    }
    if (lead.mode == Mode.TEXTBOOK) {
      moves.sort(inTieOrder);
    }
    moves.forEach(RootMove::reset);
    List<RootMove> ranking = rank(lead.setup.budget().asked().rankedMoves());
    ties.ranked(ranking, move -> move.index);
    lead.feed = null; // Finishing the lines is no part of what an observer is shown.
    boolean finishes = lead.mode != Mode.TEXTBOOK && mayBeReported(ranking);
    List<Line<M>> lines = new BestLines<>(game, lead, depth).of(ranking, finishes);
    lead.feed = feed;
    if (feed != null) {
      feed.choose(ranking.get(0).index, lines.get(0).score());
    }
    return new Deepening.Found<>(lines.get(0).score(), lines, holdsFrom);
  }

  /** False for a depth that only prepares for a deeper one. */
  private boolean mayBeReported(List<RootMove> ranking) {
    Budget budget = lead.setup.budget();
    boolean maySolve = holdsFrom < Value.ONE_DEPTH || Scores.isDecisive(ranking.get(0).lower);
    return maySolve || budget.wantsEveryAnswer() || depth == Deepening.lastDepth(budget);
  }

  /** The best {@code count} moves, each with its exact value as its {@link RootMove#lower}. */
  private List<RootMove> rank(int count) {
    readBounds(depth);
    if (count > 1 && count >= moves.size()) {
      for (RootMove move : moves) {
        best(List.of(move), false);
      }
      moves.sort(Comparator.<RootMove>comparingLong(move -> -move.lower).thenComparing(inTieOrder));
      return moves;
    }
    for (int place = 0; place < count; place++) {
      best(place == 0 ? moves : moves.subList(place, moves.size()), place == 0);
    }
    return moves.subList(0, count);
  }

  /** Brings the first best of {@code candidates} to their front. */
  private void best(List<RootMove> candidates, boolean allMoves) {
    long lower = -Scores.OPEN;
    long upper = Scores.OPEN;
    Windows windows = Windows.single();
    if (lead.mode == Mode.CACHED) {
      lower = allMoves ? known.lower : 1 - Scores.WIN;
      upper = known.upper;
      holdsFrom = Math.max(holdsFrom, Math.max(known.lowerHoldsFrom, known.upperHoldsFrom));
      windows = Windows.probing(candidates.get(0).guess, depth, known.ends);
    }
    while (lower < upper) {
      windows.aim(lower, upper);
      long score = pass(candidates, windows.alpha, windows.beta);
      lower = score > windows.alpha ? score : lower;
      upper = score < windows.beta ? score : upper;
    }
    RootMove first = firstToReach(candidates, lower);
    first.guess = lower;
    toFront(candidates, candidates.indexOf(first));
  }

  /** A bound equal to the value is no proof of a tie, so such a move is searched again. */
  private RootMove firstToReach(List<RootMove> candidates, long value) {
    List<RootMove> ordered = new ArrayList<>(candidates);
    ordered.sort(inTieOrder);
    for (RootMove move : ordered) {
      if (move.lower < value && move.upper >= value) {
        pass(List.of(move), value - 1, value);
      }
      if (move.lower >= value) {
        return move;
      }
    }
    throw lead.guard.fault(
        "No move reaches the score that bounds() promised",
        "A hint is false, or a key is shared by positions that differ: run GameCheck.");
  }

  /** Alpha-beta over {@code candidates}, which skips what earlier passes have settled. */
  private long pass(List<RootMove> candidates, long alpha, long beta) {
    lead.meter.countNode();
    if (feed != null) {
      feed.enter(AbstractKernel.ROOT, lead.root.side, alpha, beta);
      feed.expand(lead.root);
    }
    long best = -Scores.OPEN;
    int bestPlace = 0;
    for (int place = 0; place < candidates.size() && best < beta; place++) {
      RootMove move = candidates.get(place);
      long floor = Math.max(alpha, best);
      if (place > 0 && lead.mode == Mode.CACHED) {
        narrow(move, floor, floor + 1);
      }
      narrow(move, Math.max(floor, move.lower - 1), beta);
      long score = move.lower >= beta ? move.lower : move.upper;
      bestPlace = score > floor ? place : bestPlace;
      best = Math.max(best, score);
    }
    if (feed != null) {
      feed.exit(
          lead.root.side,
          Collections.max(moves, Comparator.comparingLong(move -> move.lower)).lower,
          Collections.max(moves, Comparator.comparingLong(move -> move.upper)).upper);
    }
    toFront(candidates, bestPlace);
    return best;
  }

  /** Makes {@code move}'s bounds exact, or puts them outside the window. */
  private void narrow(RootMove move, long alpha, long beta) {
    if (move.upper > alpha && move.lower < beta && move.lower < move.upper) {
      Value found = team.search(move.index, depth, alpha, beta);
      move.learn(found, alpha, beta);
      holdsFrom = Math.max(holdsFrom, found.holdsFrom);
    }
  }

  private static void toFront(List<RootMove> candidates, int place) {
    if (place > 0) {
      Collections.rotate(candidates.subList(0, place + 1), 1);
    }
  }

  private void readBounds(int depth) {
    known.reset(depth, 0);
    if (lead.mode == Mode.CACHED && !lead.position.outcome().isOver()) {
      lead.position.bounds(known);
    }
    known.resolve(lead.root.side);
  }
}
