package io.github.secateur.cli.uci;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.Selective;
import io.github.secateur.games.chess.Chess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The engine's side of a UCI conversation. Searches run beside it, so it can always listen. */
final class Session implements AutoCloseable {
  private static final Pattern SPACE = Pattern.compile("[\\h\\v\\uFEFF]+");

  private final Replies replies;
  private final Map<Option, Integer> options = new EnumMap<>(Option.class);
  private Duration warmUp;
  private @Nullable Searcher<Root, Integer> searcher;
  private @Nullable Thinking thinking;

  /** Null after a bad {@code position} command: a move for the one before could be illegal. */
  private @Nullable Chess position = Chess.start();

  /** The first {@code isready} may take up to {@code warmUp}, so that play begins at full speed. */
  Session(Consumer<String> out, Duration warmUp) {
    this.replies = new Replies(out);
    this.warmUp = warmUp;
  }

  /** Obeys the first command on the line. Returns false if that is {@code quit}. */
  boolean obey(String line) {
    List<String> words = words(line);
    try {
      for (int i = 0; i < words.size(); i++) {
        if (words.get(i).equals("quit")) {
          return false;
        }
        if (obey(words.get(i), words.subList(i + 1, words.size()))) {
          return true;
        }
      }
      if (!words.isEmpty()) {
        replies.remark("Unknown command: " + words.get(0));
      }
    } catch (IllegalArgumentException refusal) {
      replies.remark(String.valueOf(refusal.getMessage()));
    }
    return true;
  }

  /** Returns false if {@code word} is no command. */
  private boolean obey(String word, List<String> arguments) {
    switch (word) {
      case "uci" -> introduce();
      case "isready" -> getReady();
      case "setoption" -> setOption(arguments);
      case "ucinewgame" -> newGame();
      case "position" -> setPosition(arguments);
      case "go" -> go(Go.parse(arguments, replies));
      case "stop" -> stop();
      case "ponderhit" -> ponderHit();
      case "debug", "register" -> {}
      default -> {
        return false;
      }
    }
    return true;
  }

  /** At the end of the input, waits for a search that will end by itself. */
  void finish() {
    takeThinking().ifPresent(Thinking::finish);
  }

  @Override
  public void close() {
    stop();
  }

  private void introduce() {
    replies.say("id name Secateur");
    replies.say("id author the Secateur project");
    for (Option option : Option.values()) {
      replies.say(option.declaration());
    }
    replies.say("uciok");
  }

  private void getReady() {
    // After a go, the searcher exists and may be busy.
    if (thinking == null) {
      Searcher<Root, Integer> ready = searcher();
      if (!warmUp.isZero()) {
        WarmUp.run(ready, warmUp);
        warmUp = Duration.ZERO;
      }
    }
    replies.say("readyok");
  }

  private void setOption(List<String> words) {
    int value = indexOrEnd(words, "value");
    Option option = Option.named(String.join(" ", after(words.subList(0, value), "name")));
    int number = option.parse(String.join(" ", after(words, "value")));
    if (number != option(option) && (option == Option.HASH || option == Option.THREADS)) {
      stop();
      searcher = null;
    }
    options.put(option, number);
  }

  private void newGame() {
    stop();
    position = Chess.start();
    if (searcher != null) {
      searcher.forget();
    }
  }

  private void setPosition(List<String> words) {
    position = null;
    List<String> setUp = words.subList(0, indexOrEnd(words, "moves"));
    if (!setUp.contains("fen") && !setUp.contains("startpos")) {
      throw new IllegalArgumentException("A position begins with startpos or fen");
    }
    Chess chess =
        setUp.contains("fen") ? Chess.parse(String.join(" ", after(setUp, "fen"))) : Chess.start();
    for (String name : after(words, "moves")) {
      chess.play(chess.parseMove(name));
    }
    position = chess;
  }

  private void go(Go go) {
    stop();
    if (position == null) {
      replies.remark("There is no position to search, since the last one was refused");
      thinking = Thinking.aboutNothing(go, replies);
      return;
    }
    List<Integer> wanted = new ArrayList<>();
    for (String name : go.searchMoves()) {
      try {
        wanted.add(position.parseMove(name));
      } catch (IllegalArgumentException illegal) {
        replies.remark("Ignoring one of the searchmoves: " + illegal.getMessage());
      }
    }
    Root root = new Root(position, wanted);
    Limits limits =
        go.limits(root, Duration.ofMillis(option(Option.MOVE_OVERHEAD)))
            .ranking(option(Option.MULTI_PV));
    thinking =
        Thinking.about(root, go, limits, go.seeksMate() ? mateSearcher() : searcher(), replies);
  }

  private void stop() {
    takeThinking().ifPresent(Thinking::stop);
  }

  /** Lets go of the search first, so that one which fails is not waited for again. */
  private Optional<Thinking> takeThinking() {
    Optional<Thinking> taken = Optional.ofNullable(thinking);
    thinking = null;
    return taken;
  }

  private void ponderHit() {
    if (thinking != null) {
      thinking.ponderHit();
    }
  }

  private Searcher<Root, Integer> mateSearcher() {
    return AlphaBeta.forPositions(Root.EVALUATOR).threads(option(Option.THREADS)).build();
  }

  private Searcher<Root, Integer> searcher() {
    if (searcher == null) {
      SearcherBuilder<Root, Integer> builder =
          Selective.forPositions(Root.EVALUATOR).threads(option(Option.THREADS));
      try {
        searcher = builder.tableBytes((long) option(Option.HASH) << 20).build();
      } catch (IllegalArgumentException tooLarge) {
        replies.remark(tooLarge.getMessage() + " Using 1 MB.");
        searcher = builder.tableBytes(1 << 20).build();
      }
    }
    return searcher;
  }

  private int option(Option option) {
    return options.getOrDefault(option, option.standard());
  }

  private static List<String> words(String line) {
    return SPACE.splitAsStream(line).filter(word -> !word.isEmpty()).toList();
  }

  private static int indexOrEnd(List<String> words, String word) {
    return words.contains(word) ? words.indexOf(word) : words.size();
  }

  /** The words after the first {@code word}: none if it is not there. */
  private static List<String> after(List<String> words, String word) {
    return words.subList(Math.min(indexOrEnd(words, word) + 1, words.size()), words.size());
  }
}
