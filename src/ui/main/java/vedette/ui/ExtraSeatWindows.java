package vedette.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.stage.Stage;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.hosting.JoinedGame;
import vedette.api.library.Library;
import vedette.api.mail.MailGame;
import vedette.api.mail.MailTransport;
import vedette.ui.shell.BackgroundTasks;

/**
 * The further windows in which seats of a live or a hosted game are played at its host's computer. A home holds one seat
 * by mail, so each of those has a home of its own, inside the host's.
 */
final class ExtraSeatWindows {
    private final Library library;
    private final Function<Path, PlayerServices> homes;
    private final Path folder;
    private final BackgroundTasks tasks;
    private final Map<Path, Stage> open = new HashMap<>();
    private final List<CompletableFuture<Void>> closings = new ArrayList<>();

    ExtraSeatWindows(Library library, Function<Path, PlayerServices> homes, Path folder, BackgroundTasks tasks) {
        this.library = library;
        this.homes = homes;
        this.folder = folder;
        this.tasks = tasks;
    }

    /** Shows a seat its window, taking up its invitation if this is the first time. */
    void open(MailGame game, Path shared, String seat, Consumer<RuntimeException> failed) {
        // Ids that differ only in case or punctuation must not share a home.
        long alike = game.correspondents().stream()
                .takeWhile(other -> !other.equals(seat))
                .filter(other -> Names.fold(other).equals(Names.fold(seat)))
                .count();
        Path home = folder.resolve("seats")
                .resolve(Names.fold(game.id()) + "-" + Names.fold(seat) + (alike == 0 ? "" : "-" + alike));
        Optional<Stage> shown = Optional.ofNullable(open.get(home)).filter(Stage::isShowing);
        if (shown.isPresent()) {
            shown.get().toFront();
            return;
        }
        tasks.await(
                "Taking the seat",
                () -> saveOf(homes.apply(home).transport(), game, shared, seat),
                file -> {
                    Stage stage = new Stage();
                    open.put(home, stage);
                    closings.add(Desktop.mount(stage, library, homes, home, Optional.of(file)));
                },
                unwanted -> {},
                failed);
    }

    /** Shows a seat of a hosted game in a window of its own. */
    void join(Supplier<JoinedGame> joining, Consumer<RuntimeException> failed) {
        tasks.await(
                "Taking the seat",
                joining,
                game -> closings.add(
                        Desktop.show(new Stage(), library, homes, folder, window -> window.sitAt(() -> game))),
                JoinedGame::close,
                failed);
    }

    /** Completes when every one has been closed. */
    CompletableFuture<Void> closed() {
        return CompletableFuture.allOf(closings.toArray(CompletableFuture<?>[]::new));
    }

    private static Path saveOf(MailTransport transport, MailGame game, Path shared, String seat) {
        return transport.post().games().stream()
                .filter(held -> held.id().equals(game.id()))
                .map(MailGame::file)
                .findFirst()
                .or(() -> transport.invitations(shared).invitations().stream()
                        .filter(invitation -> invitation.cover().game().equals(game.id())
                                && invitation.cover().to().equals(seat))
                        .findFirst()
                        .flatMap(invitation ->
                                transport.join(invitation, Optional.empty()).game()))
                .orElseThrow(() ->
                        new BadInput("The shared folder has no invitation for that seat. Someone else has taken it."));
    }
}
