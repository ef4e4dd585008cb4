package io.github.secateur.internal.game;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.MoveList;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.Score;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Meter;
import java.util.ArrayList;
import java.util.List;

/**
 * The move to play if a search is cut short before its first answer. It takes the root's moves most
 * promising first, leaves out those that the game rules out, and evaluates each with no search.
 */
final class FirstLook<M> {
  private static final int MOST_CHANCE_PLIES = 2;

  private final Game<M> game;
  private final Position position;
  private int best = -1;

  FirstLook(Game<M> game) {
    this.game = game;
    this.position = game.position();
  }

  /** The place in the game's order of the best move seen, or else of the most promising. */
  int best() {
    return best >= 0 ? best : candidates(new MoveList()).get(0);
  }

  /** Looks at the moves for as long as the budget allows. Ranks them, unless it fell short. */
  List<Line<M>> look(Budget budget) {
    List<Line<M>> ranking = new ArrayList<>();
    MoveList moves = new MoveList();
    Player mover = position.player();
    Meter meter = budget.newMeter();
    Score bestScore = Score.loss(Limits.MAX_PLIES);
    try {
      List<Integer> candidates = candidates(moves);
      if (takesWin(candidates, moves, budget)) {
        return List.of();
      }
      for (int index : candidates) {
        Score score = scoreAfter(moves.get(index), meter, 0).seenBy(mover);
        if (best < 0 || score.compareTo(bestScore) > 0) {
          best = index;
          bestScore = score;
        }
        if (budget.isSpent()) {
          return List.of();
        }
        ranking.add(new Line<>(score.seenBy(mover), List.of(game.rootMove(index))));
      }
      ranking.sort(
          (one, other) -> other.score().seenBy(mover).compareTo(one.score().seenBy(mover)));
      return ranking;
    } catch (NoEvaluationException cannotTell) {
      return List.of(); // The best so far stands.
    } finally {
      meter.returnNodes();
    }
  }

  /** The evaluator's value of the root itself, or {@code otherwise} if it has none. */
  Score ofRoot(Score otherwise) {
    try {
      double value = game.evaluator().evaluate(position);
      return Double.isNaN(value) ? otherwise : Score.of(value);
    } catch (NoEvaluationException none) {
      return otherwise;
    }
  }

  /** Evaluations may be slow, so a move that wins at once is looked for before any of them. */
  private boolean takesWin(List<Integer> candidates, MoveList moves, Budget budget) {
    for (int i = 0; best < 0 && i < candidates.size() && !budget.isSpent(); i++) {
      best = game.winsAtOnce(moves.get(candidates.get(i))) ? candidates.get(i) : -1;
    }
    return best >= 0;
  }

  /** The moves that hold out longest by the game's own word, the most promising first. */
  private List<Integer> candidates(MoveList moves) {
    game.listRootMoves(moves);
    List<Integer> indexes = new ArrayList<>();
    int[] promises = new int[moves.size()];
    int longest = 0;
    for (int index = 0; index < moves.size(); index++) {
      int plies = position.losesWithin(moves.get(index));
      int holdsOut = plies <= 0 ? Integer.MAX_VALUE : plies;
      if (holdsOut > longest) {
        longest = holdsOut;
        indexes.clear();
      }
      if (holdsOut == longest) {
        indexes.add(index);
        promises[index] = position.promise(moves.get(index));
      }
    }
    indexes.sort((one, other) -> Integer.compare(promises[other], promises[one]));
    return indexes;
  }

  /** A game that breaks a rule scores 0 here, and the search that follows reports it. */
  private Score scoreAfter(int move, Meter meter, int chancePlies) {
    meter.countNode();
    position.play(move);
    try {
      Outcome outcome = position.outcome();
      if (outcome.isOver()) {
        meter.countEnding();
        return outcome.winner().isPresent()
            ? Score.win(1).seenBy(outcome.winner().get())
            : Score.of(outcome.value());
      }
      double value =
          position.player() == Player.CHANCE
              ? average(meter, chancePlies)
              : evaluate(meter, chancePlies);
      return Score.of(Double.isNaN(value) ? 0 : value);
    } finally {
      position.undo(move);
    }
  }

  private double evaluate(Meter meter, int chancePlies) {
    double value = game.evaluator().evaluate(position);
    if (chancePlies == 0) {
      meter.countEnding(); // A stop here would lose the value, so the caller reads the clock.
    } else {
      meter.countEvaluation();
    }
    return value;
  }

  private double average(Meter meter, int chancePlies) {
    Range range = position.range();
    if (chancePlies == MOST_CHANCE_PLIES) {
      return range.clamp(0);
    }
    MoveList moves = MoveList.of(position);
    double sum = 0;
    double total = 0;
    for (int i = 0; i < moves.size(); i++) {
      double weight = position.weight(moves.get(i));
      sum += weight * range.clamp(scoreAfter(moves.get(i), meter, chancePlies + 1).value());
      total += weight;
    }
    return sum / total;
  }
}
