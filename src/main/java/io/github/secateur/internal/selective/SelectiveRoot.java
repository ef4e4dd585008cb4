package io.github.secateur.internal.selective;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.negamax.BestLines;
import io.github.secateur.internal.negamax.Found;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.RootMove;
import io.github.secateur.internal.negamax.Team;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.negamax.Worker;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Stopped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The root of a selective search. Unlike the exact one it expects searches to disagree, keeps the
 * best move until another is strictly better, and can answer from an unfinished depth.
 */
final class SelectiveRoot<M> {
  private static final double REDUCTION_RATE = 0.33;

  /** The score of a move that lets the opponent win with the next. */
  private static final long LOSS_AT_ONCE = 2 - Scores.WIN;

  private final Game<M> game;
  private final Team<Worker> team;
  final Worker lead;
  private final Pruning pruning;
  private final @Nullable RootFilter filter;
  private final int ranked;
  private final boolean hasRecalledWin;

  /** Best first. A ranked move has its score as its {@link RootMove#lower}; the rest have none. */
  private final List<Candidate> moves = new ArrayList<>();

  /** The last depth completed. */
  private int depth;

  /** How much the score usually changes from one depth to the next. */
  private double usualSwing;

  // Of the depth under way.
  private int movesSearched;
  private int holdsFrom;
  private boolean hasChangedMind;

  /** A move that has beaten the best one, while its own score is being found. */
  private @Nullable Candidate challenger;

  private static final class Candidate extends RootMove {
    /** Whether it is known not to let the opponent win at once. */
    boolean isSafe;

    /** A win that it is known to force, or else the lowest score. */
    long proved;

    Candidate(int index, long proved) {
      super(index);
      this.proved = proved;
    }
  }

  SelectiveRoot(Game<M> game, Team<Worker> team, Setup setup, Proofs proofs) {
    this.game = game;
    this.team = team;
    this.lead = team.lead;
    this.pruning = setup.pruning(0);
    Budget budget = setup.budget();
    int[] order = lead.orderedMoves(lead.root, 1);
    long[] proved = proofs.recall(lead, order, setup);
    for (int index : order) {
      moves.add(new Candidate(index, proved[index]));
    }
    if (budget.asked().tieSeed().isPresent()) {
      TieOrder ties = new TieOrder(budget);
      moves.sort((one, other) -> ties.compare(one.index, other.index));
    }
    moves.sort((one, other) -> Long.compare(other.proved, one.proved));
    boolean isBeforeChance = lead.guard.allowsChance();
    for (int index = 0; index < order.length && isBeforeChance; index++) {
      isBeforeChance = Dice.leadsToChance(lead.position, lead.root.moves.get(index));
    }
    this.filter = isBeforeChance ? new RootFilter(order.length) : null;
    this.hasRecalledWin = Scores.isWin(moves.get(0).proved);
    this.ranked = Math.min(budget.asked().rankedMoves(), moves.size());
  }

  /** Searches every move to this depth, or throws {@link Stopped}. */
  void search(int newDepth) {
    holdsFrom = 0;
    hasChangedMind = false;
    challenger = null;
    for (movesSearched = 0; movesSearched < moves.size(); movesSearched++) {
      Candidate move = moves.get(movesSearched);
      if (filter != null) {
        scoreIfAdmitted(filter, move, newDepth);
      } else if (movesSearched == 0 && depth > 0) {
        scoreFavourite(move, newDepth);
      } else if (movesSearched < ranked) {
        take(move, probe(move, newDepth, -Scores.OPEN, Scores.OPEN));
      } else {
        challenge(move, newDepth, moves.get(ranked - 1).lower);
      }
      rise(movesSearched);
    }
    if (filter != null) {
      filter.endDepth(moves, ranked);
    } else if (depth == 0) {
      orderTheRest();
    }
    depth = newDepth;
  }

