package io.github.secateur.bench;

import static io.github.secateur.bench.SearchBenchmark.JSON;

import io.github.secateur.Result;
import io.github.secateur.bench.SearchBenchmark.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/**
 * Measures with JMH, each configuration once and in forks of its own, and fails unless every run of
 * a piece of work gives the same scores.
 */
final class Lab {
  static final List<String> JVM_OPTIONS = List.of("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch");

  /** The median time of a piece of work, and its mean counts. */
  record Measurement(double millis, long nodes, long bytes) {}

  private record Trial(Contender contender, Work work) {}

  private record Witness(Contender contender, List<String> scores) {}

  final Inputs inputs;
  final boolean quick;
  private final Map<Trial, Measurement> measured = new HashMap<>();
  private final Map<Work, Witness> witnesses = new EnumMap<>(Work.class);

  Lab(Inputs inputs, boolean quick) {
    this.inputs = inputs;
    this.quick = quick;
  }

  Measurement measure(Contender contender, Work work) throws IOException, RunnerException {
    Trial trial = new Trial(contender, work);
    if (!measured.containsKey(trial)) {
      measured.put(trial, fork(contender, work));
    }
    return measured.get(trial);
  }

  /** The milliseconds that a method of {@link ClockBenchmark} takes, from a cold JVM on. */
  Statistics clock(String method, int evaluationMillis) throws RunnerException {
    System.err.println("clock: " + method + ", " + evaluationMillis + " ms an evaluation");
    return run(
        options(ClockBenchmark.class, method)
            .param("evaluationMillis", String.valueOf(evaluationMillis))
            .forks(1)
            .warmupIterations(0)
            .measurementIterations(quick ? 20 : 60));
  }

  private Measurement fork(Contender contender, Work work) throws IOException, RunnerException {
    Effort effort = Effort.of(contender, work);
    boolean isNative = inputs.program(contender) != null;
    List<List<String>> batches = work.batches(inputs);
    if (quick && effort == Effort.TENS_OF_SECONDS) {
      throw new Skipped("is too slow for --quick");
    }
    System.err.print(work.title + ", " + contender.title + ": ");
    Path log = Files.createTempFile("secateur-bench", ".jsonl");
    try {
      Statistics millis =
          run(
              options(SearchBenchmark.class, "search")
                  .param("contenderName", contender.name())
                  .param("workName", work.name())
                  .param("inputsJson", JSON.writeValueAsString(inputs))
                  .param("log", log.toString())
                  .jvmArgsAppend(JVM_OPTIONS.toArray(String[]::new))
                  .forks(quick || isNative ? 1 : effort.forks)
                  .warmupIterations(isNative ? 0 : effort.warmUps)
                  .warmupBatchSize(batches.size())
                  .measurementIterations(quick ? (effort.runs + 2) / 3 : effort.runs)
                  .measurementBatchSize(batches.size()));
      List<Run> runs = JSON.readerFor(Run.class).<Run>readValues(log.toFile()).readAll();
      List<String> positions = batches.stream().flatMap(List::stream).toList();
      runs.forEach(run -> compare(work, positions, new Witness(contender, run.scores())));
      return summary(millis, runs.stream().filter(Run::timed).toList());
    } finally {
      Files.delete(log);
    }
  }

  private static Measurement summary(Statistics millis, List<Run> runs) {
    long nodes = runs.stream().mapToLong(Run::nodes).sum() / runs.size();
    long bytes = runs.stream().mapToLong(Run::bytes).sum() / runs.size();
    double median = millis.getPercentile(50);
    System.err.printf(
        Locale.ROOT,
        "%,.1f ms (%,.1f to %,.1f in %d runs)%s%n",
        median,
        millis.getMin(),
        millis.getMax(),
        millis.getN(),
        nodes == 0 ? "" : ", " + Table.count(nodes) + " nodes");
    return new Measurement(median, nodes, bytes);
  }

  private void compare(Work work, List<String> positions, Witness witness) {
    Witness first = witnesses.computeIfAbsent(work, unused -> witness);
    for (int i = 0; i < first.scores().size(); i++) {
      if (!witness.scores().get(i).equals(first.scores().get(i))) {
        throw disagreement(
            "%s, position '%s': %s says %s, but %s says %s"
                .formatted(
                    work.title,
                    positions.get(i),
                    first.contender().title,
                    first.scores().get(i),
                    witness.contender().title,
                    witness.scores().get(i)));
      }
    }
  }

  /** Fails unless two of our own searches, which need no fork, have the same score and move. */
  static void requireSameAnswer(String game, Result<?> one, Result<?> other) {
    if (!one.score().equals(other.score()) || !one.move().equals(other.move())) {
      throw disagreement(game + ": " + one + ", but also " + other);
    }
  }

  static IllegalStateException disagreement(String details) {
    return new IllegalStateException("THE ANSWERS DISAGREE. " + details);
  }

  private static ChainedOptionsBuilder options(Class<?> benchmark, String method) {
    return new OptionsBuilder()
        .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
        .timeUnit(TimeUnit.MILLISECONDS)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static Statistics run(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.mode(Mode.SingleShotTime).build())
        .runSingle()
        .getPrimaryResult()
        .getStatistics();
  }
}
