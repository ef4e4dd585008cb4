package io.github.secateur.games;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Bounds;
import io.github.secateur.GameState;
import io.github.secateur.Player;
import io.github.secateur.Score;

/** Asks a position for its bounds as a search would, and holds each to the true score. */
final class Question implements Bounds {
  private final GameState position;
  private final Score truth;
  private final double points;
  private final int plies;
  private boolean settled;

  private Question(GameState position, Score truth, double points, int plies) {
    this.position = position;
    this.truth = truth;
    this.points = points;
    this.plies = plies;
    position.bounds(this);
  }

  /** Whether the position says if MAX gets at least {@code points}. */
  static boolean settlesPoints(GameState position, Score truth, double points) {
    return new Question(position, truth, points, 0).settled;
  }

  /** Whether the position says if the mover wins within {@code plies}. */
  static boolean settlesWin(GameState position, Score truth, int plies) {
    return new Question(position, truth, Double.NaN, plies).settled;
  }

  @Override
  public double pointsAsked() {
    return points;
  }

  @Override
  public int winAsked(Player player) {
    return player == position.player() ? plies : 0;
  }

  @Override
  public void atLeast(double least) {
    assertThat(truth).as("%s", position).isGreaterThanOrEqualTo(Score.of(least));
    settled |= least >= points;
  }

  @Override
  public void atMost(double most) {
    assertThat(truth).as("%s", position).isLessThanOrEqualTo(Score.of(most));
    settled |= most < points;
  }

  @Override
  public void winsWithin(Player player, int within) {
    assertThat(truth.seenBy(player)).as("%s", position).isGreaterThanOrEqualTo(Score.win(within));
    settled |= player != position.player() || within <= plies;
  }

  @Override
  public void cannotWinBefore(Player player, int before) {
    assertThat(truth.seenBy(player)).as("%s", position).isLessThanOrEqualTo(Score.win(before));
    settled |= player == position.player() && before > plies;
  }

  @Override
  public void endsWithin(int within) {}
}
