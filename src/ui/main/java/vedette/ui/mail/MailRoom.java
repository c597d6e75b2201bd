package vedette.ui.mail;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import vedette.api.Names;
import vedette.api.session.Arrival;
import vedette.api.session.Post;
import vedette.api.session.Postbox;
import vedette.ui.control.Controls;
import vedette.ui.shell.Errands;
import vedette.ui.shell.Sheet;
import vedette.ui.shell.Shell;

/** What the window does with mail whichever game is open: it takes a turn file to its game, and has the Mail menu. */
public final class MailRoom {
    /** The window's side. */
    public interface Doors {
        /** Opens a game in place of the present one. One by mail is not shown until {@code byMail} begins it. */
        void openGame(Path game, Consumer<MailSeat> byMail);

        void open(List<Path> files);
    }

    private record Opened(Arrival arrival, boolean joined, Optional<Path> sharedFolder) {}

    private final Postbox postbox;
    private final Post post;
    private final Shell shell;
    private final Errands errands;
    private final Doors doors;
    private final MenuItem send = Controls.item("Send turn…", () -> withSeat(MailSeat::send));
    private final MenuItem share = Controls.item("Shared folder…", () -> withSeat(MailSeat::chooseFolder));
    private Optional<MailSeat> seat = Optional.empty();

    public MailRoom(Postbox postbox, Shell shell, Errands errands, Doors doors) {
        this.postbox = postbox;
        this.shell = shell;
        this.errands = errands;
        this.doors = doors;
        post = postbox.post();
    }

    public Menu menu() {
        MenuItem open = Controls.item("Open a turn file…", this::chooseTurnFiles);
        open.setAccelerator(KeyCombination.valueOf("Shortcut+T"));
        send.setAccelerator(KeyCombination.valueOf("Shortcut+E"));
        serve(seat);
        return new Menu(
                "_Mail",
                null,
                open,
                send,
                share,
                Controls.item("Join a live game…", this::join),
                new SeparatorMenuItem(),
                Controls.item("Export my keys…", this::exportKeys),
                Controls.item("Import keys…", this::importKeys));
    }

    /** Says which game by mail is in the window, if any. */
    public void serve(Optional<MailSeat> open) {
        seat = open;
        send.setDisable(open.isEmpty());
        share.setDisable(open.isEmpty());
    }

    /** A file that is named as a turn file is judged as one, however little of it is left. It reads the disk. */
    public boolean isTurnFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(Post.ENDING) || post.isTurnFile(file);
    }

    /** Takes a turn file to its game, which is opened or made if need be; and then goes on to {@code next}. */
    public void open(Path file, Runnable next) {
        errands.await(
                "Reading " + file.getFileName(),
                () -> read(file),
                opened -> route(file, opened, next),
                unwanted -> {},
                shell::report);
    }

    /** Asks for a shared folder, and takes one of the seats that are free in it. */
    public void join() {
        if (!shell.hasSheet()) {
            JoinForm form = new JoinForm(
                    postbox,
                    errands,
                    invitation -> errands.await(
                            "Taking the seat",
                            () -> postbox.join(invitation, Optional.empty()),
                            arrival -> arrival.rejection()
                                    .ifPresentOrElse(
                                            rejection -> shell.open(
                                                    Letters.rejection(rejection).closedBy("Close")),
                                            () -> doors.openGame(arrival.game().orElseThrow(), MailSeat::begin)),
                            unwanted -> {},
                            shell::report));
            shell.open(new Sheet("Join a live game", form).closedBy("Cancel"));
            form.requestFocus();
        }
    }

    private Opened read(Path file) {
        Arrival look = post.look(file);
        boolean joins = look.accepted() && look.game().isEmpty();
        return new Opened(
                joins ? post.receive(file) : look,
                joins,
                Optional.ofNullable(file.toAbsolutePath().getParent()).filter(postbox::isShared));
    }

    private void route(Path file, Opened opened, Runnable next) {
        Arrival arrival = opened.arrival();
        if (!arrival.accepted()) {
            Sheet sheet = Letters.rejection(arrival.rejection().orElseThrow());
            arrival.game()
                    .filter(game -> seatAt(game).isEmpty())
                    .ifPresent(game -> sheet.offering("Open the game", () -> doors.open(List.of(game))));
            shell.open(sheet.closedBy("Close").then(next));
            return;
        }
        Path game = arrival.game().orElseThrow();
        Optional<MailSeat> open = seatAt(game);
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

    private Optional<MailSeat> seatAt(Path game) {
        return seat.filter(open -> absolute(open.game().file()).equals(absolute(game)));
    }

    private void withSeat(Consumer<MailSeat> action) {
        seat.ifPresent(action);
    }

    private void chooseTurnFiles() {
        FileChooser chooser = chooser("Open a turn file");
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Turn files", "*" + Post.ENDING),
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
        errands.queue(work, text -> shell.open(Sheet.saying(title, text).closedBy("Close")));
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
