package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.StopReason;
import io.github.secateur.contract.RandomGame.Feature;
import io.github.secateur.contract.Trial.Size;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.tabletop.Card;
import io.github.secateur.games.tabletop.Hearts;
import io.github.secateur.tabletop.TabletopSearch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The same promises over a long run. The soak profile gives it a 64 MB heap. */
@Tag("soak")
class SoakTest {
  // -Dsoak.percent=1 gives a short run, and -Dsoak.seed=N other games.
  private static final int PERCENT = Integer.getInteger("soak.percent", 100);
  private static final long SEED = Long.getLong("soak.seed", 0) << 32;
  private static final List<Family> THREADED =
      List.of(Family.ALPHA_BETA, Family.SELECTIVE, Family.MONTE_CARLO);

  @Test
  void aMillionRandomGamesBringNoDisagreement() {
    LongStream.range(0, 10_000L * PERCENT).parallel().forEach(SoakTest::play);
  }

  private static void play(long game) {
    Dice dice = new Dice(~(SEED + game));
    int draw = dice.between(1, 2000);
    Size size =
        draw == 1 ? Size.LARGE : draw <= 30 ? Size.DEEP : draw <= 700 ? Size.SMALL : Size.TINY;
    Family family = dice.percent(50) ? Family.ALPHA_BETA : dice.pick(Family.values());
    Trial trial =
        new Trial(
            family, SEED + game, family == Family.MINIMAX ? Size.TINY : size, Feature.allBut());
    int threads = dice.percent(draw <= 30 ? 30 : 3) ? dice.between(2, 4) : 1;
    if (threads > 1) {
      trial.graph.spy = Dozing::nowAndThen;
    }
    if (size == Size.TINY && family == Family.ALPHA_BETA) {
      trial.runBesideMinimax(threads);
    } else {
      trial.run(threads);
    }
  }

  @Test
  void sixteenThreadsAgreeWithOne() {
    Census census = new Census();
    for (int game = 0; game < 5 * PERCENT; game++) {
      Size size = game % 10 == 0 ? Size.LARGE : Size.DEEP;
      Trial trial =
          new Trial(THREADED.get(game % THREADED.size()), SEED + game, size, Feature.allBut());
      trial.graph.spy = Dozing::nowAndThen;
      trial.run(16);
    }
    for (String moves : List.of("", "44", "4453")) {
      ConnectFour root = ConnectFour.of(moves);
      Result<Integer> one = AlphaBeta.search(root, 14, ConnectFour::evaluate);
      Result<Integer> many =
          AlphaBeta.forPositions(ConnectFour::evaluate)
              .threads(16)
              .build()
              .search(root, Limits.depth(14));

      assertThat(Judge.choices(many)).isEqualTo(Judge.choices(one));
    }
    census.requireNoNewThread();
  }

  @Test
  void aThousandSearchersOfEveryKindPlayOnAtOnce() {
    List<Family> families =
        Collections.nCopies(250, Family.values()).stream().flatMap(Stream::of).toList();
    List<Searcher<ConnectFour, Integer>> searchers =
        families.stream()
            .map(family -> family.forPositions(ConnectFour::evaluate).build())
            .toList();
    Census census = new Census();
    for (int round = 0; round <= PERCENT / 10; round++) {
      for (int first = 0; first < searchers.size(); first += 20) {
        List<RunningSearch<Integer>> running = new ArrayList<>();
        for (int i = first; i < first + 20; i++) {
          Limits limits = Limits.nodes((i + round) % 49 == 0 ? 400_000 : 8_000);
          running.add(searchers.get(i).start(ConnectFour.of("" + (1 + (i + round) % 7)), limits));
        }
        assertThat(running).allMatch(search -> search.result().join().move().isPresent());
        running.forEach(RunningSearch::stop);
      }
      ConnectFour winInThree = ConnectFour.of("4455");
      assertThat(searchers)
          .extracting(searcher -> searcher.search(winInThree, Limits.nodes(50_000)).score())
          .containsOnly(Score.win(3));
    }
    census.requireNoNewThread();
  }

