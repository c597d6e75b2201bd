package vedette.ui.mail;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import vedette.api.session.Arrival;
import vedette.api.session.Game;
import vedette.api.session.MailGame;
import vedette.api.session.Postbox;
import vedette.ui.control.Controls;
import vedette.ui.play.Handover;
import vedette.ui.play.PlayersSheet;
import vedette.ui.play.Playing;
import vedette.ui.play.Seating;
import vedette.ui.play.Thinker;
import vedette.ui.play.ThinkingPanel;
import vedette.ui.seat.Sitting;
import vedette.ui.shell.Errands;
import vedette.ui.shell.Sheet;
import vedette.ui.shell.Shell;
import vedette.ui.staff.LiveGame;
import vedette.ui.staff.TimerBar;

/** One game by mail in the window. This home's seat stays at the screen, and turn files come and go. */
public final class MailSeat implements Playing {
    private final Seating seating;
    private final Postbox postbox;
    private final Runnable closeGame;
    private final Windows windows;
    private final Shell shell;
    private final Errands errands;
    private final String seat;
    private final Rounds rounds;
    private final Thinker thinker;
    private final Tray tray = new Tray();

    /** Opens a further window, for a seat of a live game that this home hosts. */
    @FunctionalInterface
    public interface Windows {
        void open(MailGame game, Path sharedFolder, String seat);
    }

    public MailSeat(Seating seating, Postbox postbox, MailGame about, Windows windows, Runnable closeGame) {
        this.windows = windows;
        this.seating = seating;
        this.postbox = postbox;
        this.closeGame = closeGame;
        shell = seating.crew().shell();
        errands = seating.crew().errands();
        seat = about.seat();
        rounds = new Rounds(seating, postbox, about, this::announce);
        thinker = new Thinker(game().computer(), errands, this::followComputer);
        rounds.standing().subscribe(this::promptComputer);
    }

    @Override
    public Game game() {
        return seating.game();
    }

    /** Shows this home's seat, and what it has not yet seen. A person who umpires a live game starts at his desk. */
    public void begin() {
        if (isHost() && LiveGame.isAttended(game().scenario())) {
            openDesk();
            rounds.make();
        } else {
            sit(seat, seating::welcome);
        }
    }

    /** The same for a live game that has just been made, whose host must first see how the others join. */
    public void beginHosting() {
        resume();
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
        ObservableValue<String> trouble = thinker.state()
                .flatMap(state -> standing()
                        .map(now -> state == Thinker.State.FAILED
                                ? "The computer has failed. Close the desk to let it try again."
                                : now.troubles().stream().findFirst().orElse("")));
        seating.openDesk(this::resume).warnOf(trouble);
    }

    @Override
    public void leave() {
        thinker.reset();
        rounds.stop();
        seating.close();
    }

    @Override
    public void choosePlayers() {
        PlayersSheet.open(seating, thinker, false, this::followComputer);
    }

    ObservableValue<Standing> standing() {
        return rounds.standing();
    }

    /** For a host who may also play: how long the computer thinks would tell him of the fighting. */
    Node computerFault() {
        VBox box = new VBox(new ThinkingPanel(thinker, this::choosePlayers));
        thinker.state()
                .when(box.sceneProperty().map(scene -> true).orElse(false))
                .subscribe(state -> Controls.present(box, state == Thinker.State.FAILED));
        return box;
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

    /** In a live game, lets the moves made so far go to the umpire, so that the player sees what they find. */
    void sendAtOnce() {
        pack(standing().getValue(), "");
    }

    void openWindow(String other) {
        Standing now = standing().getValue();
        now.folder().ifPresent(folder -> windows.open(now.game(), folder, other));
    }

    void chooseFolder() {
        rounds.offerFolder();
    }

    void showResult() {
        seating.showResult(witness -> sit(witness, () -> {}), closeGame);
    }

    /** While the computer is busy no reply is ready, so its panel takes the place of the mail's. */
    private Handover handover(Runnable proceed, Node mail) {
        Node thinking = new ThinkingPanel(thinker, this::choosePlayers);
        VBox panel = new VBox(thinking, mail);
        panel.setMinHeight(VBox.USE_PREF_SIZE);
        thinking.visibleProperty().subscribe(busy -> Controls.present(mail, !busy));
        return new Handover(proceed, panel, Optional.empty());
    }

    private void promptComputer() {
        if (!rounds.isStopped()
                && !Collections.disjoint(
                        standing().getValue().game().waitingFor(),
                        game().computer().seats().keySet())) {
            thinker.prompt();
        }
    }

    private void followComputer() {
        seating.refreshQuietly();
        errands.afterQueued(rounds::make);
    }

    private void resume() {
        sit(seat, () -> {});
    }

    private boolean isLive() {
        return standing().getValue().game().live();
    }

    private boolean isHost() {
        return isLive() && standing().getValue().isUmpire();
    }

    private void showExchange() {
        seating.leave();
        boolean timed = game().rules().stream().anyMatch(rule -> rule.id().equals(LiveGame.FRICTION));
        shell.show(new Exchange(
                this,
                Optional.<Node>of(new TimerBar(seating.timer(), new SimpleStringProperty("Messages")))
                        .filter(any -> timed)));
        rounds.make();
    }

    private void sit(String shown, Runnable greet) {
        if (isHost() && !standing().getValue().game().over()) {
            showExchange();
            return;
        }
        seating.sit(
                shown,
                sitting -> {
                    if (isLive()) {
                        LivePanel live = new LivePanel(this, sitting);
                        return handover(live::proceed, live);
                    }
                    MailPanel panel = new MailPanel(this, sitting);
                    return handover(panel::proceed, panel);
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
        if (isLive() && noted.isEmpty()) {
            seating.takeNews();
            return;
        }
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
