package io.github.secateur.internal.negamax;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Result;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Any window gives the right average, so a poor one shows only in the cost. As in {@code
 * SignatureTest}, update a count only if the search was meant to change.
 */
final class ChanceTest {
  @ParameterizedTest
  @CsvSource({"1, 55854", "2, 51920"})
  void aGameWhereOnePlayerAnswersEveryRollTakesTheUsualNodes(long seed, long nodes) {
    Result<Integer> result = AlphaBeta.search(new Dice(seed, 0), 5, Dice::evaluate);

    assertThat(result.nodes()).isEqualTo(nodes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"max[5, chance[0, 9]]", "min[5, chance[10, 1]]"})
  void anAverageThatCanAtBestTieIsCutOff(String tree) {
    assertThat(AlphaBeta.search(GameTree.parse("range[0, 10] " + tree)).leaves()).isEqualTo(2);
  }

  /** The players take turns, with a roll between them that now and then ends the game. */
  private record Dice(long seed, int ply) implements Node<Dice, Integer> {
    private static final List<Player> TURNS =
        List.of(Player.MAX, Player.CHANCE, Player.MIN, Player.CHANCE);

    double evaluate() {
      return Math.floorMod(seed, 9) - 3;
    }

    @Override
    public Player player() {
      return TURNS.get(ply % 4);
    }

    @Override
    public Outcome outcome() {
      return ply > 2 && ply % 2 == 0 && seed % 13 == 0
          ? Outcome.points(evaluate())
          : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return List.of(1, 2, 3);
    }

    @Override
    public Dice play(Integer move) {
      return new Dice(new SplittableRandom(seed + move).nextLong(), ply + 1);
    }

    @Override
    public double weight(Integer move) {
      return 1 + move;
    }

    @Override
    public Range range() {
      return new Range(-3, 5);
    }
  }
}
