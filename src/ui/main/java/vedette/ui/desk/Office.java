package vedette.ui.desk;

import vedette.api.session.Game;
import vedette.api.session.Games;
import vedette.ui.board.Battlefield;
import vedette.ui.manual.Rulebook;
import vedette.ui.shell.Errands;
import vedette.ui.shell.Shell;

/** What the desk works with: an open game, its ground, and the window's helpers. */
public record Office(Game game, Battlefield field, Games games, Shell shell, Errands errands, Rulebook rulebook) {}
