package io.github.secateur.internal.selective;

import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.RootMove;
import java.util.Comparator;
import java.util.List;

/**
 * Picks the root moves that are worth another depth, in a game where chance follows each of them. A
 * move is dropped if it lies much further behind than the new depth has shifted the ones before.
 */
final class RootFilter {
  private static final int FEWEST_MOVES = 3;
  private static final double SHIFTS_BEHIND = 2;

  /** For each move, how far it was behind the best at the last depth that scored it. */
  private final double[] deficits;

  private double favouriteScore;
  private double shifts;
  private int scored;

  RootFilter(int moves) {
    deficits = new double[moves];
  }

  /** Whether to search this move, which is the next in order. */
  boolean admits(RootMove move) {
    return scored < FEWEST_MOVES || !(deficits[move.index] > SHIFTS_BEHIND * shifts / (scored - 1));
  }

  /** Takes in a move that has just been given its score. */
  void record(RootMove move) {
    double score = Scores.toDouble(move.lower);
    if (scored++ == 0) {
      favouriteScore = score;
    } else {
      shifts += Math.abs(favouriteScore - score - deficits[move.index]);
    }
  }

  /** Takes in the moves after a depth, the best first, and orders those that are not ranked. */
  void endDepth(List<? extends RootMove> moves, int ranked) {
    for (RootMove move : moves) {
      if (move.lower > -Scores.OPEN) {
        deficits[move.index] = Scores.toDouble(moves.get(0).lower) - Scores.toDouble(move.lower);
      }
    }
    moves
        .subList(ranked, moves.size())
        .sort(Comparator.comparingDouble(move -> deficits[move.index]));
    shifts = 0;
    scored = 0;
  }
}
