package io.github.secateur.internal.game;

import io.github.secateur.GameException;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.StateWithMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds a move among those that one board has listed. A move is known by {@code equals}, or else by
 * what its fields hold, or else by the position that it leads to. Its place in the list proves
 * nothing, since a copy may list its moves in another order.
 */
final class MoveMatcher<M> {
  private final StateWithMoves<M> board;
  private final List<M> listed;
  private final BitSet taken = new BitSet();
  private final @Nullable Marks[] contents;
  private final @Nullable Marks[] effects;

  /**
   * The parts that are not compared, since they have been seen to differ in one and the same
   * position: on another board, after an undo, or when a move is played again. Such are counters,
   * caches, times, a history and the order of the pieces.
   */
  private final Set<Integer> noise = new HashSet<>();

  private @Nullable Marks position;

  MoveMatcher(StateWithMoves<M> board, List<M> listed) {
    this.board = board;
    this.listed = listed;
    this.contents = new Marks[listed.size()];
    this.effects = new Marks[listed.size()];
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
    Marks wanted = Marks.ofMove(move);
    BitSet alike = those(untaken(), place -> contentsAt(place).agreeWith(wanted, Set.of()));
    if (alike.isEmpty()) {
      return -1;
    }
    Marks effect = effectOf(move, board);
    for (int place = alike.nextSetBit(0); place >= 0; place = alike.nextSetBit(place + 1)) {
      if (effectAt(place).agreeWith(effect, noise)) {
        return place;
      }
    }
    noise.addAll(effect.differencesFrom(effectOf(move, board)));
    return those(alike, place -> effectAt(place).agreeWith(effect, noise)).nextSetBit(0);
  }

  private BitSet untaken() {
    BitSet places = new BitSet();
    places.set(0, listed.size());
    places.andNot(taken);
    return places;
  }

  /** Finds this board's form of a legal move of an equal board, among those not yet taken. */
  private int takeCounterpart(M move, int placeThere, StateWithMoves<M> origin) {
    BitSet candidates = untaken();
    narrow(candidates, Marks.ofMove(move), this::contentsAt, Set.of());
    if (candidates.cardinality() > 1) {
      Marks effect = effectOf(move, origin);
      if (candidates.get(placeThere) && effectAt(placeThere).agreeWith(effect, noise)) {
        return placeThere;
      }
      noise.addAll(effect.differencesFrom(effectOf(move, origin)));
      narrow(candidates, effect, this::effectAt, noise);
      Marks first = effectAt(candidates.nextSetBit(0));
      if (!those(candidates, place -> !effectAt(place).agreeWith(first, noise)).isEmpty()) {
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
   * is passed over: it holds something that a copy need not have, such as a piece's serial number.
   */
  private static void narrow(
      BitSet candidates, Marks wanted, IntFunction<Marks> marksAt, Set<Integer> ignored) {
    Set<Integer> parts = new LinkedHashSet<>(wanted.parts());
    for (int place = candidates.nextSetBit(0);
        place >= 0;
        place = candidates.nextSetBit(place + 1)) {
      parts.addAll(marksAt.apply(place).parts());
    }
    parts.removeAll(ignored); // Only now, since working out an effect may add to the noise.
    for (int part : parts) {
      if (candidates.cardinality() > 1) {
        BitSet agreeing = those(candidates, place -> marksAt.apply(place).agreeIn(part, wanted));
        if (!agreeing.isEmpty()) {
          candidates.and(agreeing);
        }
      }
    }
  }

  private static BitSet those(BitSet places, IntPredicate test) {
    BitSet found = new BitSet();
    for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
      found.set(place, test.test(place));
    }
    return found;
  }

  private Marks contentsAt(int place) {
    Marks known = contents[place];
    if (known == null) {
      known = Marks.ofMove(listed.get(place));
      contents[place] = known;
    }
    return known;
  }

  private Marks effectAt(int place) {
    Marks known = effects[place];
    if (known == null) {
      known = effectOf(listed.get(place), board);
      effects[place] = known;
    }
    return known;
  }

  /** The marks of the position after a move. It also adds to the {@link #noise}. */
  @SuppressWarnings("unchecked") // What is not a MutableBoard is a Node.
  private Marks effectOf(M move, StateWithMoves<M> from) {
    Marks before = position != null ? position : Marks.ofPosition(board);
    position = before;
    Marks effect;
    if (from instanceof MutableBoard<M> mutable) {
      mutable.play(move);
      try {
        effect = Marks.ofPosition(from);
      } finally {
        mutable.undo(move);
      }
    } else {
      effect = Marks.ofPosition(((Node<?, M>) from).play(move));
    }
    noise.addAll(before.differencesFrom(Marks.ofPosition(from)));
    return effect;
  }
}
