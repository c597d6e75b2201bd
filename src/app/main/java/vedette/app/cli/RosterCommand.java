package vedette.app.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.play.Game;
import vedette.api.play.NotHeld;
import vedette.api.play.SeatSession;
import vedette.api.play.SheetFormat;
import vedette.api.view.SeatView;
import vedette.client.ViewJson;
import vedette.content.disk.OutputFiles;
import vedette.content.json.JsonObject;
import vedette.host.export.sheets.RosterSheetFile;
import vedette.host.export.text.RosterText;

/** {@code vedette roster GAME --seat S}. */
@CommandLine.Command(description = "Print or export a seat's roster sheets.")
final class RosterCommand extends CliCommand {
    private static final String TEXT = "text";

    @Mixin
    private GameFile file = new GameFile();

    @Mixin
    private SeatOption seat = new SeatOption();

    @Mixin
    private MomentOption moment = new MomentOption();

    @Option(
            names = "--format",
            paramLabel = "text|csv|html|pdf",
            description = "The form of the sheets. By default, the one that the ending of --out names, or else text.")
    private @Nullable String format;

    @Option(names = "--out", paramLabel = "F", description = "Write them to this file.")
    private @Nullable Path out;

    @Override
    CliResult answer(Installation installation) {
        Optional<SheetFormat> export = export();
        Game game = file.read(installation);
        SeatSession session = moment.of(game, seat.in(game));
        SeatView view = session.view();
        if (export.isPresent()
                && game.scenario().seats().stream()
                        .anyMatch(own -> own.offMap() && own.id().equals(view.seat()))) {
            throw new NotHeld(file.path()
                    + ": a headquarters has no roster sheets to export. As text, roster gives its army on paper.");
        }
        Set<String> unprinted = new LinkedHashSet<>();
        Supplier<byte[]> bytes = () -> export.map(
                        chosen -> RosterSheetFile.of(session.scenario(), view, chosen, unprinted::add))
                .orElseGet(() -> (String.join("\n", RosterText.lines(view)) + "\n").getBytes(StandardCharsets.UTF_8));
        return out == null
                ? new CliResult(
                        () -> new String(bytes.get(), StandardCharsets.UTF_8)
                                .lines()
                                .toList(),
                        () -> ViewJson.of(view.rosters(), game.scenario().map()))
                : written(out, bytes.get(), unprinted);
    }

    private static CliResult written(Path file, byte[] bytes, Set<String> unprinted) {
        OutputFiles.write(file, bytes);
        List<String> warnings = unprinted.stream()
                .map(text -> "No font of this computer has every letter of \"" + text + "\", so some print as ?.")
                .toList();
        return new CliResult(
                () -> Stream.concat(Stream.of("Wrote " + file + "."), warnings.stream())
                        .toList(),
                () -> new JsonObject().with("file", file.toString()).with("warnings", warnings));
    }

    /** The format, unless it is text. */
    private Optional<SheetFormat> export() {
        if (format == null) {
            String name = out == null ? "" : out.toString();
            return Names.constant(SheetFormat.class, name.replaceFirst("^.*\\.|^[^.]*$", ""));
        }
        Optional<SheetFormat> named = Names.constant(SheetFormat.class, format);
        if (named.isEmpty() && !format.equalsIgnoreCase(TEXT)) {
            throw new BadInput(
                    "There is no roster format \"" + format + "\". The formats are text, csv, html and pdf.");
        }
        if (out == null && named.equals(Optional.of(SheetFormat.PDF))) {
            throw new BadInput("A PDF cannot be printed to a terminal. Name a file for it: --out roster.pdf");
        }
        return named;
    }
}
