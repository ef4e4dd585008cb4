package io.github.secateur.internal.alphabeta;

import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.SearchObserver;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells a {@link SearchObserver} what the kernel does, in the user's scores and moves. */
final class ObserverFeed<M> {
  private final SearchObserver<M> observer;
  private final Game<M> game;

  ObserverFeed(SearchObserver<M> observer, Game<M> game) {
    this.observer = observer;
    this.game = game;
  }

  void begin(int depth) {
    observer.begin(depth == Deepening.TO_THE_END ? Integer.MAX_VALUE : depth);
  }

  void enter(int index, int side, long alpha, long beta) {
    Player player = game.position().player();
    observer.enter(index, player, bound(side > 0 ? alpha : -beta), bound(side > 0 ? beta : -alpha));
  }

  void exit(int side, long lower, long upper) {
    observer.exit(bound(side > 0 ? lower : -upper), bound(side > 0 ? upper : -lower));
  }

  void evaluate(long score) {
    observer.evaluate(Scores.toScore(score));
  }

  void expand(Frame node, double... weights) {
    List<M> moves = new ArrayList<>();
    for (int i = 0; i < node.moves.size(); i++) {
      moves.add(game.userMove(node.ply, node.moves.get(i)));
    }
    observer.expand(moves, Arrays.stream(weights).boxed().collect(Collectors.toList()));
  }

  void choose(int index, Score score) {
    observer.choose(index, score);
  }

  private static @Nullable Score bound(long score) {
    return Math.abs(score) >= Scores.OPEN ? null : Scores.toScore(score);
  }
}
