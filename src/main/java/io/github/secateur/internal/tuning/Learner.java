package io.github.secateur.internal.tuning;

import io.github.secateur.internal.learned.Model;
import io.github.secateur.internal.tuning.Episode.Sample;
import java.util.List;

/** Fits weights to samples. */
interface Learner<S> {
  /** How many plies to play before the next {@link #player}, if memory allows. */
  int batchPlies();

  /** Takes in a batch of one sample or more, which come from this many games. */
  void learn(List<Sample> samples, int games);

  /** The weights to play the next batch with. */
  Model<S> player();

  /** Ends a round, and returns the best weights that it has. */
  Model<S> endRound();
}
