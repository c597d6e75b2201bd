package vedette.ui.mail;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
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
    private final Seating seating;
    private final Postbox postbox;
    private final Runnable closeGame;
    private final Shell shell;
    private final Errands errands;
    private final String seat;
    private final Rounds rounds;
    private final Tray tray = new Tray();

    public MailSeat(Seating seating, Postbox postbox, MailGame about, Runnable closeGame) {
        this.seating = seating;
        this.postbox = postbox;
        this.closeGame = closeGame;
        shell = seating.crew().shell();
        errands = seating.crew().errands();
        seat = about.seat();
        rounds = new Rounds(seating, postbox, about, this::announce);
    }

    @Override
    public Game game() {
        return seating.game();
    }

    /** Shows this home's seat, and what it has not yet seen. */
    public void begin() {
        sit(seat, seating::welcome);
    }

    /** The same for a game that is opened by a turn file, which has its own news to show. */
    void beginWith(Path file, Arrival look) {
        sit(seat, () -> seating.sitting().ifPresent(sitting -> sitting.memory().takeBriefing()));
        deliver(file, look);
    }

    /** The same for a game that an invitation has just made. One that lay in a shared folder offers to go on there. */
    void beginBy(Arrival invitation, Optional<Path> sharedFolder) {
        sit(seat, () -> {
            Sheet sheet = Letters.invitation(game().scenario(), invitation, sharedFolder);
            sharedFolder.ifPresentOrElse(
                    folder -> sheet.offering("Send by hand", () -> {})
                            .confirming("Use the folder", () -> rounds.share(folder)),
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
        rounds.stop();
        seating.close();
    }

    ObservableValue<Standing> standing() {
        return rounds.standing();
    }

    Tray tray() {
        return tray;
    }

    /** Takes a good file in; but an umpire may want to look first, so his goes into the tray. */
    void deliver(Path file, Arrival look) {
        if (standing().getValue().isUmpire()) {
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
        Standing now = standing().getValue();
        if (!shell.hasSheet()) {
            shell.open(Parcels.covering(game().scenario(), now, note -> pack(now, note)));
        }
    }

    void chooseFolder() {
        rounds.offerFolder();
    }

    void showResult() {
        seating.showResult(witness -> sit(witness, () -> {}), closeGame);
    }

    private void resume() {
        sit(seat, () -> {});
    }

    private void sit(String shown, Runnable greet) {
        seating.sit(
                shown,
                sitting -> {
                    MailPanel panel = new MailPanel(this, sitting);
                    return new Handover(panel::proceed, Optional.of(panel));
                },
                sitting -> {
                    sitting.onPlayed(() -> {
                        Seating.showOutcome(sitting);
                        rounds.make();
                    });
                    sitting.onPlayedAside(rounds::make);
                    greet.run();
                });
        rounds.make();
    }

    private void receive(Path file) {
        errands.queue(() -> postbox.post().receive(file, game()), arrival -> {
            arrival.rejection()
                    .ifPresentOrElse(
                            rejection -> shell.open(Letters.rejection(rejection).closedBy("Close")),
                            () -> announce(List.of(arrival)));
            rounds.make();
        });
    }

    private void pack(Standing now, String note) {
        errands.queue(
                () -> now.addressees().stream()
                        .map(to -> postbox.pack(game(), to, note))
                        .toList(),
                parcels -> {
                    if (now.folder().isEmpty() || !now.troubles().isEmpty()) {
                        shell.open(Parcels.ready(game().scenario(), parcels));
                    }
                });
        // Sending ends undo and closes a plan, which it may have done even if the file could not be written.
        seating.sitting().ifPresent(Sitting::refreshQuietly);
        rounds.make();
    }

    /** Shows the covering notes, and then what the files brought. */
    private void announce(List<Arrival> arrivals) {
        if (rounds.isStopped()) {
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
}
