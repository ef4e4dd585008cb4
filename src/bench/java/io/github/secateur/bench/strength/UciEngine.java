package io.github.secateur.bench.strength;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.secateur.MoveList;
import io.github.secateur.games.chess.Chess;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A UCI engine held to so many nodes a move, with one process for each thread that plays. */
final class Stockfish implements AutoCloseable {
  private final Path program;
  private final int nodes;
  private final Map<Thread, Process> processes = new ConcurrentHashMap<>();

  Stockfish(Path program, int nodes) {
    this.program = program;
    this.nodes = nodes;
  }

  /** A player for one game, on the calling thread. */
  Function<Chess, Integer> newGame() {
    return new Game(processes.computeIfAbsent(Thread.currentThread(), unused -> start()));
  }

  private Process start() {
    try {
      return new ProcessBuilder(program.toString()).redirectErrorStream(true).start();
    } catch (IOException e) {
      throw new UncheckedIOException("Give the path of Stockfish with --stockfish", e);
    }
  }

  @Override
  public void close() {
    processes.values().forEach(Process::destroy);
  }

  /** Sends the moves of the game and not just its position, so that the engine sees repetitions. */
  private final class Game implements Function<Chess, Integer> {
    private final PrintStream commands;
    private final BufferedReader replies;
    private final StringBuilder position = new StringBuilder();
    private @Nullable Chess afterOwnMove;

    Game(Process process) {
      commands = new PrintStream(process.getOutputStream(), true, UTF_8);
      replies = process.inputReader(UTF_8);
      commands.println("ucinewgame");
    }

    @Override
    public Integer apply(Chess board) {
      position.append(
          afterOwnMove == null
              ? "position fen " + board + " moves"
              : " " + reply(afterOwnMove, board));
      commands.println(position + "\ngo nodes " + nodes);
      String name =
          replies
              .lines()
              .filter(line -> line.startsWith("bestmove "))
              .findFirst()
              .orElseThrow(() -> new IllegalStateException(program + " gave no move"))
              .split(" ", -1)[1];
      position.append(' ').append(name);
      int move = board.parseMove(name);
      afterOwnMove = board.copy();
      afterOwnMove.play(move);
      return move;
    }

    private static String reply(Chess before, Chess after) {
      for (int move : MoveList.of(before).toList()) {
        Chess next = before.copy();
        next.play(move);
        if (next.toString().equals(after.toString())) {
          return Chess.moveName(move);
        }
      }
      throw new IllegalStateException("No move leads from " + before + " to " + after);
    }
  }
}
