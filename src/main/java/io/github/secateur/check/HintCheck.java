package io.github.secateur.check;

import io.github.secateur.Bounds;
import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Hears the hints of one position, and tries to refute each with a short search. */
final class HintCheck implements Bounds {
  private static final int QUICK_NODES = 100;
  private static final int THOROUGH_NODES = 2_000;
  private static final int THOROUGH_ONE_IN = 20;

  /** A wrong hint shows best when the game is asked about the true value, or about just more. */
  private enum Question {
    NONE,
    JUST_IN_REACH,
    JUST_OUT_OF_REACH
  }

  private final Exam exam;
  private final Trail trail;
  private @Nullable Result<?> truth;
  private Question question = Question.NONE;
  private boolean wantsQuestion;

  HintCheck(Exam exam, Trail trail) {
    this.exam = exam;
    this.trail = trail;
  }

  void run() {
    GameCursor<?, ?> game = trail.game();
    if (trail.isOver()) {
      return;
    }
    for (Question next : Question.values()) {
      if (next == Question.NONE || wantsQuestion) {
        question = next;
        game.bounds(this);
      }
    }
    for (int place : exam.sample(game.player() == Player.CHANCE ? 0 : trail.width())) {
      int move = MoveList.of(game).get(place);
      game.promise(move); // These two may say anything, but must not throw.
      game.isForcing(move);
      int plies = game.losesWithin(move);
      if (plies > 0) {
        String claim = "losesWithin(" + Text.of(game.move(move)) + ") is " + plies;
        judgeWin(claim, search(trail.then(place), plies - 1), game.player().opponent(), plies - 1);
      }
    }
  }

  @Override
  public double pointsAsked() {
    wantsQuestion = true;
    if (question == Question.NONE || !truth().solved() || truth().score().isDecisive()) {
      return Double.NaN;
    }
    double value = truth().score().value();
    return question == Question.JUST_IN_REACH ? value : Math.nextUp(value);
  }

  @Override
  public int winAsked(Player player) {
    wantsQuestion = true;
    if (question == Question.NONE || player == Player.CHANCE) {
      return 0;
    }
    Score score = truth().score().seenBy(player);
    int shortBy = question == Question.JUST_IN_REACH ? 0 : 1;
    return score.isWin() ? score.plies() - shortBy : truth().depth();
  }

  @Override
  public void atLeast(double points) {
    judgePoints("atLeast", points, -1);
  }

  @Override
  public void atMost(double points) {
    judgePoints("atMost", points, 1);
  }

  @Override
  public void winsWithin(Player player, int plies) {
    judgeWin("bounds() says winsWithin(" + player + ", " + plies + ")", truth(), player, plies);
  }

  @Override
  public void cannotWinBefore(Player player, int plies) {
    Score score = truth().score().seenBy(player);
    int seen = Math.min(plies - 1, truth().depth());
    boolean winsSooner = score.isWin() && score.plies() < plies;
    judge(
        "bounds() says cannotWinBefore(" + player + ", " + plies + ")",
        score.isDecisive() || truth().solved() || seen == plies - 1,
        winsSooner && (!exam.allowsChance() || winsWithoutChance(trail, player, seen)),
        player + " has a " + score);
  }

  @Override
  public void endsWithin(int plies) {
    Trail end = trail.playOut(step -> step.anyPlace(exam.random), step -> {});
    int played = 0;
    for (Trail step = end; step.length() > trail.length(); step = step.previous()) {
      played += step.previous().game().player() == Player.CHANCE ? 0 : 1;
    }
    judge(
        "bounds() says endsWithin(" + plies + ")",
        end.isOver() || played > plies,
        played > plies,
        played > plies ? "from here it takes " + played + " to reach the position " + end : "");
  }

  private void judgePoints(String hint, double points, int wrongSide) {
    Score found = truth().score();
    // A sure win behind chance is also the top of the range.
    Score score = exam.allowsChance() ? Score.of(exam.range.clamp(found.value())) : found;
    judge(
        "bounds() says " + hint + "(" + points + ")",
        Double.isNaN(points) || truth().solved() || found.isDecisive(),
        Double.isNaN(points) || wrongSide * score.compareTo(Score.of(points)) > 0,
        "a search gives MAX: " + found);
  }

  private void judgeWin(String claim, Result<?> result, Player winner, int plies) {
    Score score = result.score().seenBy(winner);
    boolean wins = score.isWin() && score.plies() <= plies;
    boolean settled = wins || score.isLoss() || result.solved() || result.depth() >= plies;
    judge(claim, settled, !wins, winner + " cannot force a win that soon");
  }

  private void judge(String claim, boolean settled, boolean wrong, String fact) {
    String hint = claim.replace("bounds() says ", "").split("\\(", 2)[0];
    exam.note(settled, hint + "(): no short search settled it. Start nearer the end.");
    if (settled && wrong) {
      throw new Fault(
          claim + ", but " + fact,
          "The search trusts these hints, so each must be true. Leave out what is only likely.");
    }
  }

  /** A win behind chance may be sure, but hints do not count it as forced. */
  private static boolean winsWithoutChance(Trail from, Player player, int plies) {
    if (from.isOver() || plies == 0 || from.game().player() == Player.CHANCE) {
      return from.game().outcome().isWinFor(player);
    }
    IntStream places = IntStream.range(0, from.width());
    return from.game().player() == player
        ? places.anyMatch(place -> winsWithoutChance(from.then(place), player, plies - 1))
        : places.allMatch(place -> winsWithoutChance(from.then(place), player, plies - 1));
  }

  /** The position is searched only if it states a bound or asks a question. */
  private Result<?> truth() {
    if (truth == null) {
      truth = search(trail, Trail.LONGEST);
    }
    return truth;
  }

  private Result<?> search(Trail from, int depth) {
    boolean thorough = exam.random.nextInt(THOROUGH_ONE_IN) == 0;
    return exam.search(from, depth, thorough ? THOROUGH_NODES : QUICK_NODES);
  }
}
