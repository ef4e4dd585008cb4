package io.github.secateur.check;

import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A position, which is never played on, and the way to it from the start. A move is known by its
 * <em>place</em> in the list, since the move itself may belong to one copy of a board.
 */
record Trail(GameCursor<?, ?> game, @Nullable Trail parent, int place, int length) {
  /** Where a random game is given up, since it may never end. */
  static final int LONGEST = 300;

  /** Plays the move at this place, and returns what undoes it. */
  static int play(GameCursor<?, ?> game, int place) {
    int move = MoveList.of(game).get(place);
    game.play(move);
    Fault.refuseNull(game.state(), "play()");
    return move;
  }

  Trail then(int place) {
    GameCursor<?, ?> next = game.copy();
    play(next, place);
    return new Trail(next, this, place, length + 1);
  }

  int anyPlace(SplittableRandom random) {
    return random.nextInt(width());
  }

  /** Plays a random move, and draws up to {@code tries} to find one that does not end the game. */
  Trail thenGoingOn(SplittableRandom random, int tries) {
    Trail next = then(anyPlace(random));
    for (int tried = 1; tried < tries && next.isOver(); tried++) {
      next = then(anyPlace(random));
    }
    return next;
  }

  /** Plays on to the end, or for {@link #LONGEST} moves, and visits each position from this one. */
  Trail playOut(ToIntFunction<Trail> choice, Consumer<Trail> visit) {
    Trail trail = this;
    try {
      visit.accept(trail);
      while (!trail.isOver() && trail.length < length + LONGEST) {
        trail = trail.then(choice.applyAsInt(trail));
        visit.accept(trail);
      }
      return trail;
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      throw Fault.of(thrown).at(trail);
    }
  }

  /**
   * Plays a move that reads like the last one of {@code step}, which was played at another
   * position. Null if there is none.
   */
  @Nullable Trail thenAsIn(Trail step) {
    Object wanted = step.lastMove();
    List<?> moves = game.legalMoves();
    int place = moves.indexOf(wanted);
    for (int i = 0; place < 0 && i < moves.size(); i++) {
      place = Text.alike(wanted, moves.get(i)) ? i : -1;
    }
    return place < 0 ? null : then(place);
  }

  /** The number of legal moves. */
  int width() {
    return MoveList.of(game).size();
  }

  Object lastMove() {
    return previous().game.legalMoves().get(place);
  }

  Trail previous() {
    return Objects.requireNonNull(parent);
  }

  boolean isOver() {
    return game.outcome().isOver();
  }

  /** The positions after each move from the start. */
  List<Trail> steps() {
    List<Trail> steps = new ArrayList<>();
    for (Trail step = this; step.parent != null; step = step.parent) {
      steps.add(0, step);
    }
    return steps;
  }

  List<Integer> places() {
    return steps().stream().map(Trail::place).collect(Collectors.toList());
  }

  @Override
  public String toString() {
    return length == 0
        ? "at the start"
        : Text.line(steps().stream().map(Trail::lastMove).collect(Collectors.toList()));
  }
}
