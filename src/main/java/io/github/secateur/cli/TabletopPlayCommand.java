package io.github.secateur.cli;

import io.github.secateur.Level;
import io.github.secateur.Limits;
import io.github.secateur.cli.catalogue.TabletopEntry;
import io.github.secateur.cli.io.Streams;
import io.github.secateur.tabletop.TabletopGame;
import java.io.IOException;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code secateur play} for a tabletop game: sets up a {@link TabletopSession}. */
@Command(
    name = "play",
    description =
        "Take one seat, and the engine takes the others. With no limit, it thinks for up to 10,000 playouts or a second.",
    sortOptions = false)
final class TabletopPlayCommand implements Callable<Integer> {
  private static final Limits USUAL_LIMITS = Limits.playouts(10_000).andTime(Duration.ofSeconds(1));

  private final Streams streams;
  @Mixin private final TabletopChoice choice = new TabletopChoice();

  @Option(names = "--seat", paramLabel = "N", description = "Your seat, from 0 (the default).")
  private int seat;

  @Option(
      names = "--level",
      paramLabel = "LEVEL",
      converter = Strength.Reader.class,
      description = "beginner, easy, medium (the default), hard, best, or from 0 (random) to 1.")
  private Strength level = Strength.of(Level.MEDIUM);

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Repeats the deal, the dice and the engine's choices.")
  private long seed = new SplittableRandom().nextInt(1_000_000);

  @Mixin private final TabletopOptions options = new TabletopOptions();

  TabletopPlayCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    play(choice.game);
    return 0;
  }

  private <G extends TabletopGame<G, M>, M> void play(TabletopEntry<G, M> game) throws IOException {
    SplittableRandom seeds = new SplittableRandom(seed);
    G start = game.deal(choice.seats, seeds.nextLong());
    if (seat < 0 || seat >= start.seats()) {
      throw new IllegalArgumentException(
          "the seats are 0 to " + (start.seats() - 1) + ", not " + seat);
    }
    var engine =
        new TabletopComputer<>(
            options.searchers(game), options.limits(USUAL_LIMITS), level.value(), seeds);
    streams
        .out()
        .printf(
            "You are seat %s of 0 to %s. Level %s, seed %s.%n%s%n",
            seat, start.seats() - 1, level.name(), seed, TabletopSession.HELP);
    new TabletopSession<>(game, engine, seat, streams).playFrom(start);
  }
}
