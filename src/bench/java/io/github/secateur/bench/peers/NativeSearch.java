package io.github.secateur.bench.peers;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A search by another program, which is spoken to in lines. Each search gets a new process. */
abstract class NativeSearch implements Search {
  private final Path program;
  private final Process process;
  private final PrintStream requests;
  private final BufferedReader replies;

  NativeSearch(Path program, String... options) throws IOException {
    this.program = program;
    List<String> command = new ArrayList<>(List.of(program.toAbsolutePath().toString()));
    command.addAll(List.of(options));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    requests = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
    replies = process.inputReader(StandardCharsets.UTF_8);
  }

  final void send(String line) {
    requests.print(line + "\n");
  }

  /** Waits for a line, which must match {@code pattern}, and returns its words. */
  final String[] receive(String pattern) throws IOException {
    String line = replies.readLine();
    if (line == null || !line.strip().matches(pattern)) {
      process.destroy();
      throw new IOException(
          "%s %s where a line like '%s' was due"
              .formatted(program, line == null ? "ended" : "said '" + line + "'", pattern));
    }
    return line.strip().split(" +", -1);
  }

  @Override
  public final void close() throws InterruptedException {
    process.destroy();
    process.waitFor();
  }
}
