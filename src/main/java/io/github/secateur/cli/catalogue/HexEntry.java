package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.games.Hex;
import io.github.secateur.learned.Inputs;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hex: the size, then any cells played, such as {@code 9 e5 c6} or {@code 9x9 e5c6}. */
final class HexEntry implements PositionEntry<Hex> {
  private static final int USUAL_SIZE = 11;
  private static final Pattern SIZE =
      Pattern.compile("\\h*(\\d{1,9})(?:\\h*[xX×]\\h*(\\d{1,9}))?(?!\\d):?");

  @Override
  public String name() {
    return "hex";
  }

  @Override
  public Hex parse(String position) {
    if (position.isEmpty()) {
      return new Hex(USUAL_SIZE);
    }
    Matcher size = SIZE.matcher(position);
    if (!size.lookingAt()) {
      throw new IllegalArgumentException(
          "a position is the size and then any cells played, such as '9' or '9 e5 c6'");
    }
    int rows = Integer.parseInt(size.group(1));
    if (size.group(2) != null && Integer.parseInt(size.group(2)) != rows) {
      throw new IllegalArgumentException(
          "a board has as many rows as columns, not " + size.group().strip());
    }
    return Notation.afterAll(this, new Hex(rows), Notation.cells(position.substring(size.end())));
  }

  @Override
  public Evaluator<Hex> evaluator() {
    return Hex::evaluate;
  }

  @Override
  public Inputs<Hex> grid(Hex state) {
    return state.grid();
  }

  @Override
  public String moveName(Integer move) {
    return Hex.moveName(move);
  }

  @Override
  public String draw(Hex state) {
    return state + "\nX joins top and bottom, O joins left and right";
  }
}
