package io.github.secateur.arena;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PupilTest {
  @ParameterizedTest
  @CsvSource({"false, -5, 1", "false, 5, 0", "true, -5, 0"})
  void featuresAreNotedOnlyWhereASearchWouldStandPat(boolean forced, int gain, int noted) {
    Trade trade = new Trade(forced, gain, false);
    Features<Trade> features = new Features<Trade>().and(List.of("one"), any -> new double[] {1});
    var blank = new TunedEvaluator<>(features, new Scale(Range.UNBOUNDED, 0), new LeastSquares(1));
    List<Pupil.Note> notes = new ArrayList<>();
    new Pupil<Trade, String>(trade, blank, Limits.depth(1), 1, notes).move(trade, trade.moves());
    assertThat(notes.get(0).features()).hasSize(noted);
  }

  @Test
  void aPositionInTheMiddleOfAnExchangeTeachesNothing() {
    var arena = Arena.of(new Trade(true, 5, false)).openingPlies(0);
    assertThat(Tuner.in(arena).feature("gain", Trade::gain).tune(2).constant()).isZero();
  }

  /** MAX has one move, a capture that ends the game. */
  private record Trade(boolean forced, int gain, boolean done) implements Node<Trade, String> {
    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return done ? Outcome.points(gain) : Outcome.undecided();
    }

    @Override
    public List<String> moves() {
      return List.of("take");
    }

    @Override
    public List<String> noisyMoves(int pliesPastHorizon) {
      return forced ? List.of() : moves();
    }

    @Override
    public boolean mayStandPat(int pliesPastHorizon) {
      return !forced;
    }

    @Override
    public Trade play(String move) {
      return new Trade(forced, gain, true);
    }
  }
}
