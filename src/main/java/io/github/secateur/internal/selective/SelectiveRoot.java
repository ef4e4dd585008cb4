package io.github.secateur.internal.selective;

import static io.github.secateur.internal.selective.Proofs.UNPROVED;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.negamax.BestLines;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.RootMove;
import io.github.secateur.internal.negamax.Team;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.negamax.Worker;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Stopped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The root of a selective search. Unlike the exact one it expects searches to disagree, keeps the
 * best move until another is strictly better, and can answer from an unfinished depth.
 */
final class SelectiveRoot<M> {
  private static final double REDUCTION_RATE = 0.33;

  private final Game<M> game;
  private final Team<Worker> team;
  private final Worker lead;
  private final Pruning pruning;
  private final @Nullable RootFilter filter;
  private final int ranked;
  private final boolean hasRecalledWin;

  /** Best first. A move that is ranked has its score as its {@link RootMove#lower}. */
  private final List<Candidate> moves = new ArrayList<>();

  /** The last depth completed. */
  private int depth;

  // Of the depth under way.
  private int movesSearched;
  private int holdsFrom;
  private boolean hasChangedMind;

  /** Whether the move being searched has beaten the best so far, or that one is lost. */
  private boolean isChallenging;

  private static final class Candidate extends RootMove {
    /** A win or a loss that needs no more searching, or else {@link Proofs#UNPROVED}. */
    long proved;

    boolean areRepliesChecked;

    Candidate(int index, long proved) {
      super(index);
      this.proved = proved;
    }
  }

  SelectiveRoot(Game<M> game, Team<Worker> team, Proofs proofs, TieOrder ties) {
    this.game = game;
    this.team = team;
    this.lead = team.lead;
    this.pruning = Pruning.of(lead);
    int[] order = lead.orderedMoves(lead.root, 1);
    long[] wins = proofs.recall(lead, order);
    boolean isBeforeChance = lead.guard.allowsChance();
    for (int index : order) {
      int plies = lead.position.losesWithin(lead.root.moves.get(index));
      boolean loses = plies > 0 && plies <= Limits.MAX_PLIES;
      moves.add(new Candidate(index, loses ? -Scores.win(plies) : wins[index]));
      isBeforeChance = isBeforeChance && lead.playerAfter(lead.root, index) == Player.CHANCE;
    }
    Limits limits = lead.setup.budget().asked();
    if (limits.tieSeed().isPresent()) {
      moves.sort((one, other) -> ties.compare(one.index, other.index));
    }
    moves.sort((one, other) -> Long.compare(wins[other.index], wins[one.index]));
    this.filter = isBeforeChance ? new RootFilter(order.length) : null;
    this.hasRecalledWin = Scores.isWin(moves.get(0).proved);
    this.ranked = Math.min(limits.rankedMoves(), moves.size());
  }

  /** Searches every move to this depth, or throws {@link Stopped}. */
  void search(int newDepth) {
    holdsFrom = 0;
    hasChangedMind = false;
    for (movesSearched = 0; movesSearched < moves.size(); movesSearched++) {
      Candidate move = moves.get(movesSearched);
      long floor = movesSearched < ranked ? -Scores.OPEN : moves.get(ranked - 1).lower;
      if (filter == null) {
        long score = challenge(move, newDepth, floor);
        // The first depth orders even the moves that fail. Later bounds say too little for that.
        move.lower = score > floor || depth == 0 ? score : -Scores.OPEN;
      } else if (Scores.isLoss(floor) || filter.admits(move)) {
        // Narrow windows save little under chance, so a move gets its whole score or none.
        move.lower = score(move, newDepth, -Scores.OPEN, Scores.isLoss(floor));
        filter.record(move);
      } else {
        move.lower = -Scores.OPEN;
        holdsFrom = Value.ONE_DEPTH;
      }
      rise(movesSearched);
    }
    if (filter != null) {
      filter.endDepth(moves, ranked);
    }
    depth = newDepth;
  }

  /**
   * Principal variation search, in which a late move must first beat the floor at a lesser depth.
   */
  private long challenge(Candidate move, int newDepth, long floor) {
    if (!Scores.isLoss(floor)) {
      double plies = REDUCTION_RATE * Math.log(newDepth) * Math.log(movesSearched + 1 - ranked);
      int reduction =
          Scores.isWin(floor) || pruning.isFlat() ? 0 : Math.min((int) plies, newDepth - 1);
      long bound = probe(move, newDepth - reduction, floor, floor + 1);
      if (bound > floor && reduction > 0) {
        bound = probe(move, newDepth, floor, floor + 1);
      }
      if (bound <= floor) {
        return bound;
      }
    }
    return score(move, newDepth, floor, /* isBetter= */ true);
  }

