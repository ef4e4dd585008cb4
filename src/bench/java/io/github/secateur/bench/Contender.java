package io.github.secateur.bench;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MonteCarlo;
import io.github.secateur.Node;
import io.github.secateur.Position;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.bench.peers.Aima;
import io.github.secateur.bench.peers.Edax;
import io.github.secateur.bench.peers.GamesCore;
import io.github.secateur.bench.peers.HandWrittenLoop;
import io.github.secateur.bench.peers.Minimax4j;
import io.github.secateur.bench.peers.MinimaxRs;
import io.github.secateur.bench.peers.NativePlayouts;
import io.github.secateur.bench.peers.NativeSolver;
import io.github.secateur.bench.peers.Search;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.ConnectFourNode;
import io.github.secateur.games.Draughts;
import io.github.secateur.games.PlainNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Who searches: Secateur in one of its settings, or a peer. */
enum Contender {
  POSITION("our `Position`", 0),
  TWO_THREADS("our `Position` on two threads", 0),
  AFTER_OTHER_GAMES("our `Position` after three other games", 0),
  BOARD("a `MutableBoard` with moves of its own type", 0),
  BARE_NODE("a `Node` with no key and no hints", 1),
  KEYED_NODE("a `Node` with a key", 0),
  HINTED_NODE("a `Node` with a key and hints", 0),
  UCT("`MonteCarlo` as plain UCT", 0),
  MONTE_CARLO("`MonteCarlo`", 0),
  MONTE_CARLO_ON_TWO("`MonteCarlo` on two threads", 0),
  LOOP("a hand-written loop", 2),
  EDAX("Edax", 0),
  PONS("Pons' C++ solver", 0),
  STEININGER("Steininger's C++ solver", 0),
  MINIMAX_RS("minimax-rs", 0),
  MINIMAX_RS_SORTED("minimax-rs, moves sorted by our hints", 0),
  MINIMAX_RS_UCT("minimax-rs", 0),
  GAMES_CORE("games-core 0.0.1", 1),
  MINIMAX4J("minimax4j 1.0.0", 1),
  AIMA("aima-core 3.0.0", 1);

  private static final int PLAYOUTS = 1_000_000;

  final String title;

  /** Roughly how many powers of ten slower than the fastest. It sets only the {@link Effort}. */
  final int slowness;

  Contender(String title, int slowness) {
    this.title = title;
    this.slowness = slowness;
  }

  /** Sets up a search of {@code positions}, with a fresh table. */
  Search prepare(Work work, List<String> positions, Inputs inputs) throws IOException {
    String first = positions.get(0);
    Path program = inputs.program(this);
    return switch (this) {
      case POSITION, AFTER_OTHER_GAMES, TWO_THREADS -> of(work.game, work, positions);
      case BOARD -> of(Draughts.of(first), work);
      case BARE_NODE ->
          each(
              List.of(after(PlainNode.start(), first)),
              root -> AlphaBeta.search(root, work.depth, PlainNode::evaluate));
      case KEYED_NODE -> of(after(PlainNode.keyedStart(), first), PlainNode::evaluate, work);
      case HINTED_NODE -> of(after(ConnectFourNode.START, first), ConnectFourNode::evaluate, work);
      case UCT -> playouts(MonteCarlo.<ConnectFour>forPositions().textbook());
      case MONTE_CARLO -> playouts(MonteCarlo.forPositions());
      case MONTE_CARLO_ON_TWO -> playouts(MonteCarlo.<ConnectFour>forPositions().threads(2));
      case MINIMAX_RS_UCT -> new NativePlayouts(program, PLAYOUTS);
      case LOOP -> new HandWrittenLoop(first, work.depth);
      case EDAX -> new Edax(program, positions);
      case PONS, STEININGER -> new NativeSolver(program, positions);
      case MINIMAX_RS -> new MinimaxRs(program, "centre", first, work.depth);
      case MINIMAX_RS_SORTED -> new MinimaxRs(program, "threats", first, work.depth);
      case GAMES_CORE -> new GamesCore(first, work.depth, work.tableBytes());
      case MINIMAX4J -> new Minimax4j(first, work.depth);
      case AIMA -> new Aima(after(ConnectFourNode.START, first), work.depth);
    };
  }

  private <P extends Position> Search of(Work.Game<P> game, Work work, List<String> positions) {
    Searcher<P, Integer> searcher =
        AlphaBeta.forPositions(game.evaluator())
            .threads(this == TWO_THREADS ? 2 : 1)
            .tableBytes(work.tableBytes())
            .build();
    List<P> roots = positions.stream().map(game.reader()).toList();
    return each(roots, root -> searcher.search(root, work.limits()));
  }

  private static <N extends Node<N, Integer>> Search of(N root, Evaluator<N> evaluator, Work work) {
    Searcher<N, Integer> searcher =
        AlphaBeta.<N, Integer>forNodes(evaluator).tableBytes(work.tableBytes()).build();
    return each(List.of(root), node -> searcher.search(node, work.limits()));
  }

  private static Search of(Draughts root, Work work) {
    Searcher<Draughts, Draughts.Move> searcher =
        AlphaBeta.forBoards(Draughts::evaluate).tableBytes(work.tableBytes()).build();
    return each(List.of(root), board -> searcher.search(board, work.limits()));
  }

  private static Search playouts(MonteCarlo.Builder<ConnectFour, Integer> builder) {
    Searcher<ConnectFour, Integer> searcher = builder.build();
    return () ->
        new Search.Answer(
            List.of(), searcher.search(new ConnectFour(), Limits.playouts(PLAYOUTS)).leaves());
  }

  private static <S extends GameState> Search each(List<S> roots, Function<S, Result<?>> search) {
    return () -> {
      List<Score> scores = new ArrayList<>(roots.size());
      long nodes = 0;
      for (S root : roots) {
        Result<?> result = search.apply(root);
        scores.add(result.score().seenBy(root.player()));
        nodes += result.nodes();
      }
      return new Search.Answer(scores, nodes);
    };
  }

  private static <N extends Node<N, Integer>> N after(N start, String columns) {
    N node = start;
    for (int i = 0; i < columns.length(); i++) {
      node = node.play(columns.charAt(i) - '0');
    }
    return node;
  }
}
