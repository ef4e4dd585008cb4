package io.github.secateur.internal.game;

import io.github.secateur.GameException;
import io.github.secateur.GameState;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.StateWithMoves;
import io.github.secateur.internal.platform.Platform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds a move among those that one board has listed. A move is known by {@code equals}, or else by
 * what its fields hold, or else by the position that it leads to. Its place in the list proves
 * nothing, since a copy may list its moves in another order.
 */
final class MoveMatcher<M> {
  /** Far enough to reach the coordinates of the square of a move's piece, and one step more. */
  private static final int FIELD_DEPTH = 3;

  private final StateWithMoves<M> board;
  private final List<M> listed;
  private final BitSet taken = new BitSet();
  private final int[] @Nullable [] contents;
  private final int[] @Nullable [] effects;

  /** The parts of a position that undo does not restore, such as counters and caches. */
  private @Nullable BitSet noise;

  MoveMatcher(StateWithMoves<M> board, List<M> listed) {
    this.board = board;
    this.listed = listed;
    this.contents = new int[listed.size()][];
    this.effects = new int[listed.size()][];
  }

  /**
   * The place of a move that was listed by {@code origin} or made for it, or -1 if it is illegal.
   */
  @SuppressWarnings("ReferenceEquality")
  int placeOf(M move, StateWithMoves<M> origin) {
    int place = placeOfEqual(move);
    if (place >= 0 || origin == board) {
      return place >= 0 ? place : placeOfLookalike(move);
    }
    List<M> others = origin.outcome().isOver() ? List.of() : new ArrayList<>(origin.moves());
    requireAsMany(others);
    int placeThere = new MoveMatcher<>(origin, others).placeOf(move, origin);
    return placeThere < 0 ? -1 : takeCounterpart(others.get(placeThere), placeThere, origin);
  }

  /** The listed moves in the order of {@code others}, which are all the moves of {@code origin}. */
  List<M> inOrderOf(List<M> others, StateWithMoves<M> origin) {
    requireAsMany(others);
    if (listed.equals(others)) {
      return listed;
    }
    Map<M, Integer> places = new HashMap<>();
    for (int place = 0; place < listed.size(); place++) {
      places.put(listed.get(place), place);
    }
    List<M> ordered = new ArrayList<>();
    for (M other : others) {
      Integer equal = places.get(other);
      int place = equal != null ? equal : takeCounterpart(other, ordered.size(), origin);
      taken.set(place);
      ordered.add(listed.get(place));
    }
    return ordered;
  }

  private void requireAsMany(List<M> others) {
    if (listed.size() != others.size()) {
      throw new GameException(
          "copy() gave a board with another number of moves: one has "
              + listed.size()
              + " and the other "
              + others.size()
              + ". Copy every field that the rules read.");
    }
  }

  private int placeOfEqual(M move) {
    for (int place = 0; place < listed.size(); place++) {
      if (Objects.deepEquals(listed.get(place), move)) {
        return place;
      }
    }
    return -1;
  }

  /** A move is played only if it looks like a legal one, since another could spoil the board. */
  private int placeOfLookalike(M move) {
    int place = placeOfLookalikeAsListed(move);
    if (place < 0 && board instanceof MutableBoard<M> mutable) {
      // play() may have noted a capture in the move. Let it do the same in the listed ones.
      for (M legal : listed) {
        mutable.play(legal);
        mutable.undo(legal);
      }
      Arrays.fill(contents, null);
      place = placeOfEqual(move);
      return place >= 0 ? place : placeOfLookalikeAsListed(move);
    }
    return place;
  }

  private int placeOfLookalikeAsListed(M move) {
    int[] wanted = contentsOf(move);
    int[] effect = null;
    for (int place = 0; place < listed.size(); place++) {
      if (Arrays.equals(contentsAt(place), wanted)) {
        effect = effect == null ? effectOf(move, board) : effect;
        if (Arrays.equals(effectAt(place), effect)) {
          return place;
        }
      }
    }
    return -1;
  }

