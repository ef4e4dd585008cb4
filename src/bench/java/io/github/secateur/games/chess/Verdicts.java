package io.github.secateur.games.chess;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.secateur.MoveList;
import io.github.secateur.Player;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Collects positions with a UCI engine's scores, from its games against itself. Each is the end of
 * one of its best lines, so it is quiet, and its score is the engine's static evaluation.
 */
final class Verdicts {
  /** A position, and its score for White in hundredths of a pawn. */
  record Verdict(String fen, int score) {}

  private static final int DEPTH = 3;
  private static final int LINES = 5;
  private static final int OPENING_PLIES = 6;
  private static final int MOST_SEARCHES = 40;
  private static final int DECIDED = 1500;
  // A search evaluates many positions that follow a bad move.
  private static final double RANDOM_MOVES = 0.1;
  private static final Pattern LINE =
      Pattern.compile("info depth " + DEPTH + " .* score cp (-?\\d+) nodes .* pv (.+)");

  private final PrintStream commands;
  private final BufferedReader replies;
  private final SplittableRandom random = new SplittableRandom(0);
  private final List<Verdict> verdicts = new ArrayList<>();

  private Verdicts(Process engine) {
    commands = new PrintStream(engine.getOutputStream(), true, UTF_8);
    replies = engine.inputReader(UTF_8);
    commands.println("setoption name MultiPV value " + LINES);
  }

  static List<Verdict> of(String program, int count) throws IOException {
    Process engine = new ProcessBuilder(program).redirectErrorStream(true).start();
    try {
      Verdicts collector = new Verdicts(engine);
      while (collector.verdicts.size() < count) {
        collector.playGame();
      }
      return collector.verdicts.subList(0, count);
    } finally {
      engine.destroy();
    }
  }

  private void playGame() throws IOException {
    Chess game = Chess.start();
    for (int search = -OPENING_PLIES;
        search < MOST_SEARCHES && !game.outcome().isOver();
        search++) {
      if (search < 0 || random.nextDouble() < RANDOM_MOVES) {
        MoveList moves = MoveList.of(game);
        game.play(moves.get(random.nextInt(moves.size())));
      } else {
        List<Chess> ends = search(game);
        if (ends.isEmpty()) {
          return;
        }
        game = ends.get(random.nextBoolean() ? 0 : random.nextInt(ends.size()));
      }
    }
  }

  /** Notes the ends of the engine's best lines, and returns them unless the game is decided. */
  private List<Chess> search(Chess game) throws IOException {
    commands.println("position fen " + game + "\ngo depth " + DEPTH);
    List<Chess> ends = new ArrayList<>();
    for (String line = reply(); !line.startsWith("bestmove "); line = reply()) {
      Matcher found = LINE.matcher(line);
      if (found.matches() && Math.abs(Integer.parseInt(found.group(1))) < DECIDED) {
        Chess end = game.copy();
        for (String move : found.group(2).split(" ", -1)) {
          if (!end.outcome().isOver()) {
            end.play(end.parseMove(move));
          }
        }
        int score = Integer.parseInt(found.group(1));
        note(end, game.player() == Player.MAX ? score : -score);
        ends.add(end);
      }
    }
    return ends;
  }

  private String reply() throws IOException {
    String line = replies.readLine();
    if (line == null) {
      throw new IOException("The engine ended before it gave a move");
    }
    return line;
  }

  /** Leaves out the endings for which the evaluator has rules of its own. */
  private void note(Chess game, int score) {
    Board board = game.board();
    int leader = score > 0 ? Piece.WHITE : Piece.BLACK;
    boolean isUsual =
        board.pieces(leader, Piece.PAWN) != 0 && Squares.several(board.all(leader ^ 1));
    if (isUsual && !game.inCheck() && !game.outcome().isOver()) {
      verdicts.add(new Verdict(game.toString(), score));
    }
  }
}
