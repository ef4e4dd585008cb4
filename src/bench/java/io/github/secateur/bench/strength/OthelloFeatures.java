package io.github.secateur.bench.strength;

import io.github.secateur.Player;
import io.github.secateur.games.Othello;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the tuner is told of an Othello position: MAX's lead in a dozen counts. Each comes twice,
 * fading out and fading in over the game, since their worth changes.
 */
final class OthelloFeatures {
  private static final List<String> COUNTS =
      List.of(
          "turn",
          "lastMove",
          "moves",
          "rootOfMoves",
          "cornerMoves",
          "frontier",
          "corners",
          "xSquares",
          "cSquares",
          "anchored",
          "edges",
          "ring",
          "discs");
  static final List<String> NAMES =
      COUNTS.stream().flatMap(name -> Stream.of(name + "Early", name + "Late")).toList();

  private static final long FILE_A = 0x0101010101010101L;
  private static final long FILE_H = FILE_A << 7;
  private static final long EDGES = 0xFF818181818181FFL;
  private static final long RING = 0x007E424242427E00L;
  private static final long CORNERS = 0x8100000000000081L;

  private OthelloFeatures() {}

  static double[] of(Othello board) {
    long empty = ~(board.discs(Player.MAX) | board.discs(Player.MIN));
    double early = Long.bitCount(empty) / 60.0;
    double[] max = counts(board, Player.MAX, empty);
    double[] min = counts(board, Player.MIN, empty);
    double[] values = new double[2 * max.length];
    for (int i = 0; i < max.length; i++) {
      values[2 * i] = (max[i] - min[i]) * early;
      values[2 * i + 1] = (max[i] - min[i]) * (1 - early);
    }
    return values;
  }

  private static double[] counts(Othello board, Player player, long empty) {
    long own = board.discs(player);
    long moves = board.playable(player);
    long byOpenCorner = own & around(empty & CORNERS);
    boolean toMove = board.player() == player;
    return new double[] {
      toMove ? 1 : 0,
      toMove == (Long.bitCount(empty) % 2 == 1) ? 1 : 0,
      Long.bitCount(moves),
      Math.sqrt(Long.bitCount(moves)),
      Long.bitCount(moves & CORNERS),
      Long.bitCount(own & around(empty)),
      Long.bitCount(own & CORNERS),
      Long.bitCount(byOpenCorner & ~EDGES),
      Long.bitCount(byOpenCorner & EDGES),
      Long.bitCount(anchored(own)),
      Long.bitCount(own & EDGES),
      Long.bitCount(own & RING),
      Long.bitCount(own)
    };
  }

  /** The discs that run along an edge from a corner. */
  private static long anchored(long own) {
    long run = own & CORNERS;
    for (long before = 0; run != before; ) {
      before = run;
      run = around(run) & own & EDGES;
    }
    return run;
  }

  /** These squares and their neighbours. */
  private static long around(long squares) {
    long row = squares | (squares & ~FILE_H) << 1 | (squares & ~FILE_A) >>> 1;
    return row | row << 8 | row >>> 8;
  }
}
