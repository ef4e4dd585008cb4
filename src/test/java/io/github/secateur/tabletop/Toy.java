package io.github.secateur.tabletop;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A game whose state is its moves and a secret number, with rules that a test overrides. */
record Toy(Rules rules, List<Integer> line, int secret) implements TabletopGame<Toy, Integer> {
  /** By default the seats take turns to pick one of so many numbers, and nobody gets anything. */
  static class Rules {
    final int seats;
    final int plies;
    final List<Integer> choices;

    Rules(int seats, int plies, int choices) {
      this.seats = seats;
      this.plies = plies;
      this.choices = IntStream.range(0, choices).boxed().toList();
    }

    int seatToMove(Toy game) {
      return game.line.size() % seats;
    }

    boolean isOver(Toy game) {
      return game.line.size() == plies;
    }

    boolean standsStill(Toy game) {
      return false;
    }

    List<Integer> moves(Toy game) {
      return choices;
    }

    double payoff(Toy game, int seat) {
      return 0;
    }

    double weight(int move) {
      return 1;
    }

    boolean isFaceDown() {
      return false;
    }

    int redeal(Random random) {
      return 0;
    }

    Toy start() {
      return new Toy(this, List.of(), 0);
    }
  }

  int move(int ply) {
    return line.get(ply);
  }

  @Override
  public int seats() {
    return rules.seats;
  }

  @Override
  public int seatToMove() {
    return rules.seatToMove(this);
  }

  @Override
  public boolean isOver() {
    return rules.isOver(this);
  }

  @Override
  public List<Integer> moves() {
    return rules.moves(this);
  }

  @Override
  public Toy play(Integer move) {
    List<Integer> longer = new ArrayList<>(line);
    if (!rules.standsStill(this)) {
      longer.add(move);
    }
    return new Toy(rules, longer, secret);
  }

  @Override
  public double payoff(int seat) {
    return rules.payoff(this, seat);
  }

  @Override
  public double weight(Integer move) {
    return rules.weight(move);
  }

  @Override
  public boolean isSeenBy(Integer move, int seat) {
    return !rules.isFaceDown() || seat == seatToMove();
  }

  @Override
  public Toy copyAsSeenBy(int seat, Random random) {
    return new Toy(rules, line, rules.redeal(random));
  }
}
