package io.github.secateur.internal.game;

import io.github.secateur.StateWithMoves;
import io.github.secateur.internal.platform.Platform;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses how to hash moves for the search's ordering, since they may have no {@code hashCode}. */
final class MoveHashes {
  /** The depth of fields for moves whose own {@code hashCode} serves. */
  static final int BY_HASH_CODE = -1;

  /** Far enough to reach the coordinates of the square of a move's piece, and one step more. */
  private static final int DEEPEST_FIELDS = 3;

  private MoveHashes() {}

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
}
