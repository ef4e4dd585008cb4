/** A match spread over Apache Spark. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
