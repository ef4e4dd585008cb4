package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.MonteCarlo;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.contract.RandomGame.Feature;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What {@code MonteCarlo} says is certain, against the exact search on random games. */
class MonteCarloProofTest {
  @Property(tries = 300, seed = "1")
  void aSmallGameGetsItsValueAndIsSolvedOnlyWithMinimaxsScoresAndMoves(
      @ForAll(supplier = Seeds.class) long seed) {
    Dice dice = new Dice(seed);
    Graph graph = game(dice, 14);
    Searcher<Vertex, Integer> searcher = builder(dice).build();
    for (int search = 0; search < 3; search++) {
      Vertex root = graph.vertices.get(dice.between(0, search));
      Limits limits = Limits.none().ranking(dice.oneOf(1, 1, 2, 99));
      Result<Integer> found = searcher.search(root, limits);
      Result<Integer> exact = exact(root, limits);
      assertThat(found.score().value())
          .as("%s in%n%s", found, graph)
          .isEqualTo(exact.score().value());
      assertTrueOf(found.score(), exact.score());
      assertThat(found.estimate()).isEqualTo(!found.solved());
      if (found.solved()) {
        assertThat(movesAndScores(found)).isEqualTo(movesAndScores(exact));
        assertThat(exact(root, Limits.depth(found.depth())).score()).isEqualTo(exact.score());
      }
    }
  }

  @Property(tries = 200, seed = "1")
  void everyWinOrLossReportedInAGameIsTrueWithinItsPlies(
      @ForAll(supplier = Seeds.class) long seed) {
    Dice dice = new Dice(seed);
    Graph graph = game(dice, 40);
    Searcher<Vertex, Integer> searcher =
        builder(dice).tableBytes(dice.oneOf(64, 2000, 50_000)).build();
    for (Vertex at = graph.first(); !at.outcome.isOver(); ) {
      Limits limits =
          dice.percent(50)
              ? Limits.playouts(dice.between(0, 99))
              : Limits.nodes(dice.between(0, 300));
      Result<Integer> found = searcher.search(at, limits.rankingAll());
      Result<Integer> exact = exact(at, Limits.none().rankingAll());
      assertTrueOf(found.score(), exact.score());
      for (Line<Integer> line : found.ranking()) {
        Line<Integer> truth =
            exact.ranking().stream().filter(it -> it.move().equals(line.move())).findAny().get();
        assertTrueOf(line.score(), truth.score());
      }
      if (found.solved()) {
        assertThat(movesAndScores(found)).isEqualTo(movesAndScores(exact));
      }
      at = at.edges.get(dice.between(0, at.edges.size() - 1)).to;
    }
  }

  @Property(tries = 200, seed = "1")
  void withFewPlayoutsOrNoneItTakesAWinInOneAndAvoidsALossInOne(
      @ForAll(supplier = Seeds.class) long seed) {
    Dice dice = new Dice(seed);
    Vertex root = game(dice, 30).first();
    if (root.player == Player.CHANCE) {
      return;
    }
    Searcher<Vertex, Integer> searcher = builder(dice).tableBytes(dice.oneOf(64, 9999)).build();
    int move = searcher.search(root, Limits.playouts(dice.between(0, 20))).move().orElseThrow();
    Vertex next = root.after(move);
    if (winsAtOnce(root)) {
      assertThat(next.outcome.isWinFor(root.player)).isTrue();
    } else if (!exact(root, Limits.none()).score().seenBy(root.player).isLoss()) {
      assertThat(next.outcome.isWinFor(root.player.opponent())).isFalse();
      assertThat(next.player == root.player.opponent() && winsAtOnce(next)).isFalse();
    }
  }

  /** With no playouts, only the proof that was kept can find the way. */
  @Property(tries = 400, seed = "1")
  void aProvedWinIsCarriedFromMoveToMoveAndComesEverNearer(
      @ForAll(supplier = Seeds.class) long seed) {
    Dice dice = new Dice(seed);
    Graph graph =
        RandomGame.of(
            dice, dice.between(10, 60), Feature.allBut(Feature.QUIESCENCE, Feature.TRUE_HINTS));
    Searcher<Vertex, Integer> searcher = builder(dice).threads(1).build();
    Vertex at = graph.first();
    Result<Integer> found = searcher.search(at, Limits.nodes(3000));
    if (!found.score().isDecisive() || at.player == Player.CHANCE) {
      return;
    }
    Player winner = found.score().isWin() ? Player.MAX : Player.MIN;
    for (int left = found.score().plies(); !at.outcome.isOver(); left--) {
      if (at.player == winner) {
        found = searcher.search(at, Limits.playouts(0));
        assertThat(found.score().seenBy(winner))
            .as("%s in%n%s", at, graph)
            .isGreaterThanOrEqualTo(Score.win(left));
        at = at.after(found.move().orElseThrow());
      } else {
        at = at.edges.get(dice.between(0, at.edges.size() - 1)).to;
      }
    }
    assertThat(at.outcome.isWinFor(winner)).isTrue();
  }

  private static boolean winsAtOnce(Vertex at) {
    return at.edges.stream().anyMatch(edge -> edge.to.outcome.isWinFor(at.player));
  }

  private static void assertTrueOf(Score claimed, Score truth) {
    if (claimed.isWin()) {
      assertThat(truth).isGreaterThanOrEqualTo(claimed);
    } else if (claimed.isLoss()) {
      assertThat(truth).isLessThanOrEqualTo(claimed);
    }
  }

  private static Graph game(Dice dice, int mostVertices) {
    return RandomGame.of(
        dice, dice.between(4, mostVertices), Feature.allBut(Feature.CYCLES, Feature.QUIESCENCE));
  }

  private static MonteCarlo.Builder<Vertex, Integer> builder(Dice dice) {
    MonteCarlo.Builder<Vertex, Integer> builder =
        dice.percent(30) ? MonteCarlo.forNodes(Vertex::evaluate) : MonteCarlo.forNodes();
    return builder.seed(dice.bits()).threads(dice.percent(5) ? 2 : 1);
  }

  private static Result<Integer> exact(Vertex root, Limits limits) {
    return AlphaBeta.forNodes(Vertex::evaluate).tableBytes(1 << 17).build().search(root, limits);
  }

  private static List<String> movesAndScores(Result<Integer> result) {
    return result.ranking().stream().map(line -> line.move() + ": " + line.score()).toList();
  }
}
