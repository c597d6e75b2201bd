package vedette.app.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** {@code vedette recover GAME}. */
@CommandLine.Command(description = "Copy the good part of a cut-off or damaged game into a new file beside it.")
final class RecoverCommand extends Action {
    @Mixin
    private GameFile file = new GameFile();

    @Override
    Answer answer(Installation installation) {
        Path copy = installation.home().recover(file.path());
        Standing standing = Standing.of(installation.home().read(copy));
        return new Answer(
                () -> List.of("Recovered the game into " + copy + ".", standing.text()),
                () -> standing.json().with("file", copy.toString()));
    }
}
