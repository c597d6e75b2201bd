package vedette.ui.mail;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.DirectoryChooser;
import javafx.util.Duration;
import vedette.api.session.Arrival;
import vedette.api.session.Game;
import vedette.api.session.MailGame;
import vedette.api.session.Postbox;
import vedette.ui.play.Handover;
import vedette.ui.play.Playing;
import vedette.ui.play.Seating;
import vedette.ui.seat.Sitting;
import vedette.ui.shell.Errands;
import vedette.ui.shell.Sheet;
import vedette.ui.shell.Shell;

/** One game by mail in the window. This home's seat stays at the screen, and turn files come and go. */
public final class MailSeat implements Playing {
    private static final Duration BETWEEN_VISITS = Duration.seconds(1);

    private record Round(List<Arrival> taken, Standing standing) {}

    private final Seating seating;
    private final Postbox postbox;
    private final Runnable closeGame;
    private final Shell shell;
    private final Errands errands;
    private final ObjectProperty<Standing> standing;
    private final Tray tray = new Tray();
    private final PauseTransition nextVisit = new PauseTransition(BETWEEN_VISITS);
    private boolean left;

    public MailSeat(Seating seating, Postbox postbox, MailGame about, Runnable closeGame) {
        this.seating = seating;
        this.postbox = postbox;
        this.closeGame = closeGame;
        shell = seating.crew().shell();
        errands = seating.crew().errands();
        standing = new SimpleObjectProperty<>(new Standing(about, Optional.empty(), List.of()));
        nextVisit.setOnFinished(event -> makeRound());
    }

    @Override
    public Game game() {
        return seating.game();
    }

    /** Shows this home's seat, and what it has not yet seen. */
    public void begin() {
        sit(standing.get().game().seat(), seating::welcome);
    }

    /** The same for a game that is opened by a turn file, which has its own news to show. */
    void beginWith(Path file, Arrival look) {
        sit(
                standing.get().game().seat(),
                () -> seating.sitting().ifPresent(sitting -> sitting.memory().takeBriefing()));
        deliver(file, look);
    }

    /** The same for a game that an invitation has just made. One that lay in a shared folder offers to go on there. */
    void beginBy(Arrival invitation, Optional<Path> sharedFolder) {
        sit(standing.get().game().seat(), () -> {
            Sheet sheet = Letters.invitation(game().scenario(), invitation, sharedFolder);
            sharedFolder.ifPresentOrElse(
                    folder ->
                            sheet.offering("Send by hand", () -> {}).confirming("Use the folder", () -> share(folder)),
                    () -> sheet.closedBy("Take my seat"));
            shell.open(sheet.then(seating::welcome));
        });
    }

    @Override
    public void openDesk() {
        seating.openDesk(this::resume);
    }

    @Override
    public void leave() {
        left = true;
        nextVisit.stop();
        seating.leave();
    }

    ObservableValue<Standing> standing() {
        return standing;
    }

    Tray tray() {
        return tray;
    }

    /** Takes a good file in; but an umpire may want to look first, so his goes into the tray. */
    void deliver(Path file, Arrival look) {
        if (standing.get().isUmpire()) {
            tray.put(new Tray.Item(file, look));
            if (seating.isAtDesk()) {
                resume();
            }
        } else {
            receive(file);
        }
    }

    void lookAt(Tray.Item item) {
        shell.open(Letters.plan(game().scenario(), item.look())
                .offering("Carry it out", () -> carryOut(item))
                .closedBy("Leave it in the tray"));
    }

    void carryOut(Tray.Item item) {
        tray.remove(item);
        receive(item.file());
    }

    /** Asks for a covering note, and then writes the files and shows where they are. */
    void send() {
        Standing now = standing.get();
        if (!shell.hasSheet()) {
            shell.open(Parcels.covering(game().scenario(), now, note -> pack(now, note)));
        }
    }

