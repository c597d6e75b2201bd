/** The game of sheets only, whose map is on a real table. */
@NullMarked
package vedette.brigade.sheets;

import org.jspecify.annotations.NullMarked;
