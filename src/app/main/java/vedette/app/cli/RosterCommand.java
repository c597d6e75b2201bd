package vedette.app.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import vedette.api.BadInput;
import vedette.api.view.SeatView;
import vedette.host.report.RosterJson;
import vedette.host.report.RosterText;

/** {@code vedette roster GAME --seat S}. */
@CommandLine.Command(description = "Print a seat's roster sheets.")
final class RosterCommand extends Action {
    private static final String TEXT = "text";

    @Mixin
    private GameFile file = new GameFile();

    @Mixin
    private SeatOption seat = new SeatOption();

    @Option(names = "--format", paramLabel = TEXT, description = "The form of the sheets.")
    private String format = TEXT;

    @Option(names = "--out", paramLabel = "F", description = "Write them to this file.")
    private @Nullable Path out;

    @Override
    Answer answer(Installation installation) {
        if (!format.equalsIgnoreCase(TEXT)) {
            throw new BadInput("There is no roster format \"" + format + "\". The only one is " + TEXT + ".");
        }
        SeatView view = seat.in(file.read(installation)).view();
        Answer sheets = new Answer(
                () -> RosterText.lines(view),
                () -> view.rosters().stream().map(RosterJson::of).toList());
        return out == null
                ? sheets
                : OutputFile.written(
                        out, (String.join("\n", sheets.text().get()) + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
