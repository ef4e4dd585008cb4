package io.github.secateur.cli.catalogue;

import io.github.secateur.cli.catalogue.Pdn.Kind;
import io.github.secateur.cli.catalogue.Pdn.Token;
import io.github.secateur.games.Draughts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Replays the main line of one game in {@link Pdn}. */
final class PdnGame {
  private static final String ENGLISH = "21";

  private Draughts board = new Draughts();
  private int plies;
  private String number = "";
  private int variations;
  private boolean ended;

  private PdnGame() {}

  /** The position in which the record ends. */
  static Draughts replay(String text) {
    PdnGame game = new PdnGame();
    Pdn.tokens(text).forEach(game::read);
    if (game.variations > 0) {
      throw new IllegalArgumentException("a variation's '(' is never closed");
    }
    return game.board;
  }

  /** Books write a capture with either sign, and by its two ends unless that is unclear. */
  static Optional<Draughts.Move> move(Draughts board, String name) {
    List<Draughts.Move> named = named(board, name);
    // A king that jumps in a ring takes the same pieces either way round.
    long routes = named.stream().map(move -> Set.copyOf(move.squares())).distinct().count();
    return routes == 1 ? Optional.of(named.get(0)) : Optional.empty();
  }

  private static List<Draughts.Move> named(Draughts board, String name) {
    List<String> squares = Pdn.squares(name);
    return board.moves().stream().filter(move -> fits(move, squares)).toList();
  }

  private static boolean fits(Draughts.Move move, List<String> squares) {
    List<String> all = move.squares().stream().map(String::valueOf).toList();
    return squares.equals(all) || squares.equals(List.of(all.get(0), all.get(all.size() - 1)));
  }

  private void read(Token token) {
    switch (token.kind()) {
      case SPACE, LINE_COMMENT, COMMENT, ANNOTATION -> {}
      case OPEN_COMMENT -> throw new IllegalArgumentException("a comment's '{' is never closed");
      case OPEN_VARIATION -> variations++;
      case CLOSE_VARIATION -> {
        if (--variations < 0) {
          throw new IllegalArgumentException("a ')' closes no variation");
        }
      }
      default -> {
        if (variations == 0) {
          readMainLine(token);
        }
      }
    }
  }

  private void readMainLine(Token token) {
    if (ended || (plies > 0 && (token.kind() == Kind.TAG || token.kind() == Kind.FEN))) {
      throw new IllegalArgumentException(
          "'" + token.text() + "' begins a second game; to read several, use --file");
    }
    switch (token.kind()) {
      case TAG -> readTag(token.name(), token.value());
      case FEN, SETUP -> board = Draughts.of(token.value());
      case MOVE_NUMBER -> number = token.value();
      case RESULT -> ended = true;
      default -> play(token.value());
    }
  }

  private void readTag(String name, String value) {
    if (name.equals("FEN") && !value.isEmpty()) {
      board = Draughts.of(value);
    }
    if (name.equals("GAMETYPE") && !value.matches("\\??|" + ENGLISH + "\\h*(,.*)?")) {
      throw new IllegalArgumentException(
          "the GameType is " + value + ", but only English draughts (21) can be read");
    }
  }

  /** A draw by repetition or by forty moves must be claimed, so a record may play on past it. */
  private void play(String name) {
    plies++;
    Optional<Draughts.Move> move = move(board, name);
    if (move.isPresent()) {
      board.play(move.get());
      return;
    }
    String place = "move " + (number.isEmpty() ? plies : number);
    if (board.moves().isEmpty()) {
      throw new IllegalArgumentException(place + " comes after the end of the game");
    }
    List<Draughts.Move> named = named(board, name);
    String doubt =
        named.isEmpty()
            ? "but the legal moves there are " + names(board.moves(), " ")
            : "which could be " + names(named, " or ");
    throw new IllegalArgumentException(place + " is '" + name + "', " + doubt);
  }

  private static String names(List<Draughts.Move> moves, String separator) {
    return moves.stream().map(String::valueOf).collect(Collectors.joining(separator));
  }
}
