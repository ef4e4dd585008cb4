package io.github.secateur.internal.tuning;

import io.github.secateur.internal.learned.Model;
import io.github.secateur.internal.tuning.Episode.Sample;
import java.util.List;

/** Fits weights to samples. */
interface Learner<S> {
  /** Takes in a batch of samples, which come from this many games. */
  void learn(List<Sample> samples, int games);

  /** The weights to play the next batch with. */
  Model<S> player();

  /** Ends a round, and returns the best weights that it has. */
  Model<S> endRound();
}
