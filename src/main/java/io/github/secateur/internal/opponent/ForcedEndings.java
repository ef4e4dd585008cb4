package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Result;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Judges the root's moves by the endings that a player can force after them: an AND/OR search by
 * the rules alone. Points count as a win or a loss by their sign. Plies count the root's move. Once
 * the allowance is spent, it finds nothing.
 */
final class ForcedEndings<M> {
  /** What is certain about a move, worst first. */
  private enum Certainty {
    LOSS,
    NOTHING,
    DRAW,
    WIN
  }

  private static final double WINNING_POINTS = Double.MIN_VALUE;

  private final Position position;
  private final Player mover;
  private final ToIntFunction<M> codes;
  private final Allowance allowance;
  private int lineLength;

  /** {@code codes} gives the position's own form of a move. */
  ForcedEndings(Position position, ToIntFunction<M> codes, Allowance allowance) {
    this.position = position;
    this.mover = position.player();
    this.codes = codes;
    this.allowance = allowance;
  }

  /** The move of the last of these lines that is as certain as all before it. */
  M lastAsCertain(List<Line<M>> lines, Result<M> result) {
    M last = lines.get(0).move();
    Certainty held = Certainty.LOSS;
    for (Line<M> line : lines) {
      Certainty next = certainty(line, result);
      if (next.compareTo(held) >= 0 && !allowance.isSpent()) {
        last = line.move();
        held = next;
      }
    }
    return last;
  }

  /** A score does not say whether it comes from the rules or the evaluator, so ask the rules. */
  private Certainty certainty(Line<M> line, Result<M> result) {
    double value = line.score().seenBy(mover).value();
    if (result.solved()) {
      return value < 0 ? Certainty.LOSS : value == 0 ? Certainty.DRAW : Certainty.WIN;
    }
    if (value < 0) {
      return loses(line.move(), result.depth()) ? Certainty.LOSS : Certainty.NOTHING;
    }
    int move = codes.applyAsInt(line.move());
    if (!forces(move, mover, 0, result.depth())) {
      return Certainty.NOTHING;
    }
    return forces(move, mover, WINNING_POINTS, result.depth()) ? Certainty.WIN : Certainty.DRAW;
  }

  /**
   * The first of these moves that stops a win in one. If the game is known to be lost in so many
   * plies, it is the first that puts the end off as far as can be seen.
   */
  M firstThatHoldsOut(List<M> moves, int lostIn) {
    int best = firstThatLasts(moves, 0, 2);
    if (best < 0) {
      return withFewestWaysToLose(moves);
    }
    for (int plies = 4; plies < lostIn; plies += 2) {
      int next = firstThatLasts(moves, best, plies);
      if (next < 0 || allowance.isSpent()) {
        break;
      }
      best = next;
    }
    return moves.get(best);
  }

  /** The first place, {@code from} on, of a move that is not shown to lose so soon; or else -1. */
  private int firstThatLasts(List<M> moves, int from, int plies) {
    for (int place = from; place < moves.size(); place++) {
      if (!loses(moves.get(place), plies)) {
        return place;
      }
    }
    return -1;
  }

  /** Of two threats it blocks one, since the other player may have missed the second. */
  private M withFewestWaysToLose(List<M> moves) {
    M best = moves.get(0);
    long fewest = Long.MAX_VALUE;
    for (M move : moves) {
      long ways = winningReplies(codes.applyAsInt(move));
      if (ways > 0 && ways < fewest && !allowance.isSpent()) { // With none, it loses by itself.
        best = move;
        fewest = ways;
      }
    }
    return best;
  }

  private long winningReplies(int move) {
    position.play(move);
    try {
      return MoveList.of(position).toList().stream()
          .filter(reply -> forces(reply, mover.opponent(), WINNING_POINTS, 1))
          .count();
    } finally {
      position.undo(move);
    }
  }

  /** Whether the mover is sure to lose within these plies. */
  boolean loses(M move, int plies) {
    return forces(codes.applyAsInt(move), mover.opponent(), WINNING_POINTS, plies);
  }

  /** Whether {@code player} is sure of at least these points within these plies. Dice take none. */
  private boolean forces(int move, Player player, double points, int plies) {
    if (lineLength == Limits.MAX_PLIES || !allowance.take()) {
      return false;
    }
    position.play(move);
    lineLength++;
    try {
      Outcome outcome = position.outcome();
      if (outcome.isOver()) {
        return (player == Player.MAX ? outcome.value() : -outcome.value()) >= points;
      }
      int pliesLeft = position.player() == Player.CHANCE ? plies : plies - 1;
      if (pliesLeft < 1) {
        return false;
      }
      // One good move is enough for the player. One bad move is enough for anybody else.
      boolean chooses = position.player() == player;
      MoveList moves = MoveList.of(position);
      for (int i = 0; i < moves.size(); i++) {
        if (forces(moves.get(i), player, points, pliesLeft) == chooses) {
          return chooses;
        }
      }
      return !chooses;
    } finally {
      lineLength--;
      position.undo(move);
    }
  }
}
