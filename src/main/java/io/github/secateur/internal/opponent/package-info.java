/**
 * The insides of {@code Opponent}, which use only the public API. A {@code Turn} draws a {@code
 * Plan}, which holds one search to the level. Its {@code Root} then chooses from the {@code
 * Findings}, and checks that choice by the rules.
 */
@NullMarked
package io.github.secateur.internal.opponent;

import org.jspecify.annotations.NullMarked;
