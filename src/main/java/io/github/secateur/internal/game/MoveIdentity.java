package io.github.secateur.internal.game;

import io.github.secateur.GameException;
import io.github.secateur.StateWithMoves;
import io.github.secateur.internal.platform.Platform;
import java.util.ArrayList;
import java.util.List;

/** Recognises a move again where its class has no {@code equals} or {@code hashCode}. */
public final class MoveIdentity {
  /** Far enough to reach the square of a move's piece, or the squares on its path. */
  private static final int FIELD_DEPTH = 2;

  private MoveIdentity() {}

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

  /** A hash of the move's fields, or else its place, which is much the same in like positions. */
  static int byFields(Object move, int place) {
    int hash = Platform.CURRENT.fieldHash(move, 1);
    return hash == 0 ? place : hash;
  }

  /** The place of a move in another listing of its position's moves, or -1 if that is unclear. */
  public static <M> int placeOf(M move, List<M> moves) {
    if (moves.contains(move)) {
      return moves.indexOf(move);
    }
    List<Integer> hashes = fieldHashes(moves);
    Integer hash = Platform.CURRENT.fieldHash(move, FIELD_DEPTH);
    return hashes.indexOf(hash) == hashes.lastIndexOf(hash) ? hashes.indexOf(hash) : -1;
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
    List<M> left = new ArrayList<>(own);
    List<Integer> hashesLeft = fieldHashes(own);
    List<M> ordered = new ArrayList<>();
    for (M other : others) {
      int place = left.indexOf(other);
      if (place < 0) {
        place = hashesLeft.indexOf(Platform.CURRENT.fieldHash(other, FIELD_DEPTH));
      }
      if (place < 0) {
        return own; // Nothing tells them apart, so the order is taken to be the same.
      }
      hashesLeft.remove(place);
      ordered.add(left.remove(place));
    }
    return ordered;
  }

  private static List<Integer> fieldHashes(List<?> moves) {
    List<Integer> hashes = new ArrayList<>();
    for (Object move : moves) {
      hashes.add(Platform.CURRENT.fieldHash(move, FIELD_DEPTH));
    }
    return hashes;
  }
}
