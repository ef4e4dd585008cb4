package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.games.ConnectFour;
import java.io.File;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What shows only in a JVM that has just started, or has a small heap. */
@Tag("slow")
class FreshJvmTest {
  @Test
  void aTableTooBigForTheHeapIsAClearError() throws Exception {
    assertThat(run("-Xmx16m", Greedy.class))
        .contains("IllegalArgumentException: A table of 100 MB does not fit", "MB heap", "-Xmx");
  }

  static final class Greedy {
    private Greedy() {}

    public static void main(String[] arguments) {
      AlphaBeta.forPositions().tableBytes(100 << 20).build();
    }
  }

  @Test
  void aThousandOpenGamesOnSeveralThreadsFitASmallHeapAndAnswerRightly() throws Exception {
    assertThat(run("-Xmx32m", Crowd.class)).isEqualToIgnoringNewLines("1000 right");
  }

  /** Unless they gave memory back, the caches of these games would fill the heap many times. */
  static final class Crowd {
    private Crowd() {}

    public static void main(String[] arguments) {
      Score right = Minimax.search(ConnectFour.of("43"), 4, ConnectFour::evaluate).score();
      List<Searcher<ConnectFour, Integer>> games =
          IntStream.range(0, 1000).parallel().mapToObj(Crowd::openGame).toList();
      long count =
          games.parallelStream()
              .filter(
                  game -> game.search(ConnectFour.of("43"), Limits.depth(4)).score().equals(right))
              .count();
      System.out.println(count + " right");
    }

    private static Searcher<ConnectFour, Integer> openGame(int number) {
      Family family = number % 10 == 0 ? Family.MINIMAX : Family.ALPHA_BETA;
      Searcher<ConnectFour, Integer> game = family.forPositions(ConnectFour::evaluate).build();
      game.search(
          ConnectFour.of("" + (1 + number % 7)), Limits.nodes(number % 50 == 1 ? 100_000 : 4_000));
      return game;
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MINIMAX")
  void aFirstSearchLoadsFewClassesWhileItsClockRuns(Family family) throws Exception {
    assertThat(Integer.parseInt(run("-Xmx64m", Cold.class, family.name()).strip())).isLessThan(20);
  }

  /** Prints the time of a first search, on a clock that counts the classes loaded. */
  static final class Cold {
    private Cold() {}

    public static void main(String[] arguments) {
      ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
      Family family = Family.valueOf(arguments[0]);
      CallShapesTest.Nim nim = new CallShapesTest.Nim(30, Player.MAX);
      nim.play(nim.moves().get(0)).outcome();
      Result<Integer> result =
          family
              .<CallShapesTest.Nim, Integer>forNodes(CallShapesTest.Nim::stones)
              .clock(classes::getTotalLoadedClassCount)
              .build()
              .start(nim, family.about(4).andTime(Duration.ofDays(1)))
              .result()
              .join();
      System.out.println(result.elapsed().toNanos());
    }
  }

  private static String run(String heap, Class<?> main, String... arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(heap, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp"));
    command.add(home(AlphaBeta.class) + File.pathSeparator + home(main));
    command.add(main.getName());
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    return output;
  }

  private static Path home(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
