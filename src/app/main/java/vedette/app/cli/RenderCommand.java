package vedette.app.cli;

import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import vedette.api.session.Game;
import vedette.api.session.SeatSession;
import vedette.ui.paint.MapPicture;

/** {@code vedette render GAME --seat S --out F.png}. */
@CommandLine.Command(description = "Paint the map as a seat sees it.")
final class RenderCommand extends Action {
    @Mixin
    private GameFile file = new GameFile();

    @Mixin
    private SeatOption seat = new SeatOption();

    @Mixin
    private MomentOption moment = new MomentOption();

    @Option(names = "--out", required = true, paramLabel = "F.png", description = "The PNG file to write.")
    private Path out = Path.of("");

    @Override
    Answer answer(Installation installation) {
        Game game = file.read(installation);
        SeatSession session = moment.of(game, seat.in(game));
        return OutputFile.written(
                out, MapPicture.png(session.scenario(), session.view(), installation.library()::style));
    }
}
