package io.github.secateur.check;

import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Score;
import java.util.List;
import java.util.OptionalInt;

/** Checks what one position can get wrong: values, chance and quiescence. */
record RuleCheck(Exam exam) {
  private static final int NOISY_PLIES = 3;

  void inspect(Trail trail) {
    GameCursor<?, ?> game = trail.game();
    exam.note(
        trail.isOver(),
        "how the game ends: it examined no finished position. Start nearer the end.");
    if (trail.isOver()) {
      if (!game.outcome().winner().isPresent()) {
        checkValue(game.outcome().value(), "The game ended with ");
      }
    } else if (!game.range().equals(exam.range)) {
      throw new Fault(
          "range() is " + game.range() + ", but began as " + exam.range,
          "The range must be the same throughout a game.");
    } else if (game.player() == Player.CHANCE) {
      checkChance(game);
    } else {
      if (exam.evaluator != null) {
        checkValue(exam.evaluate(game), "The evaluator returned ");
      }
      for (int plies = 0; plies < NOISY_PLIES; plies++) {
        checkLegal(game.copy(), plies);
      }
      checkNoisyMovesRunOut(game.copy());
    }
  }

  private void checkValue(double value, String source) {
    if (Double.isNaN(value)) {
      throw new Fault(source + "NaN", "Return a number; look for 0.0 / 0 or inf - inf.");
    }
    if (!exam.range.contains(value)) {
      throw new Fault(
          source + Score.of(value) + ", outside the range of " + exam.range,
          "Widen range(), or keep values inside it.");
    }
  }

  private void checkChance(GameCursor<?, ?> game) {
    if (!exam.allowsChance()) {
      throw new Fault(
          "There is a chance node, but no finite range of values",
          "Override range() to return the lowest and highest evaluation or points.");
    }
    for (int move : MoveList.of(game).toList()) {
      checkWeight(game.move(move), game.weight(move));
    }
    exam.signatures.checkMethodFor(game.legalMoves().get(0), "weight", game.state());
  }

  static void checkWeight(Object move, double weight) {
    if (!Double.isFinite(weight) || weight <= 0) {
      throw new Fault(
          "The chance move " + Text.of(move) + " has the weight " + weight,
          "Weights must be positive and finite; leave out what cannot happen.");
    }
  }

  private <M> void checkLegal(GameCursor<?, M> game, int pliesPastHorizon) {
    MoveList listed = new MoveList();
    boolean standsPat = game.mayStandPat(pliesPastHorizon);
    if (standsPat) {
      game.noisyMoves(listed, pliesPastHorizon);
    } else {
      game.forcedReplies(listed, pliesPastHorizon);
    }
    for (M move : game.own(listed)) {
      if (!game.find(move).isPresent()) {
        throw new Fault(
            (standsPat ? "The noisy move " : "The forced reply ")
                + Text.of(move)
                + " is not a legal move",
            "noisyMoves() and forcedReplies() may list only what moves() lists.");
      }
    }
  }

  /** The moves that an exact search follows at or past its horizon. */
  static MoveList pastHorizon(GameCursor<?, ?> game, int plies) {
    if (game.outcome().isOver() || game.player() == Player.CHANCE || !game.mayStandPat(plies)) {
      return MoveList.of(game);
    }
    MoveList noisy = new MoveList();
    game.noisyMoves(noisy, plies);
    return noisy;
  }

  private <M> void checkNoisyMovesRunOut(GameCursor<?, M> game) {
    for (int plies = 0, turns = 0; plies <= Limits.MAX_PLIES; plies++) {
      List<M> moves = game.own(pastHorizon(game, turns));
      OptionalInt move =
          moves.isEmpty()
              ? OptionalInt.empty()
              : game.find(moves.get(exam.random.nextInt(moves.size())));
      if (!move.isPresent()) {
        return; // An illegal move is reported when its position is inspected.
      }
      turns += game.player() == Player.CHANCE ? 0 : 1;
      game.play(move.getAsInt());
    }
    throw new Fault(
        "The noisy moves are still going after " + Limits.MAX_PLIES + " plies",
        "They must run out: list only captures and the like, or stop at some pliesPastHorizon.");
  }
}
