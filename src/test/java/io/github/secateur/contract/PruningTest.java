package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.contract.RandomGame.Feature;
import io.github.secateur.contract.Trial.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which leaves a search looks at, where that is promised. */
class PruningTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Bay's primer       | [[[2,1],[8,3]],[[1,0],[7,9]]] | 2 | 2 1 8 1 0
          Russell and Norvig | [[3,12,8],[2,4,6],[14,5,2]]   | 3 | 3 12 8 2 14 5 2
          alpha is carried   | [[4,6],[1,9],[2,8]]           | 4 | 4 6 1 2
          equality prunes    | [[3,5],[3,1]]                 | 3 | 3 5 3
          a deep cutoff      | [5,[[[4,9],7]]]               | 7 | 5 4 7
          """)
  void aWorkedExampleIsPrunedAsPrinted(String name, String text, int score, String leaves) {
    for (Function<Vertex, Result<Integer>> search : textbookAndPlain()) {
      Vertex root = copy(GameTree.parse(text), new Graph());
      List<Vertex> scored = recordLeaves(root.graph);

      Result<Integer> result = search.apply(root);

      assertThat(scored.stream().limit(result.leaves()).map(leaf -> Oracle.ending(leaf).toString()))
          .as(name)
          .containsExactly(leaves.split(" ", -1));
      assertThat(result.score()).isEqualTo(Score.of(score));
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 5", "2, 1", "2, 2", "2, 13", "3, 4", "3, 7", "5, 5", "7, 6", "30, 3"})
  void aBestFirstTreeCostsKnuthAndMooresCount(int branching, int depth) {
    int half = depth / 2;
    double count = Math.pow(branching, depth - half) + Math.pow(branching, half) - 1;
    for (int penalty : new int[] {0, 1}) {
      BestFirst root = new BestFirst(branching, depth, penalty, Player.MAX, 0);

      assertThat(AlphaBeta.<BestFirst, Integer>forNodes().textbook().build().search(root).leaves())
          .isEqualTo((long) count);
      assertThat(AlphaBeta.search(root).leaves()).isEqualTo((long) count);
    }
  }

  /** A uniform tree in which every move but the first costs the mover {@code penalty}. */
  record BestFirst(int branching, int depth, int penalty, Player player, int points)
      implements Node<BestFirst, Integer> {
    @Override
    public List<Integer> moves() {
      return IntStream.range(0, branching).boxed().toList();
    }

    @Override
    public BestFirst play(Integer move) {
      int cost = move == 0 ? 0 : player == Player.MAX ? penalty : -penalty;
      return new BestFirst(branching, depth - 1, penalty, player.opponent(), points - cost);
    }

    @Override
    public Outcome outcome() {
      return depth == 0 ? Outcome.points(points) : Outcome.undecided();
    }
  }

  @Property(tries = 1500, seed = "11")
  void theTextbookSettingScoresTheTextbooksLeavesWhateverTheKeysAndHints(
      @ForAll(supplier = Seeds.class) long seed) {
    Trial trial =
        new Trial(
            seed,
            Size.SMALL,
            Feature.allBut(Feature.WINS, Feature.INFINITIES, Feature.CHANCE, Feature.QUIESCENCE));
    Subject subject =
        new Settings(Family.ALPHA_BETA, trial.dice.pick(Form.values()), true, 1, 0, 0).subject();
    Vertex root = trial.graph.first();
    Limits limits = trial.depthFor(root);
    List<Vertex> scored = recordLeaves(trial.graph);
    AtomicLong counted = new AtomicLong();
    BiConsumer<Integer, Result<Integer>> check =
        (depth, result) -> {
          long leaves = result.leaves() - counted.getAndSet(result.leaves());
          assertThat(scored.stream().limit(leaves)).isEqualTo(TextbookSearch.leaves(root, depth));
          scored.clear();
        };

    if (trial.dice.percent(70)) {
      check.accept(limits.maxDepth().orElse(Oracle.END), subject.search(root, limits));
    } else {
      subject.search(root, limits, step -> check.accept(step.depth(), step));
    }
  }

  @Property(tries = 1000, seed = "12")
  void soDoesAPlainSearchOfASmallGameWithNoKeysAndNoHints(
      @ForAll(supplier = Seeds.class) long seed) {
    Trial trial = new Trial(seed, Size.SMALL, Set.of(Feature.CYCLES));
    Vertex root = trial.graph.first();
    int depth = trial.depthFor(root).maxDepth().orElse(Oracle.END);
    List<Vertex> scored = recordLeaves(trial.graph);

    long leaves = AlphaBeta.search(root, depth, Vertex::evaluate).leaves();

    assertThat(scored.stream().limit(leaves)).isEqualTo(TextbookSearch.leaves(root, depth));
  }

  @ParameterizedTest
  @CsvSource({"win", "loss"})
  void theFinishedGamesUnderASureResultAreEachScoredOnce(String end) {
    GameTree tree = GameTree.parse("[chance[%s, %s]]".formatted(end, end));
    assertThat(AlphaBeta.<GameTree, String>forNodes().textbook().build().search(tree).leaves())
        .isEqualTo(2);
  }

  @Test
  void chanceIsCutOffOnceTheRangeSettlesIt() {
    Graph g = new Graph();
    g.range = new Range(0, 10);
    Vertex dice = g.add(Player.CHANCE, g.points(0), g.points(10), g.points(10));

    for (Function<Vertex, Result<Integer>> search : textbookAndPlain()) {
      assertThat(search.apply(g.max(g.points(8), dice)).leaves()).isEqualTo(2);
      assertThat(search.apply(g.min(g.points(2), dice)).leaves()).isEqualTo(3);
    }
  }

  private static List<Function<Vertex, Result<Integer>>> textbookAndPlain() {
    return List.of(
        AlphaBeta.<Vertex, Integer>forNodes().textbook().build()::search,
        root -> AlphaBeta.forPositions().textbook().build().search(new Cursor(root)),
        AlphaBeta::search,
        root -> AlphaBeta.search(new Cursor(root)));
  }

  /**
   * Fills a list with the positions that are evaluated, and the endings that are played into. The
   * last may be no leaf, but the end of the best line being replayed.
   */
  private static List<Vertex> recordLeaves(Graph graph) {
    List<Vertex> leaves = new ArrayList<>();
    boolean[] justPlayed = {false};
    graph.spy =
        (call, vertex) -> {
          if (call == Call.EVALUATE || (justPlayed[0] && vertex.outcome.isOver())) {
            leaves.add(vertex);
          }
          justPlayed[0] = call == Call.PLAY;
        };
    return leaves;
  }

  private static Vertex copy(GameTree tree, Graph graph) {
    Vertex vertex = graph.add(tree.player());
    vertex.outcome = tree.outcome();
    tree.moves().forEach(move -> vertex.link(copy(tree.play(move), graph)));
    return vertex;
  }
}
