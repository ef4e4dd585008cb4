/** What lies behind a game tree: its shape, its names, and how it is read, printed and captured. */
@NullMarked
package io.github.secateur.internal.tree;

import org.jspecify.annotations.NullMarked;
