package vedette.content.imports;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.authoring.DraftTree;
import vedette.api.authoring.ImportRequest;
import vedette.api.authoring.Imported;
import vedette.api.authoring.Imports;
import vedette.content.disk.IoMessages;
import vedette.content.disk.OutputFiles;
import vedette.content.formats.Content;
import vedette.content.formats.DraftReader;
import vedette.content.formats.FileKind;
import vedette.content.formats.TextFile;
import vedette.content.maps.MapFile;
import vedette.content.pictures.HomeScans;
import vedette.content.pictures.MapPictures;
import vedette.content.pictures.PictureFile;

/** Converts maps, armies and charts. What it makes is read back as {@code check} would, so it is always valid. */
public final class Importer implements Imports {

    private static final Pattern TILED_NAME = Pattern.compile("(?i).*\\.(tm[xj]|ts[xj])");

    private final boolean commandLine;

    /** For the command line, where a message names the flag that corrects a guess. */
    public Importer() {
        this(true);
    }

    private Importer(boolean commandLine) {
        this.commandLine = commandLine;
    }

    public static Importer forWindow() {
        return new Importer(false);
    }

    /** Whether a file is one to import, and not one of Vedette's own. */
    public static boolean isForeign(Path path) {
        return ForeignFile.read(path).text().map(Importer::isForeign).orElse(true);
    }

    private static boolean isForeign(TextFile file) {
        FileKind kind = FileKind.of(file);
        return kind == FileKind.TABLE
                ? ArmySheet.recognises(file)
                : kind == FileKind.MAP
                        && (TiledFile.looksLikeOne(file) || (hasTiledName(file) && !FileKind.hasMapSize(file)));
    }

    @Override
    public Attempt attempt(ImportRequest request) {
        Choices choices = new Choices(request.answers());
        ImportWarnings warnings = new ImportWarnings(request.files().get(0).toString(), commandLine);
        try {
            Imported imported = convert(request, choices, warnings);
            choices.checkAllUsed(imported.source().toString());
            return new Attempt(choices.all(), Optional.of(imported), List.of());
        } catch (BadInput wrong) {
            return new Attempt(
                    choices.all(),
                    Optional.empty(),
                    wrong.located().stream().map(warnings::worded).toList());
        }
    }

    @Override
    public void save(Imported imported, Path file) {
        try {
            for (Path source : imported.sources()) {
                if (Files.exists(file) && Files.exists(source) && Files.isSameFile(file, source)) {
                    throw new BadInput(file + ": this is the file that is imported, and will not be overwritten");
                }
            }
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
        imported.pictures()
                .forEach((name, copy) -> MapPictures.checkRoom(file.resolveSibling(name), PictureFile.hash(copy)));
        OutputFiles.write(file, imported.text().getBytes(StandardCharsets.UTF_8));
        imported.pictures().forEach((name, copy) -> HomeScans.copy(copy, file.resolveSibling(name)));
    }

    @Override
    public Path scratchFile(String pasted) {
        if (pasted.isBlank()) {
            throw new BadInput("The clipboard holds no table. Copy one from a spreadsheet or a web page first.");
        }
        try {
            Path file = Files.createTempDirectory("vedette-").resolve("clipboard");
            file.resolveSibling(".").normalize().toFile().deleteOnExit();
            file.toFile().deleteOnExit();
            return Files.write(file, pasted.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new BadInput("What was pasted cannot be kept: " + IoMessages.cause(e), e);
        }
    }

    private static Imported convert(ImportRequest request, Choices choices, ImportWarnings warnings) {
        List<ForeignFile> files =
                request.files().stream().map(ForeignFile::read).toList();
        Path first = request.files().get(0);
        String title = TextCleaner.plain(DraftReader.idOf(first));

        Map<String, Path> pictures = new HashMap<>();
        Imported.Kind kind = request.table().isPresent()
                ? Imported.Kind.TABLE
                : files.stream().anyMatch(Importer::isMap) ? Imported.Kind.MAP : Imported.Kind.ORDER_OF_BATTLE;
        if (request.files().size() > 1 && kind != Imported.Kind.ORDER_OF_BATTLE) {
            throw new BadInput(request.files().get(1) + ": only armies can be imported from several files at once");
        }
        String text = switch (kind) {
            case TABLE -> TableImport.read(files.get(0), request.table().orElseThrow(), choices, warnings);
            case ORDER_OF_BATTLE -> ArmyText.of(title, ArmyImport.read(files, choices, warnings));
            case MAP ->
                MapFile.write(files.get(0)
                        .text()
                        .map(tiled -> TiledMap.read(tiled, first, choices, warnings))
                        .orElseGet(() -> VassalModule.read(first, title, choices, warnings, pictures)));
        };
        return new Imported(
                kind,
                request.files(),
                text,
                findings(first, title, kind, text),
                outline(kind, text),
                warnings.list(),
                pictures);
    }

    private static boolean isMap(ForeignFile file) {
        return file.text().map(Importer::isTiled).orElseGet(() -> VassalModule.isOne(file.path()));
    }

    private static boolean isTiled(TextFile file) {
        return (TiledFile.looksLikeOne(file)
                        && (!CellSheet.isWebPage(file) || file.text().contains("<tileset")))
                || hasTiledName(file);
    }

    private static boolean hasTiledName(TextFile file) {
        return TILED_NAME.matcher(file.name()).matches();
    }

    /** Only a limit of the new file's own can fail here, such as that on forces. */
    private static Map<String, Object> findings(Path source, String id, Imported.Kind kind, String text) {
        try {
            return Content.check(TextFile.decode(text.getBytes(StandardCharsets.UTF_8), id + kind.ending()));
        } catch (BadInput e) {
            throw new BadInput(
                    source + ": it would not make a valid " + Names.words(kind) + ": "
                            + e.problems().get(0),
                    e);
        }
    }

    private static List<String> outline(Imported.Kind kind, String text) {
        TextFile file = new TextFile("imported", text);
        return switch (kind) {
            case MAP -> List.of();
            case TABLE ->
                TableImport.lines(DraftReader.table(file))
                        .map(cells -> String.join("  |  ", cells))
                        .toList();
            case ORDER_OF_BATTLE ->
                DraftReader.outline(file).get("forces").items().stream()
                        .map(force -> "    "
                                        .repeat(Names.constant(Force.Echelon.class, force.text("echelon"))
                                                .orElseThrow()
                                                .ordinal())
                                + force.text("name")
                                + force.get("units").items().stream()
                                        .map(Importer::described)
                                        .collect(Collectors.joining(
                                                ", ", force.get("units").items().isEmpty() ? "" : ": ", "")))
                        .toList();
        };
    }

    private static String described(DraftTree unit) {
        String size = unit.text("guns").isEmpty()
                ? (unit.text("men") + " " + unit.text("arm")).strip()
                : unit.text("guns") + " guns";
        return unit.text(unit.text("name").isEmpty() ? "id" : "name") + " (" + size + ")";
    }
}
