package io.github.secateur.bench;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What lies outside the repository. A row that needs something not given is skipped. */
record Inputs(
    @Nullable Path data,
    @Nullable Path pons,
    @Nullable Path minimaxRs,
    @Nullable Path edax,
    @Nullable Path openSpiel) {
  /** The file of this name in the data folder, or in a folder within it. */
  Path dataFile(String name) throws IOException {
    Path folder = given(data, "--data");
    try (Stream<Path> files = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> file.endsWith(name))
          .findFirst()
          .orElseThrow(() -> new Skipped("needs " + name + " in the --data folder"));
    }
  }

  /** The program that runs {@code contender}, or null if it runs in the JVM. */
  @Nullable Path program(Contender contender) {
    return switch (contender) {
      case PONS -> given(pons, "--pons");
      case MINIMAX_RS, MINIMAX_RS_SORTED, MINIMAX_RS_UCT -> given(minimaxRs, "--minimax-rs");
      case EDAX -> given(edax, "--edax");
      case OPEN_SPIEL -> given(openSpiel, "--openspiel");
      default -> null;
    };
  }

  private static Path given(@Nullable Path path, String option) {
    if (path == null) {
      throw new Skipped("needs " + option);
    }
    return path;
  }
}
