package vedette.app.cli;

import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine.Parameters;
import vedette.api.BadInput;
import vedette.host.session.HostedGame;

/** The GAME argument. A file that will not open is reported with the way to recover it, if there is one. */
final class GameFile {
    @Parameters(index = "0", paramLabel = "GAME", description = "The game's file.")
    private Path path = Path.of("");

    Path path() {
        return path;
    }

    /** The game as it stands, even while another program has it open. */
    HostedGame read(Installation installation) {
        return opened(installation, installation.home()::read);
    }

    /** The game, locked for play until it is closed. */
    HostedGame open(Installation installation) {
        return opened(installation, installation.home()::open);
    }

    <T> T opened(Installation installation, Function<Path, T> opener) {
        try {
            return opener.apply(path);
        } catch (BadInput e) {
            if (installation.home().isRecoverable(path)) {
                throw new BadInput(
                        e.getMessage() + "\nTo copy its good part into a new file: vedette recover \"" + path + "\"",
                        e);
            }
            throw e;
        }
    }
}
