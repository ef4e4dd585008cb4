package io.github.secateur.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.secateur.GameState;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.io.Input;
import io.github.secateur.cli.io.Json;
import io.github.secateur.cli.io.Positions;
import io.github.secateur.cli.io.Problems;
import io.github.secateur.cli.io.Streams;
import java.util.function.Function;

/** Answers one position after another. A bad one is reported, and costs the others nothing. */
final class Batch {
  /** What a command found out about one position. */
  interface Answer {
    String text();

    void addTo(ObjectNode json);
  }

  // A tree may fill hundreds of megabytes, which nobody wants back.
  private static final int LONGEST_ECHO = 100_000;

  private final Streams streams;
  private final Positions positions;
  private final boolean json;
  private int status;

  Batch(Streams streams, Positions positions, boolean json) {
    this.streams = streams;
    this.positions = positions;
    this.json = json;
  }

  /** Returns the exit status. */
  <S extends GameState> int run(CliGame<S, ?> game, Function<S, Answer> question) {
    try (Progress progress = Progress.of(streams, positions)) {
      positions.forEach(
          input -> {
            try {
              Answer answer = question.apply(input.parse(game));
              progress.advance(() -> print(input.position(game), answer));
            } catch (IllegalArgumentException | IllegalStateException bad) {
              progress.advance(() -> refuse(input, Problems.describe(bad)));
            }
          });
    }
    return status;
  }

  private void print(String position, Answer answer) {
    if (json) {
      ObjectNode object = jsonFor(position);
      answer.addTo(object);
      streams.out().println(JsonLine.of(object));
    } else {
      String label = position.isEmpty() ? "start" : Input.abbreviate(position);
      streams.out().println(label + ": " + answer.text());
    }
  }

  private static ObjectNode jsonFor(String position) {
    boolean fits = position.length() <= LONGEST_ECHO;
    return Json.object().put("position", fits ? position : Input.abbreviate(position));
  }

  private void refuse(Input input, String problem) {
    status = Problems.BAD_INPUT;
    streams.complain(input.locate(problem));
    if (json) {
      streams.out().println(JsonLine.of(jsonFor(input.text()).put("error", problem)));
    }
  }
}
