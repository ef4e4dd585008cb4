package io.github.secateur.cli;

import io.github.secateur.GameState;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.cli.GameReview.Decision;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.io.Input;
import io.github.secateur.cli.io.Streams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** One game at the terminal, from its first board to its review. */
final class Match<S extends GameState, M> {
  static final String HELP = "Type a move, or one of: moves, hint, undo, help, quit.";

  private final CliGame<S, M> game;
  private final Computer<S, M> computer;
  private final Set<Player> people;
  private final Streams streams;
  private final List<Decision<S, M>> decisions = new ArrayList<>();

  Match(CliGame<S, M> game, Computer<S, M> computer, Set<Player> people, Streams streams) {
    this.game = game;
    this.computer = computer;
    this.people = people;
    this.streams = streams;
  }

  void playFrom(S start) throws IOException {
    S state = start;
    while (!state.outcome().isOver()) {
      if (state.player() == Player.CHANCE) {
        state = announce("Chance gives ", state, computer.roll(state));
      } else if (!people.contains(state.player())) {
        state = announce(game.playerName(state.player()) + " plays ", state, computer.move(state));
      } else {
        show(state);
        Optional<S> next = ask(state);
        if (next.isEmpty()) {
          say("The game is left unfinished.");
          return;
        }
        state = next.get();
      }
    }
    show(state);
    say(verdict(state.outcome()));
    streams.out().flush(); // The review takes a while.
    String review = computer.review(decisions);
    if (!review.isEmpty()) {
      say("\n" + review);
    }
  }

  private S announce(String who, S state, M move) {
    say(who + game.moveName(move) + ".");
    return game.after(state, move);
  }

  /** Talks until the position changes. Empty if the person leaves. */
  private Optional<S> ask(S state) throws IOException {
    List<M> moves = game.moves(state);
    String forced = moves.size() == 1 ? " (Enter for " + game.moveNames(moves) + ")" : "";
    while (true) {
      streams.out().print(game.playerName(state.player()) + " to move" + forced + "> ");
      streams.out().flush();
      String line = streams.in().readLine();
      if (line == null) {
        say("");
        return Optional.empty();
      }
      String word = line.replace("\uFEFF", "").strip();
      Optional<M> move =
          word.isEmpty() && moves.size() == 1
              ? Optional.of(moves.get(0))
              : game.parseMove(state, word);
      if (move.isPresent()) {
        decisions.add(new Decision<>(state, move.get()));
        return Optional.of(game.after(state, move.get()));
      }
      switch (word.toLowerCase(Locale.ROOT)) {
        case "quit", "exit", "q" -> {
          return Optional.empty();
        }
        case "undo" -> {
          if (!decisions.isEmpty()) {
            return Optional.of(decisions.remove(decisions.size() - 1).state());
          }
          say("There is no move of yours to take back.");
        }
        case "hint" -> say(computer.hint(state));
        case "help", "?" -> say(HELP);
        case "moves", "" -> say("You can play " + game.moveNames(moves) + ".");
        default ->
            say(
                "'%s' is not a legal move. You can play %s."
                    .formatted(Input.abbreviate(word), game.moveNames(moves)));
      }
    }
  }

  private String verdict(Outcome outcome) {
    if (outcome.value() == 0) {
      return "The game is drawn.";
    }
    Player winner = outcome.value() > 0 ? Player.MAX : Player.MIN;
    String who = people.equals(Set.of(winner)) ? "You win" : game.playerName(winner) + " wins";
    return outcome.winner().isPresent()
        ? who + "."
        : who + " by " + Score.of(Math.abs(outcome.value())) + ".";
  }

  private void show(S state) {
    say("\n" + game.draw(state) + "\n");
  }

  private void say(String text) {
    streams.out().println(text);
  }
}
