package io.github.secateur.internal.game;

import io.github.secateur.Bounds;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A position drawn by hand, whose hints a test sets one by one. A move is a child's place. */
public final class Sketch implements Node<Sketch, Integer> {
  /** The moves played from here, in order. */
  public final List<Integer> played = new ArrayList<>();

  /** The plies past the horizon at which noisy moves were asked for. */
  public final List<Integer> askedForNoise = new ArrayList<>();

  /** The plies past the horizon at which forced replies were asked for. */
  public final List<Integer> askedForReplies = new ArrayList<>();

  public double value;
  public long key = NO_KEY;
  public Range range = Range.UNBOUNDED;
  public Consumer<Bounds> bounds = unknown -> {};
  public boolean standsPat = true;
  public List<Integer> forcedReplies = List.of();
  public Optional<Sketch> afterSkipping = Optional.empty();
  public Runnable onEvaluation = () -> {};

  // Of the move that leads here.
  public int promise;
  public int losesWithin;
  public double weight = 1;
  public boolean isForcing;

  private final Player player;
  private final List<Sketch> children;
  private Outcome outcome = Outcome.undecided();

  private Sketch(Player player, List<Sketch> children) {
    this.player = player;
    this.children = children;
  }

  public static Sketch of(Player player, Sketch... children) {
    return new Sketch(player, List.of(children));
  }

  public static Sketch ending(Outcome outcome) {
    return of(Player.MAX).with(it -> it.outcome = outcome);
  }

  /** An undecided position with this evaluation. */
  public static Sketch worth(double value) {
    return of(Player.MIN, ending(Outcome.draw())).with(it -> it.value = value);
  }

  /** What follows a move of MAX's at the root: only moves, up to a draw at ply {@code last}. */
  public static Sketch lane(int last, IntToDoubleFunction valueAtPly) {
    Sketch next = ending(Outcome.draw());
    for (int ply = last - 1; ply > 0; ply--) {
      next = of(ply % 2 == 0 ? Player.MAX : Player.MIN, next);
      next.value = valueAtPly.applyAsDouble(ply);
    }
    return next;
  }

  public Sketch with(Consumer<Sketch> change) {
    change.accept(this);
    return this;
  }

  public Game<Integer> game() {
    return new Game<Integer>(GameKind.NODE.cursor(this, Sketch::evaluate));
  }

  public double evaluate() {
    onEvaluation.run();
    return value;
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public List<Integer> moves() {
    return IntStream.range(0, children.size()).boxed().toList();
  }

  @Override
  public Sketch play(Integer move) {
    played.add(move);
    return children.get(move);
  }

  @Override
  public Optional<Sketch> afterSkippedTurn() {
    return afterSkipping;
  }

  @Override
  public long key() {
    return key;
  }

  @Override
  public Range range() {
    return range;
  }

  @Override
  public void bounds(Bounds known) {
    bounds.accept(known);
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return standsPat;
  }

  @Override
  public List<Integer> noisyMoves(int pliesPastHorizon) {
    askedForNoise.add(pliesPastHorizon);
    return List.of();
  }

  @Override
  public List<Integer> forcedReplies(int pliesPastHorizon) {
    askedForReplies.add(pliesPastHorizon);
    return forcedReplies;
  }

  @Override
  public int promise(Integer move) {
    return children.get(move).promise;
  }

  @Override
  public int losesWithin(Integer move) {
    return children.get(move).losesWithin;
  }

  @Override
  public double weight(Integer move) {
    return children.get(move).weight;
  }

  @Override
  public boolean isForcing(Integer move) {
    return children.get(move).isForcing;
  }

  @Override
  public String toString() {
    return player + " at " + value;
  }
}
