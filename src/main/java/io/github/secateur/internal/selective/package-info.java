/**
 * The selective search. Start at {@code SelectiveSearch}; the loop is in {@code SelectiveWorker}.
 */
@NullMarked
package io.github.secateur.internal.selective;

import org.jspecify.annotations.NullMarked;
