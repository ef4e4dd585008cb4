package io.github.secateur.check;

import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Result;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Checks that an evaluator favours MAX where MAX does well, near the ends of random games. Each
 * player's turns are judged apart: many good evaluators favour whoever moved last, and many bad
 * ones speak for the mover.
 */
final class SignCheck {
  private static final int EFFORT_PER_GAME = 60;
  private static final int MOST_GAMES = 2_000;
  private static final int MOVES_PER_EFFORT = 25;
  private static final int LAST_PLIES = 4;
  private static final int NODES = 150;

  // Both must be reached, so that neither a weak evaluator nor a small sample raises an alarm.
  private static final double WRONG_CORRELATION = -0.3;
  private static final double STANDARD_ERRORS = 4;
  private static final double ERRORS_TO_CONFIRM = 2;

  private final Exam exam;
  private final Map<Player, List<Sample>> samples = new EnumMap<>(Player.class);
  private final Set<List<?>> sampled = new HashSet<>();
  private long movesTried;

  private record Sample(double evaluation, double truth, Trail trail) {}

  SignCheck(Exam exam) {
    this.exam = exam;
  }

  void run(int effort) {
    int games = Math.min(MOST_GAMES, effort / EFFORT_PER_GAME);
    for (int i = 0; i < games && movesTried < (long) MOVES_PER_EFFORT * effort; i++) {
      Trail end = exam.start.playOut(this::winOrAny, trail -> {});
      if (end.isOver()) {
        sampleLastPlies(end);
      }
    }
    exam.note(games > 0, "the evaluator's sign: no game was played. Raise the effort.");
    samples.remove(Player.CHANCE);
    samples.forEach(this::judge);
  }

  /** A player who sees a win takes it, or games such as chess would hardly ever be won. */
  private int winOrAny(Trail trail) {
    GameCursor<?, ?> game = trail.game().copy();
    Player mover = game.player();
    samples.putIfAbsent(mover, new ArrayList<>()); // A player with no sample is untested.
    MoveList moves = MoveList.of(game);
    movesTried++;
    for (int place : exam.sample(mover == Player.CHANCE ? 0 : moves.size())) {
      movesTried++;
      game.play(moves.get(place));
      if (game.outcome().isWinFor(mover)) {
        return place;
      }
      game.undo(moves.get(place));
    }
    return exam.random.nextInt(moves.size());
  }

  private void sampleLastPlies(Trail end) {
    Set<Player> seen = EnumSet.noneOf(Player.class);
    Trail trail = end;
    for (int back = 0; back < LAST_PLIES && trail.length() > 0; back++) {
      Trail turn = trail.previous();
      double result = seen.add(turn.game().player()) ? end.game().outcome().value() : Double.NaN;
      Fault.placing(turn, () -> sample(turn, result));
      trail = turn;
    }
  }

  /**
   * Pairs an evaluation with the value that a short search finds. If that finds nothing, the game's
   * result serves, but only for each player's last turn.
   */
  private void sample(Trail trail, double resultOrNan) {
    Look look = Look.of(trail.game(), exam::evaluate);
    if (look.player() != Player.CHANCE
        && sampled.add(
            List.of(look.player(), look.key(), Text.of(look.text()), look.evaluation()))) {
      Result<?> result = exam.search(trail, Trail.LONGEST, NODES);
      double found = result.score().value();
      boolean tells = result.solved() || (result.searched() && found != exam.neutral);
      if (tells || !Double.isNaN(resultOrNan)) {
        Sample sample = new Sample(look.evaluation(), tells ? found : resultOrNan, trail);
        samples.computeIfAbsent(look.player(), mover -> new ArrayList<>()).add(sample);
      }
    }
  }

  private void judge(Player mover, List<Sample> turns) {
    double[] said = ranks(turns.stream().mapToDouble(Sample::evaluation).toArray());
    double[] found = ranks(turns.stream().mapToDouble(Sample::truth).toArray());
    double correlation = dot(said, found) / Math.sqrt(dot(said, said) * dot(found, found));
    double errors = correlation * Math.sqrt(turns.size());
    exam.note(
        errors > ERRORS_TO_CONFIRM,
        ("the evaluator's sign when " + mover + " is to move: over " + turns.size())
            + " positions, it did not clearly favour the winner.");
    if (correlation < WRONG_CORRELATION && errors < -STANDARD_ERRORS) {
      int worst = 0;
      for (int i = 0; i < said.length; i++) {
        worst = said[i] * found[i] < said[worst] * found[worst] ? i : worst;
      }
      Sample shown = turns.get(worst);
      throw new Fault(
              ("The evaluator looks to have the wrong sign when " + mover + " is to move: over ")
                  + (turns.size() + " positions, it tends to be lower where MAX does better. It")
                  + (" says " + shown.evaluation() + " where MAX " + fate(shown.truth())),
              "Return the value for MAX, whoever is to move. If it does, see whether outcome()"
                  + " names the right winner, and gives points for MAX.")
          .at(shown.trail());
    }
  }

  private static String fate(double truth) {
    return truth > Double.MAX_VALUE
        ? "wins"
        : truth < -Double.MAX_VALUE ? "loses" : "gets " + truth;
  }

  /** For each value, how many are below it less how many are above: ranks that average 0. */
  private static double[] ranks(double[] values) {
    double[] ranks = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      for (double other : values) {
        ranks[i] += Integer.signum(Double.compare(values[i], other));
      }
    }
    return ranks;
  }

  private static double dot(double[] one, double[] other) {
    return IntStream.range(0, one.length).mapToDouble(i -> one[i] * other[i]).sum();
  }
}
