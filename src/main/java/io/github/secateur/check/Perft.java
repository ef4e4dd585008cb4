package io.github.secateur.check;

import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Position;
import java.util.Arrays;

/**
 * Counts the move sequences of exactly a given length: the usual test of a move generator.
 *
 * <p>A pass and a chance move each count as a move. A game that ends sooner counts for nothing, and
 * depth 0 counts 1.
 */
public final class Perft {
  private Perft() {}

  /** The number of ways to play {@code depth} moves from {@code root}. */
  public static <N extends Node<N, M>, M> long count(N root, int depth) {
    return count(GameCursor.of(root), depth);
  }

  /** The number of ways to play {@code depth} moves from {@code root}, which is left as it was. */
  public static <M> long count(MutableBoard<M> root, int depth) {
    return count(GameCursor.of(root), depth);
  }

  /**
   * The number of ways to play {@code depth} moves from {@code root}, which is as it was when this
   * returns or throws. Allocates nothing per position visited.
   */
  public static long count(Position root, int depth) {
    if (depth < 0 || depth > Limits.MAX_PLIES) {
      throw new IllegalArgumentException(
          "The depth must be from 0 to " + Limits.MAX_PLIES + ", not " + depth);
    }
    MoveList[] lists = new MoveList[depth];
    Arrays.setAll(lists, ply -> new MoveList());
    return depth == 0 ? 1 : sequences(root, depth, lists);
  }

  private static long sequences(Position position, int depth, MoveList[] lists) {
    if (position.outcome().isOver()) {
      return 0;
    }
    MoveList moves = lists[depth - 1];
    moves.clear();
    position.moves(moves);
    if (depth == 1) {
      return moves.size();
    }
    long count = 0;
    for (int i = 0; i < moves.size(); i++) {
      int move = moves.get(i);
      position.play(move);
      try {
        count += sequences(position, depth - 1, lists);
      } finally {
        position.undo(move);
      }
    }
    return count;
  }
}
