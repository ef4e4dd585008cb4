package io.github.secateur.contract;

import io.github.secateur.internal.run.Threads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The threads that are alive at one moment. */
final class Census {
  private final List<Thread> before = alive();

  void requireNoNewThread() {
    List<Thread> added = alive();
    added.removeAll(before);
    // The thread that completes a background search ends only after the callbacks of its future.
    added.stream()
        .filter(t -> t.getName().equals("secateur-listener"))
        .forEach(t -> Threads.joinWhile(t, () -> true));
    added.removeIf(thread -> !thread.isAlive());
    Judge.expect("the threads left running", List.of(), added);
  }

  private static List<Thread> alive() {
    Thread[] threads = new Thread[Thread.activeCount() + 64];
    return new ArrayList<>(Arrays.asList(threads).subList(0, Thread.enumerate(threads)));
  }
}
