package io.github.secateur.internal.negamax;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.games.Kalah;
import io.github.secateur.games.Othello;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Null windows leave no line behind, yet a result has a whole one. */
final class BestLinesTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 4, 5})
  void aLineReachesTheHorizonAndThePositionThatGivesItsScore(int depth) {
    Result<Integer> result =
        AlphaBeta.forPositions(Othello::evaluate)
            .build()
            .search(new Othello(), Limits.depth(depth).ranking(2));

    for (Line<Integer> line : result.ranking()) {
      Othello board = new Othello();
      line.moves().forEach(board::play);
      assertThat(line.moves()).hasSize(depth);
      assertThat(Score.of(board.evaluate())).isEqualTo(line.score());
    }
  }

  @Test
  void theLineOfASolvedGameEndsIt() {
    Kalah board = new Kalah(3, 2);
    Result<Integer> result = AlphaBeta.search(board, 99, Kalah::evaluate);

    result.line().forEach(board::play);

    assertThat(result.solved()).isTrue();
    assertThat(board.outcome().isOver()).isTrue();
  }
}
