package io.github.secateur.internal.opponent;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.internal.alphabeta.ExactSearch;
import io.github.secateur.internal.game.Door;
import io.github.secateur.internal.game.GameKind;
import java.util.List;

/**
 * Goes down a ranking on purpose, but never to a move of which less is certain.
 *
 * <p>A score does not say whether it comes from the rules or from the evaluator. So the move is
 * searched again, with every unfinished position counted against it. If the sign of its score
 * survives that, it is certain. Such a search prunes perfectly, and so costs little.
 */
final class Slips<M> {
  /** What is certain about a move, worst first. Points count as a win or a loss by their sign. */
  private enum Certainty {
    LOSS,
    NOTHING,
    DRAW,
    WIN,
    /** The limits left no room to find out. */
    UNKNOWN
  }

  private final Root<M> root;
  private final Result<M> result;
  private final Limits limits;
  private final Player mover;

  /** {@code limits} are for each move's check, their depth counted from after the move. */
  Slips(Root<M> root, Result<M> result, Limits limits) {
    this.root = root;
    this.result = result;
    this.limits = limits;
    this.mover = root.mover();
  }

  /** The last place in the ranking, up to {@code wanted}, that it may slip to. */
  int placeUpTo(int wanted) {
    List<Line<M>> ranking = result.ranking();
    int last = Math.min(wanted, ranking.size() - 1);
    if (last < 1 || Double.isInfinite(ranking.get(0).score().value())) {
      return 0;
    }
    Certainty held = certaintyAt(0);
    for (int place = 0; place < last; place++) {
      if (held == Certainty.UNKNOWN || Double.isInfinite(ranking.get(place + 1).score().value())) {
        return place;
      }
      Certainty next = certaintyAt(place + 1);
      if (next == Certainty.UNKNOWN || next.compareTo(held) < 0) {
        return place;
      }
      held = next;
    }
    return last;
  }

  private Certainty certaintyAt(int place) {
    Line<M> line = result.ranking().get(place);
    double value = line.score().seenBy(mover).value();
    boolean isBehind = value < 0;
    if (result.solved() && (place == 0 || !result.estimate())) {
      return certainty(value, isBehind);
    }
    return root.after(line.move(), after -> check(after.state(), isBehind))
        .orElse(Certainty.UNKNOWN);
  }

  private Certainty check(GameState state, boolean isBehind) {
    boolean favoursMax = isBehind == (mover == Player.MAX);
    Evaluator<GameState> extreme = open -> favoursMax ? open.range().max() : open.range().min();
    Searcher<GameState, M> searcher =
        new Door<>(GameKind.of(state), extreme)
            .to(new ExactSearch<>(0, 1, false, null), System::nanoTime);
    try {
      Result<M> bound = searcher.search(state, limits);
      boolean isComplete = bound.solved() || bound.stopReason() == StopReason.DEPTH;
      // An estimate has not seen all that lies within its depth, so a lesser one will do.
      return isComplete || (result.estimate() && bound.searched())
          ? certainty(bound.score().seenBy(mover).value(), isBehind)
          : Certainty.UNKNOWN;
    } finally {
      searcher.forget();
    }
  }

  /** {@code bound} is the most that a move which is behind can get, or else the least. */
  private static Certainty certainty(double bound, boolean isBehind) {
    if (isBehind) {
      return bound < 0 ? Certainty.LOSS : Certainty.NOTHING;
    }
    return bound > 0 ? Certainty.WIN : bound == 0 ? Certainty.DRAW : Certainty.NOTHING;
  }
}
