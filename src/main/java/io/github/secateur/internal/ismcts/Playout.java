package io.github.secateur.internal.ismcts;

import io.github.secateur.GameException;
import io.github.secateur.PlayoutRule;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.run.SeededRandom;
import io.github.secateur.internal.table.Hashes;
import io.github.secateur.tabletop.TabletopEvaluator;
import io.github.secateur.tabletop.TabletopGame;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays one copy of the game after another, and checks all that the game says on the way. */
final class Playout<G extends TabletopGame<G, M>, M> {
  /** Payoffs are multiplied by this, which loses nothing, so that no sum of them overflows. */
  static final double SCALE = 0x1p-64;

  private static final int LONGEST = 100_000;
  private static final int MOST_ENDLESS = 10;
  private static final int MOVES_NAMED = 100;

  final Root<G, M> root;

  private final @Nullable PlayoutRule<G, M> rule;
  private final @Nullable TabletopEvaluator<G> evaluator;
  private final int movesBeforeEvaluating;
  private final Meter meter;
  private final boolean hidesCards;

  // Apart, so that two playouts with one seed roll the same dice even after their moves differ.
  private final SeededRandom cards = new SeededRandom(0);
  private final SeededRandom dice = new SeededRandom(0);
  private final SeededRandom choices = new SeededRandom(0);

  private final Object[] line = new Object[MOVES_NAMED];
  private G game;
  private long seed;
  private int length;
  private int end;
  private boolean hasLuck;
  private int endless;
  private boolean anyEnded;

  Playout(Root<G, M> root, Knowledge<G, M> knowledge, Meter meter) {
    this.root = root;
    this.rule = knowledge.rule();
    this.evaluator = knowledge.evaluator();
    this.movesBeforeEvaluating = knowledge.movesBeforeEvaluating();
    this.meter = meter;
    this.game = root.view();
    this.hidesCards = root.hidesCards();
  }

  /** Starts from the root, with the cards and the luck of this seed. */
  void begin(long seed, boolean isNewDeal) {
    this.seed = seed;
    cards.setSeed(seed);
    dice.setSeed(seed - 1);
    length = 0;
    end = -1;
    game = root.deal(cards);
    hasLuck = hidesCards;
    if (isNewDeal) {
      root.check(game);
    }
  }

  G game() {
    return game;
  }

  /** The number of moves after which this game was over, or -1 if it was not played so far. */
  int end() {
    return end;
  }

  /** Whether anything has been dealt or rolled in this game. */
  boolean hasLuck() {
    return hasLuck;
  }

  boolean hasRule() {
    return rule != null;
  }

  int seatToMove() {
    int seat = game.seatToMove();
    if (seat < TabletopGame.CHANCE || seat >= root.seats()) {
      throw fault(Root.noSuchSeat(seat, root.seats()));
    }
    return seat;
  }

  List<M> moves(int seat) {
    List<M> moves = game.moves();
    if (moves == null || moves.isEmpty()) {
      throw fault(Root.noMoves(seat));
    }
    return moves;
  }

  M move(List<M> moves, int index, int seat) {
    M move = moves.get(index);
    if (move == null) {
      throw fault("Seat " + seat + " has null among its moves " + moves);
    }
    return move;
  }

  void play(M move) {
    meter.countNode();
    if (length < MOVES_NAMED) {
      line[length] = move;
    }
    length++;
    G next = game.play(move);
    if (next == null) {
      throw fault("play() returned null");
    }
    if (next != game) {
      game = next;
    } else if (length == 1 && next == root.view()) {
      throw fault("copyAsSeenBy() returned the game itself, which play() then changed");
    }
  }

  /** Picks the index of a move of chance, by weight. */
  int roll(List<M> moves) {
    hasLuck = true;
    int count = moves.size();
    double first = weight(moves.get(0));
    for (int i = 1; i < count; i++) {
      if (game.weight(moves.get(i)) != first) {
        return rollUnevenly(moves);
      }
    }
    return dice.nextInt(count);
  }

  private int rollUnevenly(List<M> moves) {
    double total = 0;
    for (M move : moves) {
      total += weight(move);
    }
    double rest = dice.nextDouble() * total;
    for (int i = 0; i < moves.size() - 1; i++) {
      rest -= weight(moves.get(i));
      if (rest < 0) {
        return i;
      }
    }
    return moves.size() - 1;
  }

  private double weight(M move) {
    double weight = game.weight(move);
    if (!(weight > 0 && weight < Double.POSITIVE_INFINITY)) {
      throw fault("The weight of " + move + " is " + weight + ", not positive and finite");
    }
    return weight;
  }

  /** A random index. Like the rule's numbers, it depends only on the seed and the ply. */
  int anyOf(List<M> moves) {
    return (int) (((Hashes.mix(seed + length * Hashes.GOLDEN) >>> 32) * moves.size()) >>> 32);
  }

  /** The index of the rule's move, or -1 if there is no rule or it has no opinion. */
  int advice(List<M> moves) {
    if (rule == null) {
      return -1;
    }
    choices.setSeed(seed + length + 1);
    M move = rule.choose(game, moves, choices);
    int index = move == null ? -1 : moves.indexOf(move);
    if (move != null && index < 0) {
      throw fault(
          ("The playout rule chose " + move + " for seat " + game.seatToMove())
              + (", whose moves are " + moves));
    }
    return index;
  }

  /** Plays to the end or to an evaluation, and fills in the payoffs. False if the game goes on. */
  boolean finish(double[] payoffs) {
    long horizon = evaluator == null ? Long.MAX_VALUE : (long) length + movesBeforeEvaluating;
    while (!game.isOver()) {
      int seat = seatToMove();
      if (length >= horizon && seat != TabletopGame.CHANCE) {
        return score(evaluator, payoffs);
      }
      if (length >= LONGEST) {
        return giveUp();
      }
      List<M> moves = moves(seat);
      play(move(moves, seat == TabletopGame.CHANCE ? roll(moves) : pick(moves), seat));
    }
    end = length;
    return score(null, payoffs);
  }

  private int pick(List<M> moves) {
    if (moves.size() == 1) {
      return 0;
    }
    int advised = advice(moves);
    return advised >= 0 ? advised : anyOf(moves);
  }

  private boolean score(@Nullable TabletopEvaluator<G> estimate, double[] payoffs) {
    for (int seat = 0; seat < payoffs.length; seat++) {
      double payoff = estimate == null ? game.payoff(seat) : estimate.evaluate(game, seat);
      if (!Double.isFinite(payoff)) {
        String what = estimate == null ? "The payoff" : "The evaluation";
        throw fault(what + " of seat " + seat + " is " + payoff + ", not a finite number");
      }
      payoffs[seat] = payoff * SCALE;
    }
    anyEnded = true;
    meter.countEnding();
    return true;
  }

  private boolean giveUp() {
    if (!anyEnded && ++endless == MOST_ENDLESS) {
      throw fault(
          ("No playout ended within " + LONGEST + " moves (give the game an end, or the search an")
              + " evaluator)");
    }
    meter.countEnding();
    return false;
  }

  /** An exception that says {@code what} happened, and where. */
  GameException fault(String what) {
    List<Object> named = Arrays.asList(line).subList(0, Math.min(length, MOVES_NAMED));
    String more = length > MOVES_NAMED ? " and " + (length - MOVES_NAMED) + " more" : "";
    return new GameException(
        what + ", in a copy as seen by seat " + root.seat() + ", after the moves " + named + more);
  }
}
