package io.github.secateur.games;

import io.github.secateur.Player;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes a draughts position as PDN's FEN tag has it: {@code B:W21-32:B1-11,K18}. */
final class DraughtsFen {
  private static final int SQUARES = 32;
  private static final Pattern FEN =
      Pattern.compile("(?:\\[FEN)?\"?([BW]):([BW])([^:]*):([BW])([^:.\"]*)\\.?\"?]?");
  // Space between two digits stays, so that two numbers are never read as one.
  private static final Pattern SPACE =
      Pattern.compile("(?<![\\d\\h\\v])[\\h\\v]++|(?<=\\d)[\\h\\v]++(?!\\d)");
  private static final Pattern PIECES = Pattern.compile("(K?)(\\d{1,9})(?:-(\\d{1,9}))?");

  private long black;
  private long white;
  private long kings;

  private DraughtsFen() {}

  static Checkerboard parse(String text) {
    Matcher parts = FEN.matcher(SPACE.matcher(text).replaceAll("").toUpperCase(Locale.ROOT));
    if (!parts.matches() || parts.group(2).equals(parts.group(4))) {
      throw new IllegalArgumentException(
          ("'" + text.strip() + "' is no position. Give the side to move and then each side's")
              + " squares, such as 'B:W21-32:B1-11,K18'");
    }
    DraughtsFen read = new DraughtsFen();
    for (int side = 2; side <= 4; side += 2) {
      for (String pieces : parts.group(side + 1).split(",", -1)) {
        if (!pieces.isEmpty()) {
          read.put(pieces, parts.group(side).equals("B"));
        }
      }
    }
    boolean blackMoves = parts.group(1).equals("B");
    if ((blackMoves ? read.white : read.black) == 0) {
      throw new IllegalArgumentException("the side that has just moved has no pieces");
    }
    return new Checkerboard(read.black, read.white, read.kings, blackMoves);
  }

  private void put(String pieces, boolean isBlack) {
    Matcher range = PIECES.matcher(pieces);
    int first = range.matches() ? Integer.parseInt(range.group(2)) : 0;
    int last = first == 0 || range.group(3) == null ? first : Integer.parseInt(range.group(3));
    if (first < 1 || last < first || last > SQUARES) {
      throw new IllegalArgumentException("'" + pieces + "' names no squares from 1 to 32");
    }
    long squares = Route.squares(first, last);
    long taken = squares & (black | white);
    if (taken != 0) {
      throw new IllegalArgumentException(
          "square " + Route.number(Long.numberOfTrailingZeros(taken)) + " has two pieces");
    }
    black |= isBlack ? squares : 0;
    white |= isBlack ? 0 : squares;
    kings |= range.group(1).isEmpty() ? 0 : squares;
  }

  static String write(Checkerboard board) {
    return (board.player() == Player.MAX ? "B" : "W")
        + (":W" + list(board.white(), board.kings()))
        + (":B" + list(board.black(), board.kings()));
  }

  private static String list(long pieces, long kings) {
    StringJoiner list = new StringJoiner(",");
    for (long rest = pieces; rest != 0; rest &= rest - 1) {
      String crown = (kings & Long.lowestOneBit(rest)) != 0 ? "K" : "";
      list.add(crown + Route.number(Long.numberOfTrailingZeros(rest)));
    }
    return list.toString();
  }
}
