package io.github.secateur.check;

import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import java.util.List;
import java.util.OptionalInt;

/**
 * Checks that a board's copies, and the board after an undo, list the moves in the same order. A
 * {@link Look} cannot tell where moves print alike, so this asks which move is which.
 */
record OrderCheck(Exam exam) {
  static final String ADVICE =
      "Ties go to the first move, so always list them in the same order: no shuffling, no hash set"
          + " or hash map of new objects, and no list that undo() or copy() reorders.";

  static Fault unstable(String evidence) {
    return new Fault("The order of the moves is unstable: " + evidence, ADVICE);
  }

  void run(int effort) {
    if (exam.start.game().state() instanceof MutableBoard) {
      new Explorer(exam, trail -> inspect(trail.game().copy())).run(effort);
    }
  }

  private <S, M> void inspect(GameCursor<S, M> board) {
    if (!board.outcome().isOver()) {
      GameCursor<S, M> copy = board.copy();
      compare(board, copy, "on a copy");
      copy.undo(Trail.play(copy, exam.random.nextInt(MoveList.of(copy).size())));
      compare(board, copy, "after a move and its undo");
    }
  }

  private <S, M> void compare(GameCursor<S, M> board, GameCursor<S, M> other, String when) {
    if (!Look.of(board).withMovesSorted().isLike(Look.of(other).withMovesSorted())) {
      return; // That is another fault, which MoveCheck names.
    }
    List<Integer> moves = MoveList.of(board).toList();
    int place = exam.random.nextInt(moves.size());
    M move = other.legalMoves().get(place);
    OptionalInt found = board.find(move, other);
    int ownPlace = found.isPresent() ? moves.indexOf(found.getAsInt()) : place;
    if (ownPlace != place) {
      throw unstable(
          (Text.of(move) + " is number " + (ownPlace + 1) + " in moves(),")
              + (" but number " + (place + 1) + " " + when));
    }
  }
}
