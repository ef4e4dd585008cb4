package io.github.secateur.bench.peers;

import io.github.secateur.Score;
import java.io.IOException;
import java.util.List;

/** A search that is set up, table and all, and can be run once. Only {@link #run} is timed. */
public interface Search {
  /**
   * What a search found.
   *
   * @param scores one for each position, for its side to move; none if the search only estimates
   * @param nodes or playouts, as the searcher counts them; 0 if it does not say
   */
  record Answer(List<Score> scores, long nodes) {
    static Answer of(double value, long nodes) {
      return new Answer(List.of(Score.of(value)), nodes);
    }
  }

  /** Searches. */
  Answer run() throws IOException, ReflectiveOperationException;

  /** Frees what the set-up took. */
  default void close() throws InterruptedException {}
}
