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
import java.util.OptionalInt;
import java.util.SplittableRandom;

/** A game in progress: its position, and the moves that led there. */
final class Playthrough<S, M> {
  private final GameCursor<S, M> position;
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

  /**
   * Asks a player for its move on a copy of the position, and plays this board's own form of it. So
   * the player can do the game no harm, and the list of moves keeps no copy alive.
   */
  void playTurnOf(Seat<S, M> seat) {
    GameCursor<S, M> handed = position.copy();
    List<Object> before = appearanceOf(handed);
    List<M> legal = new ArrayList<>();
    MoveList.of(handed).toList().forEach(listed -> legal.add(handed.move(listed)));
    M move = seat.move(handed.state(), legal);
    OptionalInt own =
        before.equals(appearanceOf(handed)) && !isNewlyLegal(move, handed, legal)
            ? position.find(move, handed)
            : findWithoutItsBoard(move, seat);
    play(own.orElseThrow(() -> seat.illegal(move)));
  }

  /**
   * Whether {@code move} may be legal on {@code board} only because that has changed since it
   * listed {@code earlier}. A board with no key and no text shows a change in nothing else.
   */
  private boolean isNewlyLegal(M move, GameCursor<S, M> board, List<M> earlier) {
    OptionalInt found = earlier.contains(move) ? OptionalInt.empty() : board.find(move);
    if (!found.isPresent()) {
      return false;
    }
    // One look is enough if the move has kept its place in the list.
    int place = MoveList.of(board).toList().indexOf(found.getAsInt());
    return !(place >= 0 && board.find(earlier.get(place)).equals(found))
        && earlier.stream().anyMatch(listed -> !board.find(listed).isPresent());
  }

  /** The player has changed its copy, so the move must be known by itself alone. */
  private OptionalInt findWithoutItsBoard(M move, Seat<S, M> seat) {
    GameCursor<S, M> fresh = position.copy();
    OptionalInt found = fresh.find(move);
    if (!found.isPresent()) {
      throw seat.fault(
          "left its board changed, and its move "
              + Moves.text(move)
              + " is illegal or refers to that board,");
    }
    return position.find(fresh.move(found.getAsInt()), fresh);
  }

  /** Enough of a board to show that it has changed. Other games' moves do not depend on that. */
  private static List<Object> appearanceOf(GameCursor<?, ?> game) {
    if (!(game.state() instanceof MutableBoard<?> board)) {
      return List.of();
    }
    return board.outcome().isOver()
        ? List.of(board.outcome())
        : List.of(board.player(), board.key(), board.moves().size(), board.toString());
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The arena's factories tie S and M to the kind.
  static <S, M> GameCursor<S, M> cursorAt(S state) {
    if (state instanceof Position position) {
      return (GameCursor) GameCursor.of(position);
    }
    return state instanceof Node node ? GameCursor.of(node) : GameCursor.of((MutableBoard) state);
  }
}
