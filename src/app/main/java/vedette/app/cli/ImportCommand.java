package vedette.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.api.authoring.ImportRequest;
import vedette.api.authoring.Imported;
import vedette.content.formats.Content;
import vedette.content.formats.TextFile;
import vedette.content.imports.Importer;

/** {@code vedette import FILE... --out F}. */
@CommandLine.Command(
        description = "Convert a Tiled map, a VASSAL board, armies from spreadsheets or web pages, or a chart.")
final class ImportCommand extends CliCommand {

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A .tmx, .tmj, .vmod, .csv, .xlsx, .ods or .html file. Several make one order of battle.")
    private List<Path> files = List.of();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "F",
            description = "The map, order of battle or chart to write.")
    private Path out = Path.of("");

    @Option(
            names = "--column",
            paramLabel = "NAME=MEANING",
            description = "What a column means, such as Effectives=men.")
    private Map<String, String> columns = new LinkedHashMap<>();

    @Option(names = "--terrain", paramLabel = "TILE=KIND", description = "What a tile is, such as 12=woods.")
    private Map<String, String> terrain = new LinkedHashMap<>();

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "Use only this sheet, or table of a page. May be repeated.")
    private List<String> sheets = new ArrayList<>();

    @Option(names = "--side", paramLabel = "SIDE", description = "Whose army a sheet lists, if it does not say.")
    private String side = "";

    @Option(names = "--board", paramLabel = "NAME", description = "Which board of a module to take.")
    private String board = "";

    @Option(names = "--table", paramLabel = "ID", description = "Import a chart, such as fire, and not armies.")
    private String table = "";

    @Override
    CliResult answer(Installation installation) {
        Importer importer = new Importer();
        Imported imported = importer.attempt(request()).orThrow();
        importer.save(imported, out);
        Map<String, Object> found = new LinkedHashMap<>(Content.check(new TextFile(
                out + (table.isEmpty() || out.toString().endsWith(".csv") ? "" : ".csv"), imported.text())));
        found.computeIfPresent(
                "picture", (key, said) -> String.join(", ", imported.pictures().keySet()));
        found.put("file", out.toString());
        return CheckCommand.understood(found, imported.warnings());
    }

    private ImportRequest request() {
        boolean chart = !table.isEmpty();
        List<ImportRequest.Answer> answers = new ArrayList<>();
        columns.forEach((name, meaning) -> answers.add(new ImportRequest.Answer(Topic.COLUMN, name, meaning)));
        terrain.forEach((tile, kind) -> answers.add(new ImportRequest.Answer(Topic.TERRAIN, tile, kind)));
        if (!chart && !sheets.isEmpty()) {
            answers.add(new ImportRequest.Answer(Topic.SHEET, "", "ignore"));
        }
        sheets.forEach(
                name -> answers.add(new ImportRequest.Answer(Topic.SHEET, chart ? "" : name, chart ? name : "use")));
        answers.addAll(Stream.of(
                        new ImportRequest.Answer(Topic.SIDE, "", side),
                        new ImportRequest.Answer(Topic.BOARD, "", board))
                .filter(given -> !given.answer().isEmpty())
                .toList());
        return new ImportRequest(files, Optional.of(table).filter(any -> chart), answers);
    }
}
