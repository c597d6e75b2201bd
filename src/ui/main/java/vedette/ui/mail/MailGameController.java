package vedette.ui.mail;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import vedette.api.mail.MailGame;
import vedette.api.mail.MailTransport;
import vedette.api.mail.ReceiveResult;
import vedette.api.mail.TurnFile;
import vedette.api.play.Game;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;
import vedette.ui.play.ComputerRunner;
import vedette.ui.play.Handover;
import vedette.ui.play.PlayersDialog;
import vedette.ui.play.SeatSwitcher;
import vedette.ui.play.ThinkingPanel;
import vedette.ui.play.UmpiredGame;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;
import vedette.ui.staff.LiveGame;
import vedette.ui.staff.TimerBar;

/** One game by mail in the window. This home's seat stays at the screen, and turn files come and go. */
public final class MailGameController implements UmpiredGame {
    private final SeatSwitcher seating;
    private final MailTransport transport;
    private final Runnable closeGame;
    private final Windows windows;
    private final Shell shell;
    private final BackgroundTasks tasks;
    private final String seat;
    private final FolderPoller poller;
    private final SeatDialogs dialogs;
    private final TurnSender sender;
    private final ComputerRunner computerRunner;
    private final PendingTurnFiles tray = new PendingTurnFiles();

    /** Opens a further window, for a seat of a live game that this home hosts. */
    @FunctionalInterface
    public interface Windows {
        void open(MailGame game, Path sharedFolder, String seat);
    }

    public MailGameController(
            SeatSwitcher seating,
            MailTransport transport,
            MailGame about,
            Windows windows,
            Consumer<List<Path>> open,
            Runnable closeGame) {
        this.windows = windows;
        this.seating = seating;
        this.transport = transport;
        this.closeGame = closeGame;
        shell = seating.services().shell();
        tasks = seating.services().tasks();
        seat = about.seat();
        poller = new FolderPoller(seating, transport, about, this::announce, open);
        sender = new TurnSender(seating, transport, poller);
        dialogs = new SeatDialogs(seating, transport.post(), poller);
        computerRunner = new ComputerRunner(game().computer(), tasks, this::followComputer);
        poller.status().subscribe(this::promptComputer);
    }

    @Override
    public Game game() {
        return seating.game();
    }

    /** Shows this home's seat, and what it has not yet seen. A person who umpires a live game starts at his desk. */
    public void begin() {
        if (isHost() && LiveGame.isAttended(game().scenario())) {
            openDesk();
            poller.update();
        } else {
            sit(seat, seating::welcome);
        }
    }

    /** The same for a game that has just been made here. */
    public void beginInviting() {
        String way = status().getValue().isUmpire()
                ? "Each player needs an invitation. It holds only the scenario, and whoever answers it first takes the seat."
                : "Your opponent needs an invitation. It holds only the scenario, so send it now, and make your first plan while"
                        + " he makes his.";
        sit(
                seat,
                () -> dialogs.welcome(
                        List.of(Controls.paragraph(way, "prose")),
                        sheet -> sheet.closedBy("Take my seat"),
                        seating::welcome));
    }

    /** The same for a live game that has just been made, whose host must first see how the others join. */
    public void beginHosting() {
        resume();
    }

    /** The same for a game that is opened by a turn file, which has its own news to show. */
    void beginWith(Path file, ReceiveResult look) {
        sit(
                seat,
                () -> seating.seatModel()
                        .ifPresent(seatModel -> seatModel.memory().takeBriefing()));
        deliver(file, look);
    }

    /** The same for a game that an invitation has just made. One that lay in a shared folder offers to go on there. */
    void beginBy(ReceiveResult arrival, Optional<Path> sharedFolder) {
        if (!arrival.cover().orElseThrow().invitation()) {
            sit(seat, () -> announce(List.of(arrival)));
            return;
        }
        sit(
                seat,
                () -> dialogs.welcome(
                        ReceivedDialogs.invitation(game().scenario(), arrival, sharedFolder),
                        sheet -> sharedFolder
                                .map(folder -> sheet.offering("Send by hand", () -> {})
                                        .confirming("Use the folder", () -> poller.share(folder)))
                                .orElseGet(() -> sheet.closedBy("Take my seat")),
                        seating::welcome));
    }

    @Override
    public void openDesk() {
        ObservableValue<String> trouble = computerRunner
                .state()
                .flatMap(state -> status().map(now -> state == ComputerRunner.State.FAILED
                        ? "The computer has failed. Close the desk to let it try again."
                        : now.troubles().stream().findFirst().orElse("")));
        seating.openDesk(this::resume).warnOf(trouble);
    }

    @Override
    public void leave() {
        computerRunner.reset();
        poller.stop();
        seating.close();
    }

    @Override
    public void choosePlayers() {
        PlayersDialog.open(seating, computerRunner, false, this::followComputer);
    }

    ObservableValue<MailStatus> status() {
        return poller.status();
    }

    /** For a host who may also play: how long the computer thinks would tell him of the fighting. */
    Node computerFault() {
        VBox box = new VBox(new ThinkingPanel(computerRunner, this::choosePlayers));
        WeakBinding.whileShown(box, computerRunner.state())
                .subscribe(state -> Controls.present(box, state == ComputerRunner.State.FAILED));
        return box;
    }

    PendingTurnFiles tray() {
        return tray;
    }

