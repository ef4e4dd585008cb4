package io.github.secateur.arena;

import io.github.secateur.GameCursor;
import io.github.secateur.GameException;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Player;
import io.github.secateur.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** A game in progress: its position, and the moves that led there. */
final class Playthrough<S, M> {
  private GameCursor<S, M> position;
  private final List<M> moves;
  private long fingerprint;

  Playthrough(GameCursor<S, M> start) {
    this(start, List.of());
  }

  private Playthrough(GameCursor<S, M> position, List<M> moves) {
    this.position = position.copy();
    this.moves = new ArrayList<>(moves);
  }

  Playthrough<S, M> copy() {
    return new Playthrough<>(position, moves);
  }

  GameCursor<S, M> position() {
    return position;
  }

  List<M> moves() {
    return moves;
  }

  boolean isOver() {
    return position.outcome().isOver();
  }

  /** The legal moves of a game that is not over. */
  MoveList legal() {
    MoveList legal = MoveList.of(position);
    if (legal.size() == 0) {
      throw new GameException(
          "The game is undecided but has no moves. List a pass as a move, or end the game in"
              + " outcome().");
    }
    return legal;
  }

  /** Plays one of the moves that were last listed as {@link #legal}. */
  void play(int move) {
    moves.add(position.move(move));
    fingerprint = Seeds.mix(fingerprint, Moves.stableHash(position.move(move), move));
    position.play(move);
  }

  /** Plays chance's moves, each as often as its weight says, until it is a player's turn. */
  void roll(SplittableRandom dice) {
    for (int rolls = 0; !isOver() && position.player() == Player.CHANCE; rolls++) {
      if (rolls == Limits.MAX_PLIES) {
        throw new GameException("Chance has moved " + rolls + " times running. Let a player move.");
      }
      MoveList legal = legal();
      play(legal.get(Moves.roll(legal.size(), i -> position.weight(legal.get(i)), dice)));
    }
  }

  /** From here on, the {@link #fingerprint} stands for this position and what follows it. */
  void beginFingerprint() {
    boolean hasKey = position.key() != GameState.NO_KEY;
    fingerprint = hasKey ? position.key() : Moves.stableHash(position.state(), 0);
  }

  long fingerprint() {
    return fingerprint;
  }

  /** Hands a player a copy of the position, and plays its move. */
  void playTurnOf(Seat<S, M> seat) {
    Turn turn = new Turn();
    M move = seat.move(turn.handed.state(), turn.legal);
    if (!turn.tryPlay(move)) {
      throw seat.illegal(move);
    }
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The arena's factories tie S and M to the kind.
  static <S, M> GameCursor<S, M> cursorAt(S state) {
    if (state instanceof Position position) {
      return (GameCursor) GameCursor.of(position);
    }
    return state instanceof Node node ? GameCursor.of(node) : GameCursor.of((MutableBoard) state);
  }

  /** A player's copy of the position, and the moves that were legal on it. */
  final class Turn {
    final GameCursor<S, M> handed = position.copy();
    // Listed on the copy, since a board's moves may refer to its own pieces.
    private final List<M> legal = movesOf(handed);

    /** Plays {@code move}, or returns false if it is illegal. */
    boolean tryPlay(M move) {
      int place = placeOf(move, legal);
      if (place < 0) {
        // Where no move equals itself on a second listing, the player's word must do.
        List<M> again = movesOf(position);
        if (movesOf(position).stream().allMatch(listed -> placeOf(listed, again) >= 0)) {
          return false;
        }
        goOnWithCopy(move);
        return true;
      }
      // A copy may list its moves in another order, as one of a hash set does.
      MoveList listed = legal();
      int ownPlace = placeOf(move, movesOf(position, listed));
      if (ownPlace < 0 && handed.state() instanceof MutableBoard && isStillLegal(move)) {
        goOnWithCopy(move); // The move refers to the copy's own pieces.
      } else {
        play(listed.get(ownPlace < 0 ? place : ownPlace));
      }
      return true;
    }

    private boolean isStillLegal(M move) {
      return !handed.outcome().isOver()
          && handed.player() == position.player()
          && placeOf(move, movesOf(handed)) >= 0;
    }

    private void goOnWithCopy(M move) {
      position = after(handed.state(), move);
      moves.add(move);
      fingerprint = Seeds.mix(fingerprint, Moves.stableHash(move, placeOf(move, legal)));
    }
  }

  private static <M> int placeOf(M move, List<M> listed) {
    for (int i = 0; i < listed.size(); i++) {
      if (Objects.deepEquals(listed.get(i), move)) {
        return i;
      }
    }
    return -1;
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // A position's moves are ints, and never come here.
  private GameCursor<S, M> after(S state, M move) {
    if (state instanceof MutableBoard board) {
      board.play(move);
      return GameCursor.of(board);
    }
    return GameCursor.of(((Node) state).play(move));
  }

  private List<M> movesOf(GameCursor<S, M> cursor) {
    return movesOf(cursor, MoveList.of(cursor));
  }

  private List<M> movesOf(GameCursor<S, M> cursor, MoveList listed) {
    return listed.toList().stream().map(cursor::move).collect(Collectors.toList());
  }
}
