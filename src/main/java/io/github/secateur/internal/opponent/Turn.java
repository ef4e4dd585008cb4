package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One move of an opponent: a search within its {@link Plan}, and a choice from the answers. */
public final class Turn<S, M> {
  final Root<S, M> root;
  final Plan plan;
  private final Luck luck;
  private final AtomicReference<@Nullable M> lastMove;
  private final List<Result<M>> answers = new ArrayList<>();

  public Turn(
      Root<S, M> root,
      Limits limits,
      Handicap handicap,
      Luck luck,
      AtomicReference<@Nullable M> lastMove) {
    if (root.moves.size() > 1) {
      root.mixInto(luck);
    }
    this.root = root;
    this.luck = luck;
    this.plan = new Plan(handicap, root, limits, luck);
    this.lastMove = lastMove;
  }

  /** Thinks on this thread, and returns the move to play, if there is any. */
  public Optional<M> play(Searcher<S, M> searcher) {
    Result<M> result;
    try {
      result = searcher.search(root.state, plan.limits(), this::hear);
    } catch (NoEvaluationException e) {
      if (plan.goesOnAfter(null)) {
        return play(searcher);
      }
      throw e;
    }
    return plan.goesOnAfter(result) ? play(searcher) : choose(result);
  }

  synchronized void hear(Result<M> answer) {
    answers.add(answer);
  }

  synchronized Optional<M> choose(Result<M> result) {
    List<M> moves = root.moves;
    boolean takesWin = result.score().seenBy(root.mover).isWin() && plan.handicap.plies() > 0;
    Optional<M> move;
    if (moves.size() < 2 || takesWin) {
      move = result.move();
    } else if (plan.plies == 0) {
      move = Optional.of(moves.get(luck.nextInt(moves.size())));
    } else {
      Findings<M> found = new Findings<>(root.mover, result, answers);
      move = Optional.of(root.choose(found, plan, lastMove.get()));
    }
    move.ifPresent(lastMove::set);
    return move;
  }
}
