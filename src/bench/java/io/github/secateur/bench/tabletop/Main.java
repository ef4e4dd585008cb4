package io.github.secateur.bench.tabletop;

import static io.github.secateur.bench.tabletop.Example.HEARTS;
import static io.github.secateur.bench.tabletop.Example.LUDO;
import static io.github.secateur.bench.tabletop.Example.SPADES;

import io.github.secateur.Limits;
import io.github.secateur.Searcher;
import io.github.secateur.arena.Contestant;
import io.github.secateur.arena.TabletopArena;
import io.github.secateur.arena.TabletopPlayer;
import io.github.secateur.arena.TabletopResult;
import io.github.secateur.games.tabletop.Card;
import io.github.secateur.games.tabletop.Hearts;
import io.github.secateur.tabletop.TabletopGame;
import io.github.secateur.tabletop.TabletopSearch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** Measures the rows, and prints each as soon as it is known. */
@Command(name = "tabletop", description = "Measures TabletopSearch, and prints Markdown tables.")
public final class Main implements Runnable {
  private static final String HEAD =
      "| Game | Ours | Against | Deals | Our payoff (95% interval) | Theirs | Lead |\n"
          + "|---|---|---|---|---|---|---|";

  @Parameters(
      paramLabel = "NAME",
      description = "Rows, by default all: 'plain', 'hearts', 'plain-hearts' or 'speed'.")
  private List<String> names = List.of("");

  @Option(names = "--deals", paramLabel = "N", description = "Each is played from every seat.")
  private @Nullable Integer deals;

  @Option(names = "--millis", paramLabel = "MS", description = "For a move. Default: 10.")
  private double millis = 10;

  @Option(names = "--playouts", paramLabel = "N", description = "For a move, in place of that.")
  private @Nullable Long playouts;

  @Option(names = "--seed", paramLabel = "N", description = "Of the deals. Default: 2024.")
  private long seed = 2024;

  @Option(names = "--parallel", paramLabel = "N", description = "Deals at once. Default: 2.")
  private int parallel = 2;

  @Option(names = "--xinxin", paramLabel = "PROGRAM", description = "See the class Xinxin.")
  private @Nullable Path xinxin;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private Main() {}

  /** Returns on success. Exits with 1 if a match fails, and 2 on bad options. */
  public static void main(String[] args) {
    int status = new CommandLine(new Main()).execute(args);
    if (status != 0) {
      System.exit(status);
    }
  }

  @Override
  public void run() {
    Map<String, Supplier<String>> rows = new LinkedHashMap<>();
    rows.put("random-hearts", () -> match(HEARTS, ours(HEARTS, false), Contestant.random(), 80));
    rows.put("xinxin-hearts", this::againstXinxin);
    rows.put("plain-hearts", () -> againstPlain(HEARTS, 130));
    rows.put("plain-spades", () -> againstPlain(SPADES, 50));
    rows.put("plain-ludo", () -> againstPlain(LUDO, 50));
    rows.put("rule-hearts", () -> againstRule(HEARTS, 30));
    rows.put("rule-spades", () -> againstRule(SPADES, 50));
    rows.put("rule-ludo", () -> againstRule(LUDO, 130));
    rows.put("speed-hearts", () -> Speed.row(HEARTS, time(), seed));
    rows.put("speed-spades", () -> Speed.row(SPADES, time(), seed));
    rows.put("speed-ludo", () -> Speed.row(LUDO, time(), seed));
    for (String name : names) {
      if (rows.keySet().stream().noneMatch(row -> row.contains(name))) {
        throw new ParameterException(
            new CommandLine(this), "No row is named '" + name + "'. There are " + rows.keySet());
      }
    }
    String lastHead = "";
    for (Map.Entry<String, Supplier<String>> row : rows.entrySet()) {
      if (names.stream().anyMatch(row.getKey()::contains)) {
        String head = row.getKey().startsWith("speed") ? Speed.HEAD : HEAD;
        System.out.print(head.equals(lastHead) ? "" : "\n" + head + "\n");
        lastHead = head;
        System.out.println(row.getValue().get());
      }
    }
  }

  private Limits time() {
    return Limits.time(Duration.ofNanos((long) (millis * 1e6)));
  }

  private Limits limits() {
    return playouts == null ? time() : Limits.playouts(playouts);
  }

  private String againstXinxin() {
    if (xinxin == null) {
      return "| Hearts | | xinxin | Skipped: it was not given | | | |";
    }
    try (Xinxin peer = new Xinxin(xinxin, millis)) {
      Contestant<Hearts, Card> theirs =
          TabletopPlayer.contestant("xinxin", unused -> peer.newPlayer());
      return match(HEARTS, ours(HEARTS, true), theirs, 45);
    }
  }

  private <G extends TabletopGame<G, M>, M> String againstPlain(Example<G, M> example, int deals) {
    Contestant<G, M> plain =
        thinker("plain ISMCTS", own -> new PlainIsmcts<G, M>(limits(), own)::move);
    return match(example, ours(example, false), plain, deals);
  }

  private <G extends TabletopGame<G, M>, M> String againstRule(Example<G, M> example, int deals) {
    LongFunction<Function<G, M>> byRule =
        own -> {
          Random random = new Random(own);
          return game -> Objects.requireNonNull(example.rule().choose(game, game.moves(), random));
        };
    return match(example, ours(example, true), thinker("the rule alone", byRule), deals);
  }

  private <G extends TabletopGame<G, M>, M> Contestant<G, M> ours(
      Example<G, M> example, boolean hasRule) {
    return thinker(
        hasRule ? "with a playout rule" : "rules alone",
        own -> {
          TabletopSearch.Builder<G, M> builder = TabletopSearch.<G, M>builder().seed(own);
          Searcher<G, M> searcher =
              (hasRule ? builder.playoutRule(example.rule()) : builder).build();
          return game -> searcher.search(game, limits()).move().orElseThrow();
        });
  }

  /** A contestant that spends no time on an only move. */
  private static <G extends TabletopGame<G, M>, M> Contestant<G, M> thinker(
      String name, LongFunction<Function<G, M>> players) {
    return Contestant.seeded(
        name,
        own -> {
          Function<G, M> player = players.apply(own);
          return game -> game.moves().size() == 1 ? game.moves().get(0) : player.apply(game);
        });
  }

  private <G extends TabletopGame<G, M>, M> String match(
      Example<G, M> example, Contestant<G, M> ours, Contestant<G, M> theirs, int usualDeals) {
    TabletopArena<G, M> arena = TabletopArena.of(example.dealer()).parallel(parallel);
    arena.seed(seed - 1).play(ours, theirs, 1); // For the JIT compiler.
    int count = Objects.requireNonNullElse(deals, usualDeals);
    TabletopResult<M> result = arena.seed(seed).play(ours, theirs, count);
    return "| %s | %s | %s | %d | %s | %s | %s |"
        .formatted(
            example.name(),
            ours.name(),
            theirs.name(),
            count,
            result.payoff(0),
            result.payoff(1),
            result.lead(0, 1));
  }
}
