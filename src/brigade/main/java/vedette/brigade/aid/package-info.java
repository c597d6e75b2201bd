/** What a rule builds its aids from, for the umpire of a game of sheets. */
@NullMarked
package vedette.brigade.aid;

import org.jspecify.annotations.NullMarked;
