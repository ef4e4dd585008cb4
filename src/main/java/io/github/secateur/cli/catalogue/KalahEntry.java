package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.Player;
import io.github.secateur.games.Kalah;
import io.github.secateur.learned.Inputs;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Kalah: holes x seeds, then any holes played, such as {@code 6x4 3 6}. */
final class KalahEntry implements PositionEntry<Kalah> {
  private static final Pattern SIZE =
      Pattern.compile("\\h*(\\d{1,9})\\h*[xX×]\\h*(\\d{1,9})(?!\\d)");

  @Override
  public String name() {
    return "kalah";
  }

  @Override
  public Kalah parse(String position) {
    if (position.isEmpty()) {
      return new Kalah(6, 4);
    }
    Matcher size = SIZE.matcher(position);
    if (!size.lookingAt()) {
      throw new IllegalArgumentException(
          "a position is holes x seeds and then any holes played, such as '6x4' or '6x4 3 6'");
    }
    Kalah start = new Kalah(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    return Notation.afterAll(this, start, Notation.words(position.substring(size.end())));
  }

  @Override
  public Evaluator<Kalah> evaluator() {
    return Kalah::evaluate;
  }

  @Override
  public Inputs<Kalah> grid(Kalah state) {
    return state.grid();
  }

  @Override
  public String playerName(Player player) {
    return player == Player.MAX ? "South" : "North";
  }
}
