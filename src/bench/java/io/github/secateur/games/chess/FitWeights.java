package io.github.secateur.games.chess;

import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.arena.Arena;
import io.github.secateur.arena.Tuner;
import io.github.secateur.games.chess.Verdicts.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fits the weights in {@link Worth} from zero with the {@link Tuner}, and prints them. Its one
 * argument is the path of Stockfish, whose scores it learns.
 */
public final class FitWeights {
  private static final int POSITIONS = 150_000;
  private static final int GAMES = 800_000;
  // The score whose tanh is fitted is in units of this many hundredths of a pawn.
  private static final double UNIT = 400;
  private static final int FACES = 16;
  private static final int ROLLS = 6;

  private FitWeights() {}

  /**
   * A game that is over in one move: chance draws a position, and the result is its verdict.
   * Learning chess from whole games would take hours, since a result says so little.
   */
  private record Quiz(List<Verdict> verdicts, int drawn, int ply) implements Node<Quiz, Integer> {
    private static final List<Integer> DIE = IntStream.range(0, FACES).boxed().toList();

    Verdict verdict() {
      return verdicts.get(drawn % verdicts.size());
    }

    @Override
    public Player player() {
      return ply < ROLLS ? Player.CHANCE : Player.MAX;
    }

    @Override
    public List<Integer> moves() {
      return ply < ROLLS ? DIE : List.of(0);
    }

    @Override
    public Quiz play(Integer face) {
      return new Quiz(verdicts, ply < ROLLS ? drawn * FACES + face : drawn, ply + 1);
    }

    @Override
    public Outcome outcome() {
      return ply > ROLLS
          ? Outcome.points(Math.tanh(verdict().score() / UNIT))
          : Outcome.undecided();
    }

    @Override
    public Range range() {
      return new Range(-1, 1);
    }
  }

  /** Takes a few minutes on one core. */
  public static void main(String[] args) throws IOException {
    List<Verdict> verdicts = Verdicts.of(args.length == 0 ? "stockfish" : args[0], POSITIONS);
    var tuned =
        Tuner.in(Arena.of(new Quiz(verdicts, 0, 0)).openingPlies(0))
            .features(TermCounts.names(), quiz -> TermCounts.in(Chess.parse(quiz.verdict().fen())))
            .tune(GAMES);
    System.out.println(
        TermCounts.code(
            tuned.weights().values().stream().mapToLong(w -> Math.round(UNIT * w)).toArray()));
  }
}
