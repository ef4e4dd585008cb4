package io.github.secateur.internal.opponent;

import io.github.secateur.GameCursor;
import io.github.secateur.Line;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.ArrayList;
import java.util.List;

/** The root of a game for two players. */
final class TwoPlayerRoot<S, M> implements Root<S, M> {
  /** What is certain about a move, worst first. Points count as a win or a loss by their sign. */
  private enum Certainty {
    LOSS,
    NOTHING,
    DRAW,
    WIN
  }

  /** Two moves, and a throw of the dice after each. */
  private static final int PLIES_TO_NEXT_TURN = 4;

  private final GameCursor<S, M> cursor;
  private final Player mover;
  private final MoveList codes;
  private final List<M> moves = new ArrayList<>();
  private List<M> callersMoves = moves;

  private TwoPlayerRoot(GameCursor<S, M> cursor) {
    this.cursor = cursor;
    this.mover = cursor.player();
    this.codes = mover == Player.CHANCE ? new MoveList() : MoveList.of(cursor);
    codes.toList().forEach(code -> moves.add(cursor.move(code)));
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The searcher's type ties S and M to the game.
  static <S, M> TwoPlayerRoot<S, M> of(S state) {
    if (state instanceof Position position) {
      return new TwoPlayerRoot(GameCursor.of(position));
    } else if (state instanceof MutableBoard board) {
      return new TwoPlayerRoot(GameCursor.of(board));
    }
    return new TwoPlayerRoot(GameCursor.of((Node) state));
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
  public S state() {
    return cursor.state();
  }

  @Override
  public Player mover() {
    return mover;
  }

  @Override
  public List<M> moves() {
    return moves;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Only a copy has two lists.
  public M forCaller(M move) {
    return callersMoves == moves ? move : callersMoves.get(placeOf(move));
  }

  @Override
  public boolean isSame(M move, M other) {
    return move.equals(other) || placeOf(move) == placeOf(other);
  }

  private int placeOf(M move) {
    return cursor.placeOf(move, moves);
  }

  private int codeOf(M move) {
    return codes.get(placeOf(move));
  }

  @Override
  public void mixInto(Luck luck) {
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

  /** A move has been taken back if it could not be made now, but could be on the next turn. */
  @Override
  public boolean takesBack(M move, M earlier) {
    return !moves.contains(earlier) && isLegalNextTurn(earlier, codeOf(move), PLIES_TO_NEXT_TURN);
  }

  private boolean isLegalNextTurn(M wanted, int move, int plies) {
    cursor.play(move);
    try {
      List<Integer> next = MoveList.of(cursor).toList();
      return cursor.player() == mover
          ? next.stream().map(cursor::move).anyMatch(wanted::equals)
          : plies > 1 && !next.isEmpty() && isLegalNextTurn(wanted, next.get(0), plies - 1);
    } finally {
      cursor.undo(move);
    }
  }

  @Override
  public Line<M> lastAsCertain(List<Line<M>> lines, Result<M> result, Allowance allowance) {
    Line<M> last = lines.get(0);
    Certainty held = Certainty.LOSS;
    for (Line<M> line : lines) {
      Certainty next = certainty(line, result, new ForcedEndings(cursor, allowance));
      if (allowance.isSpent()) {
        break;
      }
      if (next.compareTo(held) >= 0) {
        last = line;
        held = next;
      }
    }
    return last;
  }

  /** A score does not say whether it comes from the rules or the evaluator, so ask the rules. */
  private Certainty certainty(Line<M> line, Result<M> result, ForcedEndings endings) {
    double value = line.score().seenBy(mover).value();
    if (result.solved()) {
      return value < 0 ? Certainty.LOSS : value == 0 ? Certainty.DRAW : Certainty.WIN;
    }
    int move = codeOf(line.move());
    int plies = result.depth();
    if (value < 0) {
      return endings.isWon(move, mover.opponent(), plies) ? Certainty.LOSS : Certainty.NOTHING;
    }
    if (!endings.isHeld(move, mover, plies)) {
      return Certainty.NOTHING;
    }
    return endings.isWon(move, mover, plies) ? Certainty.WIN : Certainty.DRAW;
  }

  /** Stops a win in one. In a lost game, it puts the end off as far as it can see. */
  @Override
  public M amend(List<M> preferred, Result<M> result, int plies, Allowance allowance) {
    Score score = result.score().seenBy(mover);
    ForcedEndings endings = new ForcedEndings(cursor, allowance);
    M first = preferred.get(0);
    if (!score.isLoss() && (plies < 2 || result.solved() || endings.endsGame(codeOf(first)))) {
      return first;
    }
    int best = firstThatLasts(preferred, 0, 2, endings);
    if (best < 0) {
      return fewestWaysToLose(preferred, endings);
    }
    for (int within = 4; score.isLoss() && within < score.plies(); within += 2) {
      int next = firstThatLasts(preferred, best, within, endings);
      if (next < 0 || allowance.isSpent()) {
        break;
      }
      best = next;
    }
    return preferred.get(best);
  }

  /** The first place, {@code from} on, of a move that is not shown to lose so soon; or else -1. */
  private int firstThatLasts(List<M> preferred, int from, int plies, ForcedEndings endings) {
    for (int place = from; place < preferred.size(); place++) {
      if (!endings.isWon(codeOf(preferred.get(place)), mover.opponent(), plies)) {
        return place;
      }
    }
    return -1;
  }

  /** Of two threats it blocks one, since the other player may have missed the second. */
  private M fewestWaysToLose(List<M> preferred, ForcedEndings endings) {
    M best = preferred.get(0);
    int fewest = Integer.MAX_VALUE;
    for (M move : preferred) {
      int ways = endings.winningReplies(codeOf(move), mover.opponent());
      if (ways < fewest) {
        best = move;
        fewest = ways;
      }
    }
    return best;
  }
}
