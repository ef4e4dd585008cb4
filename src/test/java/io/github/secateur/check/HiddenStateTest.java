package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Faults of games that have no key and no {@code toString}, so that little of them shows. */
final class HiddenStateTest {
  private final GameCheck check = new GameCheck().effort(1_000);

  private enum Order {
    STABLE,
    REVERSED_BY_COPY,
    SHUFFLED_BY_HASH,
    CHANGED_BY_UNDO
  }

  /** A race to square 5. Only the board knows where a piece is. */
  private static final class Race implements MutableBoard<Race.Step> {
    record Step(Object piece) {}

    final Order order;
    final List<Object> pieces = new ArrayList<>();
    final IdentityHashMap<Object, Integer> squares = new IdentityHashMap<>();
    int played;

    Race(Order order, List<Integer> start) {
      this.order = order;
      for (int square : start) {
        pieces.add(new Object());
        squares.put(pieces.get(pieces.size() - 1), square);
      }
    }

    @Override
    public Player player() {
      return played % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return squares.containsValue(5) ? Outcome.winFor(player().opponent()) : Outcome.undecided();
    }

    @Override
    public List<Step> moves() {
      var listed = order == Order.SHUFFLED_BY_HASH ? squares.keySet() : pieces;
      return listed.stream().map(Step::new).toList();
    }

    @Override
    public void play(Step step) {
      squares.merge(step.piece(), 1, Integer::sum);
      played++;
    }

    @Override
    public void undo(Step step) {
      squares.merge(step.piece(), -1, Integer::sum);
      played--;
      if (order == Order.CHANGED_BY_UNDO) {
        pieces.remove(step.piece());
        pieces.add(step.piece());
      }
    }

    @Override
    public Race copy() {
      List<Integer> places = new ArrayList<>(pieces.stream().map(squares::get).toList());
      if (order == Order.REVERSED_BY_COPY) {
        Collections.reverse(places);
      }
      Race copy = new Race(order, places);
      copy.played = played;
      return copy;
    }
  }

  @ParameterizedTest
  @EnumSource(Order.class)
  void anUnstableOrderIsNamedThoughAllMovesLookAlike(Order order) {
    Race race = new Race(order, List.of(0, 1, 3));
    if (order == Order.STABLE) {
      assertThat(check.verify(race)).isEmpty();
    } else {
      assertThatThrownBy(() -> check.verify(race))
          .hasMessageStartingWith("The order of the moves is unstable");
    }
  }

  /** Six marks on eight cells, all in one array, which is read only when the game is scored. */
  private static final class Marks implements Node<Marks, Integer> {
    final int[] cells;
    final int played;
    final boolean counts;

    Marks(int[] cells, int played, boolean counts) {
      this.cells = cells;
      this.played = played;
      this.counts = counts;
    }

    @Override
    public Player player() {
      return played % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return played < 6 ? Outcome.undecided() : Outcome.points(Arrays.stream(cells).sum());
    }

    @Override
    public List<Integer> moves() {
      return List.of(0, 1, 2, 3, 4, 5, 6, 7);
    }

    @Override
    public Marks play(Integer cell) {
      cells[cell] = counts ? cells[cell] + 1 : player() == Player.MAX ? 1 : -1;
      return new Marks(cells, played + 1, counts);
    }
  }

  @Test
  void aPlayThatChangesAFieldWhichShowsOnlyAtTheEndIsReported() {
    for (boolean counts : new boolean[] {false, true}) {
      assertThatThrownBy(() -> check.verify(new Marks(new int[8], 0, counts)))
          .hasMessageContainingAll("play() changes what positions share", "A Node is immutable");
    }
  }

  @Test
  void aCopyThatSharesAFieldWhichShowsOnlyAtTheEndIsReported() {
    Heap game =
        new Heap() {
          final int[] taken = new int[4];

          @Override
          public void play(int take) {
            super.play(take);
            taken[take]++;
          }

          @Override
          public void undo(int take) {
            super.undo(take);
            taken[take]--;
          }

          @Override
          public Outcome outcome() {
            return stones == 0 ? Outcome.points(taken[1]) : Outcome.undecided();
          }
        };
    assertThatThrownBy(() -> check.verify(game)).hasMessageContaining("copy() is shallow");
  }

  private record Coin(int face) implements Node<Coin, Integer> {
    @Override
    public Player player() {
      return Player.CHANCE;
    }

    @Override
    public Outcome outcome() {
      return face == 0 ? Outcome.undecided() : Outcome.points(face);
    }

    @Override
    public List<Integer> moves() {
      return List.of(1, 2);
    }

    @Override
    public Coin play(Integer shown) {
      return new Coin(shown);
    }

    @Override
    public Range range() {
      return new Range(1, 2);
    }

    @SuppressWarnings("UnusedMethod") // That is the fault.
    double weight(int shown) {
      return shown;
    }
  }

  @Test
  void aWeightThatOverridesNothingIsReportedThoughItIsNotPublic() {
    assertThatThrownBy(() -> check.verify(new Coin(0)))
        .hasMessageContaining("weight(int) overrides nothing");
  }
}
