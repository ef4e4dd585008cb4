package io.github.secateur.contract;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.contract.Oracle.Choice;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;

/** The contract as code: what any result must be, whatever searched and however it was stopped. */
final class Judge {
  // A tree this small leaves no excuse for a line that stops short.
  private static final int SMALL_TREE = 50;
  private static final int DEEPER_SEARCHES = 4;
  private static final int FIRST_PROOF_DEPTH = 16;

  final Oracle oracle = new Oracle();
  private final int[] longest;
  private final Family family;

  /** A result that breaks the contract. */
  static final class Breach extends AssertionError {
    private static final long serialVersionUID = 1;

    Breach(String message) {
      super(message);
    }
  }

  /** A judge of the exact searchers. */
  Judge(Graph graph) {
    this(graph, Family.ALPHA_BETA);
  }

  Judge(Graph graph, Family family) {
    this.family = family;
    longest = Truths.longestGames(graph);
  }

  /** Checks that a searcher gives the right answer after whatever happened to it. */
  static void requireStillRight(Subject subject, Graph graph) {
    requireStillRight(Family.ALPHA_BETA, subject, graph);
  }

  static void requireStillRight(Family family, Subject subject, Graph graph) {
    graph.spy = Call.Spy.NONE;
    Limits limits = family.about(3);
    new Judge(graph, family).check(graph.first(), limits, subject.search(graph.first(), limits));
  }

  boolean alwaysEnds(Vertex root) {
    return longest[root.id] < Truths.NEVER;
  }

  /** Checks the result of a search that nothing but its limits could stop. */
  void check(Vertex root, Limits limits, Result<Integer> result) {
    int asked = limits.maxDepth().orElse(Oracle.END);
    StopReason reason = result.stopReason();
    if (reason == StopReason.SOLVED || reason == StopReason.DEPTH) {
      // An estimate may end sooner, with a proof that it cannot make exact.
      require(
          result.solved() || result.estimate() || result.depth() == asked,
          "stopped short of its depth");
      if (family.isExact()) {
        checkAnswer(root, asked, limits, result);
      }
    } else {
      boolean timed = limits.maxTime().isPresent() || limits.softTime().isPresent();
      require(
          reason == StopReason.NODES
              ? limits.maxNodes().isPresent() || limits.maxPlayouts().isPresent()
              : reason == StopReason.TIME && timed,
          "nothing called for a stop by " + reason);
    }
    checkSoFar(root, limits, result);
  }

  /** Checks a result against the depth that it claims, as for a listener or after a stop. */
  void checkSoFar(Vertex root, Limits limits, Result<Integer> result) {
    int asked = limits.maxDepth().orElse(Oracle.END);
    int depth = result.depth();
    require(depth <= asked || (result.solved() && !family.isExact()), "went past its depth");
    require(
        root.outcome.isOver() || result.nodes() <= limits.maxNodes().orElse(Long.MAX_VALUE),
        "went past its node limit");
    if (!result.searched() && result.stopReason() != StopReason.DEPTH) {
      expect("the unsearched score", Score.of(0), result.score());
      checkFirstLook(root, result);
      return;
    }
    if (result.estimate()) {
      require(!family.isExact() && !result.solved(), "an estimate where the answer must be exact");
      checkEstimate(root, limits, result);
      return;
    }
    checkAnswer(root, depth, limits, result);
    if (result.solved()) {
      checkSolved(root, limits, result);
    }
    if (depth > 0 && root.graph.shuffler == null) {
      checkLines(root, limits, result);
    }
  }

  /** The moves of an estimate are legal, and every win or loss in it is true. */
  private void checkEstimate(Vertex root, Limits limits, Result<Integer> result) {
    int moves = hasMove(root) ? Math.min(limits.rankedMoves(), root.edges.size()) : 0;
    int ranked = result.depth() == 0 ? Math.min(moves, 1) : moves;
    expect(
        "the moves ranked",
        (long) ranked,
        result.ranking().stream().map(Line::move).distinct().count());
    requireTrue(result.score(), plies -> oracle.value(root, plies));
    for (Line<Integer> line : result.ranking()) {
      requireTrue(line.score(), plies -> oracle.valueOf(root.edge(line.move()), plies));
      Vertex at = root;
      for (int move : root.graph.shuffler == null ? line.moves() : List.of(line.move())) {
        at = at.edge(move).to;
      }
    }
    if (moves > 0) {
      expect("the score of the move", result.score(), result.ranking().get(0).score());
    }
  }

