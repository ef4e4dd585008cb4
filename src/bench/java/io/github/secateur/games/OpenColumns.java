package io.github.secateur.games;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Connect Four's 128 possible move lists, made once, so that a searcher that wants a {@code List}
 * does not pay for building one.
 *
 * @param <M> the type of a move
 */
public final class OpenColumns<M> {
  /** For moves that are column numbers. */
  public static final OpenColumns<Integer> NUMBERS = new OpenColumns<>(column -> column);

  private final List<List<M>> lists;

  /** Takes the move for each column from 1 to 7. */
  public OpenColumns(Function<Integer, M> move) {
    lists =
        IntStream.range(0, 1 << FourInARow.COLUMNS)
            .mapToObj(full -> centreFirst(full).boxed().map(move).toList())
            .toList();
  }

  /** The moves, centre first, where bit 0 of {@code full} says that column 1 is full, and so on. */
  public List<M> except(int full) {
    return lists.get(full);
  }

  List<M> of(long occupied) {
    return except(FourInARow.fullColumns(occupied));
  }

  private static IntStream centreFirst(int full) {
    return IntStream.of(4, 3, 5, 2, 6, 1, 7).filter(column -> (full & (1 << (column - 1))) == 0);
  }
}
