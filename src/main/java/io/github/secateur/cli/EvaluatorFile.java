package io.github.secateur.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.secateur.learned.Inputs;
import io.github.secateur.learned.LearnedEvaluator;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The file of a learned evaluator. Two games may have the same grid, so the game's name follows
 * what the library saves. It uses plain streams, since the interrupt of a Ctrl-C would close a
 * channel.
 */
record EvaluatorFile(String name, String game) {
  private static final Pattern GAME_LINE = Pattern.compile("\ngame (\\w+)\n");
  private static final int LONGEST_GAME_LINE = 100;

  /**
   * Throws {@link IllegalArgumentException} if it cannot be read, or is for another game or grid.
   */
  <S> LearnedEvaluator<S> load(Inputs<S> grid) {
    try (InputStream in = new BufferedInputStream(new FileInputStream(name))) {
      LearnedEvaluator<S> evaluator = LearnedEvaluator.load(in, grid);
      Matcher line = GAME_LINE.matcher(new String(in.readNBytes(LONGEST_GAME_LINE), UTF_8));
      if (line.matches() && !line.group(1).equals(game)) {
        throw new IOException("it was learned for " + line.group(1) + ", not for " + game);
      }
      return evaluator;
    } catch (FileNotFoundException missing) {
      throw new IllegalArgumentException("cannot read " + missing.getMessage(), missing);
    } catch (IOException bad) {
      throw new IllegalArgumentException(name + ": " + bad.getMessage(), bad);
    }
  }

  boolean exists() {
    return new File(name).exists();
  }

  boolean isSameAs(String other) throws IOException {
    return Files.isSameFile(Path.of(name), Path.of(other));
  }

  /** Finds out now, and not after an hour of tuning, whether {@link #save} would fail. */
  void requireWritable() {
    try {
      if (exists() && !new File(name).isFile()) {
        throw new IOException("it is not a plain file");
      }
      Files.delete(newDraft(target()).toPath());
    } catch (IOException failure) {
      throw new IllegalArgumentException(
          "cannot write " + name + ": " + failure.getMessage(), failure);
    }
  }

  /** Replaces the file in one step, so that a failure leaves the old one whole. */
  void save(LearnedEvaluator<?> evaluator) throws IOException {
    File target = target();
    File draft = newDraft(target);
    try {
      try (FileOutputStream out = new FileOutputStream(draft)) {
        evaluator.save(out);
        out.write(("\ngame " + game + "\n").getBytes(UTF_8));
        out.getFD().sync();
      }
      Files.move(draft.toPath(), target.toPath(), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft.toPath());
    }
  }

  private File target() throws IOException {
    return new File(name).getCanonicalFile();
  }

  private static File newDraft(File target) throws IOException {
    return File.createTempFile("secateur", ".part", target.getParentFile());
  }
}
