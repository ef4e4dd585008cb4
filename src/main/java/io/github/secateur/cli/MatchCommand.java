package io.github.secateur.cli;

import io.github.secateur.GameState;
import io.github.secateur.arena.Arena;
import io.github.secateur.arena.Contestant;
import io.github.secateur.arena.MatchException;
import io.github.secateur.arena.MatchResult;
import io.github.secateur.arena.Sprt;
import io.github.secateur.arena.Standings;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.io.Positions;
import io.github.secateur.cli.io.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code secateur match}: two players in an {@link Arena}. */
@Command(
    name = "match",
    description = {
      "Measure one player against another.",
      "A PLAYER is random, or such as alphabeta,depth=4,level=easy. --algorithm and --evaluator are the first"
          + " player's, and the other options of a search are for both. By default a move gets "
          + PlayerSpec.USUAL_NODES
          + " nodes and a table of 8MB."
    },
    sortOptions = false)
final class MatchCommand implements Callable<Integer> {
  private static final int USUAL_GAMES = 100;
  private static final int USUAL_GAMES_FOR_A_TEST = 20_000;
  // A table that grows shares the heap with other games', which could change a game.
  private static final String USUAL_TABLE = "--table=8MB";

  private final Streams streams;
  @Mixin private final Positions positions;

  @Option(names = "--first", paramLabel = "PLAYER", description = "Results are from this side.")
  private String first = "";

  @Option(
      names = "--second",
      paramLabel = "PLAYER",
      description = "Default: alphabeta, or with --evaluator the same algorithm.")
  private String second = "";

  @Option(names = "--games", paramLabel = "N", description = "Default: 100, or 20000 with --sprt.")
  private @Nullable Integer games;

  @Option(
      names = "--sprt",
      paramLabel = "ELO",
      split = ",",
      description =
          "Stop once it is clear whether the lead is the first or the second, as in 0,20.")
  private List<Double> hypotheses = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Of openings and dice. Default: 0.")
  private long seed;

  @Option(
      names = "--opening",
      paramLabel = "N",
      description = "Random plies before a game. Default: 4.")
  private @Nullable Integer openingPlies;

  @Option(
      names = "--max-plies",
      paramLabel = "N",
      description = "Then it is a draw. Default: 1000.")
  private int maxPlies = 1000;

  @Option(
      names = "--parallel",
      paramLabel = "N",
      description = "Games at once. Default: 1 if a player is timed, or else one a core, up to 8.")
  private @Nullable Integer parallel;

  @Mixin(name = "search")
  private final SearchOptions options = new SearchOptions(Algorithm.SELECTIVE);

  @Option(names = "--json", description = "Print one JSON object, with every game's moves.")
  private boolean json;

  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  MatchCommand(Streams streams) {
    this.streams = streams;
    this.positions = new Positions(streams);
  }

  @Override
  public Integer call() {
    play(positions.game());
    return 0;
  }

  private <S extends GameState, M> void play(CliGame<S, M> game) {
    List<String> shared = typedOptions();
    PlayerSpec one = new PlayerSpec(first, options.algorithm(), shared);
    shared.removeIf(option -> option.startsWith("--evaluator"));
    // An evaluator is measured against the game's own, with the same algorithm.
    PlayerSpec two =
        new PlayerSpec(
            second, options.loadsEvaluator() ? options.algorithm() : Algorithm.ALPHABETA, shared);
    if (options.limits().maxPlayouts().isPresent()
        && !one.makesPlayouts()
        && !two.makesPlayouts()) {
      throw new IllegalArgumentException("--playouts is for montecarlo, which is not playing");
    }
    S start = positions.single().parse(game);
    Arena<S, M> arena =
        Arena.of(game.cursor(start))
            .seed(seed)
            .maxPlies(maxPlies)
            .parallel(
                Objects.requireNonNullElse(
                    parallel, one.isTimed() || two.isTimed() ? 1 : usualThreads()));
    arena = openingPlies == null ? arena : arena.openingPlies(openingPlies);
    Sprt test = test();
    Contestant<S, M> a = one.contestant(game, start, seed);
    Contestant<S, M> b = two.contestant(game, start, seed + 1);
    var report = new MatchReport<>(game, a.name(), b.name(), seed, test);
    CtrlC ctrlC = new CtrlC();
    try {
      print(report, playWithBar(test == null ? arena : arena.until(test), a, b));
    } catch (MatchException failure) {
      @SuppressWarnings("unchecked") // They are this match's games.
      MatchResult<M> finished = (MatchResult<M>) failure.finished();
      if (finished.played() > 0) {
        print(report, finished);
      }
      throw failure;
    } finally {
      ctrlC.close();
    }
  }

  static int usualThreads() {
    return Math.min(8, Runtime.getRuntime().availableProcessors());
  }

  private <S, M> MatchResult<M> playWithBar(
      Arena<S, M> arena, Contestant<S, M> a, Contestant<S, M> b) {
    int count =
        Objects.requireNonNullElse(
            games, hypotheses.isEmpty() ? USUAL_GAMES : USUAL_GAMES_FOR_A_TEST);
    if (count < 1) {
      throw new IllegalArgumentException("a match needs at least 1 game, not " + count);
    }
    try (Progress progress = new Progress(streams, "games", streams.isTerminal() ? count : 0)) {
      return arena.listener((game, soFar) -> progress.advance(brief(soFar))).play(a, b, count);
    }
  }

  private static String brief(Standings standings) {
    return "+" + standings.wins() + " =" + standings.draws() + " -" + standings.losses();
  }

  private <M> void print(MatchReport<M> report, MatchResult<M> result) {
    streams.out().println(json ? JsonLine.of(report.json(result)) : report.text(result));
  }

  private List<String> typedOptions() {
    List<String> shared = new ArrayList<>(List.of(USUAL_TABLE));
    shared.addAll(PlayerText.typedOptions(Objects.requireNonNull(spec.mixins().get("search"))));
    return shared;
  }

  private @Nullable Sprt test() {
    if (!hypotheses.isEmpty() && hypotheses.size() != 2) {
      throw new IllegalArgumentException("--sprt takes two leads in Elo, such as 0,20");
    }
    return hypotheses.isEmpty() ? null : Sprt.of(hypotheses.get(0), hypotheses.get(1));
  }
}
