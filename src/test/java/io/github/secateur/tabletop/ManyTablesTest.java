package io.github.secateur.tabletop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.Searcher;
import io.github.secateur.games.tabletop.Card;
import io.github.secateur.games.tabletop.Hearts;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ManyTablesTest {
  /** The searches are short to save time, so the heap is far smaller than the promised 256 MB. */
  @Test
  void aThousandOpenTablesFitASmallHeap() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx6m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                home(Hearts.class) + File.pathSeparator + home(Table.class),
                Table.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .isEqualToIgnoringNewLines("1000 moved");
  }

  record Table(Hearts game, Searcher<Hearts, Card> searcher) {
    Table(int seed) {
      this(new Hearts(new Random(seed)), TabletopSearch.<Hearts, Card>builder().build());
      game.play(searcher.search(game, Limits.playouts(100)).move().orElseThrow());
    }

    public static void main(String[] arguments) {
      List<Table> tables = IntStream.range(0, 1000).parallel().mapToObj(Table::new).toList();
      System.out.println(
          tables.stream().filter(t -> t.game.moves().size() == 12).count() + " moved");
    }
  }

  private static Path home(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
