package io.github.secateur.cli;

import io.github.secateur.arena.Contestant;
import io.github.secateur.arena.TabletopArena;
import io.github.secateur.arena.TabletopMatchException;
import io.github.secateur.arena.TabletopResult;
import io.github.secateur.cli.catalogue.TabletopEntry;
import io.github.secateur.cli.io.Streams;
import io.github.secateur.tabletop.TabletopGame;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code secateur match} for a tabletop game: two players in a {@link TabletopArena}. */
@Command(
    name = "match",
    description = {
      "Measure one player against another. In each deal, the first takes each seat or team in turn, and the second takes the rest.",
      "A PLAYER is random, rule (the game's rule of thumb), or such as search,playouts=1000,level=easy. The options of a search are for both. By default a move gets "
          + TabletopPlayerSpec.USUAL_PLAYOUTS
          + " playouts."
    },
    sortOptions = false)
final class TabletopMatchCommand implements Callable<Integer> {
  private final Streams streams;
  @Mixin private final TabletopChoice choice = new TabletopChoice();

  @Option(names = "--first", paramLabel = "PLAYER", description = "Default: search.")
  private String first = "search";

  @Option(names = "--second", paramLabel = "PLAYER", description = "Default: rule.")
  private String second = "rule";

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Rounded up to whole deals. Default: 100.")
  private int games = 100;

  @Option(names = "--seed", paramLabel = "N", description = "Of the deals and dice. Default: 0.")
  private long seed;

  @Option(
      names = "--parallel",
      paramLabel = "N",
      description = "Deals at once. Default: 1 if a player is timed, or else one a core, up to 8.")
  private @Nullable Integer parallel;

  @Mixin(name = "search")
  @SuppressWarnings("UnusedVariable") // Each player reads these options as they were typed.
  private final TabletopOptions options = new TabletopOptions();

  @Option(names = "--json", description = "Print one JSON object, with every game's moves.")
  private boolean json;

  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  TabletopMatchCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    if (games < 1) {
      throw new IllegalArgumentException("a match needs at least 1 game, not " + games);
    }
    play(choice.game);
    return 0;
  }

  private <G extends TabletopGame<G, M>, M> void play(TabletopEntry<G, M> game) {
    List<String> shared =
        PlayerText.typedOptions(Objects.requireNonNull(spec.mixins().get("search")));
    TabletopPlayerSpec one = new TabletopPlayerSpec(first, shared);
    TabletopPlayerSpec two = new TabletopPlayerSpec(second, shared);
    Contestant<G, M> a = one.contestant(game);
    Contestant<G, M> b = two.contestant(game);
    G sample = game.deal(choice.seats, seed);
    int teams = (int) IntStream.range(0, sample.seats()).map(sample::team).distinct().count();
    int deals = (games - 1) / teams + 1;
    TabletopArena<G, M> arena =
        TabletopArena.<G, M>of(deal -> game.deal(choice.seats, deal))
            .seed(seed)
            .parallel(
                Objects.requireNonNullElse(
                    parallel, one.isTimed() || two.isTimed() ? 1 : MatchCommand.usualThreads()));
    CtrlC ctrlC = new CtrlC();
    try {
      print(playWithBar(arena, a, b, deals));
    } catch (TabletopMatchException failure) {
      if (!failure.finished().deals().isEmpty()) {
        print(failure.finished());
      }
      throw failure;
    } finally {
      ctrlC.close();
    }
  }

  private <G extends TabletopGame<G, M>, M> TabletopResult<M> playWithBar(
      TabletopArena<G, M> arena, Contestant<G, M> a, Contestant<G, M> b, int deals) {
    try (Progress progress = new Progress(streams, "deals", streams.isTerminal() ? deals : 0)) {
      return arena.listener(deal -> progress.advance("")).play(a, b, deals);
    }
  }

  private void print(TabletopResult<?> result) {
    TabletopReport report = new TabletopReport(result, seed);
    streams.out().println(json ? JsonLine.of(report.json()) : report.text(choice.game.payoff()));
  }
}
