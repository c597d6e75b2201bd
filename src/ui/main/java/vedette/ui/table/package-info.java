/** The umpire's screen in a game of sheets only. */
@NullMarked
package vedette.ui.table;

import org.jspecify.annotations.NullMarked;
