package io.github.secateur.cli.uci;

import io.github.secateur.cli.io.Streams;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Answers UCI commands on standard input until {@code quit} or the end of the input. */
@Command(name = "uci", description = "Be a chess engine for a program that speaks UCI.")
public final class UciCommand implements Callable<Integer> {
  private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(3);

  private final Streams streams;

  /** Makes the command. */
  public UciCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    try (Session session = new Session(streams.out()::println, LONGEST_WARM_UP)) {
      for (String line = streams.in().readLine(); line != null; line = streams.in().readLine()) {
        if (!session.obey(line)) {
          return 0;
        }
      }
      session.finish();
    }
    return 0;
  }
}
