package io.github.secateur.cli.uci;

import io.github.secateur.Line;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.games.chess.Chess;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What the engine says, a whole line at a time. */
record Replies(Consumer<String> lines) {
  static final String NO_MOVE = "0000";

  void say(String line) {
    lines.accept(line);
  }

  /** Text for the user, which the other program shows and otherwise ignores. */
  void remark(String text) {
    say("info string " + text);
  }

  /** One {@code info} line for each ranked move, scored for {@code mover}. */
  void progress(Result<Integer> result, Player mover) {
    if (result.ranking().isEmpty()) {
      say("info depth 0 score " + score(result.score().seenBy(mover)));
    } else if (result.searched()) {
      int place = 1;
      for (Line<Integer> line : result.ranking()) {
        say(
            ("info depth " + result.depth() + " multipv " + place++)
                + (" score " + score(line.score().seenBy(mover)))
                + (" nodes " + result.nodes() + " nps " + result.nodesPerSecond())
                + (" time " + result.elapsed().toMillis() + " pv " + names(line.moves())));
      }
    }
  }

  /** The first move of {@code line}, and the reply to it that is expected. */
  void bestMove(List<Integer> line) {
    String move = line.isEmpty() ? NO_MOVE : Chess.moveName(line.get(0));
    say("bestmove " + move + (line.size() > 1 ? " ponder " + Chess.moveName(line.get(1)) : ""));
  }

  /** UCI counts a mate in moves, negative for the side that is mated. */
  private static String score(Score score) {
    if (score.isDecisive()) {
      return "mate " + (score.isWin() ? (score.plies() + 1) / 2 : -score.plies() / 2);
    }
    return "cp " + Math.round(score.value());
  }

  private static String names(List<Integer> moves) {
    return moves.stream().map(Chess::moveName).collect(Collectors.joining(" "));
  }
}
