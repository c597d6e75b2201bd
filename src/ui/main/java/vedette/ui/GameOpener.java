package vedette.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import vedette.api.hosting.JoinedGame;
import vedette.api.library.Library;
import vedette.api.mail.MailGame;
import vedette.api.mail.MailTransport;
import vedette.api.play.Game;
import vedette.api.play.Games;
import vedette.api.play.NewGame;
import vedette.ui.board.MapPainters;
import vedette.ui.control.FolderField;
import vedette.ui.mail.MailGameController;
import vedette.ui.play.PassphraseDialogs;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.ErrorMessages;
import vedette.ui.shell.Shell;

/** Starts and opens games off the JavaFX thread, and hands each over with its ground surveyed. */
record GameOpener(PlayerServices own, Library library, Shell shell, BackgroundTasks tasks, Table table) {
    private static final String STARTING = "Setting out the armies";

    /** Where a game goes once it is ready. */
    interface Table {
        /** {@code byMail} is what the player's seat does first, if the game is by mail. */
        void play(Opened opened, Consumer<MailGameController> byMail);
    }

    record Opened(Game game, MapPainters field, Optional<MailGame> byMail) {}

    void start(Supplier<Game> starting) {
        begin(STARTING, starting, MailGameController::beginInviting, shell::report);
    }

    void join(Supplier<Game> joining) {
        begin("Taking the seat", joining, MailGameController::begin, shell::report);
    }

    /** {@code folder} is as it was typed. */
    void startLive(NewGame choices, String folder) {
        begin(
                STARTING,
                () -> hosted(choices, FolderField.existing(folder)),
                MailGameController::beginHosting,
                shell::report);
    }

    void open(Path file, Consumer<MailGameController> byMail) {
        begin(
                "Opening " + file.getFileName(),
                () -> own.games().open(file),
                byMail,
                failure -> tasks.queue(() -> own.games().needsPassphrase(file), locked -> {
                    if (locked) {
                        askPassphrase(
                                file, "The game comes from another computer. Any of its passphrases opens it here.");
                    } else {
                        offerRecovery(file, failure);
                    }
                }));
    }

    private void askPassphrase(Path file, String text) {
        PassphraseDialogs.ask(
                shell,
                file.getFileName() + " is sealed",
                text,
                typed -> begin(
                        "Opening " + file.getFileName(),
                        () -> own.games().open(file, typed),
                        MailGameController::begin,
                        failure -> askPassphrase(file, String.valueOf(failure.getMessage()))),
                () -> {});
    }

    private Game hosted(NewGame choices, Path shared) {
        MailTransport transport = own.transport();
        return closingOnFailure(transport.post().start(choices, MailGame.Kind.UMPIRED, Optional.empty()), game -> {
            transport.share(game, shared);
            transport.visit(game);
            return game;
        });
    }

    private void begin(
            String doing,
            Supplier<Game> opening,
            Consumer<MailGameController> byMail,
            Consumer<RuntimeException> failed) {
        tasks.await(
                doing,
                () -> closingOnFailure(opening.get(), this::survey),
                opened -> table.play(opened, byMail),
                unwanted -> unwanted.game().close(),
                failed);
    }

    private Opened survey(Game game) {
        return new Opened(
                game,
                MapPainters.survey(game.scenario(), library),
                game instanceof JoinedGame
                        ? Optional.empty()
                        : own.transport().post().about(game));
    }

    private void offerRecovery(Path file, RuntimeException failure) {
        Games games = own.games();
        tasks.queue(() -> games.isRecoverable(file), recoverable -> {
            DialogPage sheet = ErrorMessages.sheet(failure);
            if (recoverable) {
                sheet.offering("Recover the good part into a new file", () -> recover(file));
            }
            shell.open(sheet.closedBy("Close"));
        });
    }

    private void recover(Path file) {
        tasks.await(
                "Recovering the game",
                () -> own.games().recover(file),
                recovered -> shell.open(
                        DialogPage.saying("Recovered into " + recovered.file().getFileName(), recovered.loss())
                                .closedBy("Open it")
                                .then(() -> open(recovered.file(), MailGameController::begin))),
                unwanted -> {},
                shell::report);
    }

    /** A game that never reaches the screen must let go of its file. */
    private static <T> T closingOnFailure(Game game, Function<Game, T> work) {
        try {
            return work.apply(game);
        } catch (RuntimeException failure) {
            game.close();
            throw failure;
        }
    }
}
