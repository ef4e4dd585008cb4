package io.github.secateur.internal.game;

import io.github.secateur.GameException;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.StateWithMoves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds a move among those that one board has listed. A move is known by {@code equals}, or else by
 * what its fields hold, or else by the position that it leads to. Its place in the list proves
 * nothing, since a copy may list its moves in another order.
 */
final class MoveMatcher<M> {
  private final StateWithMoves<M> board;
  private final List<M> listed;

  /**
   * The parts that are not compared, since they have been seen to differ in one and the same
   * position: on another board, after an undo, or when a move is played again. Such are counters,
   * caches, times, a history and the order of the pieces.
   */
  private final Set<Integer> noise = new HashSet<>();

  private @Nullable Marks position;

  /** A listed move. Its marks are costly, so each is worked out when it is first needed. */
  private final class Candidate {
    final int place;
    private @Nullable Marks contents;
    private @Nullable Marks effect;

    Candidate(int place) {
      this.place = place;
    }

    Marks contents() {
      contents = contents != null ? contents : Marks.ofMove(listed.get(place));
      return contents;
    }

    Marks effect() {
      effect = effect != null ? effect : effectOf(listed.get(place), board);
      return effect;
    }

    boolean leadsTo(Marks wanted) {
      return effect().agreeWith(wanted, noise);
    }
  }

  MoveMatcher(StateWithMoves<M> board, List<M> listed) {
    this.board = board;
    this.listed = listed;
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
    int there = new MoveMatcher<>(origin, others).placeOf(move, origin);
    return there < 0 ? -1 : counterpart(others.get(there), there, origin, candidates()).place;
  }

  /** The listed moves in the order of {@code others}, which are all the moves of {@code origin}. */
  List<M> inOrderOf(List<M> others, StateWithMoves<M> origin) {
    requireAsMany(others);
    if (listed.equals(others)) {
      return listed;
    }
    Set<Candidate> untaken = new LinkedHashSet<>(candidates());
    Map<M, Candidate> byValue = new HashMap<>();
    untaken.forEach(candidate -> byValue.put(listed.get(candidate.place), candidate));
    List<M> ordered = new ArrayList<>();
    for (M other : others) {
      Candidate found = byValue.get(other);
      if (found == null) {
        found = counterpart(other, ordered.size(), origin, new ArrayList<>(untaken));
      }
      untaken.remove(found);
      ordered.add(listed.get(found.place));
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
      // play() may have noted a capture in the move, or in a listed one. Let it do so in all.
      List<M> legal = new ArrayList<>(listed);
      if (new MoveMatcher<>(board, new ArrayList<>(board.moves())).placeAsListed(move) >= 0) {
        legal.add(move);
      }
      for (M each : legal) {
        mutable.play(each);
        mutable.undo(each);
      }
      return placeAsListed(move);
    }
    return place;
  }

  private int placeAsListed(M move) {
    int place = placeOfEqual(move);
    return place >= 0 ? place : placeOfLookalikeAsListed(move);
  }

  private int placeOfLookalikeAsListed(M move) {
    Marks contents = Marks.ofMove(move);
    List<Candidate> alike = candidates();
    alike.removeIf(candidate -> !candidate.contents().agreeWith(contents, Set.of()));
    if (alike.isEmpty()) {
      return -1;
    }
    Marks effect = effectOf(move, board);
    Candidate found = first(alike, candidate -> candidate.leadsTo(effect));
    if (found == null) {
      noise.addAll(effect.differencesFrom(effectOf(move, board)));
      found = first(alike, candidate -> candidate.leadsTo(effect));
    }
    return found == null ? -1 : found.place;
  }

  /** Narrows the candidates to this board's form of a legal move of an equal board. */
  private Candidate counterpart(
      M move, int placeThere, StateWithMoves<M> origin, List<Candidate> candidates) {
    Predicate<Candidate> hasSamePlace = candidate -> candidate.place == placeThere;
    narrow(candidates, Marks.ofMove(move), Candidate::contents, Set.of());
    if (candidates.size() > 1) {
      Marks effect = effectOf(move, origin);
      Candidate likeliest = first(candidates, hasSamePlace);
      if (likeliest != null && likeliest.leadsTo(effect)) {
        return likeliest;
      }
      noise.addAll(effect.differencesFrom(effectOf(move, origin)));
      narrow(candidates, effect, Candidate::effect, noise);
      if (first(candidates, other -> !other.leadsTo(candidates.get(0).effect())) != null) {
        throw new GameException(
            ("Nothing shows which move of a copy() is " + move)
                + ". Give each move, or its piece, a number or a square that a copy keeps.");
      }
    }
    Candidate inSamePlace = first(candidates, hasSamePlace);
    return inSamePlace != null ? inSamePlace : candidates.get(0);
  }

  /**
   * Keeps the candidates that agree with {@code wanted}, part by part. A part in which none agrees
   * is passed over: it holds something that a copy need not have, such as a piece's serial number.
   */
  private void narrow(
      List<Candidate> candidates,
      Marks wanted,
      Function<Candidate, Marks> marks,
      Set<Integer> ignored) {
    Set<Integer> parts = new LinkedHashSet<>(wanted.parts());
    candidates.forEach(candidate -> parts.addAll(marks.apply(candidate).parts()));
    parts.removeAll(ignored); // Only now, since working out an effect may add to the noise.
    for (int part : parts) {
      Predicate<Candidate> agrees = candidate -> marks.apply(candidate).agreeIn(part, wanted);
      if (first(candidates, agrees) != null) {
        candidates.removeIf(agrees.negate());
      }
    }
  }

  private List<Candidate> candidates() {
    List<Candidate> all = new ArrayList<>();
    listed.forEach(move -> all.add(new Candidate(all.size())));
    return all;
  }

  private @Nullable Candidate first(List<Candidate> candidates, Predicate<Candidate> test) {
    return candidates.stream().filter(test).findFirst().orElse(null);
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
