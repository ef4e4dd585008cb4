package io.github.secateur.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.secateur.cli.io.Streams;
import io.github.secateur.games.ConnectFour;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchCommandTest {
  private static Run match(String arguments) {
    return Run.of(("match --table 16KB " + arguments).split(" "));
  }

  private static JsonNode json(String arguments) {
    Run run = match(arguments + " --json");
    assertThat(run.err()).isEmpty();
    assertThat(run.json()).hasSize(1);
    return run.json().get(0);
  }

  @Test
  void itPrintsTheStandingsFromTheFirstPlayersSide() {
    Run run = match("tictactoe --first minimax,depth=1 --second minimax,depth=1 --games 20");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .startsWith("minimax depth=1 against minimax depth=1: +")
        .contains("50.0%, +0 Elo (-99 to +99)", "20 games, seed 0");
  }

  @Test
  void jsonHasTheStandingsAndGamesThatReplay() {
    JsonNode result = json("connect4 4 --depth 3 --second random --games 6 --opening 1 --seed 5");

    assertThat(result.get("wins").asInt()).isEqualTo(6);
    assertThat(result.get("elo").asText()).isEqualTo("Infinity");
    assertThat(result.get("eloLow").isNumber()).isTrue();
    assertThat(result.get("pairs")).hasToString("[0,0,0,0,3]");
    assertThat(result.get("games")).hasSize(6);
    for (JsonNode game : result.get("games")) {
      ConnectFour board = ConnectFour.of("4");
      game.get("moves").forEach(move -> board.play(move.asInt()));
      assertThat(board.outcome().value() > 0 ? "X" : "O").isEqualTo(game.get("side").asText());
    }
  }

  @Test
  void aPlayersOwnOptionsOverruleThoseForBoth() {
    JsonNode shared = json("connect4 --games 4 --algorithm minimax --depth 3 --second depth=1");
    Run spelled =
        Run.of(
            "match",
            "connect4",
            "--games=4",
            "--first",
            "Minimax, depth = 3",
            "--second",
            "alphabeta:depth=1",
            "--json");

    assertThat(shared.get("games")).isEqualTo(spelled.json().get(0).get("games"));
    assertThat(shared.get("second").asText()).isEqualTo("alphabeta depth=1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"othello", "kalah", "pig", "chess", "draughts", "tree [[1,2],[[3,-4],5]]"})
  void theSameSeedPlaysTheSameGamesHoweverManyAtOnce(String game) {
    String arguments = game + " --games 4 --nodes 50 --first level=easy --max-plies 20";

    assertThat(json(arguments + " --parallel 3").get("games"))
        .hasSize(4)
        .isEqualTo(json(arguments + " --parallel 1").get("games"));
  }

  @Test
  void playoutsLimitOnlyThePlayerThatMakesThem() {
    JsonNode result = json("tictactoe --algorithm montecarlo --playouts 50 --games 2");

    assertThat(result.get("first").asText()).isEqualTo("montecarlo");
    assertThat(result.get("games"))
        .isEqualTo(json("tictactoe --first montecarlo,playouts=50 --games 2").get("games"));
  }

  @Test
  void aSequentialTestStopsEarlyWithItsVerdict() {
    JsonNode result = json("connect4 --first random --depth 2 --sprt -50,50");

    assertThat(result.get("sprt").asText()).isEqualTo("failed");
    assertThat(result.get("games").size()).isLessThan(50);
  }

  @Test
  void aTerminalGetsAProgressBarOnStandardError() {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    Streams terminal = Streams.of(InputStream.nullInputStream(), out, err, true);
    Main.run(terminal, "match", "tictactoe", "--games=4", "--first=random", "--second=random");

    assertThat(err.toString(UTF_8)).containsPattern("games 100%.* 4/4 .*\\+\\d =\\d -\\d");
    assertThat(out.toString(UTF_8)).startsWith("random against random");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--first clever | 'clever' is not a player",
        "--second alphabeta,speed=9 | with any of depth, time",
        "--first alphabeta,minimax | is not a player",
        "--first random,depth=2 | is not a player",
        "--first time=5 | is not a time such as",
        "--first depth=-1 | must be 0 or more",
        "--playouts 9 | montecarlo, which is not playing",
        "--games 0 | at least 1 game",
        "--sprt 5 | two leads",
        "--sprt 5,0 | elo0 < elo1",
        "--opening 43 | Ask for fewer plies",
        "1212121 | already over"
      })
  void badInputIsRefusedWithItsCause(String arguments, String cause) {
    Run run = match("connect4 " + arguments);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
    assertThat(run.out()).isEmpty();
  }
}
