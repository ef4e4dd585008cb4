package io.github.secateur.internal.tuning;

import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.internal.learned.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** One game of self-play, and what it teaches. */
final class Episode {
  // An evaluator is asked about bad positions too, so it must meet some.
  private static final double EXPLORATION = 0.05;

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
  // For MAX, or NaN if the game was cut off.
  private double result = Double.NaN;

  private Episode() {}

  /** Plays a game, unless the task is stopped on the way. */
  static <S> Optional<Episode> play(
      Task<S> task, Chooser<S> chooser, Lookahead<S> lookahead, SplittableRandom random) {
    Episode episode = new Episode();
    GameCursor<S, ?> game = task.start().copy();
    MoveList moves = new MoveList();
    Task.roll(game, random);
    for (int ply = -task.openingPlies(); ply < task.maxPlies() && !game.outcome().isOver(); ply++) {
      // Features carry over to the opening from the rest of the game, but patterns do not.
      boolean teaches = (ply >= 0 || task.hasGrid()) && lookahead.isQuiet(game);
      Optional<Sample> sample =
          teaches ? Optional.of(new Sample(task, game.state())) : Optional.empty();
      Chooser.Choice choice = chooser.choose(game, random);
      if (task.stop().getAsBoolean()) {
        return Optional.empty();
      }
      boolean explores = ply < 0 || random.nextDouble() < EXPLORATION;
      episode.steps.add(new Step(sample, choice.score(), explores));
      game.play(
          explores ? moves.get(random.nextInt(Task.legal(game, moves).size())) : choice.move());
      Task.roll(game, random);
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
   * @param targetOfScore what a search's score says that the prediction should be
   * @param lambda how much of a target comes from later in the game, and not from the search
   * @param discount the share of a target that each ply takes off
   */
  List<Sample> samples(
      Link link, DoubleUnaryOperator targetOfScore, double lambda, double discount) {
    List<Sample> samples = new ArrayList<>();
    double target = link.target(result);
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step step = steps.get(i);
      double found = targetOfScore.applyAsDouble(step.score());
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
    double won = Double.isNaN(result) ? 0.5 : (1 + Math.signum(result)) / 2;
    // Late positions are the likeliest to count, so the others count for more.
    double importance = 1;
    for (int i = steps.size() - 1; i >= 0 && !steps.get(i).explored(); i--) {
      calibration.add(steps.get(i).score(), won, importance);
      importance = Math.min(20, importance / (1 - EXPLORATION));
    }
  }
}
