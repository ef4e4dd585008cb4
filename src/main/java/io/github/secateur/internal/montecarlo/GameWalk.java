package io.github.secateur.internal.montecarlo;

import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.PlayoutRule;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.platform.Platform;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.run.SeededRandom;
import org.jspecify.annotations.Nullable;

/**
 * The playouts, and the other frequent calls to a game.
 *
 * <p>This class is {@linkplain Platform#copyOf copied}, so it may have no lambda or nested class.
 */
final class GameWalk extends Walk {
  private static final int MOST_DRAWS = 12;

  GameWalk(Game<?> game, Meter meter, @Nullable PlayoutRule<Object, Object> rule) {
    super(game, meter, rule);
  }

  @Override
  long ending() {
    Outcome outcome = position.outcome();
    return outcome.isOver() ? valueOf(outcome) : UNDECIDED;
  }

  @Override
  int side() {
    Player player = position.player();
    return player == Player.MAX ? 1 : player == Player.MIN ? -1 : 0;
  }

  @Override
  MoveList moves() {
    if (ply == 0) {
      return rootMoves;
    }
    laterMoves.clear();
    position.moves(laterMoves);
    guard.checkMoves(laterMoves.size());
    return laterMoves;
  }

  @Override
  void play(int move, int slot) {
    meter.countNode();
    if (ply == played.length) {
      lengthen();
    }
    position.play(move);
    played[ply] = move;
    slots[ply++] = slot;
  }

  @Override
  void backUpTo(int plies) {
    try {
      while (ply > plies) {
        position.undo(played[--ply]);
      }
    } finally {
      if (ply > plies) {
        backUpTo(plies); // One undo threw, and the other moves must still be taken back.
      }
    }
  }

  @Override
  long endingAfter(int move) {
    play(move, Mast.NO_MOVE);
    long ending = ending();
    position.undo(played[--ply]);
    return ending;
  }

  @Override
  int promise(int move) {
    return position.promise(move);
  }

  @Override
  int losesWithin(int move) {
    return position.losesWithin(move);
  }

  @Override
  long playOut(SeededRandom random, @Nullable Mast mast, int enough, int longest) {
    while (ply < longest && !position.outcome().isOver()) {
      int side = side();
      if (ply >= enough && side != 0 && position.mayStandPat(ply - enough)) {
        break;
      }
      MoveList moves = moves();
      if (side == 0) {
        play(roll(moves, random), Mast.NO_MOVE);
        continue;
      }
      int index = ruleChoice(moves, random);
      if (mast == null) {
        play(moves.get(index < 0 ? random.nextInt(moves.size()) : index), Mast.NO_MOVE);
        continue;
      }
      index = firstSafe(moves, index < 0 ? favourite(moves, side, random, mast) : index);
      if (index < 0) {
        return -side * Scores.WIN;
      }
      int move = moves.get(index);
      play(move, Mast.slot(code(move), side));
    }
    return ending();
  }

  @Override
  int ruleChoice(MoveList moves, SeededRandom random) {
    Object chosen = rule == null ? null : rule.choose(game.state(), listed, random);
    if (chosen == null) {
      return -1;
    }
    for (int i = 0; i < moves.size(); i++) {
      if (movesAreObjects ? chosen.equals(listed.get(i)) : (Integer) chosen == moves.get(i)) {
        return i;
      }
    }
    throw guard.fault(
        "The playout rule chose " + chosen + ", which is not a legal move,",
        "Return one of the moves that the rule is given, or null.");
  }

  /** Draws moves until one has done well enough so far. Returns the place of the best drawn. */
  private int favourite(MoveList moves, int side, SeededRandom random, Mast mast) {
    long bits = random.nextLong();
    float enough = mast.goodEnough((int) bits);
    int best = (int) (((bits >>> Integer.SIZE) * moves.size()) >>> Integer.SIZE);
    float bestValue = mast.value(Mast.slot(code(moves.get(best)), side));
    for (int draws = Math.min(moves.size(), MOST_DRAWS); bestValue < enough && draws > 1; draws--) {
      int index = random.nextInt(moves.size());
      float value = mast.value(Mast.slot(code(moves.get(index)), side));
      if (value > bestValue) {
        best = index;
        bestValue = value;
      }
    }
    return best;
  }

  /** The first move from {@code start} on, and round again, that the game does not rule out. */
  private int firstSafe(MoveList moves, int start) {
    int index = start;
    while (position.losesWithin(moves.get(index)) > 0) {
      index = index + 1 == moves.size() ? 0 : index + 1;
      if (index == start) {
        return -1;
      }
    }
    return index;
  }
}
