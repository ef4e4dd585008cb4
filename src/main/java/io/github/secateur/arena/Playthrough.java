package io.github.secateur.arena;

import io.github.secateur.GameCursor;
import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game in progress: its position, and the moves that led there. */
final class Playthrough<S, M> {
  private GameCursor<S, M> position;
  private final List<M> moves;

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
    position.play(move);
  }

  /** Plays chance's moves, each as often as its weight says, until it is a player's turn. */
  void roll(SplittableRandom dice) {
    for (int rolls = 0; !isOver() && position.player() == Player.CHANCE; rolls++) {
      if (rolls == Limits.MAX_PLIES) {
        throw new GameException("Chance has moved " + rolls + " times running. Let a player move.");
      }
      play(pick(dice.nextDouble()));
    }
  }

  private int pick(double fraction) {
    MoveList legal = legal();
    double[] totals = new double[legal.size()];
    double total = 0;
    for (int i = 0; i < totals.length; i++) {
      double weight = position.weight(legal.get(i));
      total += weight;
      totals[i] = total;
      if (!(weight > 0 && Double.isFinite(total))) {
        throw new GameException(
            "A chance move has the weight " + weight + ". Weights must be positive and finite.");
      }
    }
    int index = 0;
    while (index < totals.length - 1 && totals[index] <= fraction * total) {
      index++;
    }
    return legal.get(index);
  }

  /** Copies the position for a player, who can then do no harm to this one. */
  Turn beginTurn() {
    return new Turn();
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

  /** A move for an error. An array shows its elements. */
  static String text(@Nullable Object move) {
    String inBrackets = Arrays.deepToString(new Object[] {move});
    return inBrackets.substring(1, inBrackets.length() - 1);
  }

  /** Where the game stands, for an error. */
  String place() {
    return moves.isEmpty()
        ? "at the start"
        : "after the moves "
            + moves.stream().map(Playthrough::text).collect(Collectors.joining(" "));
  }
}
