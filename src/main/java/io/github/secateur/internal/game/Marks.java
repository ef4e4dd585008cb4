package io.github.secateur.internal.game;

import io.github.secateur.GameState;
import io.github.secateur.Outcome;
import io.github.secateur.internal.platform.Platform;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What a move or a position can be known by without {@code equals}: a hash of each of its parts.
 * The parts are kept apart because a copy may differ in some of them and still be the same.
 */
final class Marks {
  /** Far enough to reach the coordinates of the square of a move's piece, and one step more. */
  private static final int MOVE_DEPTH = 3;

  /** One more, since a board often wraps the class that holds the pieces. */
  private static final int POSITION_DEPTH = MOVE_DEPTH + 1;

  private static final int TURN = -1;
  private static final int KEY = -2;
  private static final int TEXT = -3;

  /** By the number of the part, with the most trustworthy first. */
  private final Map<Integer, Integer> hashes = new LinkedHashMap<>();

  private Marks() {}

  static Marks ofMove(Object move) {
    Marks marks = new Marks();
    for (int depth = 0; depth <= MOVE_DEPTH; depth++) {
      marks.hashes.put(depth, Platform.CURRENT.fieldHash(move, depth));
    }
    marks.hashes.put(TEXT, textHash(move));
    return marks;
  }

  static Marks ofPosition(GameState state) {
    Marks marks = new Marks();
    Outcome outcome = state.outcome();
    marks.hashes.put(TURN, textHash(outcome.isOver() ? outcome : state.player()));
    marks.hashes.put(KEY, outcome.isOver() ? 0 : Long.hashCode(state.key()));
    marks.hashes.put(TEXT, textHash(state));
    marks.hashes.putAll(Platform.CURRENT.hashesOfParts(state, POSITION_DEPTH));
    return marks;
  }

  Set<Integer> parts() {
    return hashes.keySet();
  }

  boolean agreeIn(int part, Marks other) {
    return Objects.equals(hashes.get(part), other.hashes.get(part));
  }

  boolean agreeWith(Marks other, Set<Integer> ignoredParts) {
    return ignoredParts.containsAll(differencesFrom(other));
  }

  Set<Integer> differencesFrom(Marks other) {
    Set<Integer> differences = new HashSet<>();
    for (Marks marks : new Marks[] {this, other}) {
      for (int part : marks.parts()) {
        if (!agreeIn(part, other)) {
          differences.add(part);
        }
      }
    }
    return differences;
  }

  /** Leaves out the hash codes by which {@link Object#toString} tells equal objects apart. */
  private static int textHash(Object object) {
    String text = String.valueOf(object);
    int hash = 0;
    boolean inIdentity = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      inIdentity = c == '@' || (inIdentity && Character.digit(c, 16) >= 0);
      hash = inIdentity ? hash : 31 * hash + c;
    }
    return hash;
  }
}
