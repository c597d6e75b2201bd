package vedette.ui.mail;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.DirectoryChooser;
import javafx.util.Duration;
import vedette.api.mail.MailGame;
import vedette.api.mail.MailTransport;
import vedette.api.mail.ReceiveResult;
import vedette.ui.play.SeatSwitcher;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.ErrorMessages;

/**
 * Keeps an open game's status up to date, visits its shared folder, and takes the files that another start of the
 * program leaves for this window. A folder may be slow or out of reach, so it has a thread of its own.
 */
final class FolderPoller {
    private static final Duration BETWEEN_VISITS = Duration.seconds(1);
    private static final int LAST_VISIT_SECONDS = 20;

    private record Round(MailTransport.Visit visit, List<Path> handedOver) {}

    private record Reading(List<ReceiveResult> kept, MailGame game, Optional<Path> folder) {}

    private final SeatSwitcher seating;
    private final MailTransport transport;
    private final Consumer<List<ReceiveResult>> arrived;
    private final Consumer<List<Path>> open;
    private final ObjectProperty<MailStatus> status;
    private final PauseTransition nextVisit = new PauseTransition(BETWEEN_VISITS);
    private final ExecutorService visits = Executors.newSingleThreadExecutor(BackgroundTasks::daemon);
    private final AtomicBoolean visitWaiting = new AtomicBoolean();
    private List<String> troubles = List.of();
    private boolean stopped;

    FolderPoller(
            SeatSwitcher seating,
            MailTransport transport,
            MailGame about,
            Consumer<List<ReceiveResult>> arrived,
            Consumer<List<Path>> open) {
        this.seating = seating;
        this.transport = transport;
        this.arrived = arrived;
        this.open = open;
        status = new SimpleObjectProperty<>(new MailStatus(about, Optional.empty(), List.of()));
        nextVisit.setOnFinished(event -> visit());
    }

    ObservableValue<MailStatus> status() {
        return status;
    }

    /** Reads the status, and visits the folder, once the commands that are on their way have been played. */
    void update() {
        if (!stopped) {
            read(List.of(), true);
            tasks().queue(this::visit);
        }
    }

    /** A visit that is under way may be writing the player's last move, so the game is closed only after it. */
    void stop() {
        stopped = true;
        nextVisit.stop();
        tasks().queue(() -> {
            visits.shutdown();
            try {
                visits.awaitTermination(LAST_VISIT_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    boolean isStopped() {
        return stopped;
    }

    void share(Path folder) {
        tasks().queue(() -> transport.share(seating.game(), folder));
        update();
    }

    /** Explains the shared folder, and lets the player choose one or give it up. */
    void offerFolder() {
        DialogPage sheet = ReceivedDialogs.aboutFolder(status.get());
        if (status.get().folder().isPresent()) {
            sheet.offering("Stop using it", this::stopSharing)
                    .offering("Choose another…", this::chooseFolder)
                    .closedBy("Close");
        } else {
            sheet.offering("Cancel", () -> {}).confirming("Choose a folder…", this::chooseFolder);
        }
        seating.services().shell().open(sheet);
    }

    private void chooseFolder() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Choose a folder that the players share");
        Optional.of(new File(System.getProperty("user.home")))
                .filter(File::isDirectory)
                .ifPresent(chooser::setInitialDirectory);
        Optional.ofNullable(
                        chooser.showDialog(seating.services().shell().getScene().getWindow()))
                .ifPresent(folder -> share(folder.toPath()));
    }

    private void stopSharing() {
        tasks().queue(() -> transport.stopSharing(about()));
        update();
    }

    private void visit() {
        if (!visits.isShutdown() && !visitWaiting.getAndSet(true)) {
            visits.execute(() -> {
                visitWaiting.set(false);
                Round round = fetch();
                Platform.runLater(() -> take(round));
            });
        }
    }

    private Round fetch() {
        try {
            return new Round(transport.visit(seating.game()), transport.post().handedOver(seating.game()));
        } catch (RuntimeException failure) {
            ErrorMessages.log(failure);
            return new Round(
                    new MailTransport.Visit(List.of(), List.of("The shared folder could not be visited.")), List.of());
        }
    }

    private void take(Round round) {
        if (stopped) {
            return;
        }
        troubles = round.visit().troubles();
        if (status.get().folder().isPresent()
                || !troubles.equals(status.get().troubles())
                || !round.visit().taken().isEmpty()) {
            read(round.visit().taken(), !round.visit().taken().isEmpty());
        }
        if (!round.handedOver().isEmpty()) {
            open.accept(round.handedOver());
        }
        nextVisit.playFromStart();
    }

    /** It queues with the player's commands, so that no status is shown out of its order. */
    private void read(List<ReceiveResult> taken, boolean withKept) {
        tasks().queue(
                        () -> {
                            List<ReceiveResult> kept =
                                    withKept ? transport.post().takeKept(seating.game()) : List.of();
                            MailGame about = about();
                            return new Reading(kept, about, transport.folder(about));
                        },
                        reading -> show(
                                reading,
                                Stream.concat(taken.stream(), reading.kept().stream())
                                        .toList()));
    }

    private void show(Reading reading, List<ReceiveResult> taken) {
        if (stopped) {
            return;
        }
        boolean changed = !reading.game().equals(status.get().game());
        status.set(new MailStatus(reading.game(), reading.folder(), troubles));
        if (!taken.isEmpty()) {
            arrived.accept(taken);
        } else if (changed
                && (reading.folder().isPresent() || reading.game().condition() != MailGame.Condition.IN_STEP)) {
            seating.seatModel().ifPresent(SeatModel::refreshQuietly);
        }
    }

    private MailGame about() {
        return transport.post().about(seating.game()).orElseThrow();
    }

    private BackgroundTasks tasks() {
        return seating.services().tasks();
    }
}