  @ParameterizedTest
  @EnumSource
  void thousandsOfBrokenOffSearchesLeakNoThreadAndNoMemory(Family family) {
    Searcher<Cursor, Integer> searcher =
        family.forPositions(Cursor::evaluate).threads(3).tableBytes(1 << 20).build();
    Dice dice = new Dice(SEED);
    Census census = new Census();
    IntStream.range(0, 200).forEach(i -> breakOff(family, searcher, dice));
    long before = heapInUse();

    for (int i = 0; i < 50 * PERCENT; i++) {
      breakOff(family, searcher, dice);
      census.requireNoNewThread();
    }

    assertThat(heapInUse() - before).isLessThan(256 << 10);
    Judge.requireStillRight(family, Subject.onPositions(searcher), Graph.endless(false));
  }

  private static void breakOff(Family family, Searcher<Cursor, Integer> searcher, Dice dice) {
    Graph graph = Graph.endless(false);
    Vertex root = graph.first();
    Subject subject = Subject.onPositions(searcher);
    Judge judge = new Judge(graph, family);
    int when = dice.between(1, 1500);
    switch (dice.between(1, 4)) {
      case 1 -> judge.check(root, Limits.nodes(when), subject.search(root, Limits.nodes(when)));
      case 2 -> {
        Tripwire tripwire = new Tripwire(10 * when);
        graph.spy = tripwire;
        assertThatThrownBy(() -> subject.search(root, Limits.depth(80))).isSameAs(tripwire.failure);
      }
      case 3 -> {
        graph.spy = Call.Spy.atPlay(when, Thread.currentThread()::interrupt);
        judge.checkSoFar(
            root, Limits.depth(80), subject.search(root, Limits.depth(80), step -> {}));
        assertThat(Thread.interrupted()).isTrue();
      }
      default -> {
        CompletableFuture<Boolean> due = new CompletableFuture<>();
        graph.spy = Call.Spy.atPlay(when, () -> due.complete(true));
        RunningSearch<Integer> running = searcher.start(new Cursor(root), Limits.none());
        due.join();
        judge.checkSoFar(root, Limits.none(), running.stop());
      }
    }
    Judge.requireStillRight(family, subject, graph);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MINIMAX")
  void aTableTooBigForTheHeapIsRefusedAndTheDefaultOneFits(Family family) {
    long heap = Runtime.getRuntime().maxMemory();
    SearcherBuilder<ConnectFour, Integer> builder = family.forPositions(ConnectFour::evaluate);

    Result<Integer> result =
        builder.build().search(new ConnectFour(), Limits.nodes(200_000L * PERCENT));

    assertThat(result.stopReason()).isEqualTo(StopReason.NODES);
    assertThatIllegalArgumentException()
        .isThrownBy(builder.tableBytes(2 * heap)::build)
        .withMessageContaining("does not fit");
  }

  @Test
  void hundredsOfHandsOfHeartsLeakNoThreadAndNoMemory() {
    Searcher<Hearts, Card> searcher = TabletopSearch.<Hearts, Card>builder().threads(3).build();
    Random random = new Random(SEED);
    Census census = new Census();
    playHearts(searcher, random);
    long before = heapInUse();

    IntStream.range(0, 3 * PERCENT).forEach(hand -> playHearts(searcher, random));

    census.requireNoNewThread();
    assertThat(heapInUse() - before).isLessThan(1 << 20);
  }

  /** Every search is broken off, and the game refuses an illegal move. */
  private static void playHearts(Searcher<Hearts, Card> searcher, Random random) {
    for (Hearts game = new Hearts(random); !game.isOver(); ) {
      Result<Card> result =
          random.nextBoolean()
              ? searcher.search(game, Limits.nodes(random.nextInt(20_000)))
              : searcher.start(game, Limits.none()).stop();
      game.play(result.move().orElseThrow());
    }
  }

  private static long heapInUse() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
