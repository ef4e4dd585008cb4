package example;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.arena.Arena;
import io.github.secateur.arena.Contestant;
import io.github.secateur.arena.MatchResult;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Plays a match on Spark. A task is a range of game numbers, and the results add up.
 *
 * <p>Run alone, it uses Spark's local mode. On a cluster: {@code spark-submit --class
 * example.SparkMatch --jars secateur-0.2.0.jar spark-match-1.jar GAMES}. With {@code --check} after
 * the number, it plays the match again without Spark, and fails unless every game is the same.
 *
 * <p>Results cross the network with Java serialization or with Kryo. Spark's Kryo cannot write a
 * record, so if your moves are records, register its {@code JavaSerializer} for {@code
 * MatchResult}.
 */
public final class SparkMatch {
  private static final int GAMES_PER_TASK = 50;

  private SparkMatch() {}

  /** Each task builds the match for itself, so only numbers and results cross the network. */
  private static MatchResult<Integer> play(int from, int to) {
    return Arena.of(Domineering.START).seed(1).play(searching(2_000), searching(200), from, to);
  }

  /** A limit on nodes and a table of a fixed size make the same moves on every machine. */
  private static Contestant<Domineering, Integer> searching(int nodes) {
    var searcher = AlphaBeta.forNodes(Domineering::leadInRoom).tableBytes(1 << 18);
    return Contestant.of(nodes + " nodes", searcher, Limits.nodes(nodes));
  }

  private static MatchResult<Integer> playOnSpark(int games) {
    SparkConf conf = new SparkConf().setAppName("match");
    if (!conf.contains("spark.master")) {
      conf.setMaster("local[*]")
          .set("spark.driver.host", "127.0.0.1")
          .set("spark.driver.bindAddress", "127.0.0.1")
          .set("spark.ui.enabled", "false");
    }
    var starts = IntStream.iterate(0, n -> n < games, n -> n + GAMES_PER_TASK).boxed().toList();
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      return spark
          .parallelize(starts, starts.size())
          .map(from -> play(from, Math.min(from + GAMES_PER_TASK, games)))
          .treeReduce(MatchResult::plus);
    }
  }

  /** Takes the number of games, and perhaps {@code --check}. */
  public static void main(String[] args) {
    boolean check = args.length == 2 && args[1].equals("--check");
    if (args.length != (check ? 2 : 1) || !args[0].matches("[1-9][0-9]{0,8}")) {
      System.err.println("Usage: SparkMatch GAMES [--check]");
      System.exit(2);
    }
    int games = Integer.parseInt(args[0]);
    MatchResult<Integer> result = playOnSpark(games);
    System.out.println(result);
    if (check) {
      MatchResult<Integer> alone = play(0, games);
      if (!alone.games().equals(result.games()) || !alone.elo().equals(result.elo())) {
        throw new IllegalStateException("One JVM played other games: " + alone);
      }
      System.out.println("One JVM plays the same " + alone.played() + " games.");
    }
  }
}
