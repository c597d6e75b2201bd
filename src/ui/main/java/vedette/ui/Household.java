package vedette.ui;

import vedette.api.session.Games;
import vedette.api.session.Postbox;
import vedette.api.session.Workshop;

/** What belongs to one player's folder: his games, his mail and the battles that he is making. */
public record Household(Games games, Postbox postbox, Workshop workshop) {}
