package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.Player;
import io.github.secateur.games.Draughts;
import io.github.secateur.learned.Inputs;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;

/** English draughts: a FEN, the moves played, or a whole game in {@link Pdn}. */
final class DraughtsEntry implements BoardEntry<Draughts, Draughts.Move>, Records.Format {
  @Override
  public String name() {
    return "draughts";
  }

  @Override
  public Draughts parse(String position) {
    return PdnGame.replay(position);
  }

  @Override
  public Records records(ObjLongConsumer<String> action) {
    return new PdnRecords(action);
  }

  /** A semicolon in a tag or a comment is only text. */
  @Override
  public String withoutAnswers(String line, String lineBefore) {
    return Pdn.tokens(line).stream()
        .filter(token -> token.kind() != Pdn.Kind.LINE_COMMENT)
        .map(Pdn.Token::text)
        .collect(Collectors.joining())
        .strip();
  }

  @Override
  public Optional<Draughts.Move> parseMove(Draughts state, String name) {
    return state.outcome().isOver() ? Optional.empty() : PdnGame.move(state, name);
  }

  @Override
  public Evaluator<Draughts> evaluator() {
    return Draughts::evaluate;
  }

  @Override
  public Inputs<Draughts> grid(Draughts state) {
    return state.grid();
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
