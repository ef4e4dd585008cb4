package io.github.secateur;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A reusable list of {@code int} moves, for a {@link Position} to fill. It grows as needed. */
public final class MoveList {
  private int[] moves = new int[8];
  private int size;

  /** Makes an empty list. */
  public MoveList() {}

  /** The legal moves of {@code position} in a new list: none if the game is over. */
  public static MoveList of(Position position) {
    MoveList moves = new MoveList();
    if (!position.outcome().isOver()) {
      position.moves(moves);
    }
    return moves;
  }

  /** Appends a move. */
  public void add(int move) {
    if (size == moves.length) {
      moves = Arrays.copyOf(moves, 2 * size);
    }
    moves[size++] = move;
  }

  /** Appends the first {@code count} of these moves at once, which is quicker for a long list. */
  public void addAll(int[] more, int count) {
    if (count < 0 || count > more.length) {
      throw new IndexOutOfBoundsException("Cannot add " + count + " moves of " + more.length);
    }
    if (count > moves.length - size) {
      moves = Arrays.copyOf(moves, Math.max(2 * size, size + count));
    }
    System.arraycopy(more, 0, moves, size, count);
    size += count;
  }

  /** The move at {@code index}, counting from 0. */
  public int get(int index) {
    if (index >= size) {
      throw new IndexOutOfBoundsException("No move " + index + " in a list of " + size);
    }
    return moves[index];
  }

  /** The number of moves. */
  public int size() {
    return size;
  }

  /** Empties the list. */
  public void clear() {
    size = 0;
  }

  /** The moves as they are now, in an unmodifiable list. */
  public List<Integer> toList() {
    List<Integer> list = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      list.add(moves[i]);
    }
    return Collections.unmodifiableList(list);
  }

  @Override
  public String toString() {
    return toList().toString();
  }
}
