package io.github.secateur.contract;

import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.Result;
import io.github.secateur.contract.RandomGame.Feature;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** A random game, and a run of random questions about it for one searcher that keeps its cache. */
final class Trial {
  /** How large a game is. No question has a minimax tree of more than {@code treeSize} nodes. */
  enum Size {
    TINY(4, 14, 6, 150),
    SMALL(8, 60, 12, 1_500),
    /** Few positions, met again and again with many plies left. */
    DEEP(15, 120, 24, 100_000),
    /** Enough positions to outgrow a table, and enough nodes to learn a move order. */
    LARGE(1_500, 4_000, 16, 1_000_000);

    private final int fewestVertices;
    private final int mostVertices;
    private final int depth;
    private final int treeSize;

    Size(int fewestVertices, int mostVertices, int depth, int treeSize) {
      this.fewestVertices = fewestVertices;
      this.mostVertices = mostVertices;
      this.depth = depth;
      this.treeSize = treeSize;
    }
  }

  record Question(Vertex root, Limits limits, boolean listens) {}

  final Dice dice;
  final Graph graph;
  final Judge judge;
  private final Family family;
  private final long seed;
  private final Size size;
  private final boolean changesWeights;

  Trial(long seed, Size size) {
    this(seed, size, Feature.allBut());
  }

  Trial(long seed, Size size, Set<Feature> features) {
    this(Family.ALPHA_BETA, seed, size, features);
  }

  Trial(Family family, long seed, Size size, Set<Feature> features) {
    this.family = family;
    this.seed = seed;
    this.size = size;
    dice = new Dice(seed);
    graph = RandomGame.of(dice, dice.between(size.fewestVertices, size.mostVertices), features);
    judge = new Judge(graph, family);
    changesWeights = features.contains(Feature.NEW_WEIGHTS) && dice.percent(40);
  }

  /** Judges a randomly built searcher on this many threads. */
  void run(int threads) {
    Settings settings = Settings.random(family, dice, threads);
    run(settings.subject(), settings);
  }

  void run(Subject subject, Object name) {
    run(subject, name, limits -> limits, (question, result) -> {});
  }

  /** Judges each answer, and then hands it to {@code more}. */
  void run(
      Subject subject,
      Object name,
      UnaryOperator<Limits> vary,
      BiConsumer<Question, Result<Integer>> more) {
    List<Question> asked = new ArrayList<>();
    for (int left = dice.between(1, 6); left > 0; left--) {
      Question plain = question();
      Limits limits = vary.apply(plain.limits);
      Question question = new Question(plain.root, limits, plain.listens && limits.deepens());
      asked.add(question);
      try {
        more.accept(question, ask(subject, question));
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(
            "%s%nseed %d, %s, %s, after %s in%n%s".formatted(e, seed, size, name, asked, graph), e);
      }
      if (changesWeights) {
        swapEvaluations();
      }
    }
  }

  private void swapEvaluations() {
    List<Vertex> open = graph.vertices.stream().filter(vertex -> !vertex.outcome.isOver()).toList();
    for (Vertex vertex : open) {
      Vertex other = open.get(dice.between(0, open.size() - 1));
      double evaluation = vertex.evaluation;
      vertex.evaluation = other.evaluation;
      other.evaluation = evaluation;
    }
    judge.oracle.forget();
  }

  /** As {@link #run(int)}, with ties broken by a seed, which must give Minimax's choice too. */
  void runBreakingTies(int threads) {
    Settings settings = Settings.random(family, dice, threads);
    UnaryOperator<Limits> vary =
        limits -> {
          Limits seeded = limits.breakingTies(dice.bits());
          return dice.percent(30) ? seeded.withoutDeepening() : seeded;
        };
    run(settings.subject(), settings, vary, Trial::compareWithMinimax);
  }

  /** As {@link #run(int)}, and holds each answer against {@code Minimax} itself. */
  void runBesideMinimax(int threads) {
    Settings settings = Settings.random(family, dice, threads);
    run(settings.subject(), settings, limits -> limits, Trial::compareWithMinimax);
  }

  private static void compareWithMinimax(Question question, Result<Integer> result) {
    if (result.searched()) {
      Limits limits = Limits.depth(result.depth()).ranking(question.limits.rankedMoves());
      if (question.limits.tieSeed().isPresent()) {
        limits = question.limits.andDepth(result.depth()).andNodes(Long.MAX_VALUE);
      }
      Result<Integer> plain =
          Minimax.forNodes(Vertex::evaluate).build().search(question.root, limits);
      Judge.expect("Minimax's score", plain.score(), result.score());
      Judge.expect("Minimax's ranking", Judge.choices(plain), Judge.choices(result));
    }
  }

  private Result<Integer> ask(Subject subject, Question question) {
    List<Result<Integer>> heard = new ArrayList<>();
    Result<Integer> result =
        subject.search(question.root, question.limits, question.listens ? heard::add : null);
    judge.check(question.root, question.limits, result);
    heard.forEach(step -> judge.checkSoFar(question.root, question.limits, step));
    if (question.listens && family.isExact()) {
      checkEveryDepthHeard(heard, result);
    }
    return result;
  }

  private static void checkEveryDepthHeard(List<Result<Integer>> heard, Result<Integer> result) {
    int depth = heard.isEmpty() ? 0 : heard.get(0).depth();
    Judge.require(depth <= 1, "the listener missed depth 1");
    for (Result<Integer> step : heard) {
      Judge.expect("the next depth heard", depth++, step.depth());
    }
    if (result.searched()) {
      Judge.expect("the last depth heard", result.depth(), depth - 1);
    }
  }

  Question question() {
    int lastRoot = dice.oneOf(0, 3, 3, graph.vertices.size() - 1);
    Vertex root = graph.vertices.get(dice.between(0, lastRoot));
    // Chance and quiescence alone can make a tree too large.
    while (judge.oracle.treeSize(root, 0) > size.treeSize) {
      root = graph.vertices.get(root.id + 1);
    }
    Limits limits = depthFor(root);
    if (dice.percent(25)) {
      limits = dice.percent(50) ? limits.rankingAll() : limits.ranking(dice.between(2, 3));
    }
    // A depth is no bound on what playouts cost.
    if (dice.percent(15) || family == Family.MONTE_CARLO) {
      limits = limits.andNodes(dice.between(0, dice.oneOf(10, 100, size.treeSize / 10)));
    }
    // Where every move is forcing, a selective search goes twice as deep.
    if (family == Family.SELECTIVE && size != Size.TINY && limits.maxNodes().isEmpty()) {
      limits = limits.andNodes(Math.min(20L * size.treeSize, 100_000));
    }
    return new Question(root, limits, dice.percent(25));
  }

  /** A depth, or no limit, at which the tree is of this trial's size. */
  Limits depthFor(Vertex root) {
    Oracle oracle = judge.oracle;
    if (dice.percent(25)
        && judge.alwaysEnds(root)
        && oracle.treeSize(root, Oracle.END) <= size.treeSize) {
      return Limits.none();
    }
    int depth = 0;
    while (depth < size.depth && oracle.treeSize(root, depth + 1) <= size.treeSize) {
      depth++;
    }
    return Limits.depth(dice.between(dice.percent(70) ? Math.max(0, depth - 2) : 0, depth));
  }
}
