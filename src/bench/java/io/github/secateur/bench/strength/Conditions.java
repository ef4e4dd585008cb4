package io.github.secateur.bench.strength;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.arena.Arena;
import io.github.secateur.arena.Contestant;
import io.github.secateur.arena.MatchResult;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change how matches are played. Where one is not given, a row has its own. */
final class Conditions {
  private static final long TABLE_BYTES = 16 << 20;

  @Option(names = "--games", paramLabel = "N", description = "Games in each match.")
  private @Nullable Integer games;

  @Option(names = "--millis", paramLabel = "MS", description = "Time for a move, in timed rows.")
  private @Nullable Double millis;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes for a move, in place of that.")
  private @Nullable Long nodes;

  @Option(names = "--seed", paramLabel = "N", description = "Of the openings. Default: 2024.")
  private long seed = 2024;

  @Option(names = "--parallel", paramLabel = "N", description = "Games at once. Default: 2.")
  private int parallel = 2;

  @Option(names = "--cpu", description = "Count each thread's CPU time, for a busy machine.")
  private boolean cpu;

  @Option(names = "--tune", paramLabel = "SECONDS", description = "For the tuner. Default: 60.")
  private int tuningSeconds = 60;

  @Option(
      names = "--egaroucid",
      paramLabel = "PROGRAM",
      description = "A build of Egaroucid Light.")
  private @Nullable Path egaroucid;

  boolean hasEgaroucid() {
    return egaroucid != null;
  }

  Egaroucid egaroucid() {
    return new Egaroucid(Objects.requireNonNull(egaroucid));
  }

  @Option(names = "--morat", paramLabel = "PROGRAM", description = "A build of morat-hex.")
  private @Nullable Path morat;

  boolean hasMorat() {
    return morat != null;
  }

  Morat morat() {
    return new Morat(Objects.requireNonNull(morat));
  }

  @Option(names = "--stockfish", paramLabel = "PROGRAM", description = "Default: on the PATH.")
  private Path stockfish = Path.of("stockfish");

  /** The limits of a row that is played at this time a move. */
  Limits time(int usualMillis) {
    double chosen = Objects.requireNonNullElse(millis, (double) usualMillis);
    return nodes == null
        ? Limits.time(Duration.ofNanos((long) (chosen * 1e6)))
        : Limits.nodes(nodes);
  }

  /** The limits of a row that is played at this many nodes a move. */
  Limits nodes(long usual) {
    return Limits.nodes(Objects.requireNonNullElse(nodes, usual));
  }

  int games(int usual) {
    return Objects.requireNonNullElse(games, usual);
  }

  Path stockfish() {
    return stockfish;
  }

  Duration tuningTime() {
    return Duration.ofSeconds(tuningSeconds);
  }

  /** Gives a searcher the chosen clock, and a table of a fixed size so that games repeat. */
  <S extends GameState, M> SearcherBuilder<S, M> equip(SearcherBuilder<S, M> searcher) {
    searcher.tableBytes(TABLE_BYTES);
    return cpu
        ? searcher.clock(ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime)
        : searcher;
  }

  <S extends GameState, M> Contestant<S, M> contestant(
      String name, SearcherBuilder<S, M> searcher, Limits limits) {
    return Contestant.of(name, equip(searcher), limits);
  }

  <S extends GameState, M> Arena<S, M> arena(Example<S, M> example) {
    return example.arena().seed(seed).parallel(parallel);
  }

  <S extends GameState, M> MatchResult<M> play(
      Example<S, M> example, Contestant<S, M> first, Contestant<S, M> second, int usualGames) {
    return arena(example).play(first, second, games(usualGames));
  }

  /** As {@link #play}, but one game at a time. */
  <S extends GameState, M> MatchResult<M> playInTurn(
      Example<S, M> example, Contestant<S, M> first, Contestant<S, M> second, int usualGames) {
    return arena(example)
        .parallel(1)
        .play(first, second, Objects.requireNonNullElse(games, usualGames));
  }
}
