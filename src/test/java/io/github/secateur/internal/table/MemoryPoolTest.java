package io.github.secateur.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.internal.table.MemoryPool.Account;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class MemoryPoolTest {
  private final MemoryPool pool = new MemoryPool(100);

  @Test
  void theCachesThatHaveBeenIdleLongestGoFirstAndOnlyAsManyAsNeeded() {
    Account<String> first = idle("first", 30);
    Account<String> second = idle("second", 30);
    Account<String> third = idle("third", 30);
    first.checkIn(first.checkOut());

    assertThat(pool.open().reserve(40)).isTrue();
    assertThat(Stream.of(first, second, third).map(Account::checkOut))
        .containsExactly("first", null, "third");
  }

  @Test
  void aCacheInUseIsNeverDroppedAndOthersMayNotGrowPastIt() {
    Account<String> busy = idle("busy", 80);
    String cache = busy.checkOut();
    Account<String> other = pool.open();

    assertThat(other.reserve(21)).isFalse();
    assertThat(other.newLongs(3)).isNull();
    assertThat(other.newLongs(2)).hasSize(2);
    busy.checkIn(cache);
    assertThat(busy.checkOut()).isEqualTo("busy");
  }

  @Test
  void noIdleCacheIsDroppedForARequestThatCannotBeMet() {
    Account<String> idle = idle("idle", 30);
    pool.open().charge(50);

    assertThat(pool.open().reserve(51)).isFalse();
    assertThat(idle.checkOut()).isEqualTo("idle");
  }

  @Test
  void whatACacheCannotDoWithoutIsGrantedAndCounted() {
    Account<String> idle = idle("idle", 30);
    Account<String> needy = pool.open();
    needy.charge(150);

    assertThat(idle.checkOut()).isNull();
    assertThat(pool.open().reserve(1)).isFalse();
    needy.checkIn(null);
    assertThat(pool.open().reserve(100)).isTrue();
  }

  @Test
  void threadsThatComeAndGoLeaveTheBooksBalanced() {
    List<Account<String>> accounts = Stream.generate(pool::<String>open).limit(8).toList();
    accounts.parallelStream()
        .forEach(
            account -> {
              for (int round = 0; round < 2000; round++) {
                account.checkOut();
                account.checkIn(account.reserve(7) ? "cache" : null);
              }
            });
    Account<String> last = pool.open();

    assertThat(last.reserve(100)).isTrue();
    assertThat(last.reserve(1)).isFalse();
  }

  private Account<String> idle(String cache, long bytes) {
    Account<String> account = pool.open();
    account.charge(bytes);
    account.checkIn(cache);
    return account;
  }
}
