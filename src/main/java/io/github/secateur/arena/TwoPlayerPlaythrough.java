package io.github.secateur.arena;

import io.github.secateur.GameCursor;
import io.github.secateur.GameException;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Player;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A game for two in progress. It rolls the dice, and checks the players' moves. */
final class TwoPlayerPlaythrough<S, M> extends Playthrough<S, M> {
  final GameCursor<S, M> position;
  private long fingerprint;

  /** Plays on a copy of {@code position}, to which the {@code earlier} moves led. */
  TwoPlayerPlaythrough(String title, GameCursor<S, M> position, List<M> earlier) {
    super(title);
    this.position = position.copy();
    moves().addAll(earlier);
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
    moves().add(position.move(move));
    fingerprint = Seeds.mix(fingerprint, stableHash(position.move(move), move));
    position.play(move);
  }

  /** Plays chance's moves until it is a player's turn. */
  void playChance(SplittableRandom dice) {
    for (int rolls = 0; !isOver() && position.player() == Player.CHANCE; rolls++) {
      if (rolls == Limits.MAX_PLIES) {
        throw new GameException("Chance has moved " + rolls + " times running. Let a player move.");
      }
      MoveList legal = legal();
      play(legal.get(roll(legal.size(), i -> position.weight(legal.get(i)), dice)));
    }
  }

  /**
   * Asks a player for its move on a copy of the position, and plays this board's own form of it. So
   * the player can do the game no harm, and the list of moves keeps no copy alive.
   */
  void playTurnOf(Seat seat) {
    GameCursor<S, M> handed = position.copy();
    Predicate<M> hasChanged = watch(handed);
    M move = seat.move(handed.state());
    OptionalInt own =
        hasChanged.test(move) ? findWithoutItsBoard(move, seat) : position.find(move, handed);
    play(own.orElseThrow(() -> seat.illegal(move)));
  }

  /** Returns a test of whether {@code board} has changed by the time a move is chosen on it. */
  private Predicate<M> watch(GameCursor<S, M> board) {
    if (!(board.state() instanceof MutableBoard)) {
      return move -> false; // A Node cannot change, and a Position's moves are only numbers.
    }
    List<Object> appearance = appearanceOf(board);
    List<M> legal = board.legalMoves();
    return move -> !appearance.equals(appearanceOf(board)) || isNewlyLegal(move, board, legal);
  }

  /**
   * A board with no key and no text may show a change only by allowing a move that it did not. The
   * {@code earlier} moves are matched against a new list, since they may no longer be safe to play.
   */
  private boolean isNewlyLegal(M move, GameCursor<S, M> board, List<M> earlier) {
    List<M> now = board.legalMoves();
    int place = board.placeOf(move, now);
    // One look is enough if the move has kept its place in the list.
    return place >= 0
        && board.placeOf(earlier.get(place), now) != place
        && earlier.stream().anyMatch(listed -> board.placeOf(listed, now) < 0);
  }

  private static List<Object> appearanceOf(GameCursor<?, ?> board) {
    return board.outcome().isOver()
        ? List.of(board.outcome())
        : List.of(board.player(), board.key(), board.legalMoves().size(), board.toString());
  }

  /** The player has changed its copy, so the move must be known by itself alone. */
  private OptionalInt findWithoutItsBoard(M move, Seat seat) {
    GameCursor<S, M> fresh = position.copy();
    OptionalInt found = fresh.find(move);
    if (!found.isPresent()) {
      throw seat.fault(
          "left its board changed, and its move "
              + text(move)
              + " is illegal or refers to that board,");
    }
    return position.find(fresh.move(found.getAsInt()), fresh);
  }

  /** From here on, the {@link #fingerprint} stands for this position and what follows it. */
  void beginFingerprint() {
    boolean hasKey = position.key() != GameState.NO_KEY;
    fingerprint = hasKey ? position.key() : stableHash(position.state(), 0);
  }

  long fingerprint() {
    return fingerprint;
  }

  /**
   * A hash of a move or a position that is the same for every copy, in every JVM. It is made from
   * the text, since the {@code hashCode} of an enum or a plain object differs from run to run. A
   * text with an {@code @} may hold such a code too, and gives {@code otherwise}.
   */
  private static long stableHash(@Nullable Object value, long otherwise) {
    String text = text(value);
    return text.indexOf('@') < 0 ? text.hashCode() : otherwise;
  }
}
