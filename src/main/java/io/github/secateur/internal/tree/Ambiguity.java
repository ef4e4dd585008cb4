package io.github.secateur.internal.tree;

/** The ways in which text can stand for two different trees, with how to write each of them. */
enum Ambiguity {
  NAME_OR_PLAYER(
      "this node's name could be its player",
      "For the player, write min[1, 2], max[1, 2] or chance[1/4: 1, 3/4: 2]",
      "For only a name, give the player too: 'min': max[1, 2], or in JSON a \"player\""),
  WEIGHTS_OR_LEAVES(
      "some of these numbers could be weights, or they could all be leaves",
      "For weights, write chance[1/4: 8, 3/4: 0]",
      "For leaves, give their players, as in [min[0.25, 8], min[0.75, 0]], or under chance give"
          + " weights: chance[1: [0.25, 8], 1: [0.75, 0]]"),
  WEIGHTS_OR_NAMES(
      "the names of these children could be their weights",
      "For weights, write chance[0.25: 8, 0.75: 0], with no quotes",
      "For names, give weights too: chance[1: '0.25'=8, 1: '0.75'=0]"),
  WEIGHTS_FIRST_OR_LAST(
      "the weights could stand before the colons, or after them",
      "For weights before the colons, use square brackets: chance[1: 0.25, 3: 0.75]",
      "For weights after them, turn each pair round: chance[0.25: 1, 0.75: 3]"),
  NAME_OF_LEAF_OR_ROW(
      "this name could belong to one leaf, or to all the leaves after it",
      "For one leaf, write [b=1, 2]",
      "For all of them, write b: [1, 2]"),
  TITLE_OR_ROOT(
      "this could be a title, or a root with one child",
      "For a title, leave it out or start its line with #",
      "For a root, give its player, as in A (max), or write A: [B: [1, 2]]"),
  CHILDREN_OR_CHILD(
      "this list could hold the children of the word before it, or be the only child",
      "For the children, write a: [1, 2] or min[1, 2]",
      "For an only child, write a: [[1, 2]] or min[[1, 2]]"),
  PLAYER_OF_LIST_OR_CHILD(
      "the first word could be the player of this list, or of its first child",
      "For the list, write min[[1, 2], [3, 4]]",
      "For the child, write [min[1, 2], [3, 4]]"),
  ONE_NODE_OR_LEAVES(
      "these could be the children of one node, or the leaves of a deeper tree",
      "For one node, write [4, 7, 2, 9] with nothing around it, or max[4, 7, 2, 9]",
      "For a deeper tree, write only 4 7 2 9, and give the branching if it is not 2"),
  ROWS_OR_LIST(
      "each row of these leaves could be a node, or they could be one list",
      "For a node a row, write [[1, 2, 3, 4], [5, 6, 7, 8]]",
      "For one list, put it on one line with the same separator throughout, or give the branching");

  final String message;

  Ambiguity(String cause, String oneReading, String otherReading) {
    message = cause + ".\n  " + oneReading + "\n  " + otherReading;
  }

  void refuseIf(boolean found, Token at) {
    if (found) {
      throw new IllegalArgumentException(at.source.place(at.start) + ": " + message);
    }
  }
}
