package vedette.api.sheet;

/**
 * Something that a player with a printed sheet counts by marking boxes.
 *
 * @param force the id of the force that it is printed under; empty for the side as a whole
 * @param halves how much is marked: a cross for each two, and a stroke for an odd one
 */
public record PencilRow(String side, String force, String label, int boxes, int halves) {}
