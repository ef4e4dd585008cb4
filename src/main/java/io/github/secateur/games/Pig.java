package io.github.secateur.games;

import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.learned.Inputs;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Pig: a {@link Node} with chance. The mover rolls, and may go on rolling or hold. A bust loses the
 * points of the turn, holding banks them, and either ends the turn. Whoever reaches the goal wins.
 *
 * <p>A value runs from -1 to 1: MAX's chance of winning is (1 + value) / 2. Busts can go on for
 * ever, so a search needs a limit.
 *
 * @param rules the die and the goal
 * @param turn whose turn it is, MAX or MIN, even while the die is in the air
 * @param own that player's banked points
 * @param other the other player's
 * @param atStake the points of this turn
 * @param rolling whether the die is in the air
 */
public record Pig(Rules rules, Player turn, int own, int other, int atStake, boolean rolling)
    implements Node<Pig, Pig.Move> {
  private static final Range VALUES = new Range(-1, 1);
  private static final List<Move> FIRST_ROLL = List.of(Move.ROLL);
  private static final List<Move> CHOICE = List.of(Move.ROLL, Move.HOLD);

  /**
   * A fair die with one face that busts, and one for each number from {@code lowest} to {@code
   * highest} (at most 100), and the points that win (at most 900).
   */
  public record Rules(int lowest, int highest, int goal) {
    /** An ordinary die, on which 1 busts, to 100 points. */
    public static final Rules STANDARD = new Rules(2, 6, 100);

    /** Piglet: a coin, on which heads is a point, to 2 points. */
    public static final Rules PIGLET = new Rules(1, 1, 2);

    /** Keeps every number within the ten bits that it has in a key. */
    public Rules {
      if (lowest < 1 || lowest > highest || highest > 100) {
        throw new IllegalArgumentException(
            "a die scores from 1 to 100 points, not from " + lowest + " to " + highest);
      }
      if (goal < 1 || goal > 900) {
        throw new IllegalArgumentException("the goal must be from 1 to 900, not " + goal);
      }
    }
  }

  /**
   * A player's choice, or what the die shows.
   *
   * @param points what a face scores: 0 for a bust, and negative for a choice
   */
  public record Move(int points) {
    /** Throws the die. */
    public static final Move ROLL = new Move(-1);

    /** Banks the points at stake. Not allowed before the first roll of a turn. */
    public static final Move HOLD = new Move(-2);

    /** The face that loses the points at stake. */
    public static final Move BUST = new Move(0);

    @Override
    public String toString() {
      return points > 0
          ? String.valueOf(points)
          : points == 0 ? "bust" : equals(ROLL) ? "roll" : "hold";
    }
  }

  /** Refuses points that no game by these rules can have. */
  public Pig {
    if (Math.min(own, Math.min(other, atStake)) < 0
        || Math.max(own, other) >= rules.goal()
        || atStake >= rules.goal() + rules.highest() - own) {
      throw new IllegalArgumentException(
          "a game to %s cannot stand at %s to %s with %s at stake"
              .formatted(rules.goal(), own, other, atStake));
    }
  }

  /** The start of a game, with MAX to roll. */
  public static Pig start(Rules rules) {
    return new Pig(rules, Player.MAX, 0, 0, 0, false);
  }

  @Override
  public Player player() {
    return rolling ? Player.CHANCE : turn;
  }

  @Override
  public Outcome outcome() {
    return own + atStake >= rules.goal() ? Outcome.winFor(turn) : Outcome.undecided();
  }

  @Override
  public List<Move> moves() {
    if (!rolling) {
      return atStake == 0 ? FIRST_ROLL : CHOICE;
    }
    return IntStream.rangeClosed(rules.lowest() - 1, rules.highest())
        .mapToObj(face -> face < rules.lowest() ? Move.BUST : new Move(face))
        .toList();
  }

  @Override
  public Pig play(Move move) {
    if (move.equals(Move.ROLL)) {
      return new Pig(rules, turn, own, other, atStake, true);
    }
    if (move.points() > 0) {
      return new Pig(rules, turn, own, other, atStake + move.points(), false);
    }
    int banked = move.equals(Move.HOLD) ? own + atStake : own;
    return new Pig(rules, turn.opponent(), other, banked, 0, false);
  }

  @Override
  public Range range() {
    return VALUES;
  }

  /** Covers the rules too, so that one searcher can serve games of every size. */
  @Override
  public long key() {
    long key = (turn == Player.MAX ? 0L : 2L) + (rolling ? 1 : 0);
    for (int part :
        new int[] {rules.lowest(), rules.highest(), rules.goal(), own, other, atStake}) {
      key = (key << 10) | part;
    }
    return key;
  }

  @Override
  public int promise(Move move) {
    return move.equals(Move.HOLD) && atStake >= breakEven() ? 1 : 0;
  }

  /**
   * The board as a tuner sees it: the banked points of the mover and the other, and those at stake.
   */
  public Inputs<Pig> grid() {
    return Inputs.grid(1, 3, rules.goal() + 1, Pig::cell);
  }

  private int cell(int row, int column) {
    return Math.min(rules.goal(), column == 0 ? own : column == 1 ? other : atStake);
  }

  /** The lead that the mover can expect, against the luck that is still to come. */
  public double evaluate() {
    double breakEven = breakEven();
    double averageTurn = 0.4 * breakEven;
    double thisTurn = Math.max(atStake, averageTurn + 0.6 * atStake);
    double lead = own + thisTurn - other - averageTurn / 2;
    double luck = breakEven * (2 * rules.goal() - own - atStake - other);
    double forMover = lead / Math.sqrt(lead * lead + luck);
    return turn == Player.MAX ? forMover : -forMover;
  }

  /** The stake at which a roll gains as much as it risks: the sum of the faces, 20 for a die. */
  private int breakEven() {
    return (rules.lowest() + rules.highest()) * (rules.highest() - rules.lowest() + 1) / 2;
  }

  @Override
  public String toString() {
    return "%s has %s and %s at stake, %s has %s"
        .formatted(turn, own, atStake, turn.opponent(), other);
  }
}
