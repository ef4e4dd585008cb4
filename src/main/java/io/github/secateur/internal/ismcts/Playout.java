package io.github.secateur.internal.ismcts;

import static io.github.secateur.tabletop.TabletopGame.CHANCE;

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

  private final Root<G, M> root;
  private final Settings<G, M> settings;
  private final Tree tree;
  private final Meter meter;
  private final double[] payoffs;

  // Apart, so that two playouts with one seed roll the same dice even after their moves differ.
  private final SeededRandom cardsAndDice = new SeededRandom(0);
  private final SeededRandom choices = new SeededRandom(0);

  private final Object[] line = new Object[MOVES_NAMED];
  private G game;
  private long seed;
  private int length;
  private int endless;
  private boolean anyEnded;

  Playout(Root<G, M> root, Settings<G, M> settings, Tree tree, Meter meter) {
    this.root = root;
    this.settings = settings;
    this.tree = tree;
    this.meter = meter;
    this.payoffs = new double[root.seats()];
    this.game = root.view();
  }

  /** Goes back to the root, with the cards and the luck of this seed. */
  void deal(long seed) {
    this.seed = seed;
    cardsAndDice.setSeed(seed);
    length = 0;
    game = root.deal(cardsAndDice);
  }

  void checkDeal() {
    root.check(game);
  }

  /** Plays a move of the root, and returns whether that ended the game. */
  boolean endsWith(M move) {
    play(move);
    return game.isOver();
  }

  /** Plays the deal out, from a move of the root. */
  void playOut(M first) {
    // 1. Select moves by the tree, which expands as it is followed.
    boolean isInTree = follow(root.seat(), first);
    while (isInTree && !game.isOver()) {
      int seat = seatToMove();
      isInTree = follow(seat, choose(seat, true));
    }

    // 2. Play on to the end, or to an evaluation, and back that up.
    TabletopEvaluator<G> evaluator = settings.evaluator();
    long horizon =
        evaluator == null ? Long.MAX_VALUE : (long) length + settings.movesBeforeEvaluating();
    while (!game.isOver()) {
      int seat = seatToMove();
      if (length >= horizon && seat != CHANCE) {
        backUp(evaluator);
        return;
      }
      if (length >= LONGEST) {
        giveUp();
        return;
      }
      play(choose(seat, false));
    }
    backUp(null);
  }

  private boolean follow(int seat, M move) {
    boolean isInTree = tree.follow(game, seat, move);
    play(move);
    return isInTree;
  }

  private int seatToMove() {
    int seat = game.seatToMove();
    if (seat < CHANCE || seat >= root.seats()) {
      throw fault(Root.noSuchSeat(seat, root.seats()));
    }
    return seat;
  }

  private M choose(int seat, boolean isInTree) {
    List<M> moves = game.moves();
    if (moves == null || moves.isEmpty()) {
      throw fault(Root.noMoves(seat));
    }
    M move = moves.get(seat == CHANCE ? roll(moves) : pick(seat, moves, isInTree));
    if (move == null) {
      throw fault("Seat " + seat + " has null among its moves " + moves);
    }
    return move;
  }

  private int pick(int seat, List<M> moves, boolean isInTree) {
    if (moves.size() == 1) {
      return 0;
    }
    int advised = advice(moves);
    if (isInTree) {
      return tree.select(seat, moves, advised, anyOf(moves));
    }
    return advised >= 0 ? advised : anyOf(moves);
  }

  /** A random index. Like the rule's numbers, it depends only on the seed and the ply. */
  private int anyOf(List<M> moves) {
    return (int) (((Hashes.mix(seed + length * Hashes.GOLDEN) >>> 32) * moves.size()) >>> 32);
  }

  /** The index of the playout rule's move, or -1 if there is no rule or it has no opinion. */
  int advice(List<M> moves) {
    PlayoutRule<G, M> rule = settings.rule();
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

  /** Picks the index of a move of chance, by weight. */
  private int roll(List<M> moves) {
    double first = weight(moves.get(0));
    double total = first;
    boolean isEven = true;
    for (int i = 1; i < moves.size(); i++) {
      double weight = weight(moves.get(i));
      total += weight;
      isEven &= weight == first;
    }
    if (isEven) { // As with most dice, and quicker.
      return cardsAndDice.nextInt(moves.size());
    }
    double rest = cardsAndDice.nextDouble() * total;
    int index = 0;
    for (int i = 0; i < moves.size() - 1; i++) {
      rest -= game.weight(moves.get(i));
      index += rest >= 0 ? 1 : 0;
    }
    return index;
  }

  private double weight(M move) {
    double weight = game.weight(move);
    if (!(weight > 0 && weight < Double.POSITIVE_INFINITY)) {
      throw fault("The weight of " + move + " is " + weight + ", not positive and finite");
    }
    return weight;
  }

  private void play(M move) {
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

  /** Tells the tree what each seat got: by the {@code evaluator}, or with null by the rules. */
  private void backUp(@Nullable TabletopEvaluator<G> evaluator) {
    for (int seat = 0; seat < payoffs.length; seat++) {
      double payoff = evaluator == null ? game.payoff(seat) : evaluator.evaluate(game, seat);
      if (!Double.isFinite(payoff)) {
        String what = evaluator == null ? "The payoff" : "The evaluation";
        throw fault(what + " of seat " + seat + " is " + payoff + ", not a finite number");
      }
      payoffs[seat] = payoff * SCALE;
    }
    anyEnded = true;
    meter.countEnding();
    tree.backUp(payoffs, evaluator == null ? length : -1);
  }

  private void giveUp() {
    if (!anyEnded && ++endless == MOST_ENDLESS) {
      throw fault(
          ("No playout ended within " + LONGEST + " moves (give the game an end, or the search an")
              + " evaluator)");
    }
    meter.countEnding();
  }

  /** An exception that says {@code what} happened, and where. */
  GameException fault(String what) {
    List<Object> named = Arrays.asList(line).subList(0, Math.min(length, MOVES_NAMED));
    String more = length > MOVES_NAMED ? " and " + (length - MOVES_NAMED) + " more" : "";
    return new GameException(
        what + ", in a copy as seen by seat " + root.seat() + ", after the moves " + named + more);
  }
}
