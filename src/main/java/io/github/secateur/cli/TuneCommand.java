package io.github.secateur.cli;

import io.github.secateur.GameState;
import io.github.secateur.Score;
import io.github.secateur.arena.Arena;
import io.github.secateur.arena.TunedEvaluator;
import io.github.secateur.arena.Tuner;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.io.Positions;
import io.github.secateur.cli.io.Problems;
import io.github.secateur.cli.io.Streams;
import io.github.secateur.learned.Inputs;
import io.github.secateur.learned.LearnedEvaluator;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code secateur tune}: runs a {@link Tuner} on a game's grid, and saves what it learns. */
@Command(
    name = "tune",
    description = {
      "Learn an evaluator by self-play, and save it for --evaluator.",
      "Ctrl-C saves the best so far."
    },
    sortOptions = false)
final class TuneCommand implements Callable<Integer> {
  private static final Duration USUAL_TIME = Duration.ofMinutes(1);

  private final Streams streams;
  @Mixin private final Positions positions;

  @Option(
      names = "--time",
      paramLabel = "T",
      converter = Units.Time.class,
      description = "How long to learn, such as 30s or 10min. Default: 1min.")
  private @Nullable Duration time;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Learn from this many games instead, which gives the same file each time.")
  private @Nullable Integer games;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Default: the file of --from, or else GAME.learned.")
  private @Nullable String output;

  @Option(names = "--from", paramLabel = "FILE", description = "Go on from this evaluator.")
  private @Nullable String from;

  @Option(names = "--overwrite", description = "Replace the output if it exists.")
  private boolean overwrite;

  @Option(names = "--seed", paramLabel = "N", description = "Of self-play. Default: 0.")
  private long seed;

  @Option(
      names = {"--threads", "--parallel"},
      paramLabel = "N",
      description = "Games at once. Default: one a core, up to 8.")
  private int threads = MatchCommand.usualThreads();

  TuneCommand(Streams streams) {
    this.streams = streams;
    this.positions = new Positions(streams);
  }

  @Override
  public Integer call() throws IOException {
    if (time != null && games != null) {
      throw new IllegalArgumentException("give --time or --games, not both");
    }
    if (games != null && games < 1) {
      throw new IllegalArgumentException("tuning needs at least 1 game, not " + games);
    }
    return tune(positions.game());
  }

  private <S extends GameState, M> int tune(CliGame<S, M> game) throws IOException {
    S start = positions.single().parse(game);
    Inputs<S> grid = game.grid(start);
    Tuner<S> tuner =
        Tuner.in(Arena.of(game.cursor(start)).seed(seed).parallel(threads))
            .inputs(grid)
            .against(game.evaluator());
    LearnedEvaluator<S> earlier =
        from == null ? null : new EvaluatorFile(from, game.name()).load(grid);
    EvaluatorFile file = outputFile(game.name());
    Curve<S> curve = new Curve<>(streams);
    tuner = (earlier == null ? tuner : tuner.from(earlier)).listener(curve::add);
    long gamesBefore = earlier == null ? 0 : earlier.games();
    Duration duration = Objects.requireNonNullElse(time, USUAL_TIME);

    CtrlC ctrlC = new CtrlC();
    try {
      curve.begin(
          game.name(),
          games == null ? Score.of(duration.toMillis() / 1e3) + " s" : games + " games");
      TunedEvaluator<S> best;
      try {
        best = games == null ? tuner.tune(duration) : tuner.tune(games);
      } catch (RuntimeException failure) {
        // A closed pipe or a broken game must not cost what has been learned.
        curve
            .best()
            .filter(soFar -> soFar.games() > gamesBefore)
            .ifPresent(soFar -> save(soFar, file));
        throw failure;
      }
      if (best.games() <= gamesBefore) {
        streams.complain(
            "nothing was learned in that time, so " + file.name() + " was not written");
        return Problems.FAILED;
      }
      if (!save(best, file)) {
        return Problems.FAILED;
      }
      streams
          .out()
          .printf(Locale.ROOT, "Wrote %s, learned from %,d games.%n", file.name(), best.games());
      best.againstBaseline()
          .ifPresent(match -> streams.out().println("Against the example's evaluator: " + match));
      return 0;
    } finally {
      ctrlC.close();
    }
  }

  private EvaluatorFile outputFile(String game) throws IOException {
    EvaluatorFile file =
        new EvaluatorFile(output != null ? output : from != null ? from : game + ".learned", game);
    file.requireWritable();
    if (file.exists() && !overwrite && (from == null || !file.isSameAs(from))) {
      throw new IllegalArgumentException(
          "%s exists: go on from it with --from %1$s, name another with --output, or give --overwrite"
              .formatted(file.name()));
    }
    return file;
  }

  private boolean save(TunedEvaluator<?> evaluator, EvaluatorFile file) {
    try {
      file.save(evaluator);
      return true;
    } catch (IOException failure) {
      streams.complain("cannot write " + file.name() + ": " + failure.getMessage());
      return false;
    }
  }
}
