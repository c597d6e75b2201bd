package vedette.ui.mail;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import vedette.api.Names;
import vedette.api.mail.MailTransport;
import vedette.api.mail.ReceiveResult;
import vedette.api.mail.Rejection;
import vedette.api.mail.TurnFile;
import vedette.api.mail.TurnFiles;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;

/** What the window does with mail whichever game is open: it takes a turn file to its game, and has the Mail menu. */
public final class MailController {
    /** The window's side. */
    public interface Doors {
        /** Opens a game in place of the present one. One by mail is not shown until {@code byMail} begins it. */
        void openGame(Path game, Consumer<MailGameController> byMail);

        void open(List<Path> files);
    }

    private record Opened(ReceiveResult arrival, boolean joined, Optional<Path> sharedFolder) {}

    private final MailTransport transport;
    private final TurnFiles post;
    private final Shell shell;
    private final BackgroundTasks tasks;
    private final Doors doors;
    private final MenuItem send =
            Controls.item("Send turn…", () -> withSeat(game -> game.sender().send()));
    private final MenuItem share = Controls.item("Shared folder…", () -> withSeat(MailGameController::chooseFolder));
    private final List<MenuItem> ofSeat = List.of(
            Controls.item("Players and title…", () -> withDialogs(SeatDialogs::editPlayers)),
            Controls.item("My recovery code…", () -> withDialogs(SeatDialogs::showCode)),
            Controls.item("Ask for a fresh copy…", () -> withDialogs(SeatDialogs::askForCopy)));
    private Optional<MailGameController> seat = Optional.empty();

    public MailController(MailTransport transport, Shell shell, BackgroundTasks tasks, Doors doors) {
        this.transport = transport;
        this.shell = shell;
        this.tasks = tasks;
        this.doors = doors;
        post = transport.post();
    }

    public Menu menu() {
        MenuItem open = Controls.item("Open a turn file…", this::chooseTurnFiles);
        open.setAccelerator(KeyCombination.valueOf("Shortcut+T"));
        send.setAccelerator(KeyCombination.valueOf("Shortcut+E"));
        serve(seat);
        Menu menu = new Menu(
                "_Mail",
                null,
                open,
                send,
                share,
                Controls.item("Join a live game…", this::join),
                new SeparatorMenuItem());
        menu.getItems().addAll(ofSeat);
        menu.getItems()
                .addAll(
                        Controls.item("Restore a seat from its code…", this::restore),
                        new SeparatorMenuItem(),
                        Controls.item("Export my keys…", this::exportKeys),
                        Controls.item("Import keys…", this::importKeys));
        return menu;
    }

    /** Says which game by mail is in the window, if any. */
    public void serve(Optional<MailGameController> open) {
        seat = open;
        send.setDisable(open.isEmpty());
        share.setDisable(open.isEmpty());
        ofSeat.forEach(item -> item.setDisable(open.isEmpty()));
    }

