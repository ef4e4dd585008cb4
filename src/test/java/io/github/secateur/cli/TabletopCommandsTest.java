package io.github.secateur.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TabletopCommandsTest {
  private static final Pattern CARD = Pattern.compile("\\b(10|[2-9JQKA])[CDSH]\\b");
  // Each card in turn, so that a legal one always comes.
  private static final String EVERY_CARD =
      Stream.of("2 3 4 5 6 7 8 9 10 j q k a".split(" "))
          .flatMap(rank -> Stream.of("c", "d", "s", "h").map(suit -> rank + suit + "\r\n"))
          .collect(Collectors.joining());

  private static Run play(String input, String arguments) {
    return Run.withInput(input, ("play --playouts 5 --seed 1 " + arguments).split(" "));
  }

  private static JsonNode match(String arguments) {
    Run run = Run.of(("match --json " + arguments).split(" "));
    assertThat(run.err()).isEmpty();
    return run.json().get(0);
  }

  private static List<String> cards(String text) {
    return CARD.matcher(text).results().map(MatchResult::group).distinct().toList();
  }

  @ParameterizedTest
  @CsvSource({"hearts --seat 2, 2", "Spades --level best, 0"})
  void aCardGameIsPlayedToItsEnd(String arguments, int seat) {
    Run run = play("3\n" + EVERY_CARD.repeat(16), arguments);

    assertThat(run.status()).isZero();
    assertThat(run.out()).containsPattern("Seat " + seat + ": -?\\d+ \\(you\\)");
    assertThat(cards(run.out())).hasSize(52);
  }

  @Test
  void ludoIsPlayedToItsEnd() {
    String everyStep =
        IntStream.range(0, 57 * 6)
            .mapToObj(step -> step / 6 + "-" + (step / 6 + step % 6 + 1) + "\n")
            .collect(Collectors.joining());

    Run run = play(("\n" + everyStep).repeat(200), "ludo --seats 2 --seat 1");

    assertThat(run.out()).contains("Seat 1 rolls", "The game is over").doesNotContain("Seat 2");
  }

  @Test
  void aPersonSeesNoCardButTheirOwnWhileTheOthersPass() {
    Run run = play("hint\nmoves\n", "hearts --seat 3");

    assertThat(run.out()).contains("Seat 2 plays face down.", "The best moves");
    assertThat(cards(run.out())).hasSize(13);
  }

  @Test
  void aLineOfMovesIsPlayedWholeOrNotAtAll() {
    List<String> hand = cards(play("", "hearts").out());
    String three = String.join(" ", hand.subList(0, 3));

    Run refused = play(hand.get(0) + " XX\n" + three + " " + hand.get(3) + "\n", "hearts");

    assertThat(refused.out()).contains("'XX' is not", "turn ends").doesNotContain("Passed to");
    assertThat(play(three + "\n", "hearts").out()).contains("Passed to");
  }

  @Test
  void aSeedRepeatsAGameWhateverHintsAreAsked() {
    String input = "3\n" + EVERY_CARD.repeat(4);

    assertThat(
            play("hint\n" + input, "spades").out().lines().filter(line -> line.contains("plays")))
        .isNotEmpty()
        .map(line -> line.substring(line.indexOf("Seat")))
        .isEqualTo(
            play(input, "spades")
                .out()
                .lines()
                .filter(line -> line.contains("plays"))
                .map(line -> line.substring(line.indexOf("Seat")))
                .toList());
  }

  @Test
  void theRuleOfThumbBeatsRandomPlayAtHearts() {
    JsonNode result = match("hearts --first rule --second random --games 200");

    assertThat(result.get("deals").asInt()).isEqualTo(50);
    assertThat(result.at("/lead/low").asDouble()).isPositive();
  }

  @Test
  void partnersStayTogetherAndAMatchRepeatsOnAnyThreads() {
    String arguments =
        "spades --playouts 5 --second search,level=easy,rule=false --games 3 --parallel ";
    JsonNode games = match(arguments + 1).get("games");

    assertThat(games).hasSize(4).isEqualTo(match(arguments + 2).get("games"));
    assertThat(games.findValues("seating"))
        .map(String::valueOf)
        .containsOnly("[0,1,0,1]", "[1,0,1,0]");
  }

  @Test
  void theTextGivesPayoffsWithIntervals() {
    assertThat(Run.of("match ludo --seats 3 --first random --games 6".split(" ")).out())
        .startsWith("2 deals: random ")
        .contains(", rule ", "; lead ", "6 games, seed 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "play hearts --seat 4 | the seats are 0 to 3, not 4",
        "play hearts --seats 3 | hearts is for 4 seats, not 3",
        "match ludo --seats 5 | ludo is for 2 to 4 seats, not 5",
        "play spades --depth 3 | --depth",
        "match spades --first alphabeta | 'alphabeta' is not a player",
        "match spades --second rule,time=1s | is not a player",
        "match hearts --games 0 | at least 1 game",
        "search hearts | only play and match take hearts",
        "play herts | play and match also take hearts"
      })
  void badInputIsNamed(String command, String message) {
    Run run = Run.of(command.split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
  }
}
