package io.github.secateur.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.cli.io.Streams;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.learned.LearnedEvaluator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandTest {
  @TempDir static Path folder;

  private static String learned;
  private static Run tuning;

  @BeforeAll
  static void learn() {
    learned = folder.resolve("My Four.learned").toString();
    tuning = Run.of("tune", "connect4", "--games", "300", "--output", learned);
  }

  private static LearnedEvaluator<ConnectFour> load(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return LearnedEvaluator.load(in, new ConnectFour().grid());
    }
  }

  @Test
  void itShowsTheCurveAndSaysWhatItWrote() {
    assertThat(tuning.status()).isZero();
    assertThat(tuning.out())
        .containsPattern("\\d+% of +\\d+ \\|#* *\\|")
        .contains("Wrote " + learned);
  }

  @Test
  void searchGivesTheLoadedEvaluatorsValues() throws IOException {
    Run run =
        Run.of("search", "connect4", "4453", "--depth", "0", "--json", "--evaluator", learned);

    assertThat(run.json().get(0).get("value").asDouble())
        .isEqualTo(load(Path.of(learned)).evaluate(ConnectFour.of("4453")));
  }

  @Test
  void playAndMatchLoadItToo() {
    Run play = Run.withInput("4\n", "play", "connect4", "--depth", "2", "--evaluator", learned);
    Run asOption =
        Run.of(
            "match", "connect4", "--games=2", "--depth=1", "--table=16KB", "--evaluator", learned);
    Run asPlayer =
        Run.of(
            "match",
            "connect4",
            "--games=2",
            "--table=16KB",
            "--depth=1",
            "--second",
            "alphabeta,evaluator=" + learned + ",depth=2");

    assertThat(play.out()).contains("O plays");
    assertThat(asOption.out()).startsWith("selective with " + learned + " against selective:");
    assertThat(asPlayer.out()).startsWith("selective against alphabeta evaluator=" + learned);
  }

  @Test
  void aFileForAnotherGridOrNoFileIsRefused() {
    for (String command : new String[] {"search", "play", "match"}) {
      Run other = Run.of(command, "hex", "5", "--evaluator", learned);
      Run missing = Run.of(command, "connect4", "--evaluator", learned + "x");

      assertThat(other.status()).isEqualTo(2);
      assertThat(other.err()).contains(learned, "grid");
      assertThat(missing.err()).contains("cannot read " + learned);
    }
  }

  @Test
  void aFileForAnotherGameOnTheSameGridIsRefused() {
    String file = folder.resolve("noughts").toString();
    Run.of("tune", "tictactoe", "--games", "50", "--output", file);

    for (Run run :
        List.of(
            Run.of("search", "hex", "3", "--evaluator", file),
            Run.of("tune", "hex", "3", "--games", "50", "--from", file))) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("learned for tictactoe, not for hex");
    }
  }

  @Test
  void aFileIsNotReplacedUnasked() throws IOException {
    Path precious = Files.writeString(folder.resolve("precious"), "mine");

    Run run = Run.of("tune", "tictactoe", "--output", precious.toString());

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("exists");
    assertThat(precious).hasContent("mine");
  }

  @Test
  void anOutputThatCannotBeWrittenIsRefusedBeforeLearning() {
    Run run = Run.of("tune", "tictactoe", "--output", folder.resolve("no/such").toString());

    assertThat(run.err()).contains("cannot write");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void anInterruptSavesTheBestSoFar() throws IOException {
    Path file = folder.resolve("interrupted");
    Thread worker = Thread.currentThread();
    var out =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] data, int offset, int length) {
            super.write(data, offset, length);
            if (toString(UTF_8).contains("%")) {
              worker.interrupt();
            }
          }
        };

    int status =
        Main.run(
            Streams.of(InputStream.nullInputStream(), out, out, false),
            "tune",
            "connect4",
            "--time",
            "1h",
            "--from",
            learned,
            "--output",
            file.toString());

    assertThat(Thread.interrupted()).isTrue();
    assertThat(status).isZero();
    assertThat(load(file).games()).isGreaterThanOrEqualTo(load(Path.of(learned)).games());
  }
}
