package io.github.secateur.internal.game;

import io.github.secateur.Bounds;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.StateWithMoves;
import io.github.secateur.internal.platform.Platform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * Adapts a {@link Node} or a {@link MutableBoard}, whose moves are objects. It keeps the list of
 * moves at each ply of the current line, and for a node the positions to go back to.
 *
 * <p>An {@code int} move has two parts. Its high bits are its place in the list. Its low byte comes
 * from its hash, so that a search can recognise the same move in other positions.
 *
 * <p>This class is {@linkplain Platform#copyOf copied}, so it may have no lambda or nested class.
 */
@SuppressWarnings({"unchecked", "rawtypes"}) // The stacks are arrays of an erased type.
final class ObjectCursor<S extends StateWithMoves<M>, M>
    implements Cursor<S, M>, Evaluator<Position> {
  private static final int HASH_BITS = 8;
  private static final int HASH_MASK = (1 << HASH_BITS) - 1;
  private static final int PRIME_IN_A_BYTE = 251;
  private static final long LARGE_ODD = 0x9E3779B97F4A7C15L;
  private static final int LISTS_BEFORE_FIRST_HASH_TEST = 16;
  private static final int LISTS_BETWEEN_HASH_TESTS = 4096;

  private final boolean mutable;
  private final Evaluator<S> evaluator;
  private Object[] parents = new Object[4];
  private Object[][] lists = new Object[4][];

  /** The hashes of each list, as they were before a move changed the pieces that they refer to. */
  private int[][] hashes = new int[4][];

  private S state;
  private int ply;
  private int fieldDepth = MoveHashes.BY_HASH_CODE;
  private int listsBeforeHashTest = LISTS_BEFORE_FIRST_HASH_TEST;
  private boolean hasListed;

  /** The last code given to a move that could not be told apart. Copies count from elsewhere. */
  private long lastSpareCode = LARGE_ODD;

  ObjectCursor(S root, boolean mutable, Evaluator<S> evaluator) {
    this.state = root;
    this.mutable = mutable;
    this.evaluator = evaluator;
  }

  @Override
  public void moves(MoveList moves) {
    if (--listsBeforeHashTest == 0) {
      listsBeforeHashTest = LISTS_BETWEEN_HASH_TESTS;
      if (hashesFields() || !MoveHashes.hasStableHashes(state)) {
        fieldDepth = MoveHashes.depthToTellApart(state.moves(), fieldDepth);
      }
    }
    list(state.moves(), moves);
  }

  @Override
  public void noisyMoves(MoveList moves, int pliesPastHorizon) {
    list(state.noisyMoves(pliesPastHorizon), moves);
  }

  @Override
  public void forcedReplies(MoveList moves, int pliesPastHorizon) {
    list(state.forcedReplies(pliesPastHorizon), moves);
  }

  @Override
  public void list(List<M> own, MoveList moves) {
    if (own.isEmpty()) {
      return;
    }
    if (!hasListed) {
      hasListed = true;
      if (MoveHashes.hashesByIdentity(own.get(0))) {
        fieldDepth = MoveHashes.depthToTellApart(own, fieldDepth);
      }
    }
    // A copy, since a board may fill the same list again. An array is also the quickest to read.
    Object[] list = own.toArray();
    lists[ply] = list;
    int size = list.length;
    if (hashes[ply] == null || hashes[ply].length < size) {
      hashes[ply] = new int[size + size / 2];
    }
    int[] known = hashes[ply];
    for (int i = 0; i < size; i++) {
      Object move = list[i];
      int hash = hashesFields() ? Platform.CURRENT.fieldHash(move, fieldDepth) : move.hashCode();
      known[i] = hash;
      moves.add(i << HASH_BITS | (orPlace(hash, i) & Integer.MAX_VALUE) % PRIME_IN_A_BYTE);
    }
  }

  private boolean hashesFields() {
    return fieldDepth != MoveHashes.BY_HASH_CODE;
  }

  /** Where fields say nothing, a move's place is much the same in like positions. */
  private int orPlace(int hash, int place) {
    return hash == 0 && hashesFields() ? place : hash;
  }

  @Override
  public int moveHash(int ply, int move) {
    return orPlace(hashes[ply][move >>> HASH_BITS], move >>> HASH_BITS);
  }

  @Override
  public M move(int move) {
    return moveAt(ply, move);
  }

  @Override
  public M moveAt(int ply, int move) {
    Object[] listed = lists[ply];
    if (listed == null) {
      throw new IllegalStateException(
          "A cursor knows only moves that it has listed: call moves() first");
    }
    return (M) listed[move >>> HASH_BITS];
  }

  @Override
  public long pathCode(int ply, int move) {
    int[] known = hashes[ply];
    int hash = known[move >>> HASH_BITS];
    int alike = 0;
    int size = lists[ply].length;
    for (int i = 0; i < size; i++) {
      alike += known[i] == hash ? 1 : 0;
    }
    return alike == 1 ? (long) hash << Integer.SIZE ^ move : ++lastSpareCode;
  }

  @Override
  public void play(int move) {
    M own = move(move);
    if (mutable) {
      ((MutableBoard<M>) state).play(own);
      descendTo(state);
    } else {
      descendTo((S) ((Node<?, M>) state).play(own));
    }
  }

  private void descendTo(S next) {
    if (ply + 1 == lists.length) {
      parents = Arrays.copyOf(parents, 2 * lists.length);
      lists = Arrays.copyOf(lists, parents.length);
      hashes = Arrays.copyOf(hashes, parents.length);
    }
    if (!mutable) {
      parents[ply] = state;
      state = next;
    }
    ply++;
  }

  @Override
  public void undo(int move) {
    ply--;
    if (mutable) {
      ((MutableBoard<M>) state).undo(move(move));
    } else {
      state = (S) parents[ply];
    }
  }

  @Override
  public boolean trySkipTurn() {
    S next =
        mutable
            ? (((MutableBoard<M>) state).trySkipTurn() ? state : null)
            : (S) ((Node<?, M>) state).afterSkippedTurn().orElse(null);
    if (next != null) {
      descendTo(next);
    }
    return next != null;
  }

  @Override
  public void undoSkipTurn() {
    ply--;
    if (mutable) {
      ((MutableBoard<M>) state).undoSkipTurn();
    } else {
      state = (S) parents[ply];
    }
  }

  @Override
  public List<M> legalMoves() {
    return state.outcome().isOver() ? List.of() : new ArrayList<>(state.moves());
  }

  @Override
  public List<M> sameMovesAs(List<M> others, GameCursor<S, M> origin) {
    return mutable
        ? new MoveMatcher<>(state, legalMoves()).inOrderOf(others, origin.state())
        : others;
  }

  @Override
  public OptionalInt find(M move, GameCursor<S, M> origin) {
    if (move == null || state.outcome().isOver()) {
      return OptionalInt.empty();
    }
    List<M> legal = legalMoves();
    MoveList moves = new MoveList();
    list(legal, moves); // First, since matching plays moves, which may change their hashes.
    int place = new MoveMatcher<>(state, legal).placeOf(move, origin.state());
    return place < 0 ? OptionalInt.empty() : OptionalInt.of(moves.get(place));
  }

  @Override
  public int placeOf(M move, List<M> listed) {
    return listed.isEmpty() ? -1 : new MoveMatcher<>(state, listed).placeOf(move, state);
  }

  @Override
  public boolean isMutable() {
    return mutable;
  }

  @Override
  public Cursor<S, M> copy() {
    S own = mutable ? GameGuard.checkedCopy(state, ((MutableBoard<M>) state).copy()) : state;
    ObjectCursor<S, M> copy = new ObjectCursor<>(own, mutable, evaluator);
    copy.lastSpareCode = ++lastSpareCode * LARGE_ODD;
    return copy;
  }

  @Override
  public S state() {
    return state;
  }

  @Override
  public Position position() {
    return this;
  }

  @Override
  public Evaluator<Position> evaluator() {
    return this;
  }

  @Override
  public double evaluate(Position self) {
    return evaluator.evaluate(state);
  }

  @Override
  public int identityMask() {
    return HASH_MASK;
  }

  @Override
  public Player player() {
    return state.player();
  }

  @Override
  public Outcome outcome() {
    return state.outcome();
  }

  @Override
  public long key() {
    return state.key();
  }

  @Override
  public void bounds(Bounds bounds) {
    state.bounds(bounds);
  }

  @Override
  public Range range() {
    return state.range();
  }

  @Override
  public int promise(int move) {
    return state.promise(move(move));
  }

  @Override
  public int losesWithin(int move) {
    return state.losesWithin(move(move));
  }

  @Override
  public double weight(int move) {
    return state.weight(move(move));
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return state.mayStandPat(pliesPastHorizon);
  }

  @Override
  public boolean isForcing(int move) {
    return state.isForcing(move(move));
  }

  @Override
  public String toString() {
    return state.toString();
  }
}
