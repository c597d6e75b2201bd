package vedette.ui;

import vedette.api.session.Games;
import vedette.api.session.Postbox;

/** What belongs to one player's folder: his games and his mail. */
public record Household(Games games, Postbox postbox) {}
