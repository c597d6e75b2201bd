package vedette.api.sheet;

/** In a game of sheets, how far the sequence of play has come, in words for the top of the screen. */
public record TurnNote(String text) {}
