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
import io.github.secateur.internal.run.SeededRandom;
import io.github.secateur.internal.table.Hashes;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's line of play from the root. The calls to the game that are made most often are in
 * {@link GameWalk}, of which each game has its own copy.
 */
abstract class Walk {
  /** What {@link #ending} gives while the game goes on: none of the {@link Scores}. */
  static final long UNDECIDED = Long.MIN_VALUE;

  /** What {@link #find} gives in place of a move. It lies outside the range of an int. */
  static final long NOT_FOUND = Long.MIN_VALUE;

  final Game<?> game;
  final Position position;
  final Meter meter;
  final GameGuard guard;
  final boolean movesAreObjects;

  /** The moves of the line, and their slots in the {@link Mast}. */
  int[] played = new int[Limits.MAX_PLIES];

  int[] slots = new int[Limits.MAX_PLIES];
  int ply;

  final MoveList rootMoves = new MoveList();
  final MoveList laterMoves = new MoveList();

  final @Nullable PlayoutRule<Object, Object> rule;

  /** The {@link #moves} that were last listed at this ply, in the game's own form. */
  final List<Object> listed =
      new AbstractList<>() {
        @Override
        public Object get(int index) {
          return game.userMove(ply, (ply == 0 ? rootMoves : laterMoves).get(index));
        }

        @Override
        public int size() {
          return (ply == 0 ? rootMoves : laterMoves).size();
        }
      };

  Walk(Game<?> game, Meter meter, @Nullable PlayoutRule<Object, Object> rule) {
    this.rule = rule;
    this.game = game;
    this.position = game.position();
    this.meter = meter;
    this.guard = new GameGuard(game, this::userMoves, () -> {});
    this.movesAreObjects = game.moveIdentityMask() != -1;
    if (!position.outcome().isOver()) {
      game.listRootMoves(rootMoves);
    }
  }

  @SuppressWarnings("unchecked") // The builder ties the rule's types to the game's.
  static Walk of(Game<?> game, Meter meter, @Nullable PlayoutRule<?, ?> rule) {
    PlayoutRule<Object, Object> own = (PlayoutRule<Object, Object>) rule;
    return game.newHot(GameWalk.class, () -> new GameWalk(game, meter, own), game, meter, own);
  }

  /** The value of a game that is over, or {@link #UNDECIDED}. */
  abstract long ending();

  /** Who moves: 1 for MAX, -1 for MIN, 0 for chance. */
  abstract int side();

  /** Lists the moves. The list holds until the next call. */
  abstract MoveList moves();

  /** Counts a node and plays a move that was listed here. */
  abstract void play(int move, int slot);

  /** Takes moves back until the line is this long. */
  abstract void backUpTo(int plies);

  /** The {@link #ending} after a listed move, which is played and taken back. */
  abstract long endingAfter(int move);

  /** The place of the move that the playout rule picks among those just listed, or -1. */
  abstract int ruleChoice(MoveList moves, SeededRandom random);

  abstract int promise(int move);

  abstract int losesWithin(int move);

  /**
   * Plays on at random, and returns the {@link #ending}.
   *
   * @param mast favours the moves that have done well; with null all are as likely
   * @param enough the ply from which it stops at the first quiet position
   * @param longest the ply at which it stops in any case
   */
  abstract long playOut(SeededRandom random, @Nullable Mast mast, int enough, int longest);

  final void lengthen() {
    played = Arrays.copyOf(played, 2 * ply);
    slots = Arrays.copyOf(slots, 2 * ply);
  }

  /** Plays a move for an answer's sake, which no limit may stop. */
  final void playUncounted(int move) {
    position.play(move);
    played[ply++] = move;
  }

  /** Tells a listed move from the others, and is the same for that move in any position. */
  final int code(int move) {
    return movesAreObjects ? game.moveHash(ply, move) : move;
  }

  /** Tells this position from others, but for its mirror images. It is 0 if there is no key. */
  final long identity() {
    long key = position.key();
    return key == Position.NO_KEY ? 0 : Hashes.derive(key, side());
  }

  /**
   * The move of a block's child, or {@link #NOT_FOUND}. The block must be this position's. A {@link
   * Position}'s move is its own code, so its moves are listed only once in a search.
   */
  final long find(Tree tree, int block, int index) {
    return !movesAreObjects && tree.isConfirmed(block)
        ? tree.code(Tree.child(block, index))
        : findInList(tree, block, index);
  }

  /** As {@link #find}, but always lists the moves, which may come in another order this time. */
  final long findInList(Tree tree, int block, int index) {
    MoveList moves = moves();
    if (ply == 0 || hasSameMoves(moves, tree, block)) {
      tree.confirm(block);
      return moves.get(index);
    }
    int code = tree.code(Tree.child(block, index));
    long found = NOT_FOUND;
    int matches = 0;
    for (int i = 0; i < moves.size(); i++) {
      if (code(moves.get(i)) == code) {
        found = moves.get(i);
        matches++;
      }
    }
    return matches == 1 && moves.size() == tree.children(block) ? found : NOT_FOUND;
  }

  /** Whether these moves are the block's children, in the same order. */
  final boolean hasSameMoves(MoveList moves, Tree tree, int block) {
    boolean isSame = moves.size() == tree.children(block);
    for (int i = 0; isSame && i < moves.size(); i++) {
      isSame = code(moves.get(i)) == tree.code(Tree.child(block, i));
    }
    return isSame;
  }

  final long valueOf(Outcome outcome) {
    if (outcome.isWinFor(Player.MAX)) {
      return Scores.WIN;
    }
    return outcome.isWinFor(Player.MIN) ? -Scores.WIN : Scores.of(guard.points(outcome));
  }

  /** One of a chance node's moves, each as likely as its weight says. */
  final int roll(MoveList moves, SeededRandom random) {
    guard.rangeForChance();
    int chosen = 0;
    double total = 0;
    for (int i = 0; i < moves.size(); i++) {
      double weight = guard.weight(moves.get(i), total);
      total += weight;
      chosen = random.nextDouble() * total < weight ? i : chosen;
    }
    return moves.get(chosen);
  }

  private List<?> userMoves() {
    List<Object> moves = new ArrayList<>();
    for (int i = 0; i < ply; i++) {
      moves.add(game.userMove(i, played[i]));
    }
    return moves;
  }
}
