package io.github.secateur.cli;

import io.github.secateur.Line;
import io.github.secateur.cli.catalogue.TabletopEntry;
import io.github.secateur.cli.io.Input;
import io.github.secateur.cli.io.Streams;
import io.github.secateur.tabletop.TabletopGame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One tabletop game at the terminal. The person is shown only what their seat can see. */
final class TabletopSession<G extends TabletopGame<G, M>, M> {
  static final String HELP = "Type a move, or one of: moves, hint, help, quit.";

  private static final Pattern SEPARATOR = Pattern.compile("[\\h,\\uFEFF]+");

  private final TabletopEntry<G, M> entry;
  private final TabletopComputer<G, M> computer;
  private final int person;
  private final Streams streams;

  TabletopSession(
      TabletopEntry<G, M> entry, TabletopComputer<G, M> computer, int person, Streams streams) {
    this.entry = entry;
    this.computer = computer;
    this.person = person;
    this.streams = streams;
  }

  void playFrom(G start) throws IOException {
    G game = start;
    while (!game.isOver()) {
      int seat = game.seatToMove();
      if (seat == TabletopGame.CHANCE) {
        M roll = computer.roll(game);
        say(
            game.isSeenBy(roll, person)
                ? entry.chance().apply(game, roll) + "."
                : "Chance moves unseen.");
        game = game.play(roll);
      } else if (seat != person) {
        M move = computer.move(game);
        say(
            "Seat "
                + seat
                + (game.isSeenBy(move, person) ? " plays " + move + "." : " plays face down."));
        game = game.play(move);
      } else {
        say("\n" + entry.view().apply(game, person) + "\n");
        List<M> moves = ask(game);
        if (moves.isEmpty()) {
          say("The game is left unfinished.");
          return;
        }
        for (M move : moves) {
          game = game.play(move);
        }
      }
    }
    say("\nThe game is over. The payoff is " + entry.payoff() + ".");
    for (int seat = 0; seat < game.seats(); seat++) {
      say(
          String.format(
              Locale.ROOT,
              "  Seat %d: %d%s",
              seat,
              Math.round(game.payoff(seat)),
              seat == person ? " (you)" : ""));
    }
  }

  /** Talks until the person has moved, perhaps more than once. Empty if they leave. */
  private List<M> ask(G game) throws IOException {
    List<M> legal = game.moves();
    String offer = legal.size() == 1 ? "Enter for " + names(legal) : names(legal);
    while (true) {
      streams.out().print("Your move (" + offer + ")> ");
      streams.out().flush();
      String line = streams.in().readLine();
      if (line == null) {
        say("");
        return List.of();
      }
      List<String> words = SEPARATOR.splitAsStream(line).filter(word -> !word.isEmpty()).toList();
      if (words.isEmpty() && legal.size() == 1) {
        return List.copyOf(legal);
      }
      switch (String.join(" ", words).toLowerCase(Locale.ROOT)) {
        case "quit", "exit", "q" -> {
          return List.of();
        }
        case "hint" -> hint(game);
        case "help", "?" -> say(HELP);
        case "moves", "" -> say("You can play " + names(legal) + ".");
        case "undo" -> say("A move cannot be taken back, since you have seen what followed it.");
        default -> {
          List<M> moves = read(game, words);
          if (!moves.isEmpty()) {
            return moves;
          }
        }
      }
    }
  }

  /** The moves of these names. If one cannot be played, it says why and gives none. */
  private List<M> read(G game, List<String> words) {
    G trial = game.copyAsSeenBy(person, new Random(0));
    List<M> moves = new ArrayList<>();
    for (String word : words) {
      String typed = Input.abbreviate(word);
      if (trial.isOver() || trial.seatToMove() != person) {
        say("Your turn ends before '" + typed + "'. Nothing was played.");
        return List.of();
      }
      Optional<M> move =
          trial.moves().stream().filter(each -> each.toString().equalsIgnoreCase(word)).findFirst();
      if (move.isEmpty()) {
        say("'" + typed + "' is not a legal move. Nothing was played.");
        return List.of();
      }
      moves.add(move.get());
      trial = trial.play(move.get());
    }
    return moves;
  }

  private void hint(G game) {
    say("The best moves in order, with rough estimates of the payoff (" + entry.payoff() + "):");
    for (Line<M> line : computer.hint(game)) {
      String mean = String.format(Locale.ROOT, "%.2f", line.score().value());
      say(
          String.format(Locale.ROOT, "  %-5s %7s", line.move(), line.visits() == 0 ? "" : mean)
              .stripTrailing());
    }
  }

  private String names(List<M> moves) {
    return moves.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }

  private void say(String text) {
    streams.out().println(text);
  }
}
