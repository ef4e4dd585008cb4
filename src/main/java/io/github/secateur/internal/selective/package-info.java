/** The selective search. Start at {@code SelectiveRun}; the loop is in {@code SelectiveWorker}. */
@NullMarked
package io.github.secateur.internal.selective;

import org.jspecify.annotations.NullMarked;
