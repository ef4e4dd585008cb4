package io.github.secateur.cli.uci;

import io.github.secateur.Searcher;
import io.github.secateur.games.chess.Chess;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Plays a few moves against itself in silence, until the JVM has compiled the engine. It goes by
 * nodes and not by time, since a busy machine needs longer for the same compiling.
 */
final class WarmUp {
  // Between them these have every kind of move, so that the compiled code meets no surprise later.
  private static final List<String> POSITIONS =
      List.of(
          "r3k2r/pP2bppp/1np2n2/q2pP3/1b6/2N2N2/PBPQ1PpP/R3K2R w KQkq d6",
          "6k1/1P3pp1/7p/8/2n5/6P1/r4PKP/3R4 w - - 0 70",
          "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ -");
  private static final int PLIES_EACH = 20;
  private static final int NODES_A_MOVE = 50_000;

  private WarmUp() {}

  static void run(Searcher<Root, Integer> searcher, Duration longest) {
    long deadline = System.nanoTime() + longest.toNanos();
    List<Chess> games = POSITIONS.stream().map(Chess::parse).toList();
    for (int ply = 0; ply < PLIES_EACH; ply++) {
      for (Chess game : games) {
        long millisLeft = Duration.ofNanos(deadline - System.nanoTime()).toMillis();
        if (millisLeft > 0 && !game.outcome().isOver()) {
          // Every other search is ended by the clock, so that this is compiled too.
          playMove(game, searcher, ply % 2 == 0 ? 3 : millisLeft);
        }
      }
    }
    searcher.forget();
  }

  private static void playMove(Chess game, Searcher<Root, Integer> searcher, long millis) {
    AtomicReference<String> lastLine = new AtomicReference<>("");
    Replies replies = new Replies(lastLine::set);
    String limits = "wtime 600000 btime 600000 nodes " + NODES_A_MOVE + " movetime " + millis;
    Go go = Go.parse(List.of(limits.split(" ")), replies);
    Root root = new Root(game, List.of());
    Thinking.about(root, go, go.limits(root, Duration.ZERO), searcher, replies).finish();
    String move = String.valueOf(lastLine.get()).split(" ", -1)[1];
    if (!move.equals(Replies.NO_MOVE)) {
      game.play(game.parseMove(move));
    }
  }
}
