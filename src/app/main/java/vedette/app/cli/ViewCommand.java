package vedette.app.cli;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import vedette.api.play.SeatSession;
import vedette.host.export.text.ViewText;
import vedette.host.game.HostedGame;

/** {@code vedette view GAME --seat S}. */
@CommandLine.Command(description = "Show all that a seat knows, and what it may do.")
final class ViewCommand extends CliCommand {
    @Mixin
    private GameFile file = new GameFile();

    @Mixin
    private SeatOption seat = new SeatOption();

    @Mixin
    private MomentOption moment = new MomentOption();

    @Override
    CliResult answer(Installation installation) {
        HostedGame game = file.read(installation);
        SeatSession session = moment.of(game, seat.in(game));
        return new CliResult(() -> ViewText.lines(session), () -> SeatJson.view(game, session, game.seatsHeld()));
    }
}