  /** Narrow windows save little under chance, so a move gets its whole score or none. */
  private void scoreIfAdmitted(RootFilter filter, Candidate move, int newDepth) {
    if (movesSearched < ranked
        || Scores.isLoss(moves.get(ranked - 1).lower)
        || filter.admits(move)) {
      take(move, probe(move, newDepth, -Scores.OPEN, Scores.OPEN));
      filter.record(move);
    } else {
      move.lower = -Scores.OPEN;
      holdsFrom = Value.ONE_DEPTH;
    }
  }

  /** Looks first in an aspiration window around the move's last score. */
  private void scoreFavourite(Candidate move, int newDepth) {
    double last = Scores.toDouble(move.lower);
    double margin = 2 * usualSwing;
    boolean aspires = margin > 0 && Double.isFinite(last) && newDepth > 3;
    long alpha = aspires ? Scores.of(last - margin) - 1 : -Scores.OPEN;
    long beta = aspires ? Scores.of(last + margin) + 1 : Scores.OPEN;
    Found found = probe(move, newDepth, alpha, beta);
    while (found.score <= alpha || found.score >= beta) {
      alpha = found.score <= alpha ? -Scores.OPEN : alpha;
      beta = found.score >= beta ? Scores.OPEN : beta;
      found = probe(move, newDepth, alpha, beta);
    }
    take(move, found);
    double swing = Math.abs(Scores.toDouble(found.score) - last);
    if (Double.isFinite(swing)) {
      usualSwing += usualSwing == 0 ? swing : (swing - usualSwing) / 3;
    }
  }

  /** Scores a move if it beats {@code floor}, which a late one must first do at a lesser depth. */
  private void challenge(Candidate move, int newDepth, long floor) {
    double plies = REDUCTION_RATE * Math.log(newDepth) * Math.log(movesSearched + 1 - ranked);
    int reduction =
        Scores.isDecisive(floor) || pruning.isFlat() ? 0 : Math.min((int) plies, newDepth - 1);
    move.lower = -Scores.OPEN;
    move.upper = probe(move, newDepth - reduction, floor, floor + 1).score;
    if (move.upper > floor && reduction > 0) {
      move.upper = probe(move, newDepth, floor, floor + 1).score;
    }
    if (move.upper > floor) {
      challenger = move;
      Found found = probe(move, newDepth, floor, Scores.OPEN);
      challenger = null;
      if (found.score > floor) {
        take(move, found);
      }
    }
  }

  private static void take(Candidate move, Found found) {
    move.lower = found.score;
    move.upper = found.score;
    move.line = found.line;
    move.proved = Scores.isWin(found.score) ? found.score : move.proved;
  }

  private Found probe(Candidate move, int toDepth, long alpha, long beta) {
    if (Scores.isWin(move.proved)) {
      holdsFrom = Value.ONE_DEPTH;
      return new Found(move.proved, Value.ONE_DEPTH, move.line);
    }
    int losesWithin = lead.position.losesWithin(lead.root.moves.get(move.index));
    Found found =
        losesWithin > 0 && losesWithin <= Limits.MAX_PLIES
            ? new Found(losesWithin - Scores.WIN, Value.ONE_DEPTH, Frame.NO_LINE)
            : team.search(move.index, toDepth, alpha, beta);
    if (!move.isSafe
        && filter == null
        && toDepth > 1
        && found.score > alpha
        && !Scores.isLoss(found.score)) {
      // Nothing is pruned under a window that asks only whether the move loses.
      Found quick = team.search(move.index, 2, -Scores.INFINITY - 1, -Scores.INFINITY);
      move.isSafe = !Scores.isLoss(quick.score);
      found = move.isSafe ? found : new Found(quick.score, Value.ONE_DEPTH, Frame.NO_LINE);
    }
    // A worker takes any proof of a loss, so this one may come sooner than it says.
    boolean isLongLoss = found.score > LOSS_AT_ONCE && Scores.isLoss(found.score);
    if (isLongLoss && found.score > alpha && losesAtOnce(move)) {
      found = new Found(LOSS_AT_ONCE, Value.ONE_DEPTH, Frame.NO_LINE);
    }
    holdsFrom = Math.max(holdsFrom, found.holdsFrom);
    return found;
  }

