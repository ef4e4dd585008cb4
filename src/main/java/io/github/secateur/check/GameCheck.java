package io.github.secateur.check;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Position;
import io.github.secateur.tabletop.TabletopGame;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a game breaks the rules that the search relies on, in one line of a test: {@code new
 * GameCheck().verify(start, MyGame::evaluate)}.
 *
 * <p>It tries the first few plies in full, then plays seeded random games. A fault is thrown as an
 * {@link AssertionError} that says what is wrong, the shortest moves found that lead to it, and
 * what to do. It samples, so passing is no proof. What it could not test at all is returned, and
 * printed on standard error. Immutable: {@link #seed} and {@link #effort} each return a new check.
 */
public final class GameCheck {
  private static final int DEFAULT_EFFORT = 20_000;

  private final long seed;
  private final int effort;

  /** A check with seed 0 and an effort of 20,000 moves. */
  public GameCheck() {
    this(0, DEFAULT_EFFORT);
  }

  private GameCheck(long seed, int effort) {
    this.seed = seed;
    this.effort = effort;
  }

  /** This check, with other random games. */
  public GameCheck seed(long seed) {
    return new GameCheck(seed, effort);
  }

  /** This check, examining about this many moves. Time and memory grow in proportion. */
  public GameCheck effort(int moves) {
    if (moves < 1) {
      throw new IllegalArgumentException("The effort must be 1 move or more, not " + moves);
    }
    return new GameCheck(seed, moves);
  }

  /** Checks the game that starts at {@code root}. */
  public <N extends Node<N, M>, M> List<String> verify(N root) {
    return check(GameCursor.of(root), null);
  }

  /** Checks the game that starts at {@code root}, and its evaluator. */
  public <N extends Node<N, M>, M> List<String> verify(N root, Evaluator<N> evaluator) {
    return check(GameCursor.of(root), Objects.requireNonNull(evaluator, "evaluator"));
  }

  /** Checks the game that starts at {@code root}. Moves are played on copies only. */
  public List<String> verify(Position root) {
    return check(GameCursor.of(root), null);
  }

  /** Checks the game that starts at {@code root}, and its evaluator. */
  public <P extends Position> List<String> verify(P root, Evaluator<P> evaluator) {
    return check(GameCursor.of(root), Objects.requireNonNull(evaluator, "evaluator"));
  }

  /** Checks the game that starts at {@code root}. Moves are played on copies only. */
  public <M> List<String> verify(MutableBoard<M> root) {
    return check(GameCursor.of(root), null);
  }

  /** Checks the game that starts at {@code root}, and its evaluator. */
  public <B extends MutableBoard<M>, M> List<String> verify(B root, Evaluator<B> evaluator) {
    return check(GameCursor.of(root), Objects.requireNonNull(evaluator, "evaluator"));
  }

  /**
   * Checks the tabletop game that starts at {@code root}, by its rules alone. They cannot show that
   * all that is hidden is dealt anew, so that is returned as untested.
   */
  public <G extends TabletopGame<G, M>, M> List<String> verify(G root) {
    return checkTabletop(root, null);
  }

  /** Checks a tabletop game, and that its copies keep what is visible and change what is hidden. */
  public <G extends TabletopGame<G, M>, M> List<String> verify(G root, Sight.Of<G> sight) {
    return checkTabletop(root, Objects.requireNonNull(sight, "sight"));
  }

  private <G extends TabletopGame<G, M>, M> List<String> checkTabletop(
      G root, Sight.@Nullable Of<G> sight) {
    Objects.requireNonNull(root, "root");
    return reporting("at the start", () -> new TabletopCheck<>(root, sight, seed).run(effort));
  }

  @SuppressWarnings("unchecked") // The evaluator is only ever given this game's states.
  private <S extends GameState> List<String> check(
      GameCursor<S, ?> root, @Nullable Evaluator<S> evaluator) {
    S state = Objects.requireNonNull(root.state(), "root");
    return reporting(
        "at the start, in " + state.getClass().getName(),
        () -> examine(new Exam(root, (Evaluator<Object>) (Evaluator<?>) evaluator, seed)));
  }

  /** Each round relies on what the rounds before it have checked. */
  private List<String> examine(Exam exam) {
    exam.signatures.checkHints((GameState) exam.start.game().state());
    checkMoves(exam);
    Consumer<Trail> rules = new RuleCheck(exam)::inspect;
    new Explorer(exam, rules.andThen(new KeyCheck(exam)::inspect)).run(effort);
    new Explorer(exam, trail -> new HintCheck(exam, trail).run()).run(effort);
    if (exam.evaluator != null) {
      new SignCheck(exam).run(effort);
    }
    return exam.untested();
  }

  /** An unstable order comes before any other fault, which would blame it on undo or copy. */
  private void checkMoves(Exam exam) {
    Fault ofMoves = faultOf(() -> new MoveCheck(exam).run(effort));
    Fault ofOrder = faultOf(() -> new OrderCheck(exam).run(effort));
    if (ofOrder != null && (ofMoves == null || ofOrder.advice.equals(OrderCheck.ADVICE))) {
      throw ofOrder;
    } else if (ofMoves != null) {
      throw ofMoves;
    }
  }

  private static @Nullable Fault faultOf(Runnable check) {
    try {
      check.run();
      return null;
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      return Fault.of(thrown).at("at the start, which the check's moves have changed");
    }
  }

  private static List<String> reporting(String start, Supplier<List<String>> check) {
    try {
      List<String> untested = check.get();
      // Most callers ignore the result, and would take silence for a pass.
      untested.forEach(test -> System.err.println("GameCheck could not test " + test));
      return untested;
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      Fault fault = Fault.of(thrown).at(start);
      throw new AssertionError(fault.getMessage(), fault.getCause());
    }
  }
}
