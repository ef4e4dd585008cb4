package io.github.secateur.cli;

import io.github.secateur.Limits;
import io.github.secateur.Opponent;
import io.github.secateur.Searcher;
import io.github.secateur.arena.Contestant;
import io.github.secateur.cli.catalogue.TabletopEntry;
import io.github.secateur.tabletop.TabletopGame;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * One side of a tabletop match: {@code random}, {@code rule}, or {@code search} with its options.
 */
final class TabletopPlayerSpec {
  static final int USUAL_PLAYOUTS = 300;

  @Mixin private final TabletopOptions options = new TabletopOptions();

  @Option(names = "--level", converter = Strength.Reader.class)
  private @Nullable Strength level;

  private final PlayerText player;

  /** Reads {@code text}, which overrules the {@code shared} options. */
  TabletopPlayerSpec(String text, List<String> shared) {
    player =
        new PlayerText(
            text,
            "search",
            "Write random, rule, or search with any of playouts, time, threads, rule and level, as in search,playouts=1000");
    if (player.kind().equals("search")) {
      player.applyTo(this, shared);
    } else if (!player.isPlain("random") && !player.isPlain("rule")) {
      throw player.refusal("");
    }
  }

  boolean isTimed() {
    return options.isTimed();
  }

  <G extends TabletopGame<G, M>, M> Contestant<G, M> contestant(TabletopEntry<G, M> game) {
    if (player.isPlain("random")) {
      return Contestant.random();
    }
    if (player.isPlain("rule")) {
      return Contestant.seeded(
          player.name(),
          seed -> {
            Random random = new Random(seed);
            return view -> Objects.requireNonNull(game.rule().choose(view, view.moves(), random));
          });
    }
    Limits limits = options.limits(Limits.playouts(USUAL_PLAYOUTS));
    LongFunction<Searcher<G, M>> searchers = options.searchers(game);
    Strength chosen = level;
    return chosen == null
        ? Contestant.searcher(player.name(), searchers, limits)
        : Contestant.opponent(
            player.name(),
            seed -> Opponent.of(searchers.apply(seed), chosen.value(), seed),
            limits);
  }
}
