package io.github.secateur.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.check.GameCheck;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class HexTest {
  private static final int BLOCKED = 1000;

  @Test
  void theWinningOpeningsOfSmallBoardsAreTheKnownOnes() {
    assertThat(winningOpenings(1)).containsExactly("a1");
    assertThat(winningOpenings(3)).containsExactlyInAnyOrder("c1", "a2", "b2", "c2", "a3");
    assertThat(winningOpenings(4)).containsExactlyInAnyOrder("d1", "c2", "b3", "a4");
  }

  @ParameterizedTest
  @CsvSource({
    "c2 a5 d3 c3, d2",
    "c2 a5 d3 d2, c3",
    "c2 c1, d1",
    "e5 b3 a3, a4",
    "b3 a3,",
    "c2 d2 d3 c3,",
    "a5,"
  })
  void theRuleAnswersAMoveIntoABridge(String game, String reply) {
    Hex hex = new Hex(5);
    for (String cell : game.split(" ", -1)) {
      hex.play(16 * (cell.charAt(1) - '0') + cell.charAt(0) - 'a' + 1);
    }
    Integer move = hex.copy().keepBridge(MoveList.of(hex).toList(), new Random(1));

    assertThat(move == null ? null : Hex.moveName(move)).isEqualTo(reply);
  }

  private static List<String> winningOpenings(int size) {
    return AlphaBeta.forPositions(Hex::evaluate)
        .build()
        .search(new Hex(size), Limits.none().rankingAll())
        .ranking()
        .stream()
        .filter(line -> line.score().isWin())
        .map(line -> Hex.moveName(line.move()))
        .toList();
  }

  @Test
  void theOutcomeAndTheEvaluationFollowTheShortestPathsAtEverySize() {
    Random random = new Random(1);
    for (int size = 1; size <= Hex.MAX_SIZE; size++) {
      Hex hex = new Hex(size);
      Player[][] stones = new Player[size][size];
      while (!hex.outcome().isOver()) {
        MoveList moves = MoveList.of(hex);
        int move = moves.get(random.nextInt(moves.size()));
        stones[move / 16 - 1][move % 16 - 1] = hex.player();
        hex.play(move);
        int forMax = stonesNeeded(stones, Player.MAX);
        int forMin = stonesNeeded(stones, Player.MIN);
        if (forMax == 0 || forMin == 0) {
          assertThat(hex.outcome())
              .isEqualTo(Outcome.winFor(forMax == 0 ? Player.MAX : Player.MIN));
        } else {
          assertThat(hex.outcome()).isEqualTo(Outcome.undecided());
          assertThat(hex.evaluate()).as("%s", hex).isEqualTo(forMin - forMax);
        }
      }
    }
  }

  /** Bellman and Ford's shortest path, on the board turned so that the player goes down it. */
  private static int stonesNeeded(Player[][] stones, Player player) {
    int size = stones.length;
    int[][] cost = new int[size + 2][size + 2];
    for (int row = 1; row < cost.length; row++) {
      Arrays.fill(cost[row], BLOCKED);
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int r = 1; r <= size; r++) {
        for (int c = 1; c <= size; c++) {
          Player stone = player == Player.MAX ? stones[r - 1][c - 1] : stones[c - 1][r - 1];
          int nearest =
              Math.min(
                  Math.min(Math.min(cost[r - 1][c], cost[r - 1][c + 1]), cost[r][c - 1]),
                  Math.min(Math.min(cost[r + 1][c], cost[r + 1][c - 1]), cost[r][c + 1]));
          int total = nearest + (stone == null ? 1 : stone == player ? 0 : BLOCKED);
          changed |= total < cost[r][c];
          cost[r][c] = Math.min(cost[r][c], total);
        }
      }
    }
    return Arrays.stream(cost[size]).min().orElseThrow();
  }

  @Test
  void theGamePassesItsCheck() {
    new GameCheck().effort(1_000).verify(new Hex(5), Hex::evaluate);
  }

  @Test
  void aSizeOutOfRangeIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Hex(0)).withMessageContaining("0");
    assertThatIllegalArgumentException().isThrownBy(() -> new Hex(15)).withMessageContaining("14");
  }
}
