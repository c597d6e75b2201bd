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
import vedette.api.session.MailGame;
import vedette.api.session.Postbox;
import vedette.ui.play.Seating;
import vedette.ui.seat.Sitting;
import vedette.ui.shell.Sheet;

/** Keeps an open game's standing up to date, and visits its shared folder for as long as it has one. */
final class Rounds {
    private static final Duration BETWEEN_VISITS = Duration.seconds(1);

    private record Round(List<Arrival> taken, Standing standing) {}

    private final Seating seating;
    private final Postbox postbox;
    private final Consumer<List<Arrival>> arrived;
    private final ObjectProperty<Standing> standing;
    private final PauseTransition nextVisit = new PauseTransition(BETWEEN_VISITS);
    private boolean stopped;

    Rounds(Seating seating, Postbox postbox, MailGame about, Consumer<List<Arrival>> arrived) {
        this.seating = seating;
        this.postbox = postbox;
        this.arrived = arrived;
        standing = new SimpleObjectProperty<>(new Standing(about, Optional.empty(), List.of()));
        nextVisit.setOnFinished(event -> make());
    }

    ObservableValue<Standing> standing() {
        return standing;
    }

    /** Makes a round now. It queues with the player's commands, so that it never meets a game that has been closed. */
    void make() {
        if (!stopped) {
            nextVisit.stop();
            seating.crew().errands().queue(this::walk, this::take);
        }
    }

    void stop() {
        stopped = true;
        nextVisit.stop();
    }

    boolean isStopped() {
        return stopped;
    }

    void share(Path folder) {
        change(about -> postbox.share(about, folder));
    }

    /** Explains the shared folder, and lets the player choose one or give it up. */
    void offerFolder() {
        Sheet sheet = Letters.aboutFolder(standing.get());
        if (standing.get().folder().isPresent()) {
            sheet.offering("Stop using it", () -> change(postbox::stopSharing))
                    .offering("Choose another…", this::chooseFolder)
                    .closedBy("Close");
        } else {
            sheet.offering("Cancel", () -> {}).confirming("Choose a folder…", this::chooseFolder);
        }
        seating.crew().shell().open(sheet);
    }

    private void chooseFolder() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Choose a folder that the players share");
        Optional.of(new File(System.getProperty("user.home")))
                .filter(File::isDirectory)
                .ifPresent(chooser::setInitialDirectory);
        Optional.ofNullable(chooser.showDialog(seating.crew().shell().getScene().getWindow()))
                .ifPresent(folder -> share(folder.toPath()));
    }

    private void change(Consumer<MailGame> route) {
        seating.crew().errands().queue(() -> route.accept(about()));
        make();
    }

    private Round walk() {
        Postbox.Visit visit = postbox.visit(seating.game());
        MailGame about = about();
        return new Round(visit.taken(), new Standing(about, postbox.folder(about), visit.troubles()));
    }

    private void take(Round round) {
        if (stopped) {
            return;
        }
        boolean changed = !round.standing().game().equals(standing.get().game());
        boolean shared = round.standing().folder().isPresent();
        standing.set(round.standing());
        if (!round.taken().isEmpty()) {
            arrived.accept(round.taken());
        } else if (changed && shared) {
            seating.sitting().ifPresent(Sitting::refreshQuietly);
        }
        if (shared) {
            nextVisit.playFromStart();
        }
    }

    private MailGame about() {
        return postbox.post().about(seating.game()).orElseThrow();
    }
}
