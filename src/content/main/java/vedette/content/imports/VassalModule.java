package vedette.content.imports;

import java.awt.Rectangle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.authoring.ImportChoice;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.api.map.BattleMap;
import vedette.content.formats.FileProblems;
import vedette.content.formats.TextFile;
import vedette.content.pictures.PictureFile;

/** Takes a board's picture, grid and numbering from a VASSAL module. Nothing else in it is read. */
final class VassalModule {

    private static final List<String> BUILD_FILES = List.of("buildFile.xml", "buildFile");
    private static final int MOST_MEGABYTES = 16;

    private VassalModule() {}

    static boolean isOne(Path path) {
        try (ForeignZip zip = new ForeignZip(path)) {
            return BUILD_FILES.stream().anyMatch(zip::has);
        } catch (IOException damaged) {
            return path.toString().matches("(?is).*\\.vmod");
        }
    }

    /** Puts a scratch copy of the board's picture among the {@code pictures}. */
    static BattleMap read(
            Path path, String title, Choices choices, ImportWarnings warnings, Map<String, Path> pictures) {
        try (ForeignZip zip = new ForeignZip(path)) {
            String name = BUILD_FILES.stream().filter(zip::has).findFirst().orElseThrow();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            zip.unpack(name, MOST_MEGABYTES, bytes);
            FileProblems problems = new FileProblems(path + ", " + name);
            XmlPart module = XmlParts.parse(
                    TextFile.decode(bytes.toByteArray(), path + ", " + name).text(), problems);
            Map<String, XmlPart> boards = hexBoards(module);
            if (boards.isEmpty()) {
                throw new BadInput(path + ": no board of this module has a hex grid");
            }
            List<String> names = List.copyOf(boards.keySet());
            String chosen = choices.ask(new ImportChoice(Topic.BOARD, "", names.get(0), names, ""));
            if (names.size() > 1) {
                warnings.add("the board is " + FileProblems.quoted(chosen) + ". The module has "
                        + ImportWarnings.some(
                                names.stream().map(FileProblems::quoted).toList(), 20)
                        + warnings.flag("; choose with --board"));
            }
            XmlPart board = Objects.requireNonNull(boards.get(chosen));
            Path copy = picture(zip, board, problems);
            String pictureName = title.replaceAll("[^\\p{L}\\p{N}]+", "-") + "-"
                    + board.text("image").replaceAll("[^\\p{L}\\p{N}.]+", "-");
            pictures.put(pictureName, copy);
            VassalBoard laid = new VassalBoard(board, bounds(copy, board, problems), problems, warnings);
            warnings.add("a module has no terrain or heights; paint them in the editor");
            return laid.map(title, pictureName, PictureFile.hash(copy));
        } catch (IOException e) {
            throw new BadInput(
                    path + ": the module is damaged (" + TextCleaner.cause(String.valueOf(e.getMessage())) + ")", e);
        }
    }

    /** By name. One with no name, or with another's, has its number added. */
    private static Map<String, XmlPart> hexBoards(XmlPart module) {
        Map<String, XmlPart> boards = new LinkedHashMap<>();
        descendants(module, "board")
                .filter(board -> descendants(board, "hexgrid").findAny().isPresent())
                .forEach(board -> {
                    String name = board.text("name");
                    boolean numbered = name.isEmpty() || boards.containsKey(name);
                    boards.putIfAbsent(numbered ? name + " " + (boards.size() + 1) : name, board);
                });
        return boards;
    }

    /** Each tag is the name of a class, and modules add their own, so only its end counts. */
    static Stream<XmlPart> descendants(XmlPart part, String kind) {
        return part.children().stream().flatMap(child -> is(child, kind) ? Stream.of(child) : descendants(child, kind));
    }

    static boolean is(XmlPart part, String kind) {
        return part.name().endsWith(kind)
                && !(kind.equals("board") && part.text("image").isEmpty());
    }

    private static Path picture(ForeignZip zip, XmlPart board, FileProblems problems) throws IOException {
        String name = "images/" + board.text("image");
        String entry = Stream.of(name, Normalizer.normalize(name, Normalizer.Form.NFD), name + ".gif")
                .filter(zip::has)
                .findFirst()
                .orElseThrow(() -> problems.fatal(
                        board.line(),
                        "the module does not hold the board's picture, " + FileProblems.quoted(board.text("image"))));
        Path copy = Files.createTempFile("vedette-", ".board");
        copy.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy)) {
            zip.unpack(entry, out);
        }
        return copy;
    }

    private static Rectangle bounds(Path copy, XmlPart board, FileProblems problems) {
        try {
            return PictureFile.bounds(copy, board.text("image"));
        } catch (BadInput e) {
            throw problems.fatal(board.line(), e.problems().get(0));
        }
    }
}
