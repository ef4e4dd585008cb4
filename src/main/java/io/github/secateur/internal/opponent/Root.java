package io.github.secateur.internal.opponent;

import io.github.secateur.GameState;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.internal.game.Cursor;
import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.platform.Platform;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The position that an opponent is to move in, on which it can try the moves of a result. */
public final class Root<M> {
  private final Cursor<GameState, M> cursor;
  private final Player mover;
  private final List<M> callersMoves;

  /** The same list, unless the cursor is on a copy of a board. */
  private final List<M> ownMoves;

  private Root(Cursor<GameState, M> cursor, List<M> callersMoves, List<M> ownMoves) {
    this.cursor = cursor;
    this.mover = cursor.player();
    this.callersMoves = callersMoves;
    this.ownMoves = ownMoves;
  }

  /** Plays on {@code state} itself. */
  public static <M> Root<M> of(Object state) {
    Objects.requireNonNull(state, "root");
    Cursor<GameState, M> cursor = GameKind.of(state).cursor((GameState) state);
    boolean hasChoice = !cursor.outcome().isOver() && cursor.player() != Player.CHANCE;
    List<M> moves = hasChoice ? cursor.legalMoves() : List.of();
    return new Root<>(cursor, moves, moves);
  }

  /** The same root for another thread. */
  public Root<M> copy() {
    Cursor<GameState, M> copy = cursor.copy();
    return new Root<>(
        copy,
        callersMoves,
        callersMoves.isEmpty() ? ownMoves : copy.sameMovesAs(callersMoves, cursor));
  }

  Player mover() {
    return mover;
  }

  /** The caller's own moves: none if the root is over or is a chance node. */
  List<M> moves() {
    return callersMoves;
  }

  /**
   * Asks a question of the position after one of the caller's moves. Empty if the move cannot be
   * recognised on a copy of the board.
   */
  @SuppressWarnings("ReferenceEquality") // Only a board's copy has moves of its own.
  <T> Optional<T> after(M move, Function<Cursor<GameState, M>, T> question) {
    M own = move;
    if (ownMoves != callersMoves) {
      int place = callersMoves.indexOf(move);
      for (int i = 0; place < 0 && i < callersMoves.size(); i++) {
        place =
            Platform.CURRENT.fieldHash(move, 3)
                    == Platform.CURRENT.fieldHash(callersMoves.get(i), 3)
                ? i
                : -1;
      }
      if (place < 0) {
        return Optional.empty();
      }
      own = ownMoves.get(place);
    }
    MoveList listed = new MoveList();
    cursor.list(List.of(own), listed);
    cursor.play(listed.get(0));
    try {
      return Optional.of(question.apply(cursor));
    } finally {
      cursor.undo(listed.get(0));
    }
  }
}
