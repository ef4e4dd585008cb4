package io.github.secateur.internal.run;

import io.github.secateur.Line;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.List;

/**
 * What an algorithm has found so far: the parts of a {@link Result} that are its to say.
 *
 * @param ranking empty only where the root is over or is a chance node
 */
public record Answer<M>(
    Score score, List<Line<M>> ranking, int depth, boolean solved, boolean estimate) {}
