package vedette.app.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;
import vedette.api.BadInput;
import vedette.api.hosting.JoinedGame;
import vedette.content.json.JsonObject;
import vedette.host.remote.RemoteGame;
import vedette.ui.Desktop;

/** {@code vedette join LINK}. */
@CommandLine.Command(description = "Open a seat of a hosted game in the window.")
final class JoinCommand extends CliCommand {
    @Parameters(paramLabel = "LINK", description = "The seat's link, in quotes.")
    private String link = "";

    @Override
    CliResult answer(Installation installation) {
        try (JoinedGame game = new RemoteGame(installation.registry(), link)) {
            if (OpenCommand.lacksDisplay(installation)) {
                throw new BadInput(
                        "There is no display for the window: DISPLAY is not set. The link opens in a browser too.");
            }
            OpenCommand.inWindow(
                    () -> Desktop.launch(installation::library, installation::servicesIn, installation.folder(), game));
            return new CliResult(List::of, () -> new JsonObject().with("closed", true));
        }
    }
}
