package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.Searcher;
import io.github.secateur.games.ConnectFour;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that breaks a rule gets an error that names the cause and the place. */
interface ErrorContract extends Searchers {

  @ParameterizedTest
  @CsvSource({"NaN, returned NaN", "10, range of -9 to 9"})
  default void anEvaluationMustBeANumberInTheDeclaredRange(double evaluation, String phrase) {
    Graph graph = Graph.endless(false);
    graph.vertices.forEach(vertex -> vertex.evaluation = evaluation);
    assertError(graph.first(), Limits.depth(2), phrase, "(position: v");
  }

  @Test
  default void anUndecidedGameMustHaveAMove() {
    Graph g = new Graph();
    Vertex stuck = g.min();

    assertError(g.max(stuck), Limits.none(), "no moves after the moves 0 (position: v0)", "pass");
    assertError(stuck, Limits.none(), "no moves at the root");
    assertError(stuck, Limits.nodes(0), "no moves at the root");
    assertError(g.add(Player.CHANCE), Limits.none(), "at the root");
  }

  @Test
  default void pointsMustLieInTheDeclaredRange() {
    Graph g = new Graph();
    g.range = new Range(-1, 1);
    Vertex reply = g.min(g.points(-1.5));
    Vertex root = g.max(reply);

    assertError(root, Limits.none(), "ended with -1.5, outside", "moves 0 0", "Widen range()");
  }

  @ParameterizedTest
  @CsvSource({"-Infinity, Infinity", "0, Infinity", "-Infinity, 1"})
  default void chanceNeedsAFiniteRange(double min, double max) {
    Graph g = new Graph();
    g.range = new Range(min, max);

    assertError(g.max(g.add(Player.CHANCE, g.points(1))), Limits.none(), "chance", "range()", "v1");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  default void aWeightMustBePositiveAndFinite(double weight) {
    assertError(coin(weight, 1), Limits.none(), "has the weight " + weight, "after the moves 0");
  }

  @Test
  default void anAverageMustNotOverflow() {
    assertError(coin(Double.MAX_VALUE, 1), Limits.none(), "would overflow", "smaller weights");
    assertError(coin(1, Double.MAX_VALUE), Limits.none(), "would overflow", "narrower range");
  }

  private static Vertex coin(double weight, double top) {
    Graph g = new Graph();
    g.range = new Range(0, top);
    Vertex coin = g.add(Player.CHANCE, g.points(0), g.points(1));
    coin.edge(1).weight = weight;
    return g.max(coin);
  }

  @Test
  default void aLongDescriptionOfAPositionIsCutShort() {
    record Wordy(String text, Player player, Outcome outcome, List<String> moves)
        implements Node<Wordy, String> {
      @Override
      public Wordy play(String move) {
        return this;
      }
    }
    Wordy root = new Wordy("word ".repeat(1000), Player.MAX, Outcome.undecided(), List.of());
    Searcher<Wordy, String> searcher = forNodes(node -> 0);

    assertThat(catchThrowable(() -> searcher.search(root)))
        .message()
        .contains("word word", "...)")
        .hasSizeLessThan(500);
  }

  @Test
  default void aCopyMustBeANewPositionOfTheSameClass() {
    Searcher<BadCopy, Integer> searcher = forPositions(position -> 0);
    Position stranger = new ConnectFour();
    for (BadCopy root : List.of(new BadCopy(self -> self), new BadCopy(self -> stranger))) {
      assertThatThrownBy(() -> searcher.start(root, Limits.none()))
          .isInstanceOf(GameException.class)
          .hasMessageContainingAll("copy() must return a new", "BadCopy");
    }
  }

  /** A finished game that copies itself as it is told. */
  record BadCopy(Function<Position, Position> copier) implements Position {
    @Override
    public Position copy() {
      return copier.apply(this);
    }

    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return Outcome.draw();
    }

    @Override
    public void moves(MoveList moves) {}

    @Override
    public void play(int move) {}

    @Override
    public void undo(int move) {}
  }

  default void assertError(Vertex root, Limits limits, String... phrases) {
    for (Subject subject : subjects()) {
      assertThatThrownBy(() -> subject.search(root, limits))
          .isInstanceOf(GameException.class)
          .hasMessageContainingAll(phrases);
    }
  }
}