    void chooseFolder() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Choose a folder that the players share");
        Optional.of(new File(System.getProperty("user.home")))
                .filter(File::isDirectory)
                .ifPresent(chooser::setInitialDirectory);
        Runnable choose =
                () -> Optional.ofNullable(chooser.showDialog(shell.getScene().getWindow()))
                        .ifPresent(folder -> share(folder.toPath()));
        Sheet sheet = Letters.aboutFolder(standing.get());
        if (standing.get().folder().isPresent()) {
            sheet.offering("Stop using it", () -> change(postbox::stopSharing))
                    .offering("Choose another…", choose)
                    .closedBy("Close");
        } else {
            sheet.offering("Cancel", () -> {}).confirming("Choose a folder…", choose);
        }
        shell.open(sheet);
    }

    void showResult() {
        seating.showResult(seat -> sit(seat, () -> {}), closeGame);
    }

    private void resume() {
        sit(standing.get().game().seat(), () -> {});
    }

    private void sit(String seat, Runnable greet) {
        seating.sit(
                seat,
                sitting -> {
                    MailPanel panel = new MailPanel(this, sitting);
                    return new Handover(panel::proceed, Optional.of(panel));
                },
                sitting -> {
                    sitting.onPlayed(() -> {
                        Seating.showOutcome(sitting);
                        makeRound();
                    });
                    greet.run();
                });
        makeRound();
    }

    private void receive(Path file) {
        errands.queue(() -> postbox.post().receive(file, game()), arrival -> {
            arrival.rejection()
                    .ifPresentOrElse(
                            rejection -> shell.open(Letters.rejection(rejection).closedBy("Close")),
                            () -> announce(List.of(arrival)));
            makeRound();
        });
    }

    private void pack(Standing now, String note) {
        errands.queue(
                () -> now.addressees().stream()
                        .map(seat -> postbox.pack(game(), seat, note))
                        .toList(),
                parcels -> {
                    if (now.folder().isEmpty() || !now.troubles().isEmpty()) {
                        shell.open(Parcels.ready(game().scenario(), parcels));
                    }
                });
        // Sending ends undo and closes a plan, which it may have done even if the file could not be written.
        seating.sitting().ifPresent(Sitting::refreshQuietly);
        makeRound();
    }

    private void share(Path folder) {
        change(about -> postbox.share(about, folder));
    }

    private void change(Consumer<MailGame> route) {
        errands.queue(() -> route.accept(about()));
        makeRound();
    }

    /** Visits the shared folder, if there is one, and learns how the game now stands. */
    private void makeRound() {
        if (left) {
            return;
        }
        nextVisit.stop();
        errands.queue(
                () -> {
                    Postbox.Visit visit = postbox.visit(game());
                    MailGame about = about();
                    return new Round(visit.taken(), new Standing(about, postbox.folder(about), visit.troubles()));
                },
                this::take);
    }

    private void take(Round round) {
        if (left) {
            return;
        }
        boolean changed = !round.standing().game().equals(standing.get().game());
        standing.set(round.standing());
        if (!round.taken().isEmpty()) {
            announce(round.taken());
        } else if (changed && round.standing().folder().isPresent()) {
            seating.sitting().ifPresent(Sitting::refreshQuietly);
        }
        if (round.standing().folder().isPresent()) {
            nextVisit.playFromStart();
        }
    }

    /** Shows the covering notes, and then what the files brought. */
    private void announce(List<Arrival> arrivals) {
        if (left) {
            return;
        }
        List<Arrival> noted =
                arrivals.stream().filter(arrival -> !arrival.note().isBlank()).toList();
        Runnable tell = () -> {
            if (noted.isEmpty()) {
                seating.welcome();
            } else {
                shell.open(Letters.notes(game().scenario(), noted)
                        .closedBy("Go on")
                        .then(seating::welcome));
            }
        };
        seating.refresh(tell);
    }

    private MailGame about() {
        return postbox.post().about(game()).orElseThrow();
    }
}
