package io.github.secateur.contract;

import io.github.secateur.MutableBoard;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A board as people write them. Its pieces are objects in a hash set, so each copy lists its moves
 * in another order, and a move has no {@code equals} and refers to a piece that it changes.
 */
final class Race implements MutableBoard<Race.Move> {
  private static final int LANES = 10;

  private final Set<Piece> pieces = new HashSet<>();
  private Player player = Player.MAX;

  static final class Square {
    final int lane;
    final int distance;

    Square(int lane, int distance) {
      this.lane = lane;
      this.distance = distance;
    }
  }

  static final class Piece {
    Square square;

    Piece(Square square) {
      this.square = square;
    }
  }

  static final class Move {
    final Piece piece;
    final int steps;

    Move(Piece piece, int steps) {
      this.piece = piece;
      this.steps = steps;
    }
  }

  private Race() {}

  static Race random(long seed) {
    Dice dice = new Dice(seed);
    Race race = new Race();
    for (int lane = 0; lane < LANES; lane++) {
      race.pieces.add(new Piece(new Square(lane, dice.between(0, 999))));
    }
    return race;
  }

  /** Each square has a worth of its own, and those in some lanes are worth far more. */
  double evaluate() {
    long sum = 0;
    for (Piece piece : pieces) {
      Square square = piece.square;
      long worth = square.distance * (square.lane * 700L + 1) + square.distance * 7919L % 499;
      sum += ownerOf(piece) == Player.MAX ? worth : -worth;
    }
    return sum;
  }

  private static Player ownerOf(Piece piece) {
    return piece.square.lane % 2 == 0 ? Player.MAX : Player.MIN;
  }

  @Override
  public List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (Piece piece : pieces) {
      if (ownerOf(piece) == player) {
        moves.add(new Move(piece, 1));
        moves.add(new Move(piece, 2));
      }
    }
    return moves;
  }

  @Override
  public void play(Move move) {
    advance(move.piece, move.steps);
  }

  @Override
  public void undo(Move move) {
    advance(move.piece, -move.steps);
  }

  private void advance(Piece piece, int steps) {
    Judge.require(pieces.contains(piece), "a piece belongs to another board");
    piece.square = new Square(piece.square.lane, piece.square.distance + steps);
    player = player.opponent();
  }

  @Override
  public Race copy() {
    Race copy = new Race();
    pieces.forEach(piece -> copy.pieces.add(new Piece(piece.square)));
    copy.player = player;
    return copy;
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public Outcome outcome() {
    return Outcome.undecided();
  }
}
