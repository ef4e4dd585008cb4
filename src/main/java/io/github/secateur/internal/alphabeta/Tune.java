package io.github.secateur.internal.alphabeta;

@SuppressWarnings("MutablePublicArray")
public final class Tune {
  public static final ThreadLocal<double[]> NEXT = new ThreadLocal<>();
  public static final String[] NAMES =
      "lmrA lmrB lmrC lmpP lmpD rfpP rfpD nullR evalD hintAhead single share razP iir pvR asp pcP pcD ext gainW minLeft leaf rfpC nullD rootR"
          .split(" ", -1);
  public static final double[] DEFAULTS = {
    0.55, 1.5, 1, 0.012, 4, 0.02, 6, 3, 3, 6, 1, 4, 0.03, 1, 1, 2, 0, 5, 1, 7000, 1, 0, 0, 4, 0.7
  };
  static final int LMR_A = 0,
      LMR_B = 1,
      LMR_C = 2,
      LMP_P = 3,
      LMP_D = 4,
      RFP_P = 5,
      RFP_D = 6,
      NULL_R = 7,
      EVAL_D = 8,
      AHEAD = 9,
      SINGLE = 10,
      SHARE = 11,
      RAZ_P = 12,
      IIR = 13,
      PV_R = 14,
      ASP = 15,
      PC_P = 16,
      PC_D = 17,
      EXT = 18,
      GAIN_W = 19,
      MIN_LEFT = 20,
      LEAF = 21,
      RFP_C = 22,
      NULL_D = 23,
      ROOT_R = 24;

  private Tune() {}

  static double[] get() {
    double[] p = NEXT.get();
    return p == null ? DEFAULTS : p;
  }
}
