import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameTree;
import io.github.secateur.Level;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.MonteCarlo;
import io.github.secateur.Opponent;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.Selective;
import io.github.secateur.tabletop.TabletopSearch;
import io.github.secateur.trace.Trace;
import java.io.IOException;
import java.time.Duration;

/** Runs the README's program, plays with each searcher, traces a tree and loads an evaluator. */
public final class EverySearcher {
  private static final Evaluator<Nim> NO_IDEA = nim -> 0;

  private EverySearcher() {}

  public static void main(String[] args) throws IOException {
    Nim.main(args);
    play("Minimax", Minimax.<Nim, Integer>forNodes(NO_IDEA).build());
    play("AlphaBeta", AlphaBeta.<Nim, Integer>forNodes(NO_IDEA).build());
    play("Selective", Selective.<Nim, Integer>forNodes(NO_IDEA).build());
    play("MonteCarlo", MonteCarlo.<Nim, Integer>forNodes().build());
    System.out.println(Trace.of(GameTree.parse("[2, chance[0, 1, 8]]")).conclusion());
    playCards();
    System.out.println("A loaded evaluator gives " + Loaded.bits());
  }

  private static void playCards() {
    Searcher<HighCard, Integer> searcher = TabletopSearch.<HighCard, Integer>builder().build();
    Result<Integer> counted = searcher.search(HighCard.start(), Limits.playouts(300));
    Result<Integer> timed = searcher.search(HighCard.start(), Limits.time(Duration.ofMillis(30)));
    int played =
        Opponent.of(searcher, Level.BEST, 1)
            .move(HighCard.start(), Limits.playouts(300))
            .orElseThrow();
    System.out.println(
        "TabletopSearch plays "
            + counted.move().orElseThrow()
            + (timed.move().isPresent() ? ", has a move at " : ", has no move at ")
            + timed.stopReason()
            + ", and as an opponent plays "
            + played);
  }

  private static void play(String name, Searcher<Nim, Integer> searcher) {
    Result<Integer> solved = searcher.search(new Nim(10, Player.MAX), Limits.nodes(100_000));
    // Its lines are too long to solve, so only the clock can stop this search.
    Result<Integer> timed =
        searcher.search(new Nim(100_000, Player.MAX), Limits.time(Duration.ofMillis(30)));
    int played =
        Opponent.of(searcher, Level.BEST, 1)
            .move(new Nim(11, Player.MAX), Limits.time(Duration.ofSeconds(10)))
            .orElseThrow();
    System.out.println(
        name
            + " takes "
            + solved.move().orElseThrow()
            + (solved.score().isWin() ? " and wins" : " and hopes")
            + (timed.move().isPresent() ? ", has a move at " : ", has no move at ")
            + timed.stopReason()
            + ", and as an opponent takes "
            + played);
  }
}
