package io.github.secateur.games;

import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;

/** {@link Draughts} with {@code int} moves and the same rules' code, to price moves as objects. */
public final class IntDraughts implements Position {
  private final Checkerboard board;

  /** The start of the game. */
  public IntDraughts() {
    this(Checkerboard.start());
  }

  private IntDraughts(Checkerboard board) {
    this.board = board;
  }

  /** As {@link Draughts#of}. */
  public static IntDraughts of(String fen) {
    return new IntDraughts(DraughtsFen.parse(fen));
  }

  @Override
  public Player player() {
    return board.player();
  }

  @Override
  public Outcome outcome() {
    return board.outcome();
  }

  @Override
  public void moves(MoveList moves) {
    board.addMoves(moves);
  }

  @Override
  public void play(int move) {
    board.play(move);
  }

  @Override
  public void undo(int move) {
    board.undo();
  }

  @Override
  public IntDraughts copy() {
    return new IntDraughts(new Checkerboard(board));
  }

  @Override
  public long key() {
    return board.key();
  }

  @Override
  public int promise(int move) {
    return board.promise(move);
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return !board.mustCapture();
  }

  /** As {@link Draughts#evaluate}. */
  public double evaluate() {
    return board.evaluate();
  }
}
