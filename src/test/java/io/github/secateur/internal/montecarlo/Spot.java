package io.github.secateur.internal.montecarlo;

import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A position of a {@link Sketch}. A test may change it between two searches. */
final class Spot {
  final Player player;
  final Outcome outcome;
  final List<Spot> next;

  /** The moves are numbered from this one on. */
  int firstMove;

  // Of the move that leads here.
  int losesWithin;
  double weight = 1;

  private Spot(Player player, Outcome outcome, Spot... next) {
    this.player = player;
    this.outcome = outcome;
    this.next = new ArrayList<>(List.of(next));
  }

  static Spot max(Spot... next) {
    return new Spot(Player.MAX, Outcome.undecided(), next);
  }

  static Spot min(Spot... next) {
    return new Spot(Player.MIN, Outcome.undecided(), next);
  }

  static Spot chance(Spot... next) {
    return new Spot(Player.CHANCE, Outcome.undecided(), next);
  }

  static Spot points(double points) {
    return new Spot(Player.MAX, Outcome.points(points));
  }

  static Spot wonBy(Player winner) {
    return new Spot(Player.MAX, Outcome.winFor(winner));
  }

  /** The players take turns for ever, each time with this many moves. */
  static Spot endless(int moves) {
    Spot first = max();
    Spot second = min();
    first.next.addAll(Collections.nCopies(moves, second));
    second.next.addAll(Collections.nCopies(moves, first));
    return first;
  }

  Spot losingWithin(int plies) {
    losesWithin = plies;
    return this;
  }

  Spot weighing(double weight) {
    this.weight = weight;
    return this;
  }
}
