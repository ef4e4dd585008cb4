package io.github.secateur.contract;

import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A searcher under test, for whichever kind of game it takes. */
interface Subject {
  Result<Integer> search(Vertex root, Limits limits, @Nullable Consumer<Result<Integer>> listener);

  default Result<Integer> search(Vertex root, Limits limits) {
    return search(root, limits, null);
  }

  static Subject onNodes(Searcher<Vertex, Integer> searcher) {
    return (root, limits, listener) ->
        listener == null ? searcher.search(root, limits) : searcher.search(root, limits, listener);
  }

  /** Also checks that the position is as it was, however the search ends. */
  static Subject onPositions(Searcher<Cursor, Integer> searcher) {
    return (root, limits, listener) -> {
      Cursor cursor = new Cursor(root);
      try {
        return listener == null
            ? searcher.search(cursor, limits)
            : searcher.search(cursor, limits, listener);
      } finally {
        requireRestored(cursor);
      }
    };
  }

  /** Also checks that the board is as it was, and that every move is one of its own. */
  static Subject onBoards(Searcher<AwkwardBoard, AwkwardBoard.Step> searcher) {
    return (root, limits, listener) -> {
      AwkwardBoard board = new AwkwardBoard(new Cursor(root));
      try {
        return board.numbered(
            listener == null
                ? searcher.search(board, limits)
                : searcher.search(board, limits, step -> listener.accept(board.numbered(step))));
      } finally {
        requireRestored(board.cursor);
      }
    };
  }

  private static void requireRestored(Cursor cursor) {
    if (!cursor.isRestored()) {
      throw new AssertionError("The search left its position at " + cursor);
    }
  }
}
