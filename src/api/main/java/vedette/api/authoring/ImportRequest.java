package vedette.api.authoring;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Some files to import, with the choices that their user has made.
 *
 * @param table the id of the chart that the file holds; empty for a map or armies
 */
public record ImportRequest(List<Path> files, Optional<String> table, List<Answer> answers) {

    /** Of two for one choice, the later counts. */
    public record Answer(ImportChoice.Topic topic, String name, String answer) {}

    public static ImportRequest of(List<Path> files) {
        return new ImportRequest(List.copyOf(files), Optional.empty(), List.of());
    }

    public ImportRequest asTable(String id) {
        return new ImportRequest(files, Optional.of(id), answers);
    }

    public ImportRequest answering(ImportChoice.Topic topic, String name, String answer) {
        return new ImportRequest(
                files,
                table,
                Stream.concat(answers.stream(), Stream.of(new Answer(topic, name, answer)))
                        .toList());
    }
}
