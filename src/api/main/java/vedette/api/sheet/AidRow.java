package vedette.api.sheet;

import vedette.api.command.Offer;

/** A form that the umpire of a game of sheets can fill in. Its command is whole only with the answers. */
public record AidRow(Offer form) {}
