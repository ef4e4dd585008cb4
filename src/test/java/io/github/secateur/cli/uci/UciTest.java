package io.github.secateur.cli.uci;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameClock;
import io.github.secateur.Limits;
import io.github.secateur.cli.Run;
import io.github.secateur.games.chess.Chess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class UciTest {
  private static final String MATE_IN_TWO = "position fen 4r2k/6pp/7N/3Q4/8/8/6PP/6K1 w - - 0 1";
  private static final String A_MOVE = "bestmove [a-h][1-8][a-h][1-8].*";

  private final BlockingQueue<String> said = new LinkedBlockingQueue<>();
  private final Session session = new Session(said::add, Duration.ofMillis(3));

  @AfterEach
  void endTheSession() {
    session.close();
  }

  @Test
  void introducesItselfAndItsOptions() throws Exception {
    send("uci", "isready");
    assertThat(until("readyok"))
        .startsWith("id name Secateur")
        .anyMatch(line -> line.startsWith("option name Hash type spin default 32 min 1 max "))
        .contains("option name MultiPV type spin default 1 min 1 max 256")
        .contains("option name Ponder type check default false")
        .endsWith("uciok", "readyok");
  }

  @Test
  void skipsUnknownWordsAndAnySpacing() throws Exception {
    send("", "stop", "ponderhit", "debug on", "\uFEFFjoho \t go  fast depth\t1 \r");
    assertThat(until("bestmove")).hasSize(2).first().asString().startsWith("info depth 1 ");
  }

  @Test
  void reportsMatesInMovesForTheSideToMove() throws Exception {
    send(MATE_IN_TWO, "go mate 2");
    List<String> lines = until("bestmove");
    assertThat(lines).endsWith("bestmove d5g8 ponder e8g8");
    assertThat(lines.get(lines.size() - 2))
        .matches("info depth . multipv 1 score mate 2 nodes \\d+ nps \\d+ time \\d+ pv d5g8 .*");

    send(MATE_IN_TWO + " moves d5g8", "go depth 2");
    assertThat(until("bestmove")).anyMatch(line -> line.contains("score mate -1 "));
  }

  @Test
  void ranksSeveralMovesOnSeveralThreads() throws Exception {
    send("setoption name multipv value 3", "setoption name Threads value 2");
    send("setoption name Hash value 1", "ucinewgame", "position startpos moves e2e4", "go depth 2");
    assertThat(until("bestmove"))
        .filteredOn(line -> line.startsWith("info depth 2 multipv "))
        .hasSize(3);
  }

  @Test
  void searchmovesRestrictsOneSearchOnly() throws Exception {
    send(MATE_IN_TWO, "go searchmoves h2h3 e2e4 depth 3");
    assertThat(until("bestmove"))
        .anyMatch(line -> line.startsWith("info string") && line.contains("e2e4"))
        .anyMatch(line -> line.startsWith("bestmove h2h3"));
    send("go depth 3");
    assertThat(bestMove()).startsWith("bestmove d5g8");
  }

  @Test
  void anInfiniteSearchAnswersIsreadyAndKeepsItsMoveUntilStopEvenIfSolved() throws Exception {
    send("position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1", "go infinite");
    until("info depth 1");
    send("isready");
    assertThat(until("readyok")).noneMatch(line -> line.startsWith("bestmove"));
    send("stop", "stop");
    assertThat(said).endsWith("bestmove a1a8").containsOnlyOnce("bestmove a1a8");
  }

  @Test
  void ponderingAnswersOnceAfterPonderhit() throws Exception {
    send("go ponder depth 1");
    assertThat(until("info depth 3")).noneMatch(line -> line.startsWith("bestmove"));
    send("ponderhit");
    assertThat(bestMove()).matches(A_MOVE);
    send("stop");
    assertThat(said).isEmpty();
  }

  @Test
  void ponderhitGoesOnFromWhereTheSearchIs() throws Exception {
    send("setoption name Ponder value true", "go ponder nodes 2000");
    assertThat(until("info depth 5")).noneMatch(line -> line.startsWith("info string"));
    send("ponderhit");
    assertThat(until("bestmove")).noneMatch(line -> line.matches("info depth [1-4] .*"));
  }

  @Test
  void ponderhitAfterTheSearchHasEndedGivesItsMove() throws Exception {
    send("position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1", "go ponder wtime 9000000");
    until("info depth 1");
    send("ponderhit");
    assertThat(bestMove()).isEqualTo("bestmove a1a8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nodes 0",
        "nodes 500",
        "depth 0",
        "movetime 0",
        "depth 0 nodes 0 mate 0",
        "btime 600000 binc 1000",
        "wtime 0 btime 600000 depth 0",
        "wtime -5 btime 100",
        "wtime 99999999999999999999 winc 99999999999999999999 movestogo 99999999999 depth 1"
      })
  void anyLimitGivesAMove(String limit) throws Exception {
    send("go " + limit);
    assertThat(bestMove()).matches(A_MOVE);
  }

  @ParameterizedTest
  @CsvSource({
    "depth 0 nodes 0 mate 0 movetime 500, movetime 500",
    "movetime 0 nodes 0 depth 7, depth 7",
    "depth 0 movetime 0 nodes 900, nodes 900",
    "wtime 9000 btime 9000 depth 0 nodes 0 movetime 0, wtime 9000",
    "btime 9000 depth 7, depth 7"
  })
  void aLimitOfZeroOrTheOtherClockIsIgnoredBesideARealLimit(String given, String meant) {
    Root start = new Root(Chess.start(), List.of());
    assertThat(limits(given, start)).hasToString(limits(meant, start).toString());
  }

  @Test
  void withNoTimeLeftItStillLooksOnePlyAhead() throws Exception {
    send("position fen 7k/8/6K1/8/8/8/1P6/R7 w - - 0 1", "go wtime 0 btime 0");
    assertThat(bestMove()).isEqualTo("bestmove a1a8");
  }

  @Test
  void theMoversOwnClockSetsTheTime() {
    Root black = new Root(Chess.parse("7k/7p/8/8/8/8/8/K7 b - -"), List.of());
    String words = "wtime 1 btime 9000 winc 2 binc 300 movestogo 7 movetime 60000";
    GameClock clock =
        new GameClock(Duration.ofSeconds(9), Duration.ofMillis(300), 7, Duration.ZERO);
    assertThat(limits(words, black)).hasToString(clock.limits().toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8",
        "startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 g1f3",
        "fen 7k/8/8/8/8/8/8/KR6 w - - 120 90",
        "fen 7k/8/8/8/8/8/8/K7 w - - 0 1"
      })
  void movesInADrawnGameThatNobodyHasEnded(String position) throws Exception {
    send("position " + position, "go depth 3");
    assertThat(bestMove()).matches(A_MOVE);
  }

  @ParameterizedTest
  @CsvSource({"R6k/8/6K1/8/8/8/8/8 b - -, mate 0", "7k/5Q2/8/8/8/8/8/K7 b - -, cp 0"})
  void mateAndStalemateGetTheNullMove(String fen, String score) throws Exception {
    send("position fen " + fen, "go movetime 10");
    assertThat(until("bestmove")).containsExactly("info depth 0 score " + score, "bestmove 0000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "fen", "fen 8/8/8/8/8/8/8/8 w - - 0 1", "startpos moves e2e4 e2e4"})
  void aBadPositionIsExplainedAndGetsNoMoveFromTheOneBefore(String position) throws Exception {
    send("position startpos", "position " + position, "go depth 1");
    assertThat(until("bestmove")).endsWith("bestmove 0000").first().asString().contains("string");
    send("position startpos", "go depth 1");
    assertThat(bestMove()).matches(A_MOVE);
  }

  @ParameterizedTest
  @CsvSource({
    "setoption name Threads value 0, from 1 to 256",
    "setoption name Move Overhead, Move Overhead must be",
    "setoption name Ponder value 2, true or false",
    "setoption name Colour value 1, no option 'Colour'",
    "setoption, no option",
    "go nodes 1 depth, depth"
  })
  void aBadSettingIsExplained(String command, String cause) throws Exception {
    send(command);
    assertThat(said.take()).startsWith("info string ").contains(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"go infinite\n", "go\n", "go depth 99\nquit\nuci\n"})
  void quitOrTheEndOfInputStopsAnEndlessSearch(String input) {
    Run run = Run.withInput(input, "uci");
    assertThat(run.status()).isZero();
    assertThat(run.out()).containsOnlyOnce("bestmove").doesNotContain("uciok");
  }

  @Test
  void theEndOfInputLetsALimitedSearchFinish() {
    assertThat(Run.withInput("go depth 4", "uci").out()).contains("info depth 4 ", "bestmove");
  }

  private Limits limits(String words, Root root) {
    return Go.parse(List.of(words.split(" ")), new Replies(said::add)).limits(root, Duration.ZERO);
  }

  private void send(String... lines) {
    for (String line : lines) {
      session.obey(line);
    }
  }

  private List<String> until(String start) throws InterruptedException {
    List<String> lines = new ArrayList<>();
    do {
      lines.add(said.take());
    } while (!lines.get(lines.size() - 1).startsWith(start));
    return lines;
  }

  private String bestMove() throws InterruptedException {
    List<String> lines = until("bestmove");
    return lines.get(lines.size() - 1);
  }
}
