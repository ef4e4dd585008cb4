package io.github.secateur.check;

import io.github.secateur.Bounds;
import io.github.secateur.Node;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Tries to refute a game's hints. One that a short search cannot settle passes. */
final class HintCheck<N extends Node<N, M>, M> {
  private static final String ADVICE =
      "The search trusts these hints, so each must be true. Leave out what is only likely.";
  private static final int QUICK_NODES = 100;
  private static final int THOROUGH_NODES = 2_000;
  private static final int THOROUGH_ONE_IN = 20;

  private final Referee<N, M> referee;
  private final SplittableRandom random;

  HintCheck(Referee<N, M> referee, SplittableRandom random) {
    this.referee = referee;
    this.random = random;
  }

  void inspect(N node) {
    if (node.outcome().isOver()) {
      return;
    }
    new Claims(node).hear();
    if (node.player() == Player.CHANCE) {
      return;
    }
    for (M move : Basics.sample(node.moves(), random)) {
      node.promise(move); // It may say anything, but must not throw.
      int plies = node.losesWithin(move);
      if (plies > 0) {
        Result<M> reply = referee.search(node.play(move), plies - 1, QUICK_NODES);
        Player winner = node.player().opponent();
        if (showsNoWin(reply, winner, plies - 1)) {
          throw new Fault(
              ("losesWithin(" + Look.text(move) + ") is " + plies)
                  + (", but " + winner + " cannot force a win that soon"),
              ADVICE);
        }
      }
    }
  }

  private static boolean showsNoWin(Result<?> result, Player player, int plies) {
    Score score = result.score().seenBy(player);
    boolean seenFarEnough = result.solved() || result.depth() >= plies;
    return score.isLoss() || (seenFarEnough && !(score.isWin() && score.plies() <= plies));
  }

  /** What the game is asked. A statement is likeliest to be false at the edge of the truth. */
  private enum Question {
    NONE,
    JUST_IN_REACH,
    JUST_OUT_OF_REACH
  }

  /** Hears one position's bounds, and searches it only if there are any. */
  private final class Claims implements Bounds {
    private final N node;
    private @Nullable Result<M> truth;
    private Question question = Question.NONE;
    private boolean wantsQuestion;

    Claims(N node) {
      this.node = node;
    }

    void hear() {
      node.bounds(this);
      if (wantsQuestion) {
        question = Question.JUST_IN_REACH;
        node.bounds(this);
        question = Question.JUST_OUT_OF_REACH;
        node.bounds(this);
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
      if (!score.isWin()) {
        return truth().depth();
      }
      return question == Question.JUST_IN_REACH ? score.plies() : score.plies() - 1;
    }

    @Override
    public void atLeast(double points) {
      refuse(
          Double.isNaN(points) || (isFinal() && truth().score().compareTo(Score.of(points)) < 0),
          "atLeast(" + points + ")");
    }

    @Override
    public void atMost(double points) {
      refuse(
          Double.isNaN(points) || (isFinal() && truth().score().compareTo(Score.of(points)) > 0),
          "atMost(" + points + ")");
    }

    @Override
    public void winsWithin(Player player, int plies) {
      if (showsNoWin(truth(), player, plies)) {
        throw falseBound(
            "winsWithin(" + player + ", " + plies + ")", "no win can be forced that soon");
      }
    }

    @Override
    public void cannotWinBefore(Player player, int plies) {
      Score score = truth().score().seenBy(player);
      if (score.isWin() && score.plies() < plies) {
        throw falseBound(
            "cannotWinBefore(" + player + ", " + plies + ")", player + " has a " + score);
      }
    }

    @Override
    public void endsWithin(int plies) {
      Trail<N, M> game = Trail.at(node);
      int played = 0;
      while (!game.isOver() && game.length() < Trail.LONGEST) {
        played += game.node().player() == Player.CHANCE ? 0 : 1;
        game = game.thenAny(random);
        if (played > plies) {
          throw falseBound(
              "endsWithin(" + plies + ")", "from here it takes " + played + " " + game);
        }
      }
    }

    private boolean isFinal() {
      return truth().solved() || truth().score().isDecisive();
    }

    private void refuse(boolean wrong, String claim) {
      if (wrong) {
        throw falseBound(claim, "a search gives MAX: " + truth().score());
      }
    }

    private Fault falseBound(String claim, String fact) {
      return new Fault("bounds() says " + claim + ", but " + fact, ADVICE);
    }

    private Result<M> truth() {
      if (truth == null) {
        boolean thorough = random.nextInt(THOROUGH_ONE_IN) == 0;
        truth = referee.search(node, Trail.LONGEST, thorough ? THOROUGH_NODES : QUICK_NODES);
      }
      return truth;
    }
  }
}
