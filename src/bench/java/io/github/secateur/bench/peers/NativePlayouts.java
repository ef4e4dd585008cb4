package io.github.secateur.bench.peers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A program that runs plain UCT on Connect Four. The benchmark's Main has the protocol. */
public final class NativePlayouts extends NativeSearch {
  /** Starts the program, and waits until it is ready. */
  public NativePlayouts(Path program, int playouts) throws IOException {
    super(program);
    send(playouts + " playouts");
    receive("ready");
  }

  @Override
  public Answer run() throws IOException {
    send("go");
    return new Answer(List.of(), Long.parseLong(receive("[1-7] \\d+")[1]));
  }
}
