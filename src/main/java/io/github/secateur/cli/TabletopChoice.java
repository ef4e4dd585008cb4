package io.github.secateur.cli;

import io.github.secateur.cli.catalogue.TabletopEntry;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a tabletop game and its number of seats: a picocli mixin. */
final class TabletopChoice {
  @Parameters(
      index = "0",
      paramLabel = "GAME",
      converter = TabletopEntry.Reader.class,
      description = "hearts, spades or ludo.")
  @SuppressWarnings("NullAway.Init")
  TabletopEntry<?, ?> game;

  @Option(names = "--seats", paramLabel = "N", description = "For ludo: 2, 3 or 4 (the default).")
  int seats = TabletopEntry.MOST_SEATS;
}
