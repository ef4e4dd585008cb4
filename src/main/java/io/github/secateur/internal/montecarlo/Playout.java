package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.SeededRandom;
import java.util.function.DoubleSupplier;

/**
 * Plays a game out from the end of a walk, at random or by {@link Mast}.
 *
 * <p>Most calls to the game are made here, so each game gets a copy of this class. It may have no
 * lambda or nested class.
 */
final class Playout implements DoubleSupplier {
  /** With an evaluator, a playout ends at the first quiet position after this many plies. */
  private static final int PLIES_BEFORE_EVALUATING = 4;

  /** A playout is cut off this many plies from the root. */
  private static final int LONGEST = 50_000;

  /**
   * Playouts that run so long and never end may waste these plies, and half of all that a search
   * has spent. Past that, a playout gives up at twice the length of the longest that has ended.
   */
  private static final int PLIES_TO_WASTE = 4 * LONGEST;

  private final Walk walk;
  private final Position position;
  private final SeededRandom random;
  private final boolean textbook;
  private final boolean evaluates;
  private int longestEnded;
  private long wastedPlies;

  Playout(Walk walk, SeededRandom random, Settings settings) {
    this.walk = walk;
    this.position = walk.position;
    this.random = random;
    this.textbook = settings.textbook();
    this.evaluates = settings.evaluates();
  }

  /** Plays the game out, takes the walk back to the root, and returns the result for MAX. */
  @Override
  public double getAsDouble() {
    Tree tree = walk.tree;
    double result =
        tree.isDecided(walk.node())
            ? tree.scale.ofEnding(tree.lower(walk.node()), walk.ply)
            : playOut(tree.scale);
    walk.playoutLength = walk.ply;
    while (walk.ply > 0) {
      position.undo(walk.played[--walk.ply]);
    }
    return result;
  }

  private double playOut(Scale scale) {
    int longest =
        wastedPlies < PLIES_TO_WASTE + walk.meter.nodes() / 2
            ? LONGEST
            : Math.min(LONGEST, 2 * Math.max(Limits.MAX_PLIES, longestEnded));
    int enough = textbook ? Limits.MAX_PLIES : walk.ply + PLIES_BEFORE_EVALUATING;
    long ending = playOn(evaluates ? enough : longest, longest);
    if (ending == Walk.UNDECIDED && walk.ply < longest) {
      try {
        return scale.ofEvaluation(walk.guard.evaluation(walk.game.evaluator().evaluate(position)));
      } catch (NoEvaluationException cannotTell) {
        ending = playOn(longest, longest);
      }
    }
    if (ending == Walk.UNDECIDED) {
      wastedPlies += longest == LONGEST ? longest : 0;
      return scale.ofCutOff();
    }
    scale.noteEnding(ending);
    longestEnded = Math.max(longestEnded, walk.ply);
    return scale.ofEnding(ending, textbook ? 0 : walk.ply);
  }

  /**
   * Makes moves, and returns the {@link Walk#ending}. Keep it in one piece: the JIT compiler
   * inlines a shorter method into its caller, where this loop runs more slowly.
   *
   * @param enough the ply from which it stops at the first quiet position
   * @param longest the ply at which it stops in any case
   */
  private long playOn(int enough, int longest) {
    MoveList moves = walk.laterMoves;
    while (walk.ply < longest && !position.outcome().isOver()) {
      int side = Walk.sideOf(position.player());
      if (walk.ply >= enough && side != 0 && position.mayStandPat(walk.ply - enough)) {
        break;
      }
      moves.clear();
      position.moves(moves);
      walk.guard.checkMoves(moves.size());
      int index = side == 0 ? roll(moves) : walk.ruleChoice(random);
      if (index < 0) {
        index =
            textbook
                ? random.nextInt(moves.size())
                : walk.tree.mast.choose(walk, moves, side, random);
      }
      // Pass over the moves that the game rules out.
      for (int left = moves.size();
          side != 0 && !textbook && position.losesWithin(moves.get(index)) > 0; ) {
        if (--left == 0) {
          return -side * Scores.WIN;
        }
        index = index + 1 == moves.size() ? 0 : index + 1;
      }
      int move = moves.get(index);
      walk.meter.countNode();
      position.play(move);
      walk.add(move, textbook ? Mast.NO_MOVE : Mast.slot(walk.code(move), side));
    }
    return walk.ending();
  }

  /** The place of a chance move, each as likely as its weight says. */
  private int roll(MoveList moves) {
    walk.guard.rangeForChance();
    int chosen = 0;
    double total = 0;
    for (int i = 0; i < moves.size(); i++) {
      double weight = walk.guard.weight(moves.get(i), total);
      total += weight;
      chosen = random.nextDouble() * total < weight ? i : chosen;
    }
    return chosen;
  }
}
