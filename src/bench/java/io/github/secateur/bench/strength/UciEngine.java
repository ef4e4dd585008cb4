package io.github.secateur.bench.strength;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.secateur.MoveList;
import io.github.secateur.games.chess.Chess;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A chess engine in a process of its own, one for each thread that plays. */
final class UciEngine implements AutoCloseable {
  private final List<String> command;
  private final String go;
  private final Map<Thread, Process> processes = new ConcurrentHashMap<>();

  /** {@code go} is the UCI command that asks for a move. */
  UciEngine(List<String> command, String go) {
    this.command = command;
    this.go = go;
  }

  /** A player for one game, on the calling thread. */
  Function<Chess, Integer> newGame() {
    return new Game(processes.computeIfAbsent(Thread.currentThread(), unused -> start()));
  }

  /** As {@link #newGame}, but the engine starts cold. */
  Function<Chess, Integer> newGameInNewProcess() {
    Process last = processes.remove(Thread.currentThread());
    if (last != null) {
      last.destroy();
    }
    return newGame();
  }

  private Process start() {
    try {
      return new ProcessBuilder(command).redirectErrorStream(true).start();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot start " + command.get(0) + ". See --help.", e);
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
      commands.println("uci\nucinewgame\nisready");
      await("readyok");
    }

    private String await(String start) {
      return replies
          .lines()
          .filter(line -> line.startsWith(start))
          .findFirst()
          .orElseThrow(() -> new IllegalStateException(command.get(0) + " did not say " + start));
    }

    @Override
    public Integer apply(Chess board) {
      position.append(
          afterOwnMove == null
              ? "position fen " + board + " moves"
              : " " + reply(afterOwnMove, board));
      commands.println(position + "\n" + go);
      String name = await("bestmove").split(" ", -1)[1];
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
