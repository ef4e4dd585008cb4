package io.github.secateur.contract;

import io.github.secateur.Bounds;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import java.util.Arrays;
import java.util.List;

/**
 * Plays a {@link Graph} with make and undo. It fails the test unless each undo matches its play.
 */
final class Cursor implements Position {
  /** No random game has this move. */
  private static final int SKIP = 1_234_567;

  private Vertex at;
  private Vertex[] parents = {};
  private int[] played = {};
  private int ply;

  Cursor(Vertex start) {
    at = start;
  }

  /** Whether every move has been undone. */
  boolean isRestored() {
    return ply == 0;
  }

  double evaluate() {
    return at.evaluate();
  }

  @Override
  public void play(int move) {
    descendTo(at.after(move), move);
  }

  private void descendTo(Vertex next, int move) {
    if (ply == played.length) {
      parents = Arrays.copyOf(parents, 2 * ply + 1);
      played = Arrays.copyOf(played, 2 * ply + 1);
    }
    parents[ply] = at;
    played[ply++] = move;
    at = next;
  }

  @Override
  public void undo(int move) {
    if (ply == 0 || played[ply - 1] != move) {
      throw new AssertionError("Move " + move + " was not the last one played, at " + at);
    }
    at = parents[--ply];
    at.answer(Call.UNDO, true);
  }

  @Override
  public void moves(MoveList moves) {
    at.answer(Call.MOVES, !at.outcome.isOver() && moves.size() == 0);
    List<Vertex.Edge> edges = at.listed();
    for (int i = 0; i < edges.size(); i++) {
      moves.add(edges.get(i).move);
    }
  }

  @Override
  public void noisyMoves(MoveList moves, int pliesPastHorizon) {
    at.answer(Call.NOISY_MOVES, pliesPastHorizon >= 0 && moves.size() == 0);
    for (int i = 0; i < at.edges.size(); i++) {
      if (pliesPastHorizon < at.edges.get(i).noisyFor) {
        moves.add(at.edges.get(i).move);
      }
    }
  }

  @Override
  public void forcedReplies(MoveList moves, int pliesPastHorizon) {
    at.forcedReplies(pliesPastHorizon).forEach(moves::add);
  }

  @Override
  public boolean isForcing(int move) {
    return at.edge(move).isForcing;
  }

  @Override
  public boolean trySkipTurn() {
    if (at.afterSkip != null) {
      descendTo(at.afterSkip, SKIP);
      return true;
    }
    return false;
  }

  @Override
  public void undoSkipTurn() {
    undo(SKIP);
  }

  @Override
  public Cursor copy() {
    at.answer(Call.COPY, true);
    return new Cursor(at);
  }

  @Override
  public Player player() {
    return at.player();
  }

  @Override
  public Outcome outcome() {
    return at.outcome();
  }

  @Override
  public long key() {
    return at.key();
  }

  @Override
  public void bounds(Bounds bounds) {
    at.bounds(bounds);
  }

  @Override
  public Range range() {
    return at.range();
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return at.mayStandPat(pliesPastHorizon);
  }

  @Override
  public int promise(int move) {
    return at.ask(Call.PROMISE, move).promise;
  }

  @Override
  public int losesWithin(int move) {
    return at.ask(Call.LOSES_WITHIN, move).losesWithin;
  }

  @Override
  public double weight(int move) {
    return at.ask(Call.WEIGHT, move).weight;
  }

  @Override
  public String toString() {
    return at.toString();
  }
}
