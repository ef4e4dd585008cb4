package io.github.secateur.games.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.tabletop.TabletopGame;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LudoTest {
  /** Follows random games with a plain second statement of the rules. */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void keepsItsRules(int seats) {
    Random random = new Random(seats);
    int captures = 0;
    for (int round = 0; round < 5; round++) {
      Ludo game = new Ludo(seats);
      int[][] places = new int[seats][4];
      for (int turn = 0; !game.isOver(); game = game.copyAsSeenBy(0, random)) {
        assertThat(List.of(game.seatToMove(), game.turn()))
            .containsExactly(TabletopGame.CHANCE, turn);
        int pips = 1 + random.nextInt(6);
        game.play(new Ludo.Roll(pips));
        Set<Ludo.Step> legal =
            Arrays.stream(places[turn])
                .filter(from -> from == 0 ? pips == 6 : from + pips <= 57)
                .mapToObj(from -> new Ludo.Step(from, from == 0 ? 1 : from + pips))
                .collect(Collectors.toSet());
        if (!legal.isEmpty()) {
          assertThat(Set.copyOf(game.moves())).isEqualTo(legal);
          Ludo.Step step = (Ludo.Step) game.ruleOfThumb(game.moves(), random);
          game.play(step);
          captures += move(places, turn, step);
        }
        turn = pips == 6 ? turn : (turn + 1) % seats;
      }
      for (int seat = 0; seat < seats; seat++) {
        assertThat(game.payoff(seat))
            .isEqualTo(Arrays.stream(places[seat]).sum() == 4 * 57 ? 1 : 0);
      }
    }
    assertThat(captures).isPositive();
  }

  private static int move(int[][] places, int mover, Ludo.Step step) {
    Arrays.sort(places[mover]);
    places[mover][Arrays.binarySearch(places[mover], step.from())] = step.to();
    int gap = places.length == 2 ? 26 : 13;
    int square = (mover * gap + step.to() - 1) % 52;
    int captures = 0;
    for (int seat = 0; seat < places.length; seat++) {
      for (int i = 0; i < 4 && seat != mover && step.to() <= 51 && square % 13 != 0; i++) {
        int place = places[seat][i];
        if (place >= 1 && place <= 51 && (seat * gap + place - 1) % 52 == square) {
          places[seat][i] = 0;
          captures++;
        }
      }
    }
    return captures;
  }

  @Test
  void showsOtherTokensOnTheSeatsOwnTrack() {
    Ludo game = new Ludo(2).play(new Ludo.Roll(6)).play(new Ludo.Step(0, 1));
    assertThat(game.viewOf(1)).contains("Seat 0: 1 (your 27) 0 0 0", "Seat 0 is to roll");
  }

  @Test
  void refusesWhatIsNotLudo() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Ludo(5));
    assertThatIllegalArgumentException().isThrownBy(() -> new Ludo(2).play(new Ludo.Step(0, 1)));
  }
}
