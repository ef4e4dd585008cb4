package io.github.secateur.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class DocSamplesTest {
  private static final List<String> HIDDEN_FROM_DOCS =
      List.of("io.github.secateur.internal", "io.github.secateur.cli");
  private static final List<String> HIDDEN_FROM_README =
      List.of("io.github.secateur.internal", "io.github.secateur.cli", "io.github.secateur.games");

  @TempDir Path scratch;

  @TestFactory
  Stream<DynamicTest> everyJavaBlockRunsAndPrintsWhatItsPageSays() throws IOException {
    return Page.all().stream()
        .flatMap(
            page ->
                page.javaBlocks()
                    .map(block -> dynamicTest(page.placeOf(block), () -> check(page, block))));
  }

  @Test
  void aSampleInTheReadmeHasOnlyTheLibrary() {
    Sample sample =
        new Sample("class Main { io.github.secateur.games.ConnectFour game; }", HIDDEN_FROM_README);

    assertThatThrownBy(() -> sample.run(scratch)).hasMessageContaining("does not exist");
  }

  private void check(Page page, FencedCodeBlock block) {
    List<String> hidden = page.path().equals(Page.README) ? HIDDEN_FROM_README : HIDDEN_FROM_DOCS;
    try {
      // The reader of Getting started puts all of its programs in one project.
      Path classes =
          page.path().endsWith("getting-started.md")
              ? Files.createDirectories(scratch.resolve("project"))
              : Files.createTempDirectory(scratch, "classes");
      String printed = new Sample(block.getLiteral(), hidden).run(classes);
      Page.statedOutput(block)
          .ifPresent(stated -> assertThat(printed).isEqualToNormalizingNewlines(stated));
    } catch (Exception | AssertionError e) {
      // Maven's report numbers dynamic tests and drops their names.
      throw new AssertionError(page.placeOf(block) + ": " + e, e);
    }
  }
}