    /** A file that is named as a turn file is judged as one, however little of it is left. It reads the disk. */
    public boolean isTurnFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(TurnFiles.ENDING) || post.isTurnFile(file);
    }

    /** Takes a turn file to its game, which is opened or made if need be; and then goes on to {@code next}. */
    public void open(Path file, Runnable next) {
        Optional<Path> open = seat.map(present -> present.game().file());
        tasks.await(
                "Reading " + file.getFileName(),
                () -> read(file, open),
                opened -> route(file, opened, next),
                unwanted -> {},
                shell::report);
    }

    /** Asks for a shared folder, and takes one of the seats that are free in it. */
    public void join() {
        if (!shell.hasSheet()) {
            JoinForm form = new JoinForm(
                    transport,
                    tasks,
                    invitation -> tasks.await(
                            "Taking the seat",
                            () -> transport.join(invitation, Optional.empty()),
                            this::takeSeat,
                            unwanted -> {},
                            shell::report));
            shell.open(new DialogPage("Join a live game", form).closedBy("Cancel"));
            form.requestFocus();
        }
    }

    private void takeSeat(ReceiveResult joined) {
        joined.rejection()
                .ifPresentOrElse(
                        rejection ->
                                shell.open(ReceivedDialogs.rejection(rejection).closedBy("Close")),
                        () -> doors.openGame(joined.game().orElseThrow(), MailGameController::begin));
    }

    private void restore() {
        TextField code = PersonFields.field("typed-code", "Recovery code", "");
        DialogPage sheet = new DialogPage(
                        "Restore a seat",
                        Controls.column(
                                "letter",
                                Controls.paragraph(
                                        "The seat's recovery code makes a request. Send that to your opponent or umpire, and"
                                                + " drop his answer on this window: it brings the whole game.",
                                        "prose"),
                                code))
                .offering("Cancel", () -> {})
                .confirming("Make the request", () -> {
                    String typed = code.getText();
                    tasks.queue(
                            () -> transport.packRequest(typed), file -> shell.open(SendDialogs.request(file, tasks)));
                });
        code.setOnAction(event -> sheet.confirm());
        shell.open(sheet.focusing(code));
    }

    /** If this computer has several saves of a file's game, the one that is open is meant. */
    private Opened read(Path file, Optional<Path> open) {
        ReceiveResult listed = post.look(file);
        ReceiveResult look = open.filter(any -> isFor(listed, Rejection.Reason.OTHER_GAME))
                .map(save -> post.look(file, save))
                .filter(named -> !isFor(named, Rejection.Reason.OTHER_GAME))
                .orElse(listed);
        boolean joins = look.accepted() && look.game().isEmpty();
        return new Opened(
                joins ? post.receive(file) : look,
                joins,
                Optional.ofNullable(file.toAbsolutePath().getParent()).filter(transport::isShared));
    }

    private void route(Path file, Opened opened, Runnable next) {
        ReceiveResult arrival = opened.arrival();
        if (!arrival.accepted() && !mattersToItsGame(arrival)) {
            DialogPage sheet = ReceivedDialogs.rejection(arrival.rejection().orElseThrow());
            arrival.game()
                    .filter(game -> seatAt(game).isEmpty())
                    .ifPresent(game -> sheet.offering("Open the game", () -> doors.open(List.of(game))));
            shell.open(sheet.closedBy("Close").then(next));
            return;
        }
        Path game = arrival.game().orElseThrow();
        Optional<MailGameController> open = seatAt(game);
        if (open.isPresent()) {
            open.get().deliver(file, arrival);
            next.run();
            return;
        }
        doors.openGame(game, mail -> {
            if (opened.joined()) {
                mail.beginBy(arrival, opened.sharedFolder());
            } else {
                mail.beginWith(file, arrival);
            }
            next.run();
        });
    }

    /** Such a file is rejected, but its game must keep it, answer it, or learn from it that a save is stale. */
    private static boolean mattersToItsGame(ReceiveResult look) {
        return look.game().isPresent()
                && (look.cover()
                                .filter(cover -> cover.purpose() == TurnFile.Purpose.SEAT_TAKEN)
                                .isPresent()
                        || Stream.of(
                                        Rejection.Reason.FORKED,
                                        Rejection.Reason.EARLY,
                                        Rejection.Reason.OTHER_RULES,
                                        Rejection.Reason.OTHER_KEY)
                                .anyMatch(reason -> isFor(look, reason)));
    }

    private static boolean isFor(ReceiveResult arrival, Rejection.Reason reason) {
        return arrival.rejection().map(Rejection::reason).equals(Optional.of(reason));
    }

    private void withDialogs(Consumer<SeatDialogs> action) {
        seat.filter(any -> !shell.hasSheet()).map(MailGameController::dialogs).ifPresent(action);
    }

    private Optional<MailGameController> seatAt(Path game) {
        return seat.filter(open -> absolute(open.game().file()).equals(absolute(game)));
    }

    private void withSeat(Consumer<MailGameController> action) {
        seat.ifPresent(action);
    }

    private void chooseTurnFiles() {
        FileChooser chooser = chooser("Open a turn file");
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Turn files", "*" + TurnFiles.ENDING),
                        new FileChooser.ExtensionFilter("All files", "*"));
        Optional.ofNullable(chooser.showOpenMultipleDialog(window()))
                .ifPresent(files -> doors.open(files.stream().map(File::toPath).toList()));
    }

    private void exportKeys() {
        FileChooser chooser = chooser("Export my keys to a new file");
        chooser.setInitialFileName("vedette.keys");
        Optional.ofNullable(chooser.showSaveDialog(window()))
                .ifPresent(file -> report("Keys exported", () -> {
                    post.exportKeys(file.toPath());
                    return "They are in " + file + ". Take it to the new computer with your saved games, and choose"
                            + " Import keys there. Whoever has it can play your seats, so send it to nobody.";
                }));
    }

    private void importKeys() {
        Optional.ofNullable(chooser("Import keys").showOpenDialog(window()))
                .ifPresent(file -> report("Keys imported", () -> {
                    int added = post.importKeys(file.toPath());
                    return added == 0
                            ? "You already had every key in that file."
                            : "You have " + Names.counted(added, "new key", "new keys")
                                    + ". Open each saved game that you brought, and play on.";
                }));
    }

    private void report(String title, Supplier<String> work) {
        tasks.queue(work, text -> shell.open(DialogPage.saying(title, text).closedBy("Close")));
    }

    private Window window() {
        return shell.getScene().getWindow();
    }

    private static FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        return chooser;
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
