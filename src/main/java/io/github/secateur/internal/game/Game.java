package io.github.secateur.internal.game;

import io.github.secateur.Evaluator;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.platform.Platform;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Any kind of game as one thread of a search holds it: a position, an evaluator and a root. */
public final class Game<M> {
  private final Cursor<?, M> cursor;

  // Listed once, so that every depth and thread means the same move by an index.
  private @Nullable List<M> rootMoves;

  /** In a copy, the original's {@link #rootMoves}. */
  private @Nullable List<M> callersMoves;

  /** In a copy, whether its moves equalled the original's before any of them was played. */
  private boolean movesAreValues;

  private boolean hasCheckedCopy;
  private @Nullable M unweightedChanceMove;

  /** Takes a cursor that stands at the root. */
  public Game(Cursor<?, M> cursor) {
    this.cursor = cursor;
  }

  /** The position to play on. */
  public Position position() {
    return cursor.position();
  }

  /** Evaluates {@link #position}. */
  public Evaluator<Position> evaluator() {
    return cursor.evaluator();
  }

  /** The game's own form of a move that was listed at this ply of the current line. */
  public M userMove(int ply, int move) {
    return cursor.moveAt(ply, move);
  }

  /** See {@link Cursor#pathCode}. */
  public long pathCode(int ply, int move) {
    return cursor.pathCode(ply, move);
  }

  /** See {@link Cursor#moveHash}. */
  public int moveHash(int ply, int move) {
    return cursor.moveHash(ply, move);
  }

  /** The bits of a move that stay the same from one position to another. */
  public int moveIdentityMask() {
    return cursor.identityMask();
  }

  /** Whether a player, and not chance or nobody, is to move at the current position. */
  public boolean hasChoice() {
    return !position().outcome().isOver() && position().player() != Player.CHANCE;
  }

  /** Whether this move of the current position ends the game with a win for its mover. */
  public boolean winsAtOnce(int move) {
    Position position = position();
    Player mover = position.player();
    position.play(move);
    try {
      return position.outcome().isWinFor(mover);
    } finally {
      position.undo(move);
    }
  }

  /** Fills {@code moves} at an undecided root, in the same order each time and in every copy. */
  public void listRootMoves(MoveList moves) {
    moves.clear();
    cursor.list(rootMoves(), moves);
  }

  /** The game's own form of the move at this place among the root's. */
  public M rootMove(int index) {
    return rootMoves().get(index);
  }

  private List<M> rootMoves() {
    List<M> moves = rootMoves;
    if (moves == null) {
      moves = cursor.legalMoves();
      rootGuard().checkMoves(moves.size());
      rootMoves = moves;
    }
    return moves;
  }

  GameGuard rootGuard() {
    return new GameGuard(this, Collections::emptyList, () -> {});
  }

  /** The same game for another thread. This one must stand at its root. */
  public Game<M> copy() {
    return copyOf(cursor);
  }

  private <S> Game<M> copyOf(Cursor<S, M> original) {
    Cursor<S, M> copied = original.copy();
    Game<M> copy = new Game<>(copied);
    if (original.isMutable() && !hasCheckedCopy) {
      hasCheckedCopy = true;
      DoorChecks.checkApart(original, copy.position());
    }
    if (hasChoice()) {
      copy.callersMoves = rootMoves();
      copy.rootMoves = copied.sameMovesAs(rootMoves(), original);
      copy.movesAreValues = copy.rootMoves.equals(rootMoves());
    }
    return copy;
  }

  /**
   * A line that was found on this game, in moves that the caller's own board can play. A move may
   * refer to the pieces of a copy, so unless moves are values, only the first can be given.
   */
  @SuppressWarnings("ReferenceEquality") // Only a board's copy has moves of its own.
  List<M> forCaller(List<M> line) {
    if (callersMoves == null || callersMoves == rootMoves) {
      return line;
    }
    List<M> moves = new ArrayList<>(movesAreValues ? line : line.subList(0, 1));
    moves.set(0, callersMoves.get(rootMoves().indexOf(line.get(0))));
    return moves;
  }

  /**
   * Constructs this game's {@linkplain Platform#copyOf own copy} of a hot class from the arguments,
   * or asks {@code original} if there is no copy. {@code T} must be a supertype of that class.
   */
  @SuppressWarnings("unchecked")
  public <T> T newHot(Class<?> hot, Supplier<T> original, @Nullable Object... arguments) {
    Function<Object[], Object> copy = load(hot);
    return copy == null ? original.get() : (T) copy.apply(arguments);
  }

  /** Loads the class for {@link #newHot}, which takes too long to do once a clock is running. */
  public @Nullable Function<Object[], Object> load(Class<?> hot) {
    return Platform.CURRENT.copyOf(hot, position().getClass(), evaluator().getClass());
  }

  /** The user's own object for the current position. */
  public Object state() {
    return cursor.state();
  }

  Cursor<?, M> cursor() {
    return cursor;
  }

  /** Notes a chance move of the current position that has the default weight. */
  void noteUnweighted(int move) {
    if (unweightedChanceMove == null) {
      unweightedChanceMove = cursor.move(move);
    }
  }

  @Nullable M unweightedChanceMove() {
    return unweightedChanceMove;
  }
}
