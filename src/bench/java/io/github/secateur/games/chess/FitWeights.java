package io.github.secateur.games.chess;

import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.arena.Arena;
import io.github.secateur.arena.Tuner;
import io.github.secateur.games.chess.Verdicts.Verdict;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Refits the weights in {@link Worth}, and prints them. The {@link Tuner} learns Stockfish's scores
 * from zero, and the result is averaged with the weights in place.
 */
public final class FitWeights {
  private static final int POSITIONS = 150_000;
  private static final int GAMES = 800_000;
  // The score whose tanh is fitted is in units of this many hundredths of a pawn.
  private static final double UNIT = 400;
  // The pieces' textbook values from the pawn to the king, and what is added for each such pawn.
  private static final int[] PAWNS = {1, 3, 3, 5, 9, 0};
  private static final double OPENING_BONUS = 10;
  private static final double ENDING_BONUS = 50;
  private static final double TURN_BONUS = 25;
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

    @Override
    public String toString() {
      return verdict().toString();
    }
  }

  /** Takes the path of Stockfish, and a few minutes on one core. */
  public static void main(String[] args) throws IOException {
    List<Verdict> verdicts = Verdicts.of(args.length == 0 ? "stockfish" : args[0], POSITIONS);
    var tuned =
        Tuner.in(Arena.of(new Quiz(verdicts, 0, 0)).openingPlies(0))
            .features(TermCounts.names(), quiz -> TermCounts.in(Chess.parse(quiz.verdict().fen())))
            .tune(GAMES);
    Map<String, Double> weights = new LinkedHashMap<>(tuned.weights());
    weights.replaceAll((name, weight) -> UNIT * weight);
    addBonuses(weights);
    // One fit sees about a thousand games, and so is noisy. The mean of two is stronger.
    weights.replaceAll((name, weight) -> (weight + TermCounts.weight(name)) / 2);
    System.out.println(TermCounts.code(weights.values().stream().mapToLong(Math::round).toArray()));
  }

  /**
   * Stockfish gives up material only for something, and its lines end where the turn is worth
   * little. A search meets other positions too, and plays better if both count for more.
   */
  private static void addBonuses(Map<String, Double> weights) {
    for (int kind = 0; kind < PAWNS.length; kind++) {
      weights.merge("KIND[" + kind + "]", OPENING_BONUS * PAWNS[kind], Double::sum);
      weights.merge("KIND[" + (PAWNS.length + kind) + "]", ENDING_BONUS * PAWNS[kind], Double::sum);
    }
    weights.merge("TURN[0]", TURN_BONUS, Double::sum);
    weights.merge("TURN[1]", TURN_BONUS, Double::sum);
  }
}
