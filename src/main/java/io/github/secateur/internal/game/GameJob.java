package io.github.secateur.internal.game;

import io.github.secateur.Evaluator;
import io.github.secateur.Line;
import io.github.secateur.Outcome;
import io.github.secateur.Score;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Job;
import io.github.secateur.internal.run.Stopped;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** One search of a two-player game: a first look, then the algorithm, with checks around them. */
final class GameJob<M> implements Job<M> {
  private final Game<M> game;
  private final Evaluator<?> evaluator;
  private final GameAlgorithm<M> algorithm;
  private final FirstLook<M> look;

  GameJob(Game<M> game, Evaluator<?> evaluator, GameAlgorithm<M> algorithm) {
    this.game = game;
    this.evaluator = evaluator;
    this.algorithm = algorithm;
    this.look = new FirstLook<>(game);
  }

  @Override
  public void run(Budget budget, Consumer<Answer<M>> report) {
    DoorChecks checks = new DoorChecks(game);
    try {
      checks.beforeSearch(evaluator);
      boolean isAsked = budget.asked().hasFirstLook() && GameKind.isGiven(evaluator);
      boolean isNeeded =
          budget.mayBeCutShort() && budget.wantsEveryAnswer() && algorithm.wantsFirstLook();
      if ((isAsked || isNeeded) && budget.maxDepth() > 0 && game.hasChoice()) {
        List<Line<M>> ranking = look.look(budget);
        if (isAsked && !ranking.isEmpty()) {
          Score score = look.ofRoot(ranking.get(0).score());
          checks.beforeAnswer();
          report.accept(forCaller(new Answer<>(score, ranking, 0, false, true)));
        }
      }
      algorithm.run(
          game,
          budget,
          answer -> {
            checks.beforeAnswer();
            report.accept(forCaller(answer));
          });
    } catch (Stopped spent) {
      checks.beforeAnswer();
    } catch (RuntimeException failure) {
      throw checks.causeOf(failure);
    }
  }

  /** A finished game's score costs nothing, so it is given whatever the limits. */
  @Override
  public Answer<M> unsearched() {
    Outcome outcome = game.position().outcome();
    if (outcome.isOver()) {
      return forCaller(new Answer<>(game.rootGuard().score(outcome, 0), List.of(), 0, true, false));
    }
    return Answer.unsearched(
        game.hasChoice() ? game.forCaller(List.of(game.rootMove(look.best()))).get(0) : null);
  }

  private Answer<M> forCaller(Answer<M> answer) {
    List<Line<M>> ranking = new ArrayList<>(answer.ranking().size());
    for (Line<M> line : answer.ranking()) {
      Score score = withWinChance(line.score(), answer);
      ranking.add(new Line<>(score, game.forCaller(line.moves()), line.visits()));
    }
    Score score = withWinChance(answer.score(), answer);
    return new Answer<>(score, ranking, answer.depth(), answer.solved(), answer.estimate());
  }

  /** A solved score is the game's points, and a mean of playouts is on a scale of its own. */
  private Score withWinChance(Score score, Answer<M> answer) {
    if (answer.solved() && Double.isInfinite(game.position().range().max())) {
      // A game with chance declares a finite range, so these points are certain.
      return score.withWinChance((Math.signum(score.value()) + 1) / 2);
    }
    if (score.isDecisive() || answer.solved() || algorithm.makesPlayouts()) {
      return score;
    }
    OptionalDouble chance = evaluator.winChance(score.value());
    return chance.isPresent() ? score.withWinChance(chance.getAsDouble()) : score;
  }
}
