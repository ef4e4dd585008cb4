package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.PlayoutRule;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameGuard;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.table.Hashes;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** One thread's line of play from the root, on the game and through the tree. */
final class Walk {
  /** What {@link #ending} gives while the game goes on: none of the {@link Scores}. */
  static final long UNDECIDED = Long.MIN_VALUE;

  /** What {@link #find} gives in place of a move. It lies outside the range of an int. */
  static final long NOT_FOUND = Long.MIN_VALUE;

  final Game<?> game;
  final Position position;
  final Meter meter;
  final GameGuard guard;
  final Tree tree;

  /** The nodes of the line by ply, as far as it lies in the tree. */
  final int[] path = new int[Limits.MAX_PLIES + 1];

  /** The moves of the line, and their slots in the {@link Mast}. */
  int[] played = new int[Limits.MAX_PLIES];

  int[] slots = new int[Limits.MAX_PLIES];
  int ply;

  /** The ply at which the last playout ended. Its slots stay after it is taken back. */
  int playoutLength;

  /** Where the moves of any position but the root are listed. */
  final MoveList laterMoves = new MoveList();

  private final MoveList rootMoves = new MoveList();
  private final boolean movesAreObjects;
  private final @Nullable PlayoutRule<Object, Object> rule;

  /** The moves that were last listed at this ply, in the game's own form. */
  private final List<Object> ownMoves =
      new AbstractList<>() {
        @Override
        public Object get(int index) {
          return game.userMove(ply, listed().get(index));
        }

        @Override
        public int size() {
          return listed().size();
        }
      };

  @SuppressWarnings("unchecked") // The builder ties the rule's types to the game's.
  Walk(Game<?> game, Meter meter, Tree tree, @Nullable PlayoutRule<?, ?> rule) {
    this.game = game;
    this.position = game.position();
    this.meter = meter;
    this.guard = new GameGuard(game, this::userMoves, () -> {});
    this.tree = tree;
    this.movesAreObjects = game.moveIdentityMask() != -1;
    this.rule = (PlayoutRule<Object, Object>) rule;
    path[0] = Tree.ROOT;
    game.listRootMoves(rootMoves);
  }

  /** The node at the end of the line. */
  int node() {
    return path[ply];
  }

  /** Who moves: 1 for MAX, -1 for MIN, 0 for chance. */
  int side() {
    return sideOf(position.player());
  }

  static int sideOf(Player player) {
    return player == Player.MAX ? 1 : player == Player.MIN ? -1 : 0;
  }

  /** The value of a game that is over, or {@link #UNDECIDED}. */
  long ending() {
    Outcome outcome = position.outcome();
    if (!outcome.isOver()) {
      return UNDECIDED;
    }
    if (outcome.isWinFor(Player.MAX)) {
      return Scores.WIN;
    }
    return outcome.isWinFor(Player.MIN) ? -Scores.WIN : Scores.of(guard.points(outcome));
  }

  /** Tells this position from others, but for its mirror images. It is 0 if there is no key. */
  long identity() {
    long key = position.key();
    return key == Position.NO_KEY ? 0 : Hashes.derive(key, side());
  }

  /** Lists the moves. The list holds until the next call. */
  MoveList moves() {
    if (ply > 0) {
      laterMoves.clear();
      position.moves(laterMoves);
      guard.checkMoves(laterMoves.size());
    }
    return listed();
  }

  private MoveList listed() {
    return ply == 0 ? rootMoves : laterMoves;
  }

  /** Tells a listed move from the others, and is the same for that move in any position. */
  int code(int move) {
    return movesAreObjects ? game.moveHash(ply, move) : move;
  }

  /** The place of the move that the playout rule picks among those just listed, or -1. */
  int ruleChoice(Random random) {
    Object chosen = rule == null ? null : rule.choose(game.state(), ownMoves, random);
    if (chosen == null) {
      return -1;
    }
    MoveList moves = listed();
    for (int i = 0; i < moves.size(); i++) {
      if (movesAreObjects ? chosen.equals(ownMoves.get(i)) : (Integer) chosen == moves.get(i)) {
        return i;
      }
    }
    throw guard.fault(
        "The playout rule chose " + chosen + ", which is not a legal move,",
        "Return one of the moves that the rule is given, or null.");
  }

  /** Counts a node, and plays a move that was listed here. */
  void play(int move, int slot) {
    meter.countNode();
    position.play(move);
    add(move, slot);
  }

  /** Lengthens the line by a move that has just been played on the position. */
  void add(int move, int slot) {
    if (ply == played.length) {
      played = Arrays.copyOf(played, 2 * ply);
      slots = Arrays.copyOf(slots, 2 * ply);
    }
    played[ply] = move;
    slots[ply++] = slot;
  }

  /** Takes moves back until the line is this long. */
  void retreatTo(int plies) {
    try {
      while (ply > plies) {
        position.undo(played[--ply]);
      }
    } finally {
      if (ply > plies) {
        retreatTo(plies); // One undo threw, and the other moves must still be taken back.
      }
    }
  }

  /**
   * Goes down to a child. If the game's moves no longer match the children, drops those instead.
   */
  boolean descend(int child) {
    if (child == Tree.NONE) {
      return false;
    }
    int node = node();
    long move = find(node, child);
    if (move == NOT_FOUND) {
      tree.collapse(node);
      return false;
    }
    play((int) move, tree.slot(node, child));
    path[ply] = child;
    return true;
  }

  /** The move from this position's node to one of its children, or {@link #NOT_FOUND}. */
  long find(int node, int child) {
    if (!movesAreObjects && tree.isConfirmed(node)) {
      return tree.code(child); // A Position's move is its own code, so one listing is enough.
    }
    MoveList moves = moves();
    if (ply == 0 || hasSameMoves(node, moves)) {
      tree.confirm(node);
      return moves.get(child - tree.firstChild(node));
    }
    // The moves have come in another order this time.
    long found = NOT_FOUND;
    int matches = 0;
    for (int i = 0; i < moves.size(); i++) {
      if (code(moves.get(i)) == tree.code(child)) {
        found = moves.get(i);
        matches++;
      }
    }
    return matches == 1 && moves.size() == tree.children(node) ? found : NOT_FOUND;
  }

  /** Whether these moves are the node's children, in the same order. */
  boolean hasSameMoves(int node, MoveList moves) {
    boolean isSame = moves.size() == tree.children(node);
    for (int i = 0, first = tree.firstChild(node); isSame && i < moves.size(); i++) {
      isSame = code(moves.get(i)) == tree.code(first + i);
    }
    return isSame;
  }

  private List<?> userMoves() {
    List<Object> moves = new ArrayList<>();
    for (int i = 0; i < ply; i++) {
      moves.add(game.userMove(i, played[i]));
    }
    return moves;
  }
}