  /** Whether the opponent wins by this move or the next. It needs no budget, as it is no search. */
  private boolean losesAtOnce(Candidate move) {
    Position position = lead.position;
    Player opponent = position.player().opponent();
    int played = lead.root.moves.get(move.index);
    position.play(played);
    try {
      return position.outcome().isOver()
          ? position.outcome().isWinFor(opponent)
          : position.player() == opponent
              && MoveList.of(position).toList().stream().anyMatch(game::winsAtOnce);
    } finally {
      position.undo(played);
    }
  }

  /**
   * Lifts the move at {@code place} above all that it beats, and unranks any that it pushes out.
   */
  private void rise(int place) {
    long score = moves.get(place).lower;
    int to = place;
    while (to > 0 && moves.get(to - 1).lower < score) {
      to--;
    }
    if (to < place) {
      Collections.rotate(moves.subList(to, place + 1), 1);
      hasChangedMind |= to == 0;
      if (place >= ranked && filter == null) {
        moves.get(ranked).lower = -Scores.OPEN;
      }
    }
  }

  /** By the game's promise, or where that is equal, by what the first depth saw. */
  private void orderTheRest() {
    for (Candidate move : moves) {
      move.guess = lead.position.promise(lead.root.moves.get(move.index));
    }
    moves
        .subList(ranked, moves.size())
        .sort(
            (one, other) ->
                one.guess != other.guess
                    ? Long.compare(other.guess, one.guess)
                    : Long.compare(other.upper, one.upper));
  }

  /** The answer of the last depth completed. */
  Answer<M> answer() {
    return answer(moves.subList(0, ranked));
  }

  /** The answer to give in place of the {@code last}, now that a depth was cut short, if any. */
  @Nullable Answer<M> unfinishedAnswer(@Nullable Answer<M> last) {
    if (ranked > 1 || movesSearched == 0) {
      return null;
    }
    Candidate favourite = moves.get(0);
    if (last == null) {
      return hasRecalledWin ? answer(List.of(favourite)) : null;
    }
    boolean isLost = Scores.isLoss(favourite.lower);
    if (challenger == null && !isLost) {
      return answer(List.of(favourite));
    }
    // The move being searched has beaten the favourite, or is at least not known to lose. It has no
    // score yet, so it borrows the favourite's last that was no loss.
    Candidate better = moves.get(movesSearched);
    better.lower = isLost ? lead.root.side * Scores.of(last.score().value()) : favourite.lower;
    better.line = Frame.NO_LINE;
    boolean isRuledOut = lead.position.losesWithin(lead.root.moves.get(better.index)) > 0;
    return isRuledOut || Scores.isDecisive(better.lower) || (!better.isSafe && losesAtOnce(better))
        ? null
        : answer(List.of(better));
  }

  private Answer<M> answer(List<Candidate> ranking) {
    List<Line<M>> lines = new ArrayList<>();
    for (Candidate move : ranking) {
      // A proof from the table comes with no line, so a win or a loss is followed to its end.
      boolean isProved = Scores.isDecisive(move.lower);
      int plies = isProved ? Math.min(Scores.plies(move.lower), SelectiveRun.MOST_DEPTH) : depth;
      lines.addAll(new BestLines<>(game, lead, plies).of(List.of(move), isProved));
    }
    return new Answer<>(lines.get(0).score(), lines, Math.max(1, depth), false, true);
  }

  /** Whether a deeper selective search would add nothing: what is ranked has been proved. */
  boolean isSettled() {
    boolean allDecisive = true;
    for (Candidate move : moves.subList(0, ranked)) {
      allDecisive &= Scores.isDecisive(move.lower);
    }
    return allDecisive || holdsFrom < Value.ONE_DEPTH;
  }

  /** Whether the best move changed during the last depth. */
  boolean hasChangedMind() {
    return hasChangedMind;
  }

  /** The places of the moves in the game's order, best first. */
  List<Integer> preference() {
    List<Integer> indexes = new ArrayList<>();
    for (Candidate move : moves) {
      indexes.add(move.index);
    }
    return indexes;
  }
}
