package io.github.secateur.bench.peers;

import io.github.secateur.Score;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Richard Delorme's Othello engine, solving on one thread. The benchmark's Main says how. */
public final class Edax extends NativeSearch {
  private static final String ONE_MOVE_LEFT = "-O" + "X".repeat(62) + " X;";
  // The problem's number, the depth, the score, and then the time, nodes and line.
  private static final String REPLY = "\\d+\\| +\\d+ +[-+]\\d+ .*";

  private final List<String> positions;

  /** Starts the engine, and waits until it has read its weights: until it answers. */
  public Edax(Path program, List<String> positions) throws IOException {
    super(program, "-level", "60", "-n-tasks", "1", "-solve", "/dev/stdin");
    this.positions = positions;
    send(ONE_MOVE_LEFT);
    receive("# \\| depth.*");
    receive("[-+]+");
    receive(REPLY);
  }

  @Override
  public Answer run() throws IOException {
    List<Score> scores = new ArrayList<>();
    for (String position : positions) {
      send(position);
      scores.add(Score.of(Integer.parseInt(receive(REPLY)[2])));
    }
    return new Answer(scores, 0);
  }
}
