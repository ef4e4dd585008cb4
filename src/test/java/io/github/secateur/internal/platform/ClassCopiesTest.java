package io.github.secateur.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.internal.table.OwnTable;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class ClassCopiesTest {
  private static final String SHARE = "secateur.shareKernel";
  private static final Object SHARED = "the class itself";

  private final ClassCopies copies = new ClassCopies();
  private final String sharedBefore = System.getProperty(SHARE, "false");

  @BeforeEach
  void allowCopies() {
    System.setProperty(SHARE, "false");
  }

  @AfterEach
  void restoreTheProperty() {
    System.setProperty(SHARE, sharedBefore);
  }

  @Test
  void theFirstGameGetsTheClassItselfAndEachLaterGameAndEvaluatorOneCopy() {
    assertThat(create(String.class, String.class)).isSameAs(SHARED);
    Class<?> second = create(Long.class, String.class).getClass();
    Class<?> third = create(Long.class, Long.class).getClass();

    assertThat(List.of(second, third)).doesNotHaveDuplicates().allMatch(Class::isHidden);
    assertThat(create(Long.class, String.class).getClass()).isEqualTo(second);
    assertThat(create(String.class, String.class)).isSameAs(SHARED);
  }

  @Test
  void aPropertyTurnsCopyingOff() {
    System.setProperty(SHARE, "true");

    assertThat(List.of(create(String.class, String.class), create(Long.class, Long.class)))
        .containsOnly(SHARED);
  }

  @Test
  void whatACopysConstructorThrowsArrivesAsItIs() {
    create(String.class, String.class);
    long tooMany = (1L << 29) * 32;

    assertThatThrownBy(
            () -> copies.of(OwnTable.class, Long.class).apply(new Object[] {tooMany, tooMany}))
        .isInstanceOf(NegativeArraySizeException.class);
  }

  private Object create(Class<?> game, Class<?> evaluator) {
    Function<Object[], Object> copy = copies.of(OwnTable.class, game, evaluator);
    return copy == null ? SHARED : copy.apply(new Object[] {64L, 64L});
  }
}
