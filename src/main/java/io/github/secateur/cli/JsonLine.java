package io.github.secateur.cli;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/**
 * Writes JSON on one line. A node's own {@code toString()} gives the same text, but first loads
 * hundreds of classes, which takes longer than most searches.
 */
final class JsonLine {
  private final StringBuilder text = new StringBuilder();

  private JsonLine() {}

  static String of(JsonNode node) {
    JsonLine line = new JsonLine();
    line.append(node);
    return line.text.toString();
  }

  private void append(JsonNode node) {
    String separator = "";
    if (node.isObject()) {
      text.append('{');
      for (Map.Entry<String, JsonNode> field : node.properties()) {
        text.append(separator);
        quote(field.getKey());
        text.append(':');
        append(field.getValue());
        separator = ",";
      }
      text.append('}');
    } else if (node.isArray()) {
      text.append('[');
      for (JsonNode element : node) {
        text.append(separator);
        append(element);
        separator = ",";
      }
      text.append(']');
    } else if (node.isTextual() || (node.isDouble() && !Double.isFinite(node.doubleValue()))) {
      quote(node.asText());
    } else {
      text.append(node.asText());
    }
  }

  private void quote(String string) {
    text.append('"');
    JsonStringEncoder.getInstance().quoteAsString(string, text);
    text.append('"');
  }
}
