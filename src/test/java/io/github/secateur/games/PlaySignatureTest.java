package io.github.secateur.games;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.MonteCarlo;
import io.github.secateur.MoveList;
import io.github.secateur.Position;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.Selective;
import io.github.secateur.games.chess.Chess;
import io.github.secateur.games.chess.ChessEvaluator;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * As {@link SignatureTest}, for the searchers that estimate. They choose by many small rules that
 * no promise fixes, so a checksum covers every result of a game against themselves. If one moves,
 * update it only if that was meant, and a match agrees.
 */
final class PlaySignatureTest {
  private static final long TABLE_BYTES = 1 << 17;
  private static final Pig.Rules SHORT_PIG = new Pig.Rules(2, 6, 20);

  @ParameterizedTest
  @CsvSource({
    "connect4, 1050653082",
    "kalah, -879948508",
    "gomoku, -936120435",
    "chess, -863387901",
    "hex, -44630568",
    "draughts, -1136412026",
    "pig, -777761734"
  })
  void selectivePlaysItsUsualGame(String name, int checksum) {
    assertThat(play(name, Selective::forPositions, Limits.nodes(4000))).isEqualTo(checksum);
  }

  @ParameterizedTest
  @CsvSource({
    "connect4, 1775064529",
    "kalah, -1218952744",
    "gomoku, -1119067641",
    "hex, -1213450145",
    "draughts, 1333574719",
    "pig, -590164942"
  })
  void monteCarloPlaysItsUsualGame(String name, int checksum) {
    assertThat(play(name, unused -> MonteCarlo.forPositions(), Limits.nodes(6000)))
        .isEqualTo(checksum);
  }

  @ParameterizedTest
  @CsvSource({"kalah, -737511649", "draughts, 1842388128", "pig, -376486597"})
  void soItDoesWithAnEvaluator(String name, int checksum) {
    assertThat(play(name, MonteCarlo::forPositions, Limits.playouts(200))).isEqualTo(checksum);
  }

  @ParameterizedTest
  @CsvSource({"connect4, -1206463962", "pig, 1824267033"})
  void soDoesPlainUct(String name, int checksum) {
    assertThat(play(name, unused -> MonteCarlo.forPositions().textbook(), Limits.playouts(200)))
        .isEqualTo(checksum);
  }

  private interface Algorithm {
    SearcherBuilder<Position, Integer> with(Evaluator<Position> evaluator);
  }

  private static int play(String name, Algorithm algorithm, Limits limits) {
    return switch (name) {
      case "connect4" -> play(new ConnectFour(), ConnectFour::evaluate, 42, algorithm, limits);
      case "kalah" -> play(new Kalah(5, 3), Kalah::evaluate, 40, algorithm, limits);
      case "gomoku" -> play(new Gomoku(), Gomoku::evaluate, 12, algorithm, limits);
      case "chess" ->
          play(
              Chess.parse("r2qk2r/pp2bppp/2n1pn2/3p4/3P1Bb1/2NB1N2/PPP2PPP/R2Q1RK1 w kq -"),
              new ChessEvaluator(),
              8,
              algorithm,
              limits);
      case "hex" -> play(new Hex(5), Hex::evaluate, 25, algorithm, limits);
      case "draughts" ->
          play(
              GameCursor.of(Draughts.of("B:W18,22,25,K10:B5,9,12,K27")),
              at -> at.state().evaluate(),
              12,
              algorithm,
              limits);
      default ->
          play(
              GameCursor.of(Pig.start(SHORT_PIG)),
              at -> at.state().evaluate(),
              16,
              algorithm,
              limits);
    };
  }

  @SuppressWarnings("unchecked") // The evaluator is only ever given this game.
  private static <P extends Position> int play(
      P game, Evaluator<P> evaluator, int plies, Algorithm algorithm, Limits limits) {
    Searcher<Position, Integer> searcher =
        algorithm.with((Evaluator<Position>) evaluator).tableBytes(TABLE_BYTES).build();
    Random dice = new Random(1);
    int checksum = 0;
    for (int ply = 0; ply < plies && !game.outcome().isOver(); ply++) {
      Result<Integer> result = searcher.search(game, limits.ranking(ply % 4 == 3 ? 2 : 1));
      checksum =
          Objects.hash(
              checksum,
              result.score().value(),
              result.depth(),
              result.nodes(),
              result.leaves(),
              result.solved());
      for (Line<Integer> line : result.ranking()) {
        checksum = Objects.hash(checksum, line.score().value(), line.moves(), line.visits());
      }
      MoveList moves = MoveList.of(game);
      game.play(result.move().orElse(moves.get(dice.nextInt(moves.size()))));
    }
    return checksum;
  }
}