    /** Takes a good file in; but an umpire may want to look first, so a plan goes into his tray. */
    void deliver(Path file, ReceiveResult look) {
        if (!look.orders().isEmpty() && look.cover().orElseThrow().purpose() == TurnFile.Purpose.TURN) {
            tray.put(new PendingTurnFiles.Item(file, look));
            if (seating.isAtDesk()) {
                resume();
            }
        } else {
            receive(file);
        }
    }

    void lookAt(PendingTurnFiles.Item item) {
        shell.open(ReceivedDialogs.plan(game().scenario(), item.look())
                .offering("Send it back…", () -> shell.open(SendDialogs.returning(note -> sendBack(item, note))))
                .offering("Carry it out", () -> carryOut(item))
                .closedBy("Leave it in the tray"));
    }

    void carryOut(PendingTurnFiles.Item item) {
        tray.remove(item);
        receive(item.file());
    }

    TurnSender sender() {
        return sender;
    }

    SeatDialogs dialogs() {
        return dialogs;
    }

    void openWindow(String other) {
        MailStatus now = status().getValue();
        now.folder().ifPresent(folder -> windows.open(now.game(), folder, other));
    }

    void chooseFolder() {
        poller.offerFolder();
    }

    void showResult() {
        seating.showResult(witness -> sit(witness, () -> {}), closeGame);
    }

    /** While the computer is busy no reply is ready, so its panel takes the place of the mail's. */
    private Handover handover(Runnable proceed, Node mail) {
        Node thinking = new ThinkingPanel(computerRunner, this::choosePlayers);
        VBox panel = new VBox(thinking, mail);
        panel.setMinHeight(VBox.USE_PREF_SIZE);
        thinking.visibleProperty().subscribe(busy -> Controls.present(mail, !busy));
        return new Handover(proceed, panel, Optional.empty(), Optional.empty());
    }

    private void promptComputer() {
        if (!poller.isStopped()
                && !Collections.disjoint(
                        status().getValue().game().waitingFor(),
                        game().computer().seats().keySet())) {
            computerRunner.prompt();
        }
    }

    private void followComputer() {
        seating.refreshQuietly();
        tasks.afterQueued(poller::update);
    }

    private void resume() {
        sit(seat, () -> {});
    }

    private boolean isLive() {
        return status().getValue().game().live();
    }

    private boolean isHost() {
        return isLive() && status().getValue().isUmpire();
    }

    private void showHostWindow() {
        seating.leave();
        boolean timed = game().rules().stream().anyMatch(rule -> rule.id().equals(LiveGame.FRICTION));
        shell.show(new HostWindow(
                this,
                Optional.<Node>of(new TimerBar(seating.timer(), new SimpleStringProperty("Messages")))
                        .filter(any -> timed)));
        poller.update();
    }

    private void sit(String shown, Runnable greet) {
        if (isHost() && !status().getValue().game().over()) {
            showHostWindow();
            return;
        }
        seating.sit(
                shown,
                seatModel -> {
                    if (isLive()) {
                        LivePanel live = new LivePanel(this, seatModel);
                        return handover(live::proceed, live);
                    }
                    MailPanel panel = new MailPanel(this, seatModel);
                    return handover(panel::proceed, panel);
                },
                seatModel -> {
                    seatModel.onPlayed(poller::update);
                    seatModel.onPlayedAside(poller::update);
                    greet.run();
                });
        poller.update();
    }

    private void receive(Path file) {
        tasks.queue(() -> transport.post().receive(file, game()), this::tell);
    }

    private void sendBack(PendingTurnFiles.Item item, String note) {
        tray.remove(item);
        tasks.queue(() -> transport.post().sendBack(item.file(), game(), note), arrival -> {
            arrival.rejection().ifPresent(rejection -> tell(arrival));
            poller.update();
        });
    }

    private void tell(ReceiveResult arrival) {
        arrival.rejection()
                .ifPresentOrElse(
                        rejection -> {
                            DialogPage sheet = ReceivedDialogs.rejection(rejection);
                            arrival.reply()
                                    .ifPresent(reply -> sheet.offering("Tell its sender…", () -> sender.reply(reply)));
                            shell.open(sheet.closedBy("Close"));
                        },
                        () -> announce(List.of(arrival)));
        poller.update();
    }

    /** Shows the covering notes, and then what the files brought. */
    private void announce(List<ReceiveResult> arrivals) {
        if (poller.isStopped()) {
            return;
        }
        List<ReceiveResult> noted = arrivals.stream()
                .filter(arrival ->
                        !arrival.note().isBlank() || !arrival.remarks().isEmpty())
                .toList();
        // A screen that was laid out before the seat knew anything is laid out again.
        boolean blank = seating.seatModel()
                .filter(seatModel -> seatModel.view().getValue().rosters().isEmpty())
                .isPresent();
        if (isLive() && noted.isEmpty() && !blank) {
            seating.takeNews();
            return;
        }
        Runnable tell = () -> {
            if (noted.isEmpty()) {
                seating.welcome();
            } else {
                shell.open(ReceivedDialogs.notes(game().scenario(), noted)
                        .closedBy("Go on")
                        .then(seating::welcome));
            }
        };
        if (blank && !shell.hasSheet()) {
            sit(seat, tell);
        } else {
            seating.refresh("What has happened", tell);
        }
    }
}