  /**
   * The score of a move that may be chosen, unless that is at most {@code alpha}. If it {@code
   * isBetter} than the best so far, it is chosen even if this search is cut short.
   */
  private long score(Candidate move, int newDepth, long alpha, boolean isBetter) {
    // Pruning may hide a reply that wins at once, and so may a proof of a later loss.
    if (newDepth > 1 && !move.areRepliesChecked && !Scores.isWin(move.proved)) {
      int plies = pliesToLossAtOnce(move);
      if (plies > 0) {
        move.proved = -Scores.win(plies);
        move.line = Value.NO_LINE;
      }
      move.areRepliesChecked = true;
    }
    isChallenging = isBetter;
    long score = probe(move, newDepth, alpha, Scores.OPEN);
    isChallenging = false;
    move.proved = Scores.isWin(score) && score > alpha ? score : move.proved;
    return score;
  }

  /** The move's fail-soft score in this window. */
  private long probe(Candidate move, int toDepth, long alpha, long beta) {
    if (move.proved != UNPROVED) {
      int plies = Scores.plies(move.proved);
      holdsFrom = Math.max(holdsFrom, plies <= toDepth ? plies : Value.ONE_DEPTH);
      return move.proved;
    }
    Value found = team.search(move.index, toDepth, alpha, beta);
    holdsFrom = Math.max(holdsFrom, found.holdsFrom);
    move.line = found.score > alpha && found.score < beta ? found.line() : Value.NO_LINE;
    return found.score;
  }

  /** 1 if this move loses the game, 2 if the opponent then has a move that wins it, or else 0. */
  private int pliesToLossAtOnce(Candidate move) {
    Position position = lead.position;
    Player opponent = position.player().opponent();
    Frame replies = lead.play(lead.root, move.index);
    try {
      if (position.outcome().isOver() || position.player() != opponent) {
        return position.outcome().isWinFor(opponent) ? 1 : 0;
      }
      lead.listMoves(replies);
      return hasWinInOne(replies) ? 2 : 0;
    } finally {
      lead.backUpToRoot();
    }
  }

  /** Begins at the killer move, since one threat refutes nearly every move of a wide game. */
  private boolean hasWinInOne(Frame node) {
    MoveList listed = node.moves;
    int killerIndex = listed.size() - 1;
    while (killerIndex > 0 && (listed.get(killerIndex) & game.moveIdentityMask()) != node.killer) {
      killerIndex--;
    }
    for (int i = 0; i < listed.size(); i++) {
      int move = listed.get((killerIndex + i) % listed.size());
      lead.meter.countNode();
      if (game.winsAtOnce(move)) {
        node.killer = move & game.moveIdentityMask();
        return true;
      }
    }
    return false;
  }

  /** Lifts the move at {@code place} above all that it beats. */
  private void rise(int place) {
    int to = place;
    while (to > 0 && moves.get(to - 1).lower < moves.get(place).lower) {
      to--;
    }
    if (to < place) {
      Collections.rotate(moves.subList(to, place + 1), 1);
      hasChangedMind |= to == 0;
    }
  }

  /** The answer of the last depth completed. */
  Answer<M> answer() {
    return answer(moves.subList(0, ranked));
  }

  /** The answer to give in place of the {@code last}, now that a depth was cut short, if any. */
  Optional<Answer<M>> unfinishedAnswer(@Nullable Answer<M> last) {
    if (ranked > 1 || movesSearched == 0 || (last == null && !hasRecalledWin)) {
      return Optional.empty();
    }
    long score = moves.get(0).lower;
    if (!isChallenging || last == null) {
      // The favourite's loss is not the root's while other moves are still to be searched.
      return Scores.isLoss(score) ? Optional.empty() : Optional.of(answer());
    }
    // The challenger has no score yet, so it borrows the favourite's last that was no loss.
    Candidate challenger = moves.get(movesSearched);
    challenger.lower =
        Scores.isLoss(score) ? lead.root.side * Scores.of(last.score().value()) : score;
    challenger.line = Value.NO_LINE;
    return Scores.isDecisive(challenger.lower)
        ? Optional.empty()
        : Optional.of(answer(List.of(challenger)));
  }

  private Answer<M> answer(List<Candidate> ranking) {
    List<Line<M>> lines = new ArrayList<>();
    for (Candidate move : ranking) {
      // A proof from the table comes with no line, so a win or a loss is followed to its end.
      boolean isProved = Scores.isDecisive(move.lower);
      int plies = isProved ? Math.min(Scores.plies(move.lower), SelectiveRun.MOST_DEPTH) : depth;
      lines.add(new BestLines<>(game, lead, plies).of(List.of(move), isProved).get(0));
    }
    return new Answer<>(lines.get(0).score(), lines, Math.max(1, depth), false, true);
  }

  /** Whether a deeper selective search would add nothing: what is ranked has been proved. */
  boolean isSettled() {
    boolean areAllProved = true;
    for (Candidate move : moves.subList(0, ranked)) {
      areAllProved &=
          Scores.isWin(move.lower) || (Scores.isLoss(move.lower) && move.areRepliesChecked);
    }
    return areAllProved || holdsFrom < Value.ONE_DEPTH;
  }

  /** Whether the best move changed during the last depth. */
  boolean hasChangedMind() {
    return hasChangedMind;
  }

  /** The places of the moves in the game's order, best first. */
  List<Integer> order() {
    List<Integer> indexes = new ArrayList<>();
    for (Candidate move : moves) {
      indexes.add(move.index);
    }
    return indexes;
  }
}
