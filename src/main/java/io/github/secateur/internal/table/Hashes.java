package io.github.secateur.internal.table;

/** Scrambles keys, which games make unique but not random. */
public final class Hashes {
  /** 2^64 over the golden ratio: its multiples spread evenly. */
  public static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** A hash for something that has no key of its own, unrelated to the hash of any key. */
  public static long derive(long hash, long detail) {
    return mix(mix(hash ^ 0x6A09E667F3BCC908L) + detail * GOLDEN);
  }

  /** One to one, so distinct keys stay distinct. */
  public static long mix(long key) {
    long bits = (key ^ key >>> 32) * GOLDEN;
    return (bits ^ bits >>> 29) * 0xBF58476D1CE4E5B9L;
  }
}
