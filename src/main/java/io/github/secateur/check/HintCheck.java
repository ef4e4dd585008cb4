package io.github.secateur.check;

import io.github.secateur.Bounds;
import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries to refute a game's hints with short searches. */
record HintCheck(Exam exam) {
  private static final String ADVICE =
      "The search trusts these hints, so each must be true. Leave out what is only likely.";
  private static final int QUICK_NODES = 100;
  private static final int THOROUGH_NODES = 2_000;
  private static final int THOROUGH_ONE_IN = 20;

  void inspect(Trail trail) {
    GameCursor<?, ?> game = trail.game();
    if (trail.isOver()) {
      return;
    }
    new Claims(trail).hear();
    for (int place : exam.sample(game.player() == Player.CHANCE ? 0 : trail.width())) {
      int move = MoveList.of(game).get(place);
      game.promise(move); // These two may say anything, but must not throw.
      game.isForcing(move);
      int plies = game.losesWithin(move);
      if (plies > 0) {
        String claim = "losesWithin(" + Look.text(game.move(move)) + ") is " + plies;
        Result<?> reply = search(trail.then(place), plies - 1);
        requireWin(claim, reply, game.player().opponent(), plies - 1);
      }
    }
  }

  private Result<?> search(Trail from, int depth) {
    boolean thorough = exam.random.nextInt(THOROUGH_ONE_IN) == 0;
    return exam.search(from, depth, thorough ? THOROUGH_NODES : QUICK_NODES);
  }

  private void requireWin(String claim, Result<?> result, Player winner, int plies) {
    Score score = result.score().seenBy(winner);
    boolean wins = score.isWin() && score.plies() <= plies;
    boolean settled = wins || score.isLoss() || result.solved() || result.depth() >= plies;
    judge(claim, settled, !wins, winner + " cannot force a win that soon");
  }

  private void judge(String claim, boolean settled, boolean wrong, String fact) {
    String hint = claim.replaceAll("^bounds\\(\\) says |(?s)\\(.*", "");
    exam.note(settled, hint + "(): no short search settled it. Start nearer the end.");
    if (settled && wrong) {
      throw new Fault(claim + ", but " + fact, ADVICE);
    }
  }

  /** A win behind chance may be sure, but hints do not count it as forced. */
  private static boolean winsWithoutChance(Trail from, Player player, int plies) {
    if (from.isOver() || plies == 0 || from.game().player() == Player.CHANCE) {
      return from.game().outcome().isWinFor(player);
    }
    boolean chooses = from.game().player() == player;
    return chooses
        == IntStream.range(0, from.width())
            .anyMatch(place -> winsWithoutChance(from.then(place), player, plies - 1) == chooses);
  }

  /**
   * What the game is asked. A wrong hint shows best when asked about the true value or just more.
   */
  private enum Question {
    NONE,
    JUST_IN_REACH,
    JUST_OUT_OF_REACH
  }

  /** Checks each bound that a position states. It searches the position only if there is one. */
  private final class Claims implements Bounds {
    private final Trail trail;
    private @Nullable Result<?> truth;
    private Question question = Question.NONE;
    private boolean wantsQuestion;

    Claims(Trail trail) {
      this.trail = trail;
    }

    void hear() {
      for (Question next : Question.values()) {
        if (next == Question.NONE || wantsQuestion) {
          question = next;
          trail.game().bounds(this);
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

    @Override
    public void winsWithin(Player player, int plies) {
      requireWin("bounds() says winsWithin(" + player + ", " + plies + ")", truth(), player, plies);
    }

    @Override
    public void cannotWinBefore(Player player, int plies) {
      Score score = truth().score().seenBy(player);
      int seen = Math.min(plies - 1, truth().depth());
      judge(
          "bounds() says cannotWinBefore(" + player + ", " + plies + ")",
          score.isDecisive() || truth().solved() || seen == plies - 1,
          score.isWin()
              && score.plies() < plies
              && (!exam.allowsChance() || winsWithoutChance(trail, player, seen)),
          player + " has a " + score);
    }

    @Override
    public void endsWithin(int plies) {
      Trail game = new Trail(trail.game(), null, 0, 0);
      int played = 0;
      while (!game.isOver() && game.length() < Trail.LONGEST && played <= plies) {
        played += game.game().player() == Player.CHANCE ? 0 : 1;
        game = game.thenAny(exam.random);
      }
      judge(
          "bounds() says endsWithin(" + plies + ")",
          game.isOver() || played > plies,
          played > plies,
          played > plies ? "from here it takes " + played + " " + game : "");
    }

    private Result<?> truth() {
      if (truth == null) {
        truth = search(trail, Trail.LONGEST);
      }
      return truth;
    }
  }
}
