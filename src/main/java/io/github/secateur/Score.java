package io.github.secateur;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What a position is worth to MAX: a number, or a proven win or loss in so many plies.
 *
 * <p>Scores are ordered as MAX prefers them. A win beats every number, infinity included; a sooner
 * win beats a later one, and a later loss a sooner one. -0.0 equals 0.0.
 */
public final class Score implements Comparable<Score> {
  private final int winner; // 1 for MAX, -1 for MIN, 0 for a number
  private final int plies;
  private final double value;
  private final double winChance; // NaN if unknown

  private Score(int winner, int plies, double value, double winChance) {
    if (plies < 0) {
      throw new IllegalArgumentException("A win or a loss cannot be " + plies + " plies away");
    }
    this.winner = winner;
    this.plies = plies;
    this.value = value;
    this.winChance = winChance;
  }

  /** An evaluation, or the points of a finished game. Anything but NaN. */
  public static Score of(double value) {
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("A score cannot be NaN");
    }
    return new Score(0, 0, value + 0.0, Double.NaN); // Adding zero turns -0.0 into 0.0.
  }

  /** MAX wins in this many plies, whatever MIN does. A ply is one move by one player. */
  public static Score win(int plies) {
    return new Score(1, plies, Double.POSITIVE_INFINITY, 1);
  }

  /** MAX loses in this many plies, whatever MAX does. */
  public static Score loss(int plies) {
    return new Score(-1, plies, Double.NEGATIVE_INFINITY, 0);
  }

  /** Whether this is a proven win for MAX. */
  public boolean isWin() {
    return winner > 0;
  }

  /** Whether this is a proven loss for MAX. */
  public boolean isLoss() {
    return winner < 0;
  }

  /** Whether this is a proven win or loss, and so has {@link #plies}. */
  public boolean isDecisive() {
    return winner != 0;
  }

  /** The number: positive infinity for a win, negative for a loss. */
  public double value() {
    return value;
  }

  /**
   * The plies until the win or the loss.
   *
   * @throws IllegalStateException if this score is a number
   */
  public int plies() {
    if (winner == 0) {
      throw new IllegalStateException("Only a win or a loss has plies, not " + this);
    }
    return plies;
  }

  /**
   * MAX's chance of winning, from 0 to 1, with a draw as half a win. It is known from a proof, from
   * playouts or from a calibrated evaluator, and is otherwise empty. Comparisons ignore it.
   */
  public OptionalDouble winChance() {
    return Double.isNaN(winChance) ? OptionalDouble.empty() : OptionalDouble.of(winChance);
  }

  /** This score with a known {@link #winChance}. A win or a loss stays certain. */
  public Score withWinChance(double chance) {
    if (!(chance >= 0 && chance <= 1)) {
      throw new IllegalArgumentException("A chance must be from 0 to 1, not " + chance);
    }
    return isDecisive() ? this : new Score(0, 0, value, chance);
  }

  /** This score as {@code player} would say it, for display: turned round for MIN. */
  public Score seenBy(Player player) {
    return player == Player.MIN ? new Score(-winner, plies, 0.0 - value, 1 - winChance) : this;
  }

  @Override
  public int compareTo(Score other) {
    if (winner != other.winner) {
      return Integer.compare(winner, other.winner);
    }
    return winner == 0
        ? Double.compare(value, other.value)
        : winner * Integer.compare(other.plies, plies);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Score that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * Double.hashCode(value) + plies;
  }

  /** Such as {@code 3}, {@code -0.25}, {@code Infinity} or {@code win in 5 plies}. */
  @Override
  public String toString() {
    if (winner != 0) {
      return (isWin() ? "win in " : "loss in ") + plies + (plies == 1 ? " ply" : " plies");
    }
    boolean whole = Math.abs(value) < 1e15 && value == Math.rint(value);
    return whole ? Long.toString((long) value) : Double.toString(value);
  }
}
