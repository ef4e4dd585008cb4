/** What only some runtimes have: reflection, hidden classes, and a heap of known size. */
@NullMarked
package io.github.secateur.internal.platform;

import org.jspecify.annotations.NullMarked;
