package io.github.secateur.cli;

import io.github.secateur.cli.io.Positions;
import io.github.secateur.cli.io.Streams;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that stays below the answers. Shown only on a terminal, for a long list. */
final class Progress implements AutoCloseable {
  private static final int FEWEST_POSITIONS = 10;
  private static final int WIDTH = 79;
  private static final String BLANK = " ".repeat(WIDTH);

  private final Streams streams;
  private final @Nullable ProgressBar bar;
  private String shown = "";

  static Progress of(Streams streams, Positions positions) {
    long count = streams.isTerminal() ? positions.count().orElse(0) : 0;
    return new Progress(streams, "positions", count < FEWEST_POSITIONS ? 0 : count);
  }

  /** With a count of 0, there is no bar. */
  Progress(Streams streams, String task, long count) {
    this.streams = streams;
    bar =
        count == 0
            ? null
            : new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(count)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .continuousUpdate()
                .setConsumer(new LastLine())
                .build();
  }

  /** Counts a position as done, and takes the bar out of the way while {@code print} runs. */
  synchronized void advance(Runnable print) {
    if (bar == null) {
      print.run();
      return;
    }
    bar.step();
    overwrite(BLANK);
    print.run();
    overwrite(shown);
  }

  /** Counts a step as done, and shows {@code note} beside the bar. */
  void advance(String note) {
    if (bar != null) {
      bar.step().setExtraMessage(note);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }

  private void overwrite(String line) {
    streams.err().print(line + "\r");
    streams.err().flush();
  }

  /** Draws the bar, from the library's timer thread. */
  private final class LastLine implements ProgressBarConsumer {
    private boolean closed;

    @Override
    public int getMaxRenderedLength() {
      return WIDTH;
    }

    @Override
    public void accept(String rendered) {
      synchronized (Progress.this) {
        if (!closed) {
          shown = rendered;
          overwrite(shown);
        }
      }
    }

    @Override
    public void close() {
      synchronized (Progress.this) {
        closed = true;
        overwrite(BLANK);
      }
    }
  }
}
