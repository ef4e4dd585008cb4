package io.github.secateur.bench.peers;

import io.github.secateur.Score;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A Connect Four solver such as Pascal Pons'. The benchmark's Main has the protocol. */
public final class NativeSolver extends NativeSearch {
  private static final String WIN_IN_ONE = "112233";
  private static final String REPLY = "[1-7]+ -?\\d+";

  private final List<String> positions;

  /** Starts the solver, and waits until it has made its table: until it answers. */
  public NativeSolver(Path program, List<String> positions) throws IOException {
    super(program);
    this.positions = positions;
    send(WIN_IN_ONE);
    receive(REPLY);
  }

  @Override
  public Answer run() throws IOException {
    // All at once, so that the solver never waits; from another thread, in case the pipes fill up.
    CompletableFuture<Void> sent =
        CompletableFuture.runAsync(() -> send(String.join("\n", positions)));
    List<Score> scores = new ArrayList<>();
    while (scores.size() < positions.size()) {
      scores.add(score(receive(REPLY)));
    }
    sent.join();
    return new Answer(scores, 0);
  }

  /**
   * Reads the two words of a reply. The solver's score is 22 less the stones that the winner plays,
   * and negative for a loss.
   */
  public static Score score(String[] reply) {
    int played = reply[0].length();
    int score = Integer.parseInt(reply[1]);
    int stones = 22 - Math.abs(score);
    if (score > 0) {
      return Score.win(2 * (stones - played / 2) - 1);
    }
    return score < 0 ? Score.loss(2 * (stones - (played + 1) / 2)) : Score.of(0);
  }
}
