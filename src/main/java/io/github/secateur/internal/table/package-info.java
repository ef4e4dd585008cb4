/** Caches, and the memory that they share. Nothing here knows of a search. */
@NullMarked
package io.github.secateur.internal.table;

import org.jspecify.annotations.NullMarked;
