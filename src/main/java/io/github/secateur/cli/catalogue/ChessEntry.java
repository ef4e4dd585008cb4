package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.Player;
import io.github.secateur.games.chess.Chess;
import io.github.secateur.games.chess.ChessEvaluator;
import io.github.secateur.learned.Inputs;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chess: FEN, a line of EPD or {@code startpos}, then perhaps {@code moves} and some moves. */
final class ChessEntry implements PositionEntry<Chess> {
  private static final Pattern SPACE = Pattern.compile("[\\h\\v]+");
  // After a quote or a semicolon, the word is only part of an EPD comment.
  private static final Pattern WITH_MOVES = Pattern.compile("(?is)([^\";]*?)\\bmoves\\b(.*)");
  private static final ChessEvaluator EVALUATOR = new ChessEvaluator();

  @Override
  public String name() {
    return "chess";
  }

  @Override
  public Chess parse(String position) {
    Matcher game = WITH_MOVES.matcher(position);
    boolean hasMoves = game.matches();
    String setUp = (hasMoves ? game.group(1) : position).strip();
    Chess chess =
        setUp.isEmpty() || setUp.equalsIgnoreCase("startpos") ? Chess.start() : Chess.parse(setUp);
    if (hasMoves) {
      SPACE
          .splitAsStream(game.group(2))
          .filter(name -> !name.isEmpty())
          .forEachOrdered(name -> chess.play(chess.parseMove(name)));
    }
    return chess;
  }

  /** The reader of EPD needs the operations, since two of them are the position's counters. */
  @Override
  public String withoutAnswers(String line, String lineBefore) {
    String first = PositionEntry.super.withoutAnswers(line, lineBefore);
    boolean isEpd = first.contains("/") && !WITH_MOVES.matcher(first).matches();
    return isEpd ? line.strip() : first;
  }

  @Override
  public Evaluator<Chess> evaluator() {
    return EVALUATOR;
  }

  @Override
  public Inputs<Chess> grid(Chess state) {
    return state.grid();
  }

  @Override
  public long perft(Chess state, int depth) {
    return PositionEntry.super.perft(state.ignoringDraws(), depth);
  }

  @Override
  public String moveName(Integer move) {
    return Chess.moveName(move);
  }

  @Override
  public Optional<Integer> parseMove(Chess state, String name) {
    try {
      return Optional.of(state.parseMove(name));
    } catch (IllegalArgumentException illegal) {
      return Optional.empty();
    }
  }

  @Override
  public String playerName(Player player) {
    return player == Player.MAX ? "White" : "Black";
  }

  @Override
  public String draw(Chess state) {
    return state.diagram();
  }
}
