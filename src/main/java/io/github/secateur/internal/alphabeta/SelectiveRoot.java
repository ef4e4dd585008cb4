package io.github.secateur.internal.alphabeta;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.run.TieOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The root of a selective search. Unlike {@link RootSearch} it expects searches to disagree, keeps
 * the best move until another is strictly better, and can answer from an unfinished depth.
 */
final class SelectiveRoot<M> {
  private final Game<M> game;
  private final Team team;
  private final AbstractKernel lead;
  private final int ranked;
  private final double[] p = Tune.get();

  /** Best first. Each has its latest score as its {@link RootMove#lower}. */
  private final List<RootMove> moves = new ArrayList<>();

  private int depth;
  private int holdsFrom;
  private double usualSwing;
  private int changesOfMind;
  private boolean hasNews;

  SelectiveRoot(Game<M> game, Team team) {
    this.game = game;
    this.team = team;
    this.lead = team.lead;
    Budget budget = lead.setup.budget();
    for (int index : lead.orderedMoves(lead.root, 1)) {
      moves.add(new RootMove(index));
    }
    if (budget.tieSeed().isPresent()) {
      TieOrder ties = new TieOrder(budget);
      moves.sort((one, other) -> ties.compare(one.index, other.index));
    }
    this.ranked = Math.min(budget.rankedMoves(), moves.size());
  }

  /** Searches every move to this depth, or throws {@link Stopped}. */
  void search(int newDepth) {
    holdsFrom = 0;
    changesOfMind = 0;
    for (int place = 0; place < moves.size(); place++) {
      RootMove move = moves.get(place);
      if (place < ranked) {
        score(move, newDepth, -Scores.OPEN, place == 0 && depth > 0);
      } else if (challenges(move, place, newDepth)) {
        score(move, newDepth, moves.get(ranked - 1).lower, false);
      }
      rise(place);
      searchedSoFar = place + 1;
      hasNews = depth > 0 && ranked == 1;
    }
    depth = newDepth;
    hasNews = false;
  }

  /**
   * Whether a null window, at a lesser depth first, suggests that a move belongs in the ranking.
   */
  private boolean challenges(RootMove move, int place, int newDepth) {
    long floor = moves.get(ranked - 1).lower;
    int reduction =
        newDepth < 4 || place < 3 || Scores.isDecisive(floor)
            ? 0
            : newDepth < 8 || place < 8 ? 1 : 2;
    boolean beats = probe(move, newDepth - reduction, floor, floor + 1).score > floor;
    beats = beats && (reduction == 0 || probe(move, newDepth, floor, floor + 1).score > floor);
    move.lower = -Scores.OPEN;
    if (beats && ranked == 1 && depth > 0 && !Scores.isDecisive(floor)) {
      // If time runs out before its score is known, it is still the better move.
      move.lower = floor;
      move.line = new int[0];
      challenger = move;
    }
    return beats;
  }

  private @Nullable RootMove challenger;

  /** Finds a move's score, if that is above {@code floor}. */
  private void score(RootMove move, int newDepth, long floor, boolean aspires) {
    long before = move.lower;
    double guess = Scores.toDouble(before);
    boolean narrow =
        aspires
            && p[Tune.ASP] > 0
            && usualSwing > 0
            && Selectivity.isNumber(before)
            && newDepth > 3;
    long alpha = narrow ? Scores.of(guess - p[Tune.ASP] * usualSwing) - 1 : floor;
    long beta = narrow ? Scores.of(guess + p[Tune.ASP] * usualSwing) + 1 : Scores.OPEN;
    Team.Found found = probe(move, newDepth, alpha, beta);
    while ((found.score <= alpha && alpha > floor) || found.score >= beta) {
      alpha = found.score <= alpha ? floor : alpha;
      beta = found.score >= beta ? Scores.OPEN : beta;
      found = probe(move, newDepth, alpha, beta);
    }
    challenger = null;
    move.lower = found.score > floor ? found.score : -Scores.OPEN;
    move.line = found.line;
    if (aspires && Selectivity.isNumber(before) && Selectivity.isNumber(found.score)) {
      double swing = Math.abs(Scores.toDouble(found.score) - guess);
      usualSwing = usualSwing == 0 ? swing : 0.6 * usualSwing + 0.4 * swing;
      usualSwing = Double.isFinite(usualSwing) ? usualSwing : 0;
    }
  }

  private Team.Found probe(RootMove move, int toDepth, long alpha, long beta) {
    int losesWithin = lead.position.losesWithin(lead.root.moves.get(move.index));
    Team.Found found = team.search(move.index, toDepth, alpha, beta);
    holdsFrom = Math.max(holdsFrom, found.holdsFrom);
    boolean isLost =
        losesWithin > 0
            && losesWithin <= Limits.MAX_PLIES
            && losesWithin - Scores.WIN < found.score;
    return isLost ? new Team.Found(losesWithin - Scores.WIN, Value.ONE_DEPTH, new int[0]) : found;
  }

  /** Moves the move at {@code place} up past all that it beats. */
  private void rise(int place) {
    RootMove move = moves.get(place);
    int to = place;
    while (to > 0 && moves.get(to - 1).lower < move.lower) {
      to--;
    }
    if (to < place && to < ranked) {
      Collections.rotate(moves.subList(to, place + 1), 1);
      changesOfMind += to == 0 && depth > 0 ? 1 : 0;
      if (place >= ranked) {
        moves.get(ranked).lower = -Scores.OPEN;
      }
    }
  }

  /** The answer of the last depth completed. */
  Answer<M> answer() {
    return answer(moves.subList(0, ranked));
  }

  /** What an unfinished depth has added to the {@code last} answer, or null if nothing. */
  @Nullable Answer<M> unfinishedAnswer(Answer<M> last) {
    if (!hasNews) {
      return null;
    }
    RootMove best = challenger != null ? challenger : moves.get(0);
    if (best.lower < -Scores.INFINITY) {
      // Only the moves searched so far are known to lose.
      if (last.score().isDecisive()) {
        return null;
      }
      long lastScore = lead.root.side * Scores.of(last.score().value());
      best = moves.get(searchedSoFar);
      best.lower = lastScore;
      best.line = new int[0];
    }
    return answer(List.of(best));
  }

  private int searchedSoFar;

  private Answer<M> answer(List<RootMove> ranking) {
    List<Line<M>> lines = new BestLines<>(game, lead, Math.max(1, depth)).of(ranking, false);
    return new Answer<>(lines.get(0).score(), lines, depth, false, true);
  }

  /** Whether a deeper selective search would add nothing: what is ranked has been proved. */
  boolean isSettled() {
    boolean allDecisive = true;
    for (RootMove move : moves.subList(0, ranked)) {
      allDecisive &= Scores.isDecisive(move.lower);
    }
    return allDecisive || holdsFrom < Value.ONE_DEPTH;
  }

  /** How often the best move changed during the last depth. */
  int changesOfMind() {
    return changesOfMind;
  }

  /** The places of the moves in the game's order, best first. */
  List<Integer> preference() {
    List<Integer> indexes = new ArrayList<>();
    moves.forEach(move -> indexes.add(move.index));
    return indexes;
  }
}
