package vedette.ui.play;

import vedette.api.session.Games;
import vedette.ui.manual.Rulebook;
import vedette.ui.shell.Errands;
import vedette.ui.shell.Shell;

/** What every screen of a game works with. */
public record Stagehands(Shell shell, Errands errands, Rulebook rulebook, Games games) {}
