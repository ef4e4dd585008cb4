package io.github.secateur.cli.uci;

import io.github.secateur.Evaluator;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.games.chess.Chess;
import io.github.secateur.games.chess.ChessEvaluator;
import java.util.List;

/**
 * Chess with the first move chosen from a list. That serves {@code searchmoves}, and gets a move
 * where the rules would allow a draw that the other program has not claimed.
 */
final class Root implements Position {
  private static final ChessEvaluator CHESS_EVALUATOR = new ChessEvaluator();
  static final Evaluator<Root> EVALUATOR = root -> CHESS_EVALUATOR.evaluate(root.chess);

  private final Chess chess;
  private final List<Integer> firstMoves;
  private int plies;

  /** {@code wanted} are some legal moves, or none to allow them all. */
  Root(Chess chess, List<Integer> wanted) {
    MoveList legal = new MoveList();
    chess.moves(legal);
    this.chess = chess.copy();
    this.firstMoves =
        legal.toList().stream().filter(move -> wanted.isEmpty() || wanted.contains(move)).toList();
  }

  private Root(Root other) {
    chess = other.chess.copy();
    firstMoves = other.firstMoves;
    plies = other.plies;
  }

  boolean isForced() {
    return firstMoves.size() == 1;
  }

  @Override
  public Outcome outcome() {
    return plies == 0 && !firstMoves.isEmpty() ? Outcome.undecided() : chess.outcome();
  }

  @Override
  public void moves(MoveList moves) {
    if (plies == 0) {
      firstMoves.forEach(moves::add);
    } else {
      chess.moves(moves);
    }
  }

  @Override
  public long key() {
    return plies == 0 ? chess.key() + firstMoves.hashCode() : chess.key();
  }

  @Override
  public void play(int move) {
    chess.play(move);
    plies++;
  }

  @Override
  public void undo(int move) {
    chess.undo(move);
    plies--;
  }

  @Override
  public Root copy() {
    return new Root(this);
  }

  @Override
  public Player player() {
    return chess.player();
  }

  @Override
  public int promise(int move) {
    return chess.promise(move);
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return chess.mayStandPat(pliesPastHorizon);
  }

  @Override
  public void noisyMoves(MoveList moves, int pliesPastHorizon) {
    chess.noisyMoves(moves, pliesPastHorizon);
  }

  @Override
  public void forcedReplies(MoveList moves, int pliesPastHorizon) {
    chess.forcedReplies(moves, pliesPastHorizon);
  }

  @Override
  public boolean isForcing(int move) {
    return chess.isForcing(move);
  }

  @Override
  public boolean trySkipTurn() {
    return plies > 0 && chess.trySkipTurn();
  }

  @Override
  public void undoSkipTurn() {
    chess.undoSkipTurn();
  }

  @Override
  public String toString() {
    return chess.toString();
  }
}
