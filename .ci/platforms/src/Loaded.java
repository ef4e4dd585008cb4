import io.github.secateur.Player;
import io.github.secateur.learned.Inputs;
import io.github.secateur.learned.LearnedEvaluator;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** Loads an evaluator that was learned and saved on the JVM, and sums up the bits of its values. */
final class Loaded {
  static final Inputs<Nim> INPUTS =
      Inputs.<Nim>grid(1, 2, 3, (nim, row, column) -> (nim.stones() >> column) % 3)
          .and(Inputs.feature("root", nim -> Math.sqrt(nim.stones())));
  private static final String FILE =
      "536563617465757200000001000000db1adb5aa8789c636060606460606002626606089ba5283fbf64ff"
          + "8c83b3d7ff7b74c41e4affffc00006f550da1e4aa302c62f48e6c005a198196a0f4c8c0dca664656676f"
          + "b12548ea0ca7263f5b0e106d5666686738c530a98391e53f10fd67042a6661f8cb7031301788167d6298"
          + "c5c0c9b03be4ff1f4620029afd0728c7c2c0ffa192dfd210acf72f434d1223330323eb3fb05e5686dfff"
          + "2fd64fbf98b815ac578ae165feffbf8cff7f3383f5fe01ca53626f71520ed3e51ccf7a8610b85ed6ffff"
          + "607a3ffae406becd557fc76006d6fb0fa8f73748ef2fb05e0071e26ab1";

  private Loaded() {}

  static long bits() throws IOException {
    byte[] file = new byte[FILE.length() / 2];
    for (int i = 0; i < file.length; i++) {
      file[i] = (byte) Integer.parseInt(FILE.substring(2 * i, 2 * i + 2), 16);
    }
    LearnedEvaluator<Nim> loaded = LearnedEvaluator.load(new ByteArrayInputStream(file), INPUTS);
    long bits = 0;
    for (int i = 2; i < 200; i++) {
      double value = loaded.evaluate(new Nim(i / 2, i % 2 == 0 ? Player.MAX : Player.MIN));
      bits = 31 * bits + Double.doubleToLongBits(value);
      bits = 31 * bits + Double.doubleToLongBits(LearnedEvaluator.tanh(value));
    }
    return bits;
  }
}
