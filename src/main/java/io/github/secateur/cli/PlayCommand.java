package io.github.secateur.cli;

import io.github.secateur.GameState;
import io.github.secateur.Level;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.io.Positions;
import io.github.secateur.cli.io.Streams;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code secateur play}: sets up a {@link Match}. */
@Command(
    name = "play",
    description = "Play against the engine. With no limit, it thinks for up to a second.",
    sortOptions = false)
final class PlayCommand implements Callable<Integer> {
  private static final Limits USUAL_LIMITS = Limits.time(Duration.ofSeconds(1));

  private enum Side {
    FIRST,
    SECOND,
    BOTH;

    Set<Player> players(Player first) {
      return switch (this) {
        case FIRST -> Set.of(first);
        case SECOND -> Set.of(first.opponent());
        case BOTH -> Set.of(Player.MAX, Player.MIN);
      };
    }
  }

  private final Streams streams;
  @Mixin private final Positions positions;

  @Option(
      names = "--level",
      paramLabel = "LEVEL",
      converter = Strength.Reader.class,
      description = "beginner, easy, medium (the default), hard, best, or from 0 (random) to 1.")
  private Strength level = Strength.of(Level.MEDIUM);

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      description = "Whether you move first (the default), second or for both.")
  private Side side = Side.FIRST;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Repeats the dice and the engine's choices.")
  private long seed = new SplittableRandom().nextInt(1_000_000);

  @Mixin private final SearchOptions options = new SearchOptions(Algorithm.SELECTIVE);

  PlayCommand(Streams streams) {
    this.streams = streams;
    this.positions = new Positions(streams);
  }

  @Override
  public Integer call() throws IOException {
    play(positions.game());
    return 0;
  }

  private <S extends GameState, M> void play(CliGame<S, M> game) throws IOException {
    S start = positions.single().parse(game);
    Limits limits = options.hasLimit() ? options.limits() : USUAL_LIMITS;
    Computer<S, M> engine =
        new Computer<>(game, options.searcher(game, start, seed), limits, level.value(), seed);
    Set<Player> people = side.players(firstToChoose(game, start));
    String names = String.join(" and ", people.stream().sorted().map(game::playerName).toList());
    streams
        .out()
        .printf("You are %s. Level %s, seed %s.%n%s%n", names, level.name(), seed, Match.HELP);
    new Match<>(game, engine, people, streams).playFrom(start);
  }

  private static <S extends GameState, M> Player firstToChoose(CliGame<S, M> game, S start) {
    S state = start;
    while (state.player() == Player.CHANCE && !state.outcome().isOver()) {
      state = game.after(state, game.moves(state).get(0));
    }
    return state.player() == Player.MIN ? Player.MIN : Player.MAX;
  }
}
