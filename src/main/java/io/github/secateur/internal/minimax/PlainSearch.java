package io.github.secateur.internal.minimax;

import io.github.secateur.Line;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.Score;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameAlgorithm;
import io.github.secateur.internal.game.GameGuard;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Meter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The search behind {@code Minimax}: the definition of every exact answer. */
public final class PlainSearch<M> implements Deepening.DepthSearch<M> {
  private final Game<M> game;
  private final Position position;
  private final int ranked;
  private final TieOrder ties;
  private final Meter meter;
  private final GameGuard guard;
  private final List<Integer> path = new ArrayList<>();

  /** A position's score, the best line from it, and the depth that sees all that lies below it. */
  private record Value<M>(Score score, List<M> line, int holdsFrom) {}

  private PlainSearch(Game<M> game, Budget budget) {
    this.game = game;
    this.position = game.position();
    this.ranked = budget.asked().rankedMoves();
    this.ties = new TieOrder(budget);
    this.meter = budget.newMeter();
    this.guard = new GameGuard(game, this::userPath, budget::stopIfDeepEnough);
  }

  public static <M> GameAlgorithm<M> algorithm() {
    return (game, budget, report) ->
        Deepening.run(new PlainSearch<>(game, budget), game, budget, report);
  }

  @Override
  public Deepening.Found<M> toDepth(int depth) {
    try {
      if (depth > 0 && game.hasChoice()) {
        return rank(depth);
      }
      Value<M> value = value(depth);
      return new Deepening.Found<>(value.score(), List.of(), value.holdsFrom());
    } finally {
      while (!path.isEmpty()) {
        position.undo(path.remove(path.size() - 1));
      }
    }
  }

  private Deepening.Found<M> rank(int depth) {
    meter.countNode();
    MoveList moves = new MoveList();
    game.listRootMoves(moves);
    List<Value<M>> values = afterEach(moves, depth - 1);
    List<Integer> order = new ArrayList<>();
    for (int index = 0; index < moves.size(); index++) {
      order.add(index);
    }
    order.sort(
        Comparator.<Integer, Value<M>>comparing(values::get, bestFirst())
            .thenComparing(ties::compare));
    List<Integer> best = order.subList(0, Math.min(ranked, order.size()));
    ties.ranked(best, index -> index);
    List<Line<M>> lines = new ArrayList<>();
    best.forEach(
        index -> lines.add(new Line<>(values.get(index).score(), values.get(index).line())));
    return new Deepening.Found<>(lines.get(0).score(), lines, holdsFrom(values) + 1);
  }

  private Value<M> value(int depth) {
    meter.countNode();
    Outcome outcome = position.outcome();
    if (outcome.isOver()) {
      meter.countEnding();
      return new Value<>(guard.score(outcome, path.size()), List.of(), 0);
    }
    if (position.player() == Player.CHANCE) {
      return average(depth);
    }
    if (depth <= 0) {
      return new Value<>(quiescent(depth), List.of(), Deepening.ONE_DEPTH);
    }
    List<Value<M>> values = afterEach(moves(), depth - 1);
    Value<M> best = Collections.min(values, bestFirst()); // The first of equals.
    return new Value<>(best.score(), best.line(), holdsFrom(values) + 1);
  }

  /** At or past the horizon: the best of standing pat and the moves that are still searched. */
  private Score quiescent(int depth) {
    if (!position.mayStandPat(-depth)) {
      return Collections.min(afterEach(moves(), depth - 1), bestFirst()).score();
    }
    Score evaluation = Score.of(guard.evaluation(game.evaluator().evaluate(position)));
    meter.countEvaluation();
    MoveList noisy = new MoveList();
    position.noisyMoves(noisy, -depth);
    List<Value<M>> values = afterEach(noisy, depth - 1);
    values.add(new Value<>(evaluation, List.of(), 0));
    return Collections.min(values, bestFirst()).score();
  }

  /**
   * The farthest win if all outcomes are one player's, or else the average. The order of this
   * arithmetic is part of the definition, since doubles round.
   */
  private Value<M> average(int depth) {
    Range range = guard.rangeForChance();
    MoveList moves = moves();
    List<Value<M>> values = afterEach(moves, depth);
    double sum = 0;
    double total = 0;
    for (int i = 0; i < moves.size(); i++) {
      double weight = guard.weight(moves.get(i), total);
      sum += weight * range.clamp(values.get(i).score().value());
      total += weight;
    }
    Score worst = Collections.min(values, Comparator.comparing(Value::score)).score();
    Score best = Collections.max(values, Comparator.comparing(Value::score)).score();
    Score score = worst.isWin() ? worst : best.isLoss() ? best : Score.of(range.clamp(sum / total));
    return new Value<>(score, List.of(), holdsFrom(values));
  }

  private List<Value<M>> afterEach(MoveList moves, int depth) {
    List<Value<M>> values = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      guard.checkLength(path.size());
      List<M> line = new ArrayList<>(List.of(game.userMove(path.size(), moves.get(i))));
      position.play(moves.get(i));
      path.add(moves.get(i));
      Value<M> child = value(depth);
      position.undo(path.remove(path.size() - 1));
      line.addAll(child.line());
      values.add(new Value<>(child.score(), line, child.holdsFrom()));
    }
    return values;
  }

  private Comparator<Value<M>> bestFirst() {
    Comparator<Value<M>> lowestFirst = Comparator.comparing(Value::score);
    return position.player() == Player.MAX ? lowestFirst.reversed() : lowestFirst;
  }

  private int holdsFrom(List<Value<M>> values) {
    return Collections.max(values, Comparator.comparingInt(Value::holdsFrom)).holdsFrom();
  }

  private MoveList moves() {
    MoveList moves = new MoveList();
    position.moves(moves);
    guard.checkMoves(moves.size());
    return moves;
  }

  private List<?> userPath() {
    List<M> moves = new ArrayList<>();
    path.forEach(move -> moves.add(game.userMove(moves.size(), move)));
    return moves;
  }
}
