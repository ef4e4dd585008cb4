package io.github.secateur.cli;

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

/**
 * The file of a learned evaluator. It uses plain streams, since the interrupt of a Ctrl-C would
 * close a channel.
 */
record EvaluatorFile(String name) {
  /** Throws {@link IllegalArgumentException} if the file cannot be read, or is for another grid. */
  <S> LearnedEvaluator<S> load(Inputs<S> grid) {
    try (InputStream in = new BufferedInputStream(new FileInputStream(name))) {
      return LearnedEvaluator.load(in, grid);
    } catch (FileNotFoundException missing) {
      throw new IllegalArgumentException("cannot read " + missing.getMessage(), missing);
    } catch (IOException bad) {
      throw new IllegalArgumentException(name + ": " + bad.getMessage(), bad);
    }
  }

  boolean exists() {
    return new File(name).exists();
  }

  boolean isSameAs(EvaluatorFile other) throws IOException {
    return Files.isSameFile(Path.of(name), Path.of(other.name));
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
