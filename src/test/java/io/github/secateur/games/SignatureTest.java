package io.github.secateur.games;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Position;
import io.github.secateur.Snapshot;
import io.github.secateur.games.chess.Chess;
import io.github.secateur.games.chess.ChessEvaluator;
import org.junit.jupiter.api.Test;

/**
 * On one thread with a fixed table, node counts repeat exactly. They are no part of the contract,
 * but if one moves, the search has changed: update it only if that was meant, and the benchmark
 * agrees.
 */
final class SignatureTest {
  private static final long TABLE_BYTES = 1 << 18;

  @Test
  void solvingConnectFourTakesTheUsualNodes() {
    assertThat(nodes(ConnectFour.of("44444326335"), ConnectFour::evaluate, Limits.none()))
        .isEqualTo(57_115);
  }

  @Test
  void connectFourToADepthTakesTheUsualNodes() {
    assertThat(
            nodes(ConnectFour.of("44").foldingMirrors(), ConnectFour::evaluate, Limits.depth(12)))
        .isEqualTo(55_495);
  }

  @Test
  void rankingOthelloMovesTakesTheUsualNodes() {
    assertThat(nodes(new Othello(), Othello::evaluate, Limits.depth(9).ranking(2)))
        .isEqualTo(10_865);
  }

  @Test
  void solvingKalahTakesTheUsualNodes() {
    assertThat(nodes(new Kalah(4, 3), Kalah::evaluate, Limits.none())).isEqualTo(16_270);
  }

  @Test
  void chessStepByStepTakesTheUsualNodes() {
    assertThat(nodes(Chess.start(), new ChessEvaluator(), Limits.depth(5).andNodes(1 << 30)))
        .isEqualTo(29_451);
  }

  @Test
  void pigTakesTheUsualNodes() {
    assertThat(
            AlphaBeta.forNodes(Pig::evaluate)
                .tableBytes(TABLE_BYTES)
                .build()
                .search(Pig.start(new Pig.Rules(2, 6, 20)), Limits.depth(8))
                .nodes())
        .isEqualTo(47_191);
  }

  @Test
  void aGameWithNoKeyAndNoHintsTakesTheUsualNodes() {
    GameTree tree =
        GameTree.capture(Snapshot.of(new Kalah(6, 4)), 7, node -> node.position().evaluate());
    assertThat(AlphaBeta.search(tree).nodes()).isEqualTo(6_717);
  }

  private static <P extends Position> long nodes(P root, Evaluator<P> evaluator, Limits limits) {
    return AlphaBeta.forPositions(evaluator)
        .tableBytes(TABLE_BYTES)
        .build()
        .search(root, limits)
        .nodes();
  }
}
