package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.github.secateur.Bounds;
import io.github.secateur.GameTree;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.Draughts;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link GameCheck} raises no false alarm. */
class CorrectGamesTest {
  private final GameCheck check = new GameCheck().effort(3_000);

  @Test
  @Tag("slow")
  void connectFourPassesAndIsLeftAsItWas() {
    ConnectFour board = new ConnectFour();
    new GameCheck().verify(board, ConnectFour::evaluate);
    assertThat(board).hasToString(new ConnectFour().toString());
  }

  @Test
  void draughtsPassesWithNothingLeftUntested() {
    assertThat(check.verify(new Draughts(), Draughts::evaluate)).isEmpty();
  }

  @Test
  void whatCouldNotBeTestedIsReturned() {
    assertThat(check.effort(1).verify(new Heap(), Heap::evaluate))
        .map(test -> test.substring(0, test.indexOf(':')))
        .containsExactly("how the game ends", "key()", "the evaluator's sign");
  }

  @Test
  void trueHintsPass() {
    Heap game =
        new Heap() {
          @Override
          public void bounds(Bounds bounds) {
            Player winner = moverWins() ? player() : player().opponent();
            int plies = stones / 4 * 2 + (moverWins() ? 1 : 0);
            bounds.winsWithin(winner, plies);
            bounds.cannotWinBefore(winner, plies);
            bounds.endsWithin(stones);
          }

          @Override
          public int losesWithin(int take) {
            return (stones - take) % 4 == 0 ? 0 : (stones - take) / 4 * 2 + 2;
          }
        };
    assertThatNoException().isThrownBy(() -> check.verify(game, Heap::evaluate));
  }

  @Test
  void aHintMayHaveAnOverload() {
    Heap game =
        new Heap() {
          @Override
          public int promise(int take) {
            return promise(take, stones);
          }

          @SuppressWarnings("EffectivelyPrivate")
          public int promise(int take, int from) {
            return from - take;
          }
        };
    assertThatNoException().isThrownBy(() -> check.effort(100).verify(game));
  }

  @Test
  void anEndlessGameOfPassesPasses() {
    Heap game =
        new Heap() {
          @Override
          public void moves(MoveList moves) {
            moves.add(0);
          }
        };
    assertThatNoException().isThrownBy(() -> check.verify(game, Heap::evaluate));
  }

  @Test
  void mirrorImagesMayShareAKeyAndNothingNeedsEqualsOrToString() {
    assertThatNoException()
        .isThrownBy(() -> check.verify(new TwoHeaps(new int[] {6, 6}, Player.MAX), game -> 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7",
        "[max[1, 9], [win, loss]]",
        "[chance[1/4: 8, 3/4: [win, 0]], 3]",
        "a: [s, [s], chance[s, 1]]; s: chance[[2, 8], [3]]"
      })
  void treesPass(String text) {
    assertThatNoException().isThrownBy(() -> check.verify(GameTree.parse(text), GameTree::value));
  }

  @Test
  void anEffortOfNothingIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> check.effort(0));
  }

  private static final class Take {
    final int heap;
    final int stones;

    Take(int heap, int stones) {
      this.heap = heap;
      this.stones = stones;
    }
  }

  private static final class TwoHeaps implements Node<TwoHeaps, Take> {
    private final int[] heaps;
    private final Player player;

    TwoHeaps(int[] heaps, Player player) {
      this.heaps = heaps;
      this.player = player;
    }

    @Override
    public Player player() {
      return player;
    }

    @Override
    public Outcome outcome() {
      return key() == 0 ? Outcome.winFor(player.opponent()) : Outcome.undecided();
    }

    @Override
    public List<Take> moves() {
      List<Take> moves = new ArrayList<>();
      for (int heap = 0; heap < 2; heap++) {
        for (int stones = 1; stones <= heaps[heap]; stones++) {
          moves.add(new Take(heap, stones));
        }
      }
      return moves;
    }

    @Override
    public List<Take> noisyMoves(int pliesPastHorizon) {
      return moves().stream().filter(take -> take.stones > 3).toList();
    }

    @Override
    public TwoHeaps play(Take take) {
      int[] left = heaps.clone();
      left[take.heap] -= take.stones;
      return new TwoHeaps(left, player.opponent());
    }

    @Override
    public long key() {
      return 8L * Math.max(heaps[0], heaps[1]) + Math.min(heaps[0], heaps[1]);
    }
  }
}
