package io.github.secateur.internal.learned;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.secateur.Range;
import io.github.secateur.learned.Inputs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The file of a {@link Model}. It has the word {@code Secateur}, then the version, the length and
 * the CRC-32 of the body as big-endian ints, then the body as a zlib stream. {@link #writeBody}
 * shows the fields. Files outlive releases: a change needs a new version, and old ones must load.
 */
public final class ModelFile {
  private static final byte[] MAGIC = "Secateur".getBytes(UTF_8);
  private static final int VERSION = 1;
  private static final int MOST_BYTES = 32 << 20;
  private static final int MOST_TUPLES = 1 << 16;

  private ModelFile() {}

  static void write(Model<?> model, OutputStream out) throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try (DataOutputStream fields = new DataOutputStream(new DeflaterOutputStream(body))) {
      writeBody(model, fields);
    }
    DataOutputStream file = new DataOutputStream(out);
    file.write(MAGIC);
    file.writeInt(VERSION);
    file.writeInt(body.size());
    file.writeInt(checksum(body.toByteArray()));
    body.writeTo(file);
    file.flush();
  }

  private static void writeBody(Model<?> model, DataOutputStream out) throws IOException {
    Inputs<?> inputs = model.inputs();
    out.writeInt(inputs.rows());
    out.writeInt(inputs.columns());
    out.writeInt(inputs.kinds());
    out.writeInt(inputs.names().size());
    for (String name : inputs.names()) {
      byte[] bytes = name.getBytes(UTF_8);
      out.writeInt(bytes.length);
      out.write(bytes);
    }
    for (int i = 0; i < inputs.names().size(); i++) {
      out.writeDouble(model.formula().weight(i));
    }
    out.writeDouble(model.constant());
    out.writeDouble(model.scale().range().min());
    out.writeDouble(model.scale().range().max());
    out.writeDouble(model.odds().slope());
    out.writeDouble(model.odds().offset());
    out.writeLong(model.games());
    Network network = model.network();
    out.writeInt(network == null ? 0 : network.tuples.cells.length);
    if (network != null) {
      writeNetwork(network, out);
    }
  }

  private static void writeNetwork(Network network, DataOutputStream out) throws IOException {
    Tuples tuples = network.tuples;
    for (int tuple = 0; tuple < tuples.cells.length; tuple++) {
      writeInts(tuples.cells[tuple], out);
      out.writeInt(tuples.tables[tuple]);
    }
    out.writeInt(tuples.blank);
    writeInts(tuples.stageStarts, out);
    out.writeDouble(network.step);
    // Most weights fit in their low byte, so the bytes to add to those compress well on their own.
    int size = tuples.bankSize;
    byte[] planes = new byte[2 * size];
    for (short[] bank : network.banks) {
      for (int i = 0; i < size; i++) {
        planes[i] = (byte) bank[i];
        planes[size + i] = (byte) ((bank[i] - planes[i]) >> 8);
      }
      out.write(planes);
    }
  }

  private static void writeInts(int[] numbers, DataOutputStream out) throws IOException {
    out.writeInt(numbers.length);
    for (int number : numbers) {
      out.writeInt(number);
    }
  }

  /** Reads a model, and nothing that follows it. */
  public static <S> Model<S> read(InputStream in, Inputs<S> inputs) throws IOException {
    if (!Arrays.equals(readUpTo(MAGIC.length, in), MAGIC)) {
      throw new IOException("This is not a saved evaluator: it does not begin with 'Secateur'");
    }
    try {
      ByteBuffer head = ByteBuffer.wrap(readUpTo(3 * Integer.BYTES, in));
      int version = head.getInt();
      if (version != VERSION) {
        throw new IOException(
            "The saved evaluator has version " + version + ", but this library reads " + VERSION);
      }
      int length = below(MOST_BYTES, head);
      byte[] body = readUpTo(length, in);
      check(body.length == length, "it is cut short");
      check(checksum(body) == head.getInt(), "its checksum is wrong");
      try (InputStream fields = new InflaterInputStream(new ByteArrayInputStream(body))) {
        return readBody(ByteBuffer.wrap(readUpTo(MOST_BYTES, fields)), inputs);
      }
    } catch (BufferUnderflowException e) {
      throw new IOException("The saved evaluator is damaged: it is cut short", e);
    }
  }

  private static <S> Model<S> readBody(ByteBuffer in, Inputs<S> inputs) throws IOException {
    String savedGrid = grid(in.getInt(), in.getInt(), in.getInt());
    String givenGrid = grid(inputs.rows(), inputs.columns(), inputs.kinds());
    if (!savedGrid.equals(givenGrid)) {
      throw new IOException("The saved evaluator has " + savedGrid + ", but is given " + givenGrid);
    }
    List<String> names = new ArrayList<>();
    for (int left = below(in.remaining(), in); left > 0; left--) {
      byte[] name = new byte[below(in.remaining(), in)];
      in.get(name);
      names.add(new String(name, UTF_8));
    }
    checkNames(names, inputs.names());
    double[] weights = new double[names.size()];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = finite(in);
    }
    Formula formula = new Formula(finite(in), weights);
    double min = in.getDouble();
    double max = in.getDouble();
    check(min <= max, "its range is empty");
    Odds odds = new Odds(finite(in), finite(in));
    long games = in.getLong();
    Scale scale = new Scale(new Range(min, max));
    return new Model<>(inputs, scale, formula, readNetwork(in, inputs), odds, games);
  }

  private static void checkNames(List<String> saved, List<String> given) throws IOException {
    for (int i = 0; i < Math.max(saved.size(), given.size()); i++) {
      String was = i < saved.size() ? "'" + saved.get(i) + "'" : "nothing";
      String is = i < given.size() ? "'" + given.get(i) + "'" : "nothing";
      if (!was.equals(is)) {
        throw new IOException(
            "The saved evaluator has " + was + " as feature " + (i + 1) + ", but is given " + is);
      }
    }
  }

  private static @Nullable Network readNetwork(ByteBuffer in, Inputs<?> inputs) throws IOException {
    int gridSize = inputs.rows() * inputs.columns();
    int[][] cells = new int[below(MOST_TUPLES, in)][];
    if (cells.length == 0) {
      return null;
    }
    int[] tables = new int[cells.length];
    for (int tuple = 0; tuple < cells.length; tuple++) {
      cells[tuple] = readInts(gridSize, in);
      tables[tuple] = below(MOST_BYTES, in);
      check(Math.pow(inputs.kinds(), cells[tuple].length) <= in.remaining(), "it lacks weights");
    }
    int blank = below(inputs.kinds(), in);
    int[] stageStarts = readInts(gridSize + 1, in);
    Tuples tuples = new Tuples(gridSize, inputs.kinds(), blank, stageStarts, cells, tables);
    double step = finite(in);
    int size = tuples.bankSize;
    check(2L * size * tuples.banks == in.remaining(), "its weights do not fit its tables");
    short[][] banks = new short[tuples.banks][size];
    byte[] planes = new byte[2 * size];
    for (short[] bank : banks) {
      in.get(planes);
      for (int i = 0; i < size; i++) {
        bank[i] = (short) (planes[i] + (planes[size + i] << 8));
      }
    }
    return new Network(tuples, banks, step);
  }

  private static int[] readInts(int bound, ByteBuffer in) throws IOException {
    int[] numbers = new int[below(in.remaining(), in)];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = below(bound, in);
    }
    return numbers;
  }

  private static int below(int bound, ByteBuffer in) throws IOException {
    int number = in.getInt();
    check(number >= 0 && number < bound, "a size or a place is out of range");
    return number;
  }

  private static double finite(ByteBuffer in) throws IOException {
    double number = in.getDouble();
    check(Double.isFinite(number), "a weight is not a finite number");
    return number;
  }

  private static byte[] readUpTo(int length, InputStream in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] chunk = new byte[8192];
    while (bytes.size() < length) {
      int read = in.read(chunk, 0, Math.min(chunk.length, length - bytes.size()));
      if (read < 0) {
        break;
      }
      bytes.write(chunk, 0, read);
    }
    return bytes.toByteArray();
  }

  private static int checksum(byte[] bytes) {
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, bytes.length);
    return (int) sum.getValue();
  }

  private static void check(boolean holds, String otherwise) throws IOException {
    if (!holds) {
      throw new IOException("The saved evaluator is damaged: " + otherwise);
    }
  }

  static String grid(int rows, int columns, int kinds) {
    return rows == 0
        ? "no grid"
        : "a grid of " + rows + " by " + columns + " with " + kinds + " kinds";
  }
}
