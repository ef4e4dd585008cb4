package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.Evaluator;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An exception from a user's code arrives as it was thrown, and leaves no trace. */
interface FailureContract extends Searchers {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Tag("slow")
  default void anyCallToTheGameMayThrow(boolean keyed) {
    Graph graph = Graph.endless(keyed);
    Set<Call> calls = ConcurrentHashMap.newKeySet();
    for (Form form : Form.values()) {
      boolean tripped = true;
      for (int turn = 1; tripped; turn += 1 + turn / 25) {
        Subject subject = subject(form, System::nanoTime);
        Tripwire tripwire = new Tripwire(turn);
        graph.spy =
            (call, vertex) -> {
              calls.add(call);
              tripwire.on(call, vertex);
            };
        Census census = new Census();

        Throwable thrown = catchThrowable(() -> subject.search(graph.first(), family().about(3)));

        tripped = tripwire.isTripped();
        assertThat(thrown).isSameAs(tripped ? tripwire.failure : null);
        census.requireNoNewThread();
        requireStillRight(subject, graph);
      }
    }
    assertThat(calls).contains(Call.MOVES, Call.WEIGHT, Call.UNDO);
    assertThat(calls.contains(Call.EVALUATE) || family() == Family.MONTE_CARLO).isTrue();
  }

  @Test
  default void aListenerMayThrow() {
    Graph graph = Graph.endless(true);
    for (int depth = 1; depth <= 3; depth++) {
      for (Subject subject : subjects()) {
        Tripwire tripwire = new Tripwire(depth);
        Consumer<Result<Integer>> listener = step -> tripwire.step();
        Census census = new Census();

        assertThatThrownBy(() -> subject.search(graph.first(), Limits.depth(80), listener))
            .isSameAs(tripwire.failure);

        census.requireNoNewThread();
        requireStillRight(subject, graph);
      }
    }
  }

  @Test
  default void aClockMayThrow() {
    Graph graph = Graph.endless(false);
    for (int turn = 1; turn <= 40; turn++) {
      Tripwire tripwire = new Tripwire(turn);
      LongSupplier clock =
          () -> {
            tripwire.step();
            return 0;
          };
      Subject subject = subject(Form.POSITION, clock);
      Census census = new Census();

      assertThatThrownBy(() -> subject.search(graph.first(), Limits.time(Duration.ofDays(1))))
          .isSameAs(tripwire.failure);

      census.requireNoNewThread();
      requireStillRight(subject, graph);
    }
  }

  @Test
  default void anEvaluatorMayRunASearchOfItsOwnThatIsStopped() {
    Graph graph = Graph.endless(true);
    Evaluator<Vertex> searching =
        vertex -> {
          forVertices().search(vertex, Limits.nodes(5));
          return vertex.evaluate();
        };

    requireStillRight(Subject.onNodes(forNodes(searching)), graph);
  }
}
