package io.github.secateur.bench.strength;

import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.games.chess.Chess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** A first chess program: two plies, material alone, and any of the equal moves. */
final class MaterialCounter implements Function<Chess, Integer> {
  private static final String PIECES = "PNBRQpnbrq";
  private static final int[] VALUES = {1, 3, 3, 5, 9, -1, -3, -3, -5, -9};

  private final Random random;

  MaterialCounter(long seed) {
    this.random = new Random(seed);
  }

  @Override
  public Integer apply(Chess chess) {
    List<Integer> moves = new ArrayList<>(MoveList.of(chess).toList());
    Collections.shuffle(moves, random);
    int best = moves.get(0);
    double bestValue = Double.NEGATIVE_INFINITY;
    for (int move : moves) {
      double value = valueAfter(chess, move, 1);
      if (value > bestValue) {
        best = move;
        bestValue = value;
      }
    }
    return best;
  }

  /** For the player who makes the move. */
  private static double valueAfter(Chess chess, int move, int pliesLeft) {
    int side = chess.player() == Player.MAX ? 1 : -1;
    chess.play(move);
    double value = Double.POSITIVE_INFINITY;
    if (chess.outcome().isOver()) {
      value = side * chess.outcome().value();
    } else if (pliesLeft == 0) {
      value = side * material(chess);
    } else {
      for (int reply : MoveList.of(chess).toList()) {
        value = Math.min(value, -valueAfter(chess, reply, pliesLeft - 1));
      }
    }
    chess.undo(move);
    return value;
  }

  private static int material(Chess chess) {
    String fen = chess.toString();
    int sum = 0;
    for (int i = 0; fen.charAt(i) != ' '; i++) {
      int piece = PIECES.indexOf(fen.charAt(i));
      sum += piece < 0 ? 0 : VALUES[piece];
    }
    return sum;
  }
}
