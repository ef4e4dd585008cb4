package io.github.secateur.bench;

import static io.github.secateur.bench.Contender.AFTER_OTHER_GAMES;
import static io.github.secateur.bench.Contender.AIMA;
import static io.github.secateur.bench.Contender.BARE_NODE;
import static io.github.secateur.bench.Contender.BOARD;
import static io.github.secateur.bench.Contender.EDAX;
import static io.github.secateur.bench.Contender.GAMES_CORE;
import static io.github.secateur.bench.Contender.HINTED_NODE;
import static io.github.secateur.bench.Contender.KEYED_NODE;
import static io.github.secateur.bench.Contender.LOOP;
import static io.github.secateur.bench.Contender.MINIMAX4J;
import static io.github.secateur.bench.Contender.MINIMAX_RS;
import static io.github.secateur.bench.Contender.MINIMAX_RS_SORTED;
import static io.github.secateur.bench.Contender.MINIMAX_RS_UCT;
import static io.github.secateur.bench.Contender.MONTE_CARLO;
import static io.github.secateur.bench.Contender.MONTE_CARLO_ON_TWO;
import static io.github.secateur.bench.Contender.PONS;
import static io.github.secateur.bench.Contender.POSITION;
import static io.github.secateur.bench.Contender.STEININGER;
import static io.github.secateur.bench.Contender.TWO_THREADS;
import static io.github.secateur.bench.Contender.UCT;
import static io.github.secateur.bench.Table.count;
import static io.github.secateur.bench.Table.figure;
import static io.github.secateur.bench.Table.time;

import io.github.secateur.bench.Lab.Measurement;
import io.github.secateur.bench.Table.Row;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.util.Statistics;

/** The timed tables: who is compared with whom, and on what. */
final class Tables {
  private Tables() {}

  static Table peers() {
    return new Table(
        "peers",
        "Against the peers",
        List.of("Work", "Peer", "Its time", "Our time", "Share of its time"),
        List.of(
            versus("edax", Work.FFO_40_44, EDAX),
            versus("steininger", Work.L2_R2, STEININGER),
            versus("pons", Work.L2_R2, PONS),
            versus("sorted-rust-12", Work.DEPTH_12, MINIMAX_RS_SORTED),
            versus("sorted-rust-14", Work.DEPTH_14, MINIMAX_RS_SORTED),
            versus("rust", Work.DEPTH_14, MINIMAX_RS),
            versus("games-core", Work.DEPTH_14, GAMES_CORE),
            versus("minimax4j", Work.DEPTH_10, MINIMAX4J),
            versus("aima", Work.DEPTH_10, AIMA)));
  }

  private static Row versus(String name, Work work, Contender peer) {
    return new Row(
        name,
        lab -> {
          double theirs = lab.measure(peer, work).millis();
          double ours = lab.measure(POSITION, work).millis();
          return List.of(work.title, peer.title, time(theirs), time(ours), figure(ours / theirs));
        });
  }

  static Table threads() {
    return new Table(
        "threads",
        "Two threads",
        List.of("Work", "One thread", "Two threads", "Times as fast"),
        List.of(
            threads("threads-othello", Work.FFO_40_44),
            threads("threads-solve", Work.OPENING),
            threads("threads-depth", Work.DEPTH_22),
            threads("threads-chess", Work.CHESS_8)));
  }

  private static Row threads(String name, Work work) {
    return new Row(
        name,
        lab -> {
          double one = lab.measure(POSITION, work).millis();
          double two = lab.measure(TWO_THREADS, work).millis();
          return List.of(work.title, time(one), time(two), figure(one / two));
        });
  }

  static Table playouts() {
    return new Table(
        "playouts",
        "Playouts of Connect Four from the start",
        List.of("Searcher", "Playouts", "A second"),
        List.of(
            playouts("playouts-rust", MINIMAX_RS_UCT),
            playouts("playouts-uct", UCT),
            playouts("playouts-default", MONTE_CARLO),
            playouts("playouts-threads", MONTE_CARLO_ON_TWO)));
  }

  private static Row playouts(String name, Contender contender) {
    return new Row(
        name,
        lab -> {
          Measurement run = lab.measure(contender, Work.PLAYOUTS);
          return List.of(
              contender.title,
              count(run.nodes()),
              figure(run.nodes() / run.millis() / 1000) + " million");
        });
  }

  static Table ladder() {
    return new Table(
        "ladder",
        "What each step buys",
        List.of("Work", "Searched as", "Time", "Nodes", "Bytes allocated"),
        List.of(
            step("ladder-loop", Work.DEPTH_12, LOOP),
            step("ladder-bare", Work.DEPTH_12, BARE_NODE),
            step("ladder-key", Work.DEPTH_12, KEYED_NODE),
            step("ladder-hints", Work.DEPTH_12, HINTED_NODE),
            step("ladder-position", Work.DEPTH_12, POSITION),
            step("ladder-shared-jvm", Work.DEPTH_12, AFTER_OTHER_GAMES)));
  }

  private static Row step(String name, Work work, Contender contender) {
    return new Row(
        name,
        lab -> {
          Measurement run = lab.measure(contender, work);
          return List.of(
              work.title,
              contender.title,
              time(run.millis()),
              count(run.nodes()),
              count(run.bytes()));
        });
  }

  static Table overhead() {
    return new Table(
        "overhead",
        "What convenience costs",
        List.of("Work", "Searched as", "Time", "Against", "Its time", "Times as long"),
        List.of(ownMoves()));
  }

  private static Row ownMoves() {
    return new Row(
        "draughts",
        lab -> {
          double board = lab.measure(BOARD, Work.DRAUGHTS).millis();
          double ints = lab.measure(POSITION, Work.DRAUGHTS).millis();
          return List.of(
              Work.DRAUGHTS.title,
              BOARD.title,
              time(board),
              "a `Position` with `int` moves",
              time(ints),
              figure(board / ints));
        });
  }

  static Table clock() {
    List<Row> rows = new ArrayList<>();
    int limit = ClockBenchmark.LIMIT_MILLIS;
    for (int cost : List.of(0, 20)) {
      rows.add(lateness("limit", "A limit of " + limit + " ms", limit, cost));
      rows.add(lateness("stop", "`stop()`", 0, cost));
    }
    return new Table(
        "clock",
        "How late the answer comes",
        List.of("Ended by", "Evaluation", "Median", "95th percentile", "Worst"),
        rows);
  }

  private static Row lateness(String method, String title, int due, int cost) {
    return new Row(
        method + "-" + cost,
        lab -> {
          Statistics millis = lab.clock(method, cost);
          return List.of(
              title,
              cost + " ms",
              time(millis.getPercentile(50) - due),
              time(millis.getPercentile(95) - due),
              time(millis.getMax() - due));
        });
  }
}
