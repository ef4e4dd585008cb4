package io.github.secateur.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What lies outside the repository. A row that needs something not given is skipped. */
record Inputs(
    @Nullable Path data,
    @Nullable Path pons,
    @Nullable Path steininger,
    @Nullable Path minimaxRs,
    @Nullable Path edax) {
  /** The positions from {@code first} to {@code last} of a test set, counting from 1. */
  List<String> positions(String file, int first, int last) throws IOException {
    Path path = dataFile(file);
    String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
    List<String> positions =
        Stream.of(text.replace("\uFEFF", "").split("\\R"))
            .map(line -> line.strip().replaceFirst("^([1-7]+)\\s+[-+]?\\d+$", "$1"))
            .filter(line -> !line.isEmpty())
            .toList();
    if (positions.size() < last) {
      throw new Skipped("needs " + last + " positions, and " + path + " has " + positions.size());
    }
    return positions.subList(first - 1, last);
  }

  /** The file of this name in the data folder, or in a folder within it. */
  private Path dataFile(String name) throws IOException {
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
      case STEININGER -> given(steininger, "--steininger");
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
