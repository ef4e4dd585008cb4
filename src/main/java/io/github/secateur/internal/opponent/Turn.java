package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.internal.run.Engine;
import io.github.secateur.internal.run.Stopped;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * One move of an opponent. All its luck is drawn first, so the search ranks no more moves than it
 * is going to slip past, and without a slip it is the searcher's own.
 */
public final class Turn<M> {
  /** Enough to see a threat. A level that looks so far does so whatever it costs. */
  private static final int PLIES_AT_ANY_COST = 2;

  /** A search that is to slip leaves one part in so many of its limits for the checks. */
  private static final int CHECKS_SHARE = 8;

  private static final int NODES_FOR_ANY_CHECK = 1000;

  private final Root<M> root;
  private final boolean makesPlayouts;

  /** The level's playouts if it makes any, or else its nodes. */
  private final long effort;

  private final int plies;
  private final int slips;
  private final long tieSeed;

  /** The only move, or a random one: what is played with no search. */
  private final @Nullable M unsearched;

  private volatile Limits given = Limits.none();
  private volatile @Nullable Result<M> latest;
  private volatile @Nullable Line<M> lastHope;

  /** Draws from {@code random} here, and never later. */
  public Turn(Root<M> root, Searcher<?, M> searcher, Handicap handicap, Random random) {
    List<M> moves = root.moves();
    this.root = root;
    this.makesPlayouts = searcher instanceof Engine<?, ?> engine && engine.makesPlayouts();
    double allowed = makesPlayouts ? handicap.playouts() : handicap.nodes();
    // TeaVM throws where a JVM would round infinity to the largest long.
    this.effort = allowed < Long.MAX_VALUE ? Math.round(allowed) : Long.MAX_VALUE;
    this.plies = handicap.drawPlies(random);
    this.tieSeed = random.nextLong();
    boolean isBlind = moves.size() == 1 || (plies == 0 && !moves.isEmpty());
    this.unsearched = isBlind ? moves.get(random.nextInt(moves.size())) : null;
    this.slips = isBlind || moves.isEmpty() ? 0 : handicap.drawSlips(random, moves.size());
  }

  /** Thinks on this thread, and returns a result whose move is the one to play. */
  public <S> Result<M> play(Searcher<S, M> searcher, S state, Limits limits) {
    try {
      return decide(searcher.search(state, within(limits), this::hear));
    } catch (Stopped enough) {
      return decide(lastHeard());
    }
  }

  /** Takes the caller's limits, and returns those for the searcher. */
  Limits within(Limits limits) {
    given = Objects.requireNonNull(limits, "limits");
    Limits own = Limits.none().breakingTies(tieSeed);
    own = own.ranking(Math.max(slips + 1, limits.rankedMoves()));
    if (limits.maxDepth().isPresent()) {
      own = own.andDepth(limits.maxDepth().getAsInt());
    }
    if (limits.maxNodes().isPresent()) {
      own = own.andNodes(limits.maxNodes().getAsLong() - nodesForChecks(limits));
    }
    if (limits.maxTime().isPresent()) {
      own = own.andTime(limits.maxTime().get().minus(timeForChecks(limits)));
    }
    if (limits.softTime().isPresent()) {
      own = own.andSoftTime(limits.softTime().get());
    }
    Result<M> soFar = latest;
    long left = Math.max(0, effort - (soFar == null ? 0 : soFar.leaves()));
    if (limits.maxPlayouts().isPresent() || (makesPlayouts && effort < Long.MAX_VALUE)) {
      own = own.andPlayouts(Math.min(limits.maxPlayouts().orElse(left), left));
    }
    return unsearched != null || root.moves().isEmpty() ? own.andNodes(0) : own;
  }

  /**
   * The search's listener, which ends it once it has done enough. A limit on depth would not do: a
   * game need have no evaluation at the level's depth, and then it must look further.
   */
  void hear(Result<M> result) {
    latest = result;
    if (!result.ranking().isEmpty() && !isLost(result)) {
      lastHope = result.ranking().get(0);
    }
    boolean isDeepEnough =
        result.depth() >= plies
            || (result.depth() >= PLIES_AT_ANY_COST && result.nodes() >= effort);
    if (result.score().isDecisive() || (isDeepEnough && !makesPlayouts)) {
      throw new Stopped();
    }
  }

  /** The result of a searcher of the user's own, which lets the listener's exception through. */
  Result<M> lastHeard() {
    return Objects.requireNonNull(latest);
  }

  /** {@code result} with the move to play at the head of its ranking. */
  Result<M> decide(Result<M> result) {
    if (result.ranking().isEmpty()) {
      return result;
    }
    if (unsearched != null) {
      return playing(new Line<>(result.score(), List.of(unsearched)), result);
    }
    if (isLost(result)) {
      return playing(new Line<>(result.score(), List.of(resistance(result))), result);
    }
    return playing(result.ranking().get(slips == 0 ? 0 : placeAfterSlips(result)), result);
  }

  private boolean isLost(Result<M> result) {
    return result.score().seenBy(root.mover()).isLoss();
  }

  private M resistance(Result<M> result) {
    Line<M> shallower = Objects.requireNonNullElse(lastHope, result.ranking().get(0));
    Duration left = given.maxTime().map(time -> time.minus(result.elapsed())).orElse(null);
    long start = System.nanoTime();
    return Resistance.choose(
        root,
        shallower.move(),
        () -> left == null || Duration.ofNanos(System.nanoTime() - start).compareTo(left) < 0);
  }

  private int placeAfterSlips(Result<M> result) {
    if (!result.searched() || result.stopReason() == StopReason.INTERRUPTED) {
      return 0;
    }
    Limits limits = given;
    int checks = slips + 1;
    long nodes = Math.max(NODES_FOR_ANY_CHECK, result.nodes() / checks);
    if (limits.maxNodes().isPresent()) {
      long left = limits.maxNodes().getAsLong() - result.nodes();
      nodes = Math.min(nodes, Math.max(left, nodesForChecks(limits)) / checks);
    }
    Limits each = Limits.depth(Math.max(0, (makesPlayouts ? plies : result.depth()) - 1));
    if (limits.maxTime().isPresent()) {
      Duration left = limits.maxTime().get().minus(result.elapsed());
      Duration kept = timeForChecks(limits);
      each = each.andTime((left.compareTo(kept) > 0 ? left : kept).dividedBy(checks));
    }
    return new Slips<>(root, result, each.andNodes(nodes)).placeUpTo(slips);
  }

  private long nodesForChecks(Limits limits) {
    return slips == 0 ? 0 : limits.maxNodes().orElse(0) / CHECKS_SHARE;
  }

  private Duration timeForChecks(Limits limits) {
    Duration time = limits.maxTime().orElse(Duration.ZERO);
    return slips == 0 ? Duration.ZERO : time.dividedBy(CHECKS_SHARE);
  }

  private static <M> Result<M> playing(Line<M> chosen, Result<M> result) {
    if (chosen.move().equals(result.ranking().get(0).move())) {
      return result;
    }
    List<Line<M>> ranking = new ArrayList<>(result.ranking());
    ranking.removeIf(line -> line.move().equals(chosen.move()));
    ranking.add(0, chosen);
    return new Result<>(
        result.score(),
        ranking,
        result.depth(),
        result.stopReason(),
        true,
        result.nodes(),
        result.leaves(),
        result.elapsed());
  }
}
