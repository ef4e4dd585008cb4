package io.github.secateur.bench.strength;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.secateur.games.Othello;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The program Egaroucid Light, with one process for each thread that plays. */
final class Egaroucid implements AutoCloseable {
  private final Path program;
  private final Map<Thread, Process> processes = new ConcurrentHashMap<>();

  Egaroucid(Path program) {
    this.program = program;
  }

  /** It reads the 64 squares, with P for the mover's discs, and answers as in {@code f5 3}. */
  int move(Othello board) {
    if (board.playable(board.player()) == 0) {
      return Othello.PASS;
    }
    long own = board.discs(board.player());
    long other = board.discs(board.player().opponent());
    StringBuilder squares = new StringBuilder();
    for (int square = 0; square < Long.SIZE; square++) {
      squares.append((own >>> square & 1) != 0 ? 'P' : (other >>> square & 1) != 0 ? 'O' : '-');
    }
    Process process = processes.computeIfAbsent(Thread.currentThread(), unused -> start());
    try {
      process.outputWriter(US_ASCII).append(squares).append('\n').flush();
      String answer = process.inputReader(US_ASCII).readLine();
      if (answer == null || !answer.matches("[a-h][1-8] .*")) {
        throw new IllegalStateException(program + " answered " + answer);
      }
      return 8 * (answer.charAt(1) - '1') + answer.charAt(0) - 'a';
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Process start() {
    try {
      return new ProcessBuilder(program.toString())
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    processes.values().forEach(Process::destroy);
  }
}
