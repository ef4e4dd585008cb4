package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.Player;
import io.github.secateur.games.Draughts;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** English draughts: the moves played, such as {@code 1. 11-15 23-19}, or a FEN. */
final class DraughtsEntry implements BoardEntry<Draughts, Draughts.Move> {
  private static final Pattern MOVE_NUMBER = Pattern.compile("(?<![^\\h\\v,])\\d+\\.+");
  private static final Pattern LEG = Pattern.compile("[-–xX×]");

  @Override
  public String name() {
    return "draughts";
  }

  @Override
  public Draughts parse(String position) {
    if (position.contains(":")) {
      return Draughts.of(position);
    }
    List<String> names = Notation.words(MOVE_NUMBER.matcher(position).replaceAll(" "));
    return Notation.afterAll(this, new Draughts(), names);
  }

  /** Books write a capture with either sign, and by its two ends unless that is unclear. */
  @Override
  public Optional<Draughts.Move> parseMove(Draughts state, String name) {
    List<String> squares = List.of(LEG.split(name, -1));
    List<Draughts.Move> named = moves(state).stream().filter(move -> fits(move, squares)).toList();
    return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
  }

  private static boolean fits(Draughts.Move move, List<String> squares) {
    List<String> all = move.squares().stream().map(String::valueOf).toList();
    return squares.equals(all) || squares.equals(List.of(all.get(0), all.get(all.size() - 1)));
  }

  @Override
  public Evaluator<Draughts> evaluator() {
    return Draughts::evaluate;
  }

  @Override
  public String playerName(Player player) {
    return player == Player.MAX ? "Black" : "White";
  }

  @Override
  public String draw(Draughts state) {
    return state.diagram();
  }
}
