package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.internal.game.ObjectCursorTest.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The numbers by which a search knows moves that are objects. */
final class MoveCodesTest {
  /** Has a {@code hashCode}, but one that rests on the identity of its box. */
  private record Wrapped(Box box) {}

  private static final class Blank {}

  private record Offer(Supplier<List<Object>> listing) implements Node<Offer, Object> {
    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public List<Object> moves() {
      return listing.get();
    }

    @Override
    public Offer play(Object move) {
      return this;
    }
  }

  @Test
  void movesWhoseHashCodesChangeFromListToListAreSoonKnownByTheirFields() {
    Cursor<Offer, Object> cursor =
        cursor(() -> List.of(new Wrapped(new Box(1)), new Wrapped(new Box(2))));
    for (int list = 0; list < 20; list++) {
      hashes(cursor);
    }

    assertThat(hashes(cursor)).doesNotHaveDuplicates().isEqualTo(hashes(cursor));
  }

  @Test
  void theGameIsSeldomAskedForMovesOnlyToTestTheirHashCodes() {
    AtomicInteger asked = new AtomicInteger();
    Cursor<Offer, Object> cursor =
        cursor(
            () -> {
              asked.incrementAndGet();
              return List.of("A", "B");
            });
    for (int list = 0; list < 100; list++) {
      hashes(cursor);
    }

    assertThat(asked).hasValueBetween(100, 105);
  }

  @Test
  void movesWithNeitherHashCodeNorFieldsAreKnownByTheirPlaces() {
    assertThat(hashes(cursor(() -> List.of(new Blank(), new Blank(), new Blank()))))
        .containsExactly(0, 1, 2);
  }

  @Test
  void aHashCodeOfZeroIsAsGoodAsAnyOther() {
    assertThat(hashes(cursor(() -> List.of(7, 5, 0)))).containsExactly(7, 5, 0);
  }

  @Test
  void movesListedInOnePlaceShareAPathOnlyIfTheirHashCodesAreEqual() {
    // More of them than a byte can tell apart.
    assertThat(IntStream.range(0, 300).mapToObj(move -> firstPathCode(cursor(() -> List.of(move)))))
        .doesNotHaveDuplicates();
  }

  @Test
  void copiesOfOneCursorNeverShareAPathForMovesThatCannotBeToldApart() {
    Cursor<Offer, Object> cursor = cursor(() -> List.of("Aa", "BB"));
    List<Long> codes = new ArrayList<>();
    for (int thread = 0; thread < 4; thread++) {
      Cursor<Offer, Object> copy = cursor.copy();
      codes.addAll(List.of(firstPathCode(copy), firstPathCode(copy)));
    }

    assertThat(codes).doesNotHaveDuplicates();
  }

  private static Cursor<Offer, Object> cursor(Supplier<List<Object>> listing) {
    return GameKind.NODE.cursor(new Offer(listing));
  }

  private static List<Integer> hashes(Cursor<Offer, Object> cursor) {
    return MoveList.of(cursor).toList().stream().map(move -> cursor.moveHash(0, move)).toList();
  }

  private static long firstPathCode(Cursor<Offer, Object> cursor) {
    return cursor.pathCode(0, MoveList.of(cursor).get(0));
  }
}
