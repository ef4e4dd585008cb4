/** Games with any number of seats, partners and hidden cards. */
@NullMarked
package io.github.secateur.tabletop;

import org.jspecify.annotations.NullMarked;
