package io.github.secateur.cli.catalogue;

import io.github.secateur.cli.catalogue.Pdn.Kind;
import io.github.secateur.cli.catalogue.Pdn.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjLongConsumer;

/**
 * Cuts a draughts file into games. One with tags or numbered moves goes on to its result, or to the
 * start of the next game. Any other position ends with its line.
 */
final class PdnRecords implements Records {
  // Past this, a record is handed over to be refused, so that it cannot fill the memory.
  private static final int LONGEST = 1_000_000;

  private final ObjLongConsumer<String> action;
  private Game game = new Game();
  private boolean inComment;

  /** What has been read of one game. */
  private static final class Game {
    final StringBuilder text = new StringBuilder();
    final Set<String> tags = new HashSet<>();
    long firstLine;
    boolean hasBody;
    boolean isNumbered;
    int moves;
    int movesSinceNumber;
    int variations;
  }

  PdnRecords(ObjLongConsumer<String> action) {
    this.action = action;
  }

  @Override
  public void add(String line, long number) {
    if (line.length() > LONGEST) {
      end();
      action.accept(line, number);
      return;
    }
    List<Token> tokens = Pdn.tokens(afterComment(line));
    if (!tokens.isEmpty() && !inComment && startsGame(tokens.get(0))) {
      end();
    }
    tokens.forEach(token -> add(token, number));
    game.text.append(' ');
    boolean mayGoOn = inComment || game.isNumbered || !game.tags.isEmpty();
    if (!mayGoOn || game.text.length() > LONGEST) {
      end();
    }
  }

  /** Adds what belongs to a comment from an earlier line, and returns the rest. */
  private String afterComment(String line) {
    if (!inComment) {
      return line;
    }
    if (line.startsWith("[Event \"")) {
      end(); // The comment was never closed, which should not cost the games after it.
      return line;
    }
    int length = line.indexOf('}') + 1;
    inComment = length == 0;
    game.text.append(inComment ? line : line.substring(0, length));
    return inComment ? "" : line.substring(length);
  }

  /** Whether a line that begins so is a game of its own, though the last had no result. */
  private boolean startsGame(Token first) {
    if (first.kind() == Kind.FEN) {
      return true;
    }
    if (!game.hasBody || game.variations > 0) {
      return false;
    }
    if (first.kind() == Kind.MOVE_NUMBER) {
      // After one move, the reply may be written "1. ... 23-19".
      return first.text().equals("1.") && (game.tags.isEmpty() || game.moves > 1);
    }
    return first.kind() == Kind.MOVE && game.tags.isEmpty() && game.movesSinceNumber == 2;
  }

  private void add(Token token, long line) {
    Kind kind = token.kind();
    if (kind == Kind.TAG && (game.hasBody || game.tags.contains(token.name()))) {
      end();
    }
    if (kind != Kind.LINE_COMMENT) {
      game.text.append(token.text());
    }
    boolean isMainLine = game.variations == 0;
    switch (kind) {
      case SPACE, LINE_COMMENT, COMMENT, OPEN_COMMENT -> {
        inComment = kind == Kind.OPEN_COMMENT;
        game.firstLine = game.firstLine == 0 && inComment ? line : game.firstLine;
        return;
      }
      case TAG -> game.tags.add(token.name());
      case MOVE_NUMBER -> {
        game.isNumbered = true;
        game.movesSinceNumber = isMainLine ? 0 : game.movesSinceNumber;
      }
      case MOVE -> {
        game.moves += isMainLine ? 1 : 0;
        game.movesSinceNumber += isMainLine ? 1 : 0;
      }
      case OPEN_VARIATION -> game.variations++;
      case CLOSE_VARIATION -> game.variations--;
      default -> {}
    }
    game.firstLine = game.firstLine == 0 ? line : game.firstLine;
    if (kind == Kind.RESULT && isMainLine) {
      end();
    } else {
      game.hasBody |= kind != Kind.TAG;
    }
  }

  @Override
  public boolean isInComment() {
    return inComment;
  }

  /** Comments and results with no game around them are dropped. */
  @Override
  public void end() {
    Game ended = game;
    boolean isGame = ended.hasBody || !ended.tags.isEmpty() || inComment;
    game = new Game();
    inComment = false;
    if (isGame) {
      action.accept(ended.text.toString().strip(), ended.firstLine);
    }
  }
}
