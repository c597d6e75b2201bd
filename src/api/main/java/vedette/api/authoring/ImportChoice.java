package vedette.api.authoring;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Something that an import had to decide, and that its user may decide otherwise.
 *
 * @param name which sheet, column or tile it concerns; empty where there is only one such choice
 * @param options none where any word will do
 * @param sample a little of what the file has there
 */
public record ImportChoice(
        Topic topic, String name, String answer, List<String> options, String sample, Optional<Tile> tile) {

    /** What is chosen. */
    public enum Topic {
        BOARD,
        SHEET,
        SIDE,
        COLUMN,
        TERRAIN
    }

    /** A part of a picture's file. With no width, all of it. */
    public record Tile(Path file, int x, int y, int width, int height) {}

    public ImportChoice(Topic topic, String name, String answer, List<String> options, String sample) {
        this(topic, name, answer, options, sample, Optional.empty());
    }

    public ImportChoice answered(String other) {
        return new ImportChoice(topic, name, other, options, sample, tile);
    }
}
