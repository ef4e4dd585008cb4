package io.github.secateur.bench.strength;

import io.github.secateur.Player;
import io.github.secateur.games.ConnectFour;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the tuner is told of a Connect Four position. Each count comes once for each player, since
 * odd rows tend to fall to the first and even rows to the second.
 */
final class ConnectFourFeatures {
  private static final List<String> COUNTS =
      List.of(
          "winsNow",
          "playableThreats",
          "oddThreats",
          "evenThreats",
          "hasOddThreat",
          "hasEvenThreat",
          "stackedThreats",
          "ones",
          "twos",
          "centreStones",
          "oddStones");
  static final List<String> NAMES =
      Stream.concat(
              Stream.of("turn"),
              COUNTS.stream().flatMap(name -> Stream.of(name + "Max", name + "Min")))
          .toList();

  private static final int[] DIRECTIONS = {1, 6, 7, 8};
  private static final long BOTTOM = 0x40810204081L;
  private static final long BOARD = BOTTOM * 0b111111;
  private static final long ODD_ROWS = BOTTOM * 0b010101;
  private static final long CENTRE = 0b111111L << 21;

  private ConnectFourFeatures() {}

  static double[] of(ConnectFour board) {
    double[] max = counts(board, Player.MAX);
    double[] min = counts(board, Player.MIN);
    double[] values = new double[NAMES.size()];
    values[0] = board.player() == Player.MAX ? 1 : -1;
    for (int i = 0; i < max.length; i++) {
      values[2 * i + 1] = max[i];
      values[2 * i + 2] = min[i];
    }
    return values;
  }

  private static double[] counts(ConnectFour board, Player player) {
    long own = board.stones(player);
    long other = board.stones(player.opponent());
    long free = BOARD & ~other;
    long threats = 0;
    int ones = 0;
    int twos = 0;
    for (int step : DIRECTIONS) {
      // Each line of four that is still open stands at its first cell. Its stones are added up
      // as two binary digits.
      long open = free & free >>> step & free >>> (2 * step) & free >>> (3 * step);
      long low = 0;
      long high = 0;
      for (int cell = 0; cell < 4; cell++) {
        long stone = own >>> (cell * step) & open;
        high |= low & stone;
        low ^= stone;
      }
      ones += Long.bitCount(low & ~high);
      twos += Long.bitCount(high & ~low);
      for (int cell = 0; cell < 4; cell++) {
        threats |= (low & high) << (cell * step) & ~own;
      }
    }
    long playable = threats & ((own | other) + BOTTOM);
    long later = threats & ~playable;
    return new double[] {
      board.player() == player && playable != 0 ? 1 : 0,
      Long.bitCount(playable),
      Long.bitCount(later & ODD_ROWS),
      Long.bitCount(later & ~ODD_ROWS),
      (later & ODD_ROWS) != 0 ? 1 : 0,
      (later & ~ODD_ROWS) != 0 ? 1 : 0,
      Long.bitCount(threats & threats >>> 1),
      ones,
      twos,
      Long.bitCount(own & CENTRE),
      Long.bitCount(own & ODD_ROWS)
    };
  }
}
