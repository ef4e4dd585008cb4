package io.github.secateur.bench.strength;

import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import java.util.Objects;
import java.util.Random;

/**
 * Prints a checksum of what each estimating searcher finds along one random game of each example. A
 * change that is meant to leave play alone must leave these alone. Any other needs a match.
 */
final class Signatures {
  private static final int PLIES = 40;
  private static final Limits LIMITS = Limits.nodes(5_000);

  private Signatures() {}

  static void print() {
    System.out.println(
        "| Game | Selective | MonteCarlo | Guided | Plain UCT |\n|---|---|---|---|---|");
    Example.ALL.forEach(Signatures::print);
  }

  private static <S extends GameState, M> void print(Example<S, M> example) {
    System.out.printf(
        "| %s | %08x | %08x | %08x | %08x |%n",
        example.title(),
        of(example, example.selective()),
        of(example, example.monteCarlo()),
        of(example, example.guidedMonteCarlo()),
        of(example, example.monteCarlo().textbook()));
  }

  private static <S extends GameState, M> int of(
      Example<S, M> example, SearcherBuilder<S, M> builder) {
    Searcher<S, M> searcher = builder.tableBytes(1 << 20).build();
    GameCursor<S, M> game = example.start().copy();
    Random random = new Random(1);
    int checksum = 0;
    for (int ply = 0; ply < PLIES && !game.outcome().isOver(); ply++) {
      Result<M> result = searcher.search(game.state(), LIMITS.ranking(1 + ply % 2));
      checksum =
          Objects.hash(
              checksum,
              result.score().value(),
              result.depth(),
              result.leaves(),
              result.line().toString());
      MoveList moves = MoveList.of(game);
      game.play(moves.get(random.nextInt(moves.size())));
    }
    return checksum;
  }
}
