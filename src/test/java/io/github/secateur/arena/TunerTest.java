package io.github.secateur.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.games.Pig;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TunerTest {
  /**
   * For twelve plies the mover takes a coin or a gem, or drops one. A gem is worth three coins, and
   * best play adds as much to one side as to the other, so the right weights are known.
   */
  private record Loot(int coins, int gems, int ply, boolean byPoints, Range range)
      implements Node<Loot, Integer> {
    @Override
    public Player player() {
      return ply % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      int lead = coins + 3 * gems;
      if (ply < 12) {
        return Outcome.undecided();
      }
      return byPoints || lead == 0
          ? Outcome.points(lead)
          : Outcome.winFor(lead > 0 ? Player.MAX : Player.MIN);
    }

    @Override
    public List<Integer> moves() {
      return List.of(-3, -1, 1, 3);
    }

    @Override
    public Loot play(Integer worth) {
      int gain = player() == Player.MAX ? worth : -worth;
      return new Loot(coins + gain % 3, gems + gain / 3, ply + 1, byPoints, range);
    }
  }

  private static final Loot POINTS = new Loot(0, 0, 0, true, Range.UNBOUNDED);
  private static final Loot SAMPLE = new Loot(2, -1, 4, true, Range.UNBOUNDED);

  private static Tuner<Loot> tuner(Arena<Loot, Integer> arena) {
    return Tuner.in(arena.openingPlies(4))
        .feature("coins", Loot::coins)
        .feature("gems", Loot::gems)
        .feature("turn", loot -> loot.player() == Player.MAX ? 1 : -1);
  }

  @Test
  void inAGameOfPointsTheWeightsPredictThePoints() {
    var weights = tuner(Arena.of(POINTS)).tune(300).weights();

    assertThat(weights).containsOnlyKeys("coins", "gems", "turn");
    assertThat(weights.get("coins")).isCloseTo(1, withinPercentage(10));
    assertThat(weights.get("gems")).isCloseTo(3, withinPercentage(10));
  }

  @Test
  void fromWinsAloneItLearnsWhatIsWorthMore() {
    var weights = tuner(Arena.of(new Loot(0, 0, 0, false, Range.UNBOUNDED))).tune(400).weights();

    assertThat(weights.get("coins")).isPositive();
    assertThat(weights.get("gems") / weights.get("coins")).isBetween(2.3, 3.7);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-60, -1e-6, 1e6, 1e60})
  void aFeaturesScaleAndOffsetMakeNoDifference(double unit) {
    TunedEvaluator<Loot> tuned =
        Tuner.in(Arena.of(POINTS))
            .feature("coins", loot -> 1e9 + loot.coins())
            .feature("gems", loot -> unit * loot.gems())
            .tune(200);

    assertThat(tuned.weights().get("gems") * unit).isCloseTo(2.8, within(0.5));
    assertThat(tuned.evaluate(POINTS)).isCloseTo(0, within(2.0));
  }

  @Test
  void aConstantFeatureGetsNoWeightAndDuplicatesShareOne() {
    var weights =
        tuner(Arena.of(POINTS))
            .features(List.of("seven", "zero", "again"), loot -> new double[] {7, 0, loot.gems()})
            .tune(200)
            .weights();

    assertThat(weights).containsEntry("seven", 0.0).containsEntry("zero", 0.0);
    assertThat(weights.get("gems")).isCloseTo(weights.get("again"), withinPercentage(0.1));
    assertThat(weights.get("gems")).isCloseTo(1.5, within(0.1));
  }

  @Test
  void theSameSeedGivesTheSameWeightsOnAnyNumberOfThreads() {
    String alone = tuner(Arena.of(POINTS).seed(3)).tune(60).toString();

    assertThat(tuner(Arena.of(POINTS).seed(3).parallel(3)).tune(60)).hasToString(alone);
    assertThat(tuner(Arena.of(POINTS).seed(4)).tune(60).toString()).isNotEqualTo(alone);
  }

  @Test
  void thePrintedCodeCompilesAndGivesTheSameBits(@TempDir Path folder) throws Exception {
    List<String> names = new ArrayList<>(List.of("coins", "my gems", "my-gems", "long", "2nd"));
    IntStream.range(names.size(), 2000).forEach(i -> names.add("f[" + i + "]"));
    Function<Loot, double[]> values =
        loot -> {
          double[] all = new double[names.size()];
          for (int i = 0; i < all.length; i += i < 5 ? 1 : 97) {
            all[i] = loot.coins() + 0.1 * (i % 7) * loot.gems();
          }
          return all;
        };
    var arena = Arena.of(new Loot(0, 0, 0, true, new Range(-40, 200)));
    TunedEvaluator<Loot> tuned = Tuner.in(arena).features(names, values).tune(10);
    Path source = folder.resolve("Pasted.java");
    Files.writeString(
        source,
        """
        public class Pasted {
          public static double of(double[] f) {
            double coins = f[0], my_gems = f[1], my_gems_ = f[2], long_ = f[3], _2nd = f[4];
            return %s;
          }
        }
        """
            .formatted(tuned));
    Path library = Path.of(Node.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String[] options = {"-proc:none", "-cp", library.toString(), source.toString()};

    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options)).isZero();
    URL[] classes = {folder.toUri().toURL()};
    try (var loader = new URLClassLoader(classes, Node.class.getClassLoader())) {
      var pasted = loader.loadClass("Pasted").getMethod("of", double[].class);
      assertThat(pasted.invoke(null, values.apply(SAMPLE))).isEqualTo(tuned.evaluate(SAMPLE));
    }
  }

  @Test
  void aRareFeatureThatMeansNothingGetsLittleWeight() {
    List<String> flags = IntStream.range(0, 200).mapToObj(i -> "flag" + i).toList();
    var weights =
        tuner(Arena.of(new Loot(0, 0, 0, false, Range.UNBOUNDED)))
            .features(
                flags,
                loot -> {
                  double[] values = new double[flags.size()];
                  values[Math.floorMod(41 * loot.coins() + 13 * loot.gems() + loot.ply(), 200)] = 1;
                  return values;
                })
            .tune(200)
            .weights();

    assertThat(flags).allMatch(flag -> Math.abs(weights.get(flag)) < weights.get("gems"));
  }

  @Test
  void itStartsByImitatingANamedEvaluatorAndPlaysAgainstIt() {
    var tuned = tuner(Arena.of(POINTS)).from(loot -> loot.coins() + 3 * loot.gems()).tune(20);

    assertThat(tuned.weights().get("gems")).isCloseTo(3, withinPercentage(10));
    assertThat(tuned.againstBaseline().orElseThrow().score()).isEqualTo(0.5);
    assertThat(tuner(Arena.of(POINTS)).tune(20).againstBaseline()).isEmpty();
  }

  @Test
  void aFewMoreGamesLeaveLoadedWeightsMuchAsTheyWere() {
    var first = tuner(Arena.of(POINTS)).tune(300);
    var second = tuner(Arena.of(POINTS)).from(first).tune(2);

    assertThat(second.weights().get("gems"))
        .isCloseTo(first.weights().get("gems"), withinPercentage(2));
  }

  @Test
  void thereMayBeAtMostTwoThousandFeatures() {
    List<String> names = IntStream.range(0, 1998).mapToObj(i -> "f" + i).toList();

    assertThatThrownBy(() -> tuner(Arena.of(POINTS)).features(names, loot -> new double[0]))
        .hasMessageContaining("at most 2000 features");
  }

  @Test
  void evaluationsStayInTheGamesRange() {
    Range lopsided = new Range(-40, 200);
    TunedEvaluator<Loot> tuned = tuner(Arena.of(new Loot(0, 0, 0, true, lopsided))).tune(300);

    assertThat(tuned.evaluate(SAMPLE)).isCloseTo(-1, within(2.0));
    assertThat(tuned.evaluate(new Loot(0, 9999, 0, true, lopsided))).isEqualTo(200);
    assertThat(tuned.toString()).startsWith("Math.min(200.0, Math.max(-40.0, 80.0 + 120.0 * ");
  }

  @Test
  void itLearnsAGameOfDice() {
    Arena<Pig, Pig.Move> arena = Arena.of(Pig.start(new Pig.Rules(2, 6, 40)));
    TunedEvaluator<Pig> tuned =
        Tuner.in(arena)
            .limits(Limits.depth(1))
            .features(
                List.of("turn", "lead", "atStake"),
                pig -> {
                  int side = pig.turn() == Player.MAX ? 1 : -1;
                  return new double[] {
                    side, side * (pig.own() - pig.other()), side * pig.atStake()
                  };
                })
            .tune(400);
    var player = Contestant.of("tuned", AlphaBeta.forNodes(tuned), Limits.depth(1));

    assertThat(arena.play(player, Contestant.random(), 300).elo().low()).isPositive();
  }

  @Test
  void aStopOrAnInterruptReturnsTheBestSoFar() {
    List<Tuner.Progress<Loot>> rounds = new ArrayList<>();
    AtomicInteger movesLeft = new AtomicInteger(10_000);
    var stopped =
        tuner(Arena.of(POINTS).stopWhen(() -> movesLeft.decrementAndGet() < 0))
            .listener(rounds::add)
            .tune(Duration.ofDays(1_000_000));

    assertThat(rounds).hasSizeGreaterThan(3).extracting(Tuner.Progress::games).isSorted();
    assertThat(stopped).isSameAs(rounds.get(rounds.size() - 1).best());
    assertThat(stopped.weights().get("gems")).isGreaterThan(2);

    var interrupted =
        tuner(Arena.of(POINTS))
            .listener(progress -> Thread.currentThread().interrupt())
            .tune(Integer.MAX_VALUE);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(interrupted).hasToString(rounds.get(0).best().toString());
  }

  @Test
  void withNoTimeEveryWeightIsZero() {
    assertThat(tuner(Arena.of(POINTS)).tune(Duration.ZERO).weights().values()).containsOnly(0.0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, -1e200})
  void aFeatureThatIsNoUsableNumberIsNamedWithItsPosition(double bad) {
    var tuner = tuner(Arena.of(POINTS)).feature("ratio", loot -> loot.gems() == 2 ? bad : 0);

    assertThatThrownBy(() -> tuner.tune(100))
        .isInstanceOf(MatchException.class)
        .hasMessageContainingAll("The feature 'ratio' is " + bad, "gems=2");
  }

  @Test
  void featuresThatDoNotMatchTheirNamesAreRefused() {
    Tuner<Loot> tuner = tuner(Arena.of(POINTS));

    assertThatThrownBy(() -> tuner.feature("gems", Loot::ply))
        .hasMessage("Two features are named 'gems'");
    assertThatThrownBy(() -> tuner.features(List.of("a", "b"), loot -> new double[3]).tune(2))
        .hasMessageContaining("The features [a, b] have 3 values");
    assertThatThrownBy(() -> Tuner.in(Arena.of(POINTS)).tune(2)).hasMessageContaining("feature");
  }

  @Test
  void aGameThatIsCutOffTeachesWhatItsLastSearchFoundAndNotADraw() {
    var arena = Arena.of(new Loot(5, 0, 10, true, Range.UNBOUNDED)).openingPlies(0).maxPlies(1);
    assertThat(Tuner.in(arena).feature("coins", Loot::coins).tune(4).constant())
        .isCloseTo(Math.tanh(5), within(1e-3));
  }

  @Test
  void withNoGamesThePrintedCodeAddsZeros() {
    assertThat(Tuner.in(Arena.of(POINTS)).feature("gems", Loot::gems).tune(0))
        .hasToString("0.0\n    + 0.0 * gems");
  }
}