  /** Finds this board's form of a legal move of an equal board, among those not yet taken. */
  private int takeCounterpart(M move, int placeThere, StateWithMoves<M> origin) {
    BitSet candidates = new BitSet();
    candidates.set(0, listed.size());
    candidates.andNot(taken);
    narrow(candidates, contentsOf(move), this::contentsAt);
    if (candidates.cardinality() > 1) {
      int[] effect = effectOf(move, origin);
      if (candidates.get(placeThere) && Arrays.equals(effectAt(placeThere), effect)) {
        return placeThere;
      }
      narrow(candidates, effect, this::effectAt);
      int[] first = effectAt(candidates.nextSetBit(0));
      if (!those(candidates, place -> !Arrays.equals(effectAt(place), first)).isEmpty()) {
        throw new GameException(
            "Nothing shows which move of a copy() is "
                + move
                + ". Give each move, or its piece, a number or a square that a copy keeps.");
      }
    }
    return candidates.get(placeThere) ? placeThere : candidates.nextSetBit(0);
  }

  /**
   * Keeps the candidates that agree with {@code wanted}, part by part. A part in which none agrees
   * is passed over: it holds something that a copy need not have, such as the moves to undo.
   */
  private static void narrow(BitSet candidates, int[] wanted, IntFunction<int[]> partsAt) {
    for (int i = 0; i < wanted.length && candidates.cardinality() > 1; i++) {
      int part = i;
      BitSet agreeing = those(candidates, place -> agrees(partsAt.apply(place), wanted, part));
      if (!agreeing.isEmpty()) {
        candidates.and(agreeing);
      }
    }
  }

  private static boolean agrees(int[] parts, int[] wanted, int part) {
    return part < parts.length && parts[part] == wanted[part];
  }

  private static BitSet those(BitSet places, IntPredicate test) {
    BitSet found = new BitSet();
    for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
      found.set(place, test.test(place));
    }
    return found;
  }

  private int[] contentsAt(int place) {
    int[] known = contents[place];
    if (known == null) {
      known = contentsOf(listed.get(place));
      contents[place] = known;
    }
    return known;
  }

  private int[] effectAt(int place) {
    int[] known = effects[place];
    if (known == null) {
      known = effectOf(listed.get(place), board);
      effects[place] = known;
    }
    return known;
  }

  /** Hashes of a move's text, and of its fields to ever greater depths. */
  private static int[] contentsOf(Object move) {
    int[] parts = new int[FIELD_DEPTH + 2];
    for (int depth = 0; depth <= FIELD_DEPTH; depth++) {
      parts[depth] = Platform.CURRENT.fieldHash(move, depth);
    }
    parts[FIELD_DEPTH + 1] = textHash(move);
    return parts;
  }

  /** Hashes of the parts of the position after a move. */
  private int[] effectOf(M move, StateWithMoves<M> from) {
    BitSet ignored = noise();
    int[] parts = partsAfter(move, from);
    for (int part = 0; part < parts.length; part++) {
      parts[part] = ignored.get(part) ? 0 : parts[part];
    }
    return parts;
  }

  private BitSet noise() {
    BitSet known = noise;
    if (known == null) {
      known = new BitSet();
      int[] before = partsOf(board);
      partsAfter(listed.get(0), board);
      int[] after = partsOf(board);
      for (int part = 0; part < before.length; part++) {
        known.set(part, before[part] != after[part]);
      }
      noise = known;
    }
    return known;
  }

  @SuppressWarnings("unchecked") // What is not a MutableBoard is a Node.
  private int[] partsAfter(M move, StateWithMoves<M> from) {
    if (!(from instanceof MutableBoard<M> mutable)) {
      return partsOf(((Node<?, M>) from).play(move));
    }
    mutable.play(move);
    try {
      return partsOf(from);
    } finally {
      mutable.undo(move);
    }
  }

  private static int[] partsOf(GameState state) {
    Outcome outcome = state.outcome();
    int[] fields = Platform.CURRENT.hashOfEachField(state, FIELD_DEPTH);
    int[] parts = new int[fields.length + 3];
    parts[0] = textHash(outcome.isOver() ? outcome : state.player());
    parts[1] = outcome.isOver() ? 0 : Long.hashCode(state.key());
    parts[2] = textHash(state);
    System.arraycopy(fields, 0, parts, 3, fields.length);
    return parts;
  }

  /** Leaves out the hash codes by which {@link Object#toString} tells equal objects apart. */
  private static int textHash(Object object) {
    String text = String.valueOf(object);
    int hash = 0;
    boolean inIdentity = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      inIdentity = c == '@' || (inIdentity && Character.digit(c, 16) >= 0);
      hash = inIdentity ? hash : 31 * hash + c;
    }
    return hash;
  }
}
