package io.github.secateur.internal.opponent;

import io.github.secateur.GameCursor;
import io.github.secateur.Line;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The root of a game for two players. */
final class TwoPlayerRoot<S, M> extends Root<S, M> {
  /** Two moves, and a throw of the dice after each. */
  private static final int PLIES_TO_NEXT_TURN = 4;

  private final GameCursor<S, M> cursor;
  private final MoveList codes;
  private List<M> callersMoves = moves;

  TwoPlayerRoot(GameCursor<S, M> cursor) {
    super(cursor.state(), cursor.player());
    this.cursor = cursor;
    this.codes = mover == Player.CHANCE ? new MoveList() : MoveList.of(cursor);
    moves.addAll(cursor.own(codes));
  }

  @Override
  public Root<S, M> copy() {
    TwoPlayerRoot<S, M> copy = new TwoPlayerRoot<>(cursor.copy());
    if (!moves.isEmpty()) {
      copy.callersMoves = cursor.sameMovesAs(copy.moves, copy.cursor);
    }
    return copy;
  }

  @Override
  M forCaller(M move) {
    return callersMoves.get(cursor.placeOf(move, moves));
  }

  private int codeOf(M move) {
    return codes.get(cursor.placeOf(move, moves));
  }

  @Override
  void mixInto(Luck luck) {
    luck.mixIn(mover == Player.MAX ? 1 : -1);
    if (cursor.key() != Position.NO_KEY) {
      luck.mixIn(cursor.key());
    } else {
      mixRandomPlay(codes, luck, FINGERPRINT_PLIES);
    }
  }

  private void mixRandomPlay(MoveList listed, Luck luck, int plies) {
    luck.mixIn(listed.size());
    if (plies > 0 && listed.size() > 0) {
      int move = listed.get(luck.nextInt(listed.size()));
      cursor.play(move);
      try {
        mixRandomPlay(MoveList.of(cursor), luck, plies - 1);
      } finally {
        cursor.undo(move);
      }
    }
  }

  @Override
  boolean needsRanking() {
    return false;
  }

  @Override
  M choose(Findings<M> found, Plan plan, @Nullable M lastMove) {
    Result<M> result = found.result();
    Score score = result.score().seenBy(mover);
    Allowance vital = plan.allowance(result, true);
    Allowance spare = plan.allowance(result, false);
    ForcedEndings<M> endings = endings(vital);
    if (score.isLoss()) {
      return endings.firstThatHoldsOut(allMoves(found.hopes(), found), score.plies());
    }
    if (!plan.seesThreats() || result.solved()) {
      return slip(found, plan, lastMove, spare);
    }
    // The safe move comes first, so that no delay in checking a slip can allow a win in one.
    List<M> ranked = new ArrayList<>();
    result.ranking().forEach(line -> ranked.add(line.move()));
    // A move that ends the game allows no reply, and the search has weighed its points.
    M safe =
        endings.loses(ranked.get(0), 1)
            ? ranked.get(0)
            : endings.firstThatHoldsOut(allMoves(ranked, found), 0);
    M slip = slip(found, plan, lastMove, spare);
    boolean isSafe = slip.equals(safe) || endings.loses(slip, 1) || !endings.loses(slip, 2);
    return isSafe && !vital.isSpent() ? slip : safe;
  }

  /** The {@code preferred} moves, and then the others as the search ranked them on its way. */
  private List<M> allMoves(List<M> preferred, Findings<M> found) {
    Set<M> all = new LinkedHashSet<>(preferred);
    found.answers().forEach(answer -> answer.ranking().forEach(line -> all.add(line.move())));
    all.addAll(moves);
    return new ArrayList<>(all);
  }

  /** Slips as far as it can without taking back its last move, or giving up what is certain. */
  private M slip(Findings<M> found, Plan plan, @Nullable M lastMove, Allowance allowance) {
    List<Line<M>> path = found.slipPath(plan);
    if (lastMove != null && plan.handicap.slip() > 0) {
      path.subList(1, path.size()).removeIf(line -> takesBack(line.move(), lastMove));
      if (path.size() == 1 && found.isCloseCall() && takesBack(path.get(0).move(), lastMove)) {
        path.add(found.result().ranking().get(1));
      }
    }
    return path.size() == 1
        ? path.get(0).move()
        : endings(allowance).lastAsCertain(path, found.result());
  }

  private ForcedEndings<M> endings(Allowance allowance) {
    return new ForcedEndings<>(cursor, this::codeOf, allowance);
  }

  /** A move has been taken back if it could not be made now, but could be on the next turn. */
  private boolean takesBack(M move, M earlier) {
    return !moves.contains(earlier) && isLegalNextTurn(earlier, codeOf(move), PLIES_TO_NEXT_TURN);
  }

  private boolean isLegalNextTurn(M wanted, int move, int plies) {
    cursor.play(move);
    try {
      MoveList next = MoveList.of(cursor);
      return cursor.player() == mover
          ? cursor.own(next).contains(wanted)
          : plies > 1 && next.size() > 0 && isLegalNextTurn(wanted, next.get(0), plies - 1);
    } finally {
      cursor.undo(move);
    }
  }
}
