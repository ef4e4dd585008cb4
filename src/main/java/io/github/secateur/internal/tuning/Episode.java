package io.github.secateur.internal.tuning;

import io.github.secateur.GameCursor;
import io.github.secateur.internal.learned.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** One game of self-play, and what it teaches. */
final class Episode {
  // An evaluator is asked about bad positions too, so it must meet some.
  private static final double EXPLORATION = 0.05;
  // The share of a target that each ply takes off. A grid can tell positions apart that go round in
  // circles, and this makes the leader press on.
  private static final double GRID_DISCOUNT = 0.002;
  private static final double GREATEST_IMPORTANCE = 20;

  /** A position, and the prediction that it should have. */
  static final class Sample {
    final char[] grid;
    final double[] features;
    final int side;
    double target;

    <S> Sample(Task<S> task, S game) {
      grid = task.grid(game);
      features = task.inputs().values(game);
      side = Network.side(game);
    }
  }

  /**
   * One move.
   *
   * @param sample none in the middle of an exchange, where the position misleads
   * @param score what the search found
   * @param explored whether a random move was played, so that what followed says nothing of it
   */
  private record Step(Optional<Sample> sample, double score, boolean explored) {}

  private final List<Step> steps = new ArrayList<>();
  private final double discount;
  // For MAX, or NaN if the game was cut off.
  private double result = Double.NaN;

  private Episode(double discount) {
    this.discount = discount;
  }

  /** Plays a game, unless the task is stopped on the way. */
  static <S> Optional<Episode> play(Task<S> task, Lookahead<S> lookahead, SplittableRandom random) {
    Episode episode = new Episode(task.hasGrid() ? GRID_DISCOUNT : 0);
    GameCursor<S, ?> game = task.start().copy();
    Rules.roll(game, random);
    for (int ply = -task.openingPlies(); task.goesOn(game, ply); ply++) {
      // Features carry over to the opening from the rest of the game, but patterns do not.
      boolean teaches = (ply >= 0 || task.hasGrid()) && lookahead.isQuiet(game);
      Optional<Sample> sample =
          teaches ? Optional.of(new Sample(task, game.state())) : Optional.empty();
      Lookahead.Choice choice = lookahead.choose(game, random);
      if (task.stop().getAsBoolean()) {
        return Optional.empty();
      }
      boolean explores = ply < 0 || random.nextDouble() < EXPLORATION;
      episode.steps.add(new Step(sample, choice.score(), explores));
      if (explores) {
        Rules.playAtRandom(game, random);
      } else {
        game.play(choice.move());
      }
      Rules.roll(game, random);
    }
    if (game.outcome().isOver()) {
      episode.result = game.outcome().value();
    }
    return Optional.of(episode);
  }

  int plies() {
    return steps.size();
  }

  /**
   * The positions, each with its λ-return: a blend of the result and of the later scores.
   *
   * @param lambda how much of a target comes from later in the game, and not from the search
   */
  List<Sample> samples(Link link, double lambda) {
    List<Sample> samples = new ArrayList<>();
    double target = link.target(result);
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step step = steps.get(i);
      double found = link.target(step.score());
      boolean hasSequel = !step.explored() && !Double.isNaN(target);
      target = hasSequel ? lambda * target + (1 - lambda) * found : found;
      target *= 1 - discount;
      if (step.sample().isPresent()) {
        step.sample().get().target = target;
        samples.add(step.sample().get());
      }
    }
    return samples;
  }

  /** Shows {@code calibration} the scores that no random move followed, with the result. */
  void calibrate(Calibration calibration) {
    double won = Double.isNaN(result) ? 0 : Math.signum(result);
    // Late positions are the likeliest to count, so the others count for more.
    double importance = 1;
    for (int i = steps.size() - 1; i >= 0 && !steps.get(i).explored(); i--) {
      calibration.add(steps.get(i).score(), won, importance);
      importance = Math.min(GREATEST_IMPORTANCE, importance / (1 - EXPLORATION));
    }
  }
}
