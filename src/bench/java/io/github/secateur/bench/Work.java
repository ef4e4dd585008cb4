package io.github.secateur.bench;

import io.github.secateur.Evaluator;
import io.github.secateur.Limits;
import io.github.secateur.Position;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.IntDraughts;
import io.github.secateur.games.Othello;
import io.github.secateur.games.chess.Chess;
import io.github.secateur.games.chess.ChessEvaluator;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is searched. A game's own positions each get a fresh table; those of a file are solved with
 * the table kept from line to line.
 */
enum Work {
  DEPTH_10("Connect Four, depth 10", Game.CONNECT_FOUR, Effort.MILLISECONDS, 10),
  DEPTH_12("Connect Four, depth 12", Game.CONNECT_FOUR, Effort.MILLISECONDS, 12),
  DEPTH_14("Connect Four, depth 14", Game.CONNECT_FOUR, Effort.TENTHS, 14),
  DEPTH_22("Connect Four, depth 22 from the start", Game.EMPTY_BOARD, Effort.SECONDS, 22),
  OPENING("Solve Connect Four after 444443", Game.OPENING, Effort.SECONDS, Work.TO_THE_END),
  PLAYOUTS(
      "Connect Four, playouts from the start", Game.EMPTY_BOARD, Effort.SECONDS, Work.TO_THE_END),
  CHESS_8("Chess, four positions to depth 8", Game.CHESS, Effort.SECONDS, 8),
  DRAUGHTS("Draughts, three positions to depth 13", Game.DRAUGHTS, Effort.TENTHS, 13),
  L2_R2("Solve Test_L2_R2", Game.CONNECT_FOUR, Effort.SECONDS, "Test_L2_R2", 1000),
  FFO_40_44(
      "Solve Othello, FFO 40 to 44", Game.OTHELLO, Effort.TENS_OF_SECONDS, "fforum-40-59.obf", 5);

  /** A game's reader and evaluator, and its own positions. */
  record Game<P extends Position>(
      Function<String, P> reader, Evaluator<P> evaluator, List<String> positions) {
    static final Game<ConnectFour> CONNECT_FOUR =
        connectFour("", "44", "4453", "44444326", "444443335552");
    static final Game<ConnectFour> EMPTY_BOARD = connectFour("");
    static final Game<ConnectFour> OPENING = connectFour("444443");
    static final Game<Othello> OTHELLO = new Game<>(Othello::of, Othello::evaluate, List.of());
    static final Game<IntDraughts> DRAUGHTS =
        new Game<>(
            IntDraughts::of,
            IntDraughts::evaluate,
            List.of(
                "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12",
                "B:W17,19,21,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,10,11,12,15",
                "W:W18,21,23,24,26,27,30,K14:B1,3,6,7,11,12,16,K29"));
    static final Game<Chess> CHESS =
        new Game<>(
            Chess::parse,
            new ChessEvaluator(),
            List.of(
                "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
                "2r2rk1/pp3ppp/4pn2/3p4/3P4/2N1P3/PP3PPP/2R2RK1 w - - 0 18",
                "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"));

    private static Game<ConnectFour> connectFour(String... positions) {
      return new Game<>(
          columns -> ConnectFour.of(columns).foldingMirrors(),
          ConnectFour::evaluate,
          List.of(positions));
    }
  }

  private static final int TO_THE_END = 0;
  private static final long DEPTH_TABLE_BYTES = 32 << 20;

  /** Pons' solver has 2^24 entries of five bytes. */
  private static final long SOLVING_TABLE_BYTES = 5 << 24;

  final String title;
  final Effort effort;
  final int depth;
  final @Nullable String file;
  private final int lines;

  @SuppressWarnings("ImmutableEnumChecker") // Readers and evaluators have no state that changes.
  final Game<?> game;

  Work(String title, Game<?> game, Effort effort, int depth) {
    this(title, game, effort, depth, null, 0);
  }

  Work(String title, Game<?> game, Effort effort, String file, int lines) {
    this(title, game, effort, TO_THE_END, file, lines);
  }

  Work(String title, Game<?> game, Effort effort, int depth, @Nullable String file, int lines) {
    this.title = title;
    this.game = game;
    this.effort = effort;
    this.depth = depth;
    this.file = file;
    this.lines = lines;
  }

  Limits limits() {
    return depth == TO_THE_END ? Limits.none() : Limits.depth(depth);
  }

  long tableBytes() {
    return depth == TO_THE_END ? SOLVING_TABLE_BYTES : DEPTH_TABLE_BYTES;
  }

  /** The positions, in one list for each fresh table. */
  List<List<String>> batches(Inputs inputs) throws IOException {
    if (file == null) {
      return game.positions().stream().map(List::of).toList();
    }
    List<String> positions = inputs.positions(file, 1, lines);
    for (String position : positions) {
      try {
        var unused = game.reader().apply(position);
      } catch (IllegalArgumentException bad) {
        throw new Skipped("cannot read '" + position + "' in " + file + ": " + bad.getMessage());
      }
    }
    return List.of(positions);
  }
}
