package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.SearchObserver;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Sketch;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.table.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What the root of an exact search makes of a known end, and tells an observer. */
final class ExactRootTest {
  private final Sketch root = Sketch.of(Player.MAX, Sketch.worth(1), Sketch.worth(5));

  @Test
  void shallowerDepthsPrepareOnlyForOneThatFallsShortOfTheEnd() {
    root.key = 7;
    root.bounds = known -> known.endsWithin(6);
    RootSearch<Integer> search = search(root.game(), Mode.CACHED, null);

    assertThat(List.of(5, 6)).map(search::gainsFromShallowerDepths).containsExactly(true, false);
  }

  @Test
  void anObserverLeavesTheRootWithTheBoundsOfItsBestMove() {
    List<List<Score>> exits = new ArrayList<>();
    SearchObserver<Integer> observer =
        new SearchObserver<>() {
          @Override
          public void begin(int depth) {}

          @Override
          public void enter(
              int index, Player player, @Nullable Score alpha, @Nullable Score beta) {}

          @Override
          public void expand(List<Integer> moves, List<Double> weights) {}

          @Override
          public void evaluate(Score score) {}

          @Override
          public void choose(int index, Score score) {}

          @Override
          public void exit(@Nullable Score lower, @Nullable Score upper) {
            exits.add(Arrays.asList(lower, upper));
          }
        };
    Game<Integer> game = root.game();
    search(game, Mode.TEXTBOOK, new ObserverFeed<>(observer, game)).toDepth(1);

    assertThat(exits).hasSize(3).last().isEqualTo(List.of(Score.of(5), Score.of(5)));
  }

  private static RootSearch<Integer> search(
      Game<Integer> game, Mode mode, @Nullable ObserverFeed<Integer> feed) {
    Setup setup = Setups.of(new Tables(1 << 16, 1));
    return new RootSearch<>(game, setup, mode, new TieOrder(setup.budget()), feed);
  }
}
