package io.github.secateur.bench;

import static io.github.secateur.bench.Table.figure;
import static io.github.secateur.bench.Table.time;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.secateur.Score;
import io.github.secateur.bench.peers.NativeSolver;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Times whole processes, from their start to their exit: {@code secateur search connect4} with the
 * JVM's default options, against a native solver on the same file.
 */
final class ColdStart {
  private record Lines(String file, int first, int last) {}

  private record Job(String title, int runs, List<Lines> parts) {}

  private record Trial(Job job, List<String> command) {}

  private record Timing(double millis, List<String> output) {}

  private static final Lines MIDDLE_GAMES = new Lines("Test_L2_R2", 1, 1000);
  private static final Job SHORT = new Job("Test_L2_R2", 5, List.of(MIDDLE_GAMES));
  private static final Job LONG =
      new Job("Lines 41 to 200 of Test_L1_R2", 2, List.of(new Lines("Test_L1_R2", 41, 200)));
  private static final Job MIXED =
      new Job(
          "Test_L2_R2, and lines 41 to 100 of Test_L1_R2",
          2,
          List.of(MIDDLE_GAMES, new Lines("Test_L1_R2", 41, 100)));

  private final Path jar;
  private final Map<Trial, Timing> timed = new HashMap<>();

  private ColdStart(Path jar) {
    this.jar = jar;
  }

  static Table table(Path jar) {
    ColdStart cold = new ColdStart(jar);
    return new Table(
        "cold",
        "Whole processes that solve Connect Four",
        List.of("Work", "Peer", "Its time", "Our threads", "Our time", "Share of its time"),
        List.of(
            cold.row("cold-steininger-l2", SHORT, Contender.STEININGER, 1),
            cold.row("cold-steininger-l1", LONG, Contender.STEININGER, 1),
            cold.row("cold-pons-1", MIXED, Contender.PONS, 1),
            cold.row("cold-pons-2", MIXED, Contender.PONS, 2)));
  }

  private Table.Row row(String name, Job job, Contender peer, int threads) {
    return new Table.Row(
        name,
        lab -> {
          List<String> solver = List.of(lab.inputs.program(peer).toAbsolutePath().toString());
          List<String> secateur = secateur(threads);
          List<String> positions = new ArrayList<>();
          for (Lines part : job.parts) {
            positions.addAll(lab.inputs.positions(part.file, part.first, part.last));
          }
          int runs = lab.quick ? 1 : job.runs;
          Timing theirs = measure(new Trial(job, solver), positions, runs);
          Timing ours = measure(new Trial(job, secateur), positions, runs);
          requireSameScores(positions, theirs.output, ours.output);
          return List.of(
              job.title,
              peer.title,
              time(theirs.millis),
              String.valueOf(threads),
              time(ours.millis),
              figure(ours.millis / theirs.millis));
        });
  }

  private List<String> secateur(int threads) {
    if (!Files.isRegularFile(jar)) {
      throw new Skipped("needs " + jar + ", which mvn package builds");
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return List.of(
        java,
        "-jar",
        jar.toString(),
        "search",
        "connect4",
        "--file=-",
        "--json",
        "--threads=" + threads);
  }

  private Timing measure(Trial trial, List<String> positions, int runs) throws IOException {
    if (timed.containsKey(trial)) {
      return timed.get(trial);
    }
    Path input = Files.write(Files.createTempFile("secateur-bench", ".txt"), positions);
    Path output = Files.createTempFile("secateur-bench", ".out");
    try {
      ListStatistics millis = new ListStatistics();
      for (int run = 0; run < runs; run++) {
        millis.addValue(millisOfOneRun(trial.command, input, output));
      }
      System.err.printf(
          Locale.ROOT,
          "%s, %s: %,.0f to %,.0f ms in %d runs%n",
          trial.job.title,
          String.join(" ", trial.command),
          millis.getMin(),
          millis.getMax(),
          runs);
      timed.put(trial, new Timing(millis.getPercentile(50), Files.readAllLines(output)));
      return timed.get(trial);
    } finally {
      Files.delete(input);
      Files.delete(output);
    }
  }

  private static double millisOfOneRun(List<String> command, Path input, Path output)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(input.toFile())
            .redirectOutput(output.toFile())
            .redirectError(Redirect.DISCARD);
    long start = System.nanoTime();
    Process process = builder.start();
    try {
      int status = process.waitFor();
      if (status != 0) {
        throw new IOException(String.join(" ", command) + " exited with " + status);
      }
      return (System.nanoTime() - start) / 1e6;
    } catch (InterruptedException interrupt) {
      process.destroy();
      throw new InterruptedIOException();
    }
  }

  private static void requireSameScores(
      List<String> positions, List<String> theirs, List<String> ours) throws IOException {
    if (theirs.size() != positions.size() || ours.size() != positions.size()) {
      throw Lab.disagreement(
          "%d positions got %d answers from the peer, and %d from us"
              .formatted(positions.size(), theirs.size(), ours.size()));
    }
    for (int i = 0; i < positions.size(); i++) {
      Score expected = NativeSolver.score(theirs.get(i).strip().split(" +", -1));
      if (!expected.equals(score(SearchBenchmark.JSON.readTree(ours.get(i))))) {
        throw Lab.disagreement("The peer says " + expected + ", but we say " + ours.get(i));
      }
    }
  }

  private static Score score(JsonNode answer) {
    return switch (answer.get("value").asText()) {
      case "win" -> Score.win(answer.get("plies").asInt());
      case "loss" -> Score.loss(answer.get("plies").asInt());
      default -> Score.of(answer.get("value").asDouble());
    };
  }
}
