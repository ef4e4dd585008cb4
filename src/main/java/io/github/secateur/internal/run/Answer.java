package io.github.secateur.internal.run;

import io.github.secateur.Line;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an algorithm has found so far: the parts of a {@link Result} that are its to say.
 *
 * @param ranking empty only where the root is over or is a chance node
 */
public record Answer<M>(
    Score score, List<Line<M>> ranking, int depth, boolean solved, boolean estimate) {
  /** A move with no score, or none where the root offers no choice. */
  public static <M> Answer<M> unsearched(@Nullable M move) {
    Score unknown = Score.of(0);
    List<Line<M>> ranking = move == null ? List.of() : List.of(new Line<>(unknown, List.of(move)));
    return new Answer<>(unknown, ranking, 0, false, true);
  }
}
