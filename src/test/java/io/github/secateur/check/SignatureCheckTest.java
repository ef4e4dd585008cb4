package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.MoveList;
import org.junit.jupiter.api.Test;

final class SignatureCheckTest {
  @Test
  void aMistypedLosesWithinIsReported() {
    assertThatThrownBy(() -> new GameCheck().verify(new BoxedMove()))
        .hasMessageContaining("losesWithin(Integer) overrides nothing");
  }

  @Test
  void aMistypedMayStandPatIsReported() {
    assertThatThrownBy(() -> new GameCheck().verify(new NoPlies()))
        .hasMessageContaining("mayStandPat() overrides nothing");
  }

  @Test
  void soAreTheHintsForSelectiveSearch() {
    assertThatThrownBy(() -> new GameCheck().verify(new BoxedForcing()))
        .hasMessageContaining("isForcing(Integer) overrides nothing");
    assertThatThrownBy(() -> new GameCheck().verify(new RepliesWithNoPlies()))
        .hasMessageContaining("forcedReplies(MoveList) overrides nothing");
  }

  static final class BoxedForcing extends Heap {
    public boolean isForcing(Integer take) {
      return true;
    }
  }

  static final class RepliesWithNoPlies extends Heap {
    public void forcedReplies(MoveList moves) {}
  }

  static final class BoxedMove extends Heap {
    public int losesWithin(Integer take) {
      return 0;
    }
  }

  static final class NoPlies extends Heap {
    public boolean mayStandPat() {
      return true;
    }
  }
}
