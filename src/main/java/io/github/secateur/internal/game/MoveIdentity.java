package io.github.secateur.internal.game;

import io.github.secateur.GameException;
import io.github.secateur.StateWithMoves;
import io.github.secateur.internal.platform.Platform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Recognises a move again where its class has no {@code equals} or {@code hashCode}. */
public final class MoveIdentity {
  /** The depth of fields for moves whose own {@code hashCode} serves. */
  static final int BY_HASH_CODE = -1;

  /** Far enough to reach the coordinates of the square of a move's piece, and one step more. */
  private static final int DEEPEST_FIELDS = 3;

  private static final int WAYS_TO_MARK = DEEPEST_FIELDS + 3;

  private MoveIdentity() {}

  /** Whether the class leaves {@code hashCode} alone. An enum's constants last, and so may. */
  static boolean hashesByIdentity(Object move) {
    return !(move instanceof Enum<?>) && move.hashCode() == System.identityHashCode(move);
  }

  /** Whether listing the moves twice gives the same hash codes, in any order. */
  static boolean hasStableHashes(StateWithMoves<?> state) {
    int first = sumOfHashes(state.moves());
    return first == sumOfHashes(state.moves());
  }

  private static int sumOfHashes(List<?> moves) {
    int sum = 0;
    for (Object move : moves) {
      sum += move.hashCode();
    }
    return sum;
  }

  /** How far to follow these moves' fields, no less than {@code least}, to tell most apart. */
  static int depthToTellApart(List<?> moves, int least) {
    int best = Math.max(least, 0);
    int most = 0;
    for (int depth = best; depth < DEEPEST_FIELDS && most < moves.size(); depth++) {
      Set<Integer> hashes = new HashSet<>();
      for (Object move : moves) {
        hashes.add(Platform.CURRENT.fieldHash(move, depth));
      }
      best = hashes.size() > most ? depth : best;
      most = Math.max(most, hashes.size());
    }
    return best;
  }

  /** The place of a move in another listing of its position's moves, or -1 if that is unclear. */
  public static <M> int placeOf(M move, List<M> moves) {
    for (int way = 0; way < WAYS_TO_MARK; way++) {
      List<Object> marks = new ArrayList<>();
      for (M listed : moves) {
        marks.add(mark(listed, way));
      }
      Object wanted = mark(move, way);
      int place = marks.indexOf(wanted);
      if (place >= 0 && (way == 0 || place == marks.lastIndexOf(wanted))) {
        return place;
      }
    }
    return -1;
  }

  /**
   * Puts {@code own} in the order of {@code others}, the same moves from a copy of the board. The
   * two orders differ where a board keeps its pieces in a hash set, for one.
   */
  static <M> List<M> inOrderOf(List<M> others, List<M> own) {
    if (own.size() != others.size()) {
      throw new GameException(
          "copy() gave a board with "
              + own.size()
              + " moves, and the original has "
              + others.size()
              + ". Copy every field that the rules read.");
    }
    if (own.equals(others)) {
      return own;
    }
    for (int way = 0; way < WAYS_TO_MARK; way++) {
      List<M> ordered = matchedBy(way, others, own);
      if (ordered.size() == own.size()) {
        return ordered;
      }
    }
    return own; // Nothing tells them apart but their order.
  }

  /** Falls short unless each move has a mark of its own, which one of the others has too. */
  private static <M> List<M> matchedBy(int way, List<M> others, List<M> own) {
    Map<Object, M> left = new HashMap<>();
    for (M move : own) {
      left.put(mark(move, way), move);
    }
    List<M> ordered = new ArrayList<>();
    for (M other : others) {
      M same = left.remove(mark(other, way));
      if (same != null) {
        ordered.add(same);
      }
    }
    return ordered;
  }

  /** What a move may be known by: itself, its fields to ever greater depths, or its text. */
  private static Object mark(Object move, int way) {
    if (way == 0) {
      return move;
    }
    return way == WAYS_TO_MARK - 1 ? move.toString() : Platform.CURRENT.fieldHash(move, way - 1);
  }
}
