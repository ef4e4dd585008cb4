package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.Player;
import io.github.secateur.games.Pig;
import io.github.secateur.learned.Inputs;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Pig: the mover's points, the other's and those at stake, then the die and the goal, such as
 * {@code 40 55 12}, {@code d8 to 50} or {@code coin to 2}.
 */
final class PigEntry implements NodeEntry<Pig, Pig.Move> {
  private static final Pattern POSITION =
      Pattern.compile(
          "(?i)((?<own>\\d{1,9}) (?<other>\\d{1,9}) ((?<stake>\\d{1,9}) )?)?"
              + "((?<coin>coin) |d(?<sides>\\d{1,9}) )?(to (?<goal>\\d{1,9}) )?");

  @Override
  public String name() {
    return "pig";
  }

  @Override
  public Pig parse(String position) {
    Matcher parts =
        POSITION.matcher((String.join(" ", Notation.words(position)) + " ").stripLeading());
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "a position is [OWN OTHER [AT_STAKE]] [dSIDES|coin] [to GOAL], such as '40 55 12' or 'coin to 2'");
    }
    Pig.Rules die = parts.group("coin") == null ? Pig.Rules.STANDARD : Pig.Rules.PIGLET;
    int highest = number(parts, "sides", die.highest());
    if (highest < die.lowest()) {
      throw new IllegalArgumentException("a die has 2 sides or more, not " + highest);
    }
    Pig.Rules rules = new Pig.Rules(die.lowest(), highest, number(parts, "goal", die.goal()));
    return new Pig(
        rules,
        Player.MAX,
        number(parts, "own", 0),
        number(parts, "other", 0),
        number(parts, "stake", 0),
        false);
  }

  private static int number(Matcher parts, String name, int otherwise) {
    String digits = parts.group(name);
    return digits == null ? otherwise : Integer.parseInt(digits);
  }

  @Override
  public Evaluator<Pig> evaluator() {
    return Pig::evaluate;
  }

  @Override
  public Inputs<Pig> grid(Pig state) {
    return state.grid();
  }

  @Override
  public String playerName(Player player) {
    return player == Player.MAX ? "Player 1" : "Player 2";
  }

  @Override
  public String draw(Pig state) {
    return "%s, %s; the goal is %s"
        .formatted(points(state, Player.MAX), points(state, Player.MIN), state.rules().goal());
  }

  private String points(Pig state, Player player) {
    boolean moves = player == state.turn();
    String stake = moves && state.atStake() > 0 ? " and " + state.atStake() + " at stake" : "";
    return playerName(player) + " has " + (moves ? state.own() : state.other()) + stake;
  }
}
