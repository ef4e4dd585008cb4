package io.github.secateur.cli.catalogue;

import io.github.secateur.Player;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The games by name. It is picocli's converter for a GAME, and its list of candidates. */
public final class Catalogue implements ITypeConverter<CliGame<?, ?>>, Iterable<String> {
  private static final List<CliGame<?, ?>> GAMES =
      List.of(
          new TreeEntry(Player.MAX, null),
          new TicTacToeEntry(),
          new ConnectFourEntry(),
          new OthelloEntry(),
          new KalahEntry(),
          new PigEntry(),
          new ChessEntry(),
          new DraughtsEntry(),
          new GomokuEntry(),
          new HexEntry());

  /** The catalogue of all games. */
  public Catalogue() {}

  @Override
  public CliGame<?, ?> convert(String name) {
    for (CliGame<?, ?> game : GAMES) {
      if (game.name().equalsIgnoreCase(name)) {
        return game;
      }
    }
    throw new TypeConversionException(
        "there is no game '" + name + "'; the games are " + String.join(", ", this));
  }

  @Override
  public Iterator<String> iterator() {
    return GAMES.stream().map(CliGame::name).iterator();
  }
}