  /** A proof at any depth will do. A hint may claim thousands of plies, which fill a small heap. */
  private void requireTrue(Score claim, IntFunction<Score> truthAtDepth) {
    if (claim.isDecisive()) {
      // The shortest way to win meets no position twice.
      int deepest = Math.min(claim.plies(), longest.length + 1);
      for (int depth = Math.min(FIRST_PROOF_DEPTH, deepest);
          ;
          depth = Math.min(2 * depth, deepest)) {
        Score truth = truthAtDepth.apply(depth);
        if (claim.isWin() ? truth.compareTo(claim) >= 0 : truth.compareTo(claim) <= 0) {
          return;
        }
        require(depth < deepest, "a " + claim + " is claimed, but the truth is " + truth);
      }
    }
  }

  private static void checkFirstLook(Vertex root, Result<Integer> result) {
    expect("the unsearched moves", hasMove(root) ? 1 : 0, result.ranking().size());
    for (int move : result.line()) {
      boolean allRuledOut = root.edges.stream().allMatch(edge -> edge.losesWithin > 0);
      require(root.edge(move).losesWithin <= 0 || allRuledOut, "played a move that is ruled out");
    }
  }

  private void checkLines(Vertex root, Limits limits, Result<Integer> result) {
    int asked = limits.maxDepth().orElse(Oracle.END);
    // A solved search may report a lesser depth than the one at which it found its lines.
    int deepest =
        result.solved() && (asked != Oracle.END || alwaysEnds(root)) ? asked : result.depth();
    boolean whole =
        family.isExact()
            && limits.maxNodes().isEmpty()
            && limits.maxTime().isEmpty()
            && (result.solved() || result.stopReason() == StopReason.DEPTH)
            && oracle.treeSize(root, deepest) <= SMALL_TREE;
    for (Line<Integer> line : result.ranking()) {
      if (!isBestLine(root, result.depth(), line, whole)
          && !isBestLine(root, deepest, line, whole)) {
        throw new Breach(line + " loses the value or stops short");
      }
    }
  }

  private void checkAnswer(Vertex root, int depth, Limits limits, Result<Integer> result) {
    Score score = oracle.value(root, depth);
    expect("the score at depth " + depth, score, result.score());
    List<Choice> expected =
        depth == 0 || !hasMove(root) ? firstMove(root, score) : oracle.ranking(root, depth);
    List<Choice> actual = choices(result);
    List<Choice> best = expected.subList(0, Math.min(limits.rankedMoves(), expected.size()));
    if (family.isExact() && limits.tieSeed().isEmpty() && root.graph.shuffler == null) {
      expect("the ranking at depth " + depth, best, actual);
    } else if (depth > 0) {
      expect("the ranked scores at depth " + depth, scores(best), scores(actual));
      require(expected.containsAll(actual), actual + " are not all among " + expected);
      require(Set.copyOf(actual).size() == actual.size(), "a move is ranked twice");
    }
  }

  private static List<Score> scores(List<Choice> choices) {
    return choices.stream().map(Choice::score).toList();
  }

  private void checkSolved(Vertex root, Limits limits, Result<Integer> result) {
    int last = Math.min(result.depth() + DEEPER_SEARCHES, longest[root.id]);
    for (int depth = result.depth() + 1; depth <= last; depth++) {
      checkAnswer(root, depth, limits, result);
    }
    if (alwaysEnds(root)) {
      checkAnswer(root, Oracle.END, limits, result);
    }
  }

  private boolean isBestLine(Vertex root, int depth, Line<Integer> line, boolean whole) {
    Vertex at = root;
    int left = depth;
    int ply = 0;
    for (int move : line.moves()) {
      if (left == 0 || !hasMove(at)) {
        return false;
      }
      at = at.edge(move).to;
      left = Oracle.below(left);
      if (!Oracle.later(oracle.value(at, left), ++ply).equals(line.score())) {
        return false;
      }
    }
    return !whole || left == 0 || !hasMove(at);
  }

  private static boolean hasMove(Vertex vertex) {
    return !vertex.outcome.isOver() && vertex.player != Player.CHANCE;
  }

  private static List<Choice> firstMove(Vertex root, Score score) {
    return hasMove(root) ? List.of(new Choice(root.edges.get(0).move, score)) : List.of();
  }

  static List<Choice> choices(Result<Integer> result) {
    return result.ranking().stream().map(line -> new Choice(line.move(), line.score())).toList();
  }

  static void expect(String what, Object expected, Object actual) {
    if (!Objects.equals(expected, actual)) {
      throw new Breach(what + " should be " + expected + ", not " + actual);
    }
  }

  static void require(boolean holds, String fault) {
    if (!holds) {
      throw new Breach(fault);
    }
  }
}
