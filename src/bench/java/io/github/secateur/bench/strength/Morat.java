package io.github.secateur.bench.strength;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.games.Hex;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The program {@code morat-hex} with its own defaults, spoken to in the Go Text Protocol. */
final class Morat implements AutoCloseable {
  private final Process process;
  private final PrintWriter commands;
  private final BufferedReader answers;

  Morat(Path program) {
    try {
      process =
          new ProcessBuilder(program.toString())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    commands = new PrintWriter(process.outputWriter(US_ASCII), true);
    answers = process.inputReader(US_ASCII);
    ask("verbose 0");
  }

  /** Begins a game. Morat is told only the new stones each time, so that it keeps its tree. */
  Function<Hex, Integer> newGame(int size, Duration time) {
    ask("boardsize " + size);
    List<String> told = new ArrayList<>();
    return board -> {
      List<List<String>> stones = List.of(stones(board, "X"), stones(board, "O"));
      stones.forEach(side -> side.removeAll(told));
      while (!stones.get(told.size() % 2).isEmpty()) {
        told.add(stones.get(told.size() % 2).remove(0));
        ask("playgame " + told.get(told.size() - 1));
      }
      String colour = board.player() == Player.MAX ? "white" : "black";
      String cell = ask("genmove " + colour + " " + time.toNanos() / 1e9);
      told.add(cell);
      return MoveList.of(board).toList().stream()
          .filter(move -> Hex.moveName(move).equals(cell))
          .findAny()
          .orElseThrow(() -> new IllegalStateException("morat played " + cell + " on\n" + board));
    };
  }

  /** Reads the cells with this mark off the board's picture. */
  private static List<String> stones(Hex board, String mark) {
    List<String> cells = new ArrayList<>();
    for (String row : board.toString().lines().skip(1).toList()) {
      String[] words = row.strip().split(" ", -1);
      for (int column = 1; column < words.length; column++) {
        if (words[column].equals(mark)) {
          cells.add((char) ('a' + column - 1) + words[0]);
        }
      }
    }
    return cells;
  }

  private String ask(String command) {
    commands.println(command);
    try {
      String answer = answers.readLine();
      if (answer == null) {
        throw new IllegalStateException(
            "morat ended at '"
                + command
                + "'. It does if a busy machine leaves it no time to think.");
      }
      if (!answer.startsWith("=")) {
        throw new IllegalStateException("morat answered '" + command + "' with " + answer);
      }
      answers.readLine(); // An empty line ends each answer.
      return answer.substring(1).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    process.destroy();
  }
}
