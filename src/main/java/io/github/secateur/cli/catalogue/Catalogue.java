package io.github.secateur.cli.catalogue;

import io.github.secateur.Player;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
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

  /** Whether the first of these arguments that names a game names a {@link TabletopEntry}. */
  public static boolean namesTabletopGame(List<String> arguments) {
    for (String argument : arguments) {
      if (isTabletop(argument) || named(argument) != null) {
        return isTabletop(argument);
      }
    }
    return false;
  }

  @Override
  public CliGame<?, ?> convert(String name) {
    CliGame<?, ?> game = named(name);
    if (game != null) {
      return game;
    }
    throw new TypeConversionException(
        isTabletop(name)
            ? "only play and match take " + name + "; the games here are " + String.join(", ", this)
            : "there is no game '%s'; the games are %s; play and match also take %s"
                .formatted(name, String.join(", ", this), String.join(", ", TabletopEntry.NAMES)));
  }

  private static @Nullable CliGame<?, ?> named(String name) {
    for (CliGame<?, ?> game : GAMES) {
      if (game.name().equalsIgnoreCase(name)) {
        return game;
      }
    }
    return null;
  }

  private static boolean isTabletop(String name) {
    return TabletopEntry.NAMES.contains(name.toLowerCase(Locale.ROOT));
  }

  @Override
  public Iterator<String> iterator() {
    return GAMES.stream().map(CliGame::name).iterator();
  }
}
