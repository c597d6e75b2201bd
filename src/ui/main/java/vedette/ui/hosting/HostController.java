package vedette.ui.hosting;

import java.net.URI;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import vedette.api.hosting.Attendance;
import vedette.api.hosting.HostedRoom;
import vedette.api.hosting.Hosting;
import vedette.api.play.Game;
import vedette.api.scenario.Seat;
import vedette.ui.control.Controls;
import vedette.ui.play.Handover;
import vedette.ui.play.SeatSwitcher;
import vedette.ui.play.UmpiredGame;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.ErrorMessages;
import vedette.ui.shell.Settings;
import vedette.ui.shell.SystemOpener;
import vedette.ui.table.TableScreen;

/** A game that this window hosts. It shows the lobby, which has no secret, unless the umpire's desk is opened. */
public final class HostController implements UmpiredGame {
    /** The window's side. */
    public interface Doors {
        /** Opens a further window on a seat. */
        void joinInNewWindow(String link);

        /** Opens the same game again, as it is now chosen to be played. */
        void reopen(Game game);

        void showStart();
    }

    /** What the lobby shows. {@code news} changes whenever the desk may have. */
    record Status(Attendance attendance, LocalDateTime clock, boolean over, int news) {}

    private static final Duration BETWEEN_LOOKS = Duration.millis(500);

    private final SeatSwitcher seating;
    private final Hosting hosting;
    private final Settings settings;
    private final Doors doors;
    private final BackgroundTasks tasks;
    private final PauseTransition pause = new PauseTransition(BETWEEN_LOOKS);

    /** Only queued tasks touch it, so that a room is never left open. */
    private @Nullable HostedRoom room;

    private Optional<LobbyScreen> lobby = Optional.empty();
    private Optional<TableScreen> table = Optional.empty();
    private int news;
    private boolean left;

    public HostController(SeatSwitcher seating, Hosting hosting, Settings settings, Doors doors) {
        this.seating = seating;
        this.hosting = hosting;
        this.settings = settings;
        this.doors = doors;
        tasks = seating.services().tasks();
        pause.setOnFinished(event -> look());
    }

    @Override
    public Game game() {
        return seating.game();
    }

    /** Serves the game, in place of any earlier serving of it. If it cannot be, it goes back to one screen. */
    public void serve(HostingChoice choice) {
        tasks.queue(
                () -> {
                    closeRoom();
                    room = hosting.host(game(), choice == HostingChoice.NETWORK);
                    choice.keep(settings, game());
                    return new LobbyScreen.Invitation(
                            choice == HostingChoice.NETWORK, room.lobbyLink(), room.qrCode(room.lobbyLink()));
                },
                invitation -> {
                    if (!left) {
                        lobby = Optional.of(new LobbyScreen(this, invitation));
                        showLobby();
                    }
                },
                failure -> seating.services()
                        .shell()
                        .open(ErrorMessages.sheet(failure)
                                .closedBy("Play at one screen")
                                .then(this::stopHosting)));
    }

    @Override
    public void openDesk() {
        seating.openDesk(this::showLobby);
    }

    /** The lobby is where seats change hands. */
    @Override
    public void choosePlayers() {
        showLobby();
    }

    @Override
    public void leave() {
        left = true;
        pause.stop();
        seating.close();
        tasks.queue(this::closeRoom);
    }

    SeatSwitcher seating() {
        return seating;
    }

    void change(Consumer<HostedRoom> change) {
        tasks.queue(() -> change.accept(room()));
        look();
    }

    void playHere(String seat) {
        tasks.queue(() -> room().linkFor(seat, "At the host's computer"), doors::joinInNewWindow);
    }

    void copyLink(String seat, String name) {
        tasks.queue(() -> room().linkFor(seat, "Invited by link"), link -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, link));
            seating.services()
                    .shell()
                    .open(DialogPage.saying(
                                    "The link is copied",
                                    "Give it to the player of " + name
                                            + ", and to nobody else. It opens in a browser, or with Join by link in Vedette.")
                            .closedBy("Close"));
        });
    }

    /** For an umpire who works from a tablet. */
    void showUmpiresCode() {
        tasks.queue(() -> room().qrCode(room().linkFor(Seat.UMPIRE, "")), code -> {
            String warning = "Scan it with your tablet. It shows every secret, so let no player see it.";
            VBox body = new VBox(10, Controls.paragraph(warning, "prose"), new QrView(code));
            seating.services().shell().open(new DialogPage("The umpire's own code", body).closedBy("Close"));
        });
    }

    void openProjector() {
        tasks.queue(
                () -> URI.create(room().projectorLink()),
                page -> tasks.aside(
                        () -> {
                            SystemOpener.browse(page);
                            return page;
                        },
                        any -> {}));
    }

    /** In a game of sheets, puts the umpire's book in the lobby's place. */
    void keepSheets() {
        Button back = Controls.button("The lobby", this::showLobby);
        TableScreen.open(
                seating,
                List.of(Controls.button("The desk", () -> seating.openDesk(this::keepSheets)), back),
                shown -> table = Optional.of(shown));
    }

    void showResult() {
        seating.showResult(
                witness -> seating.sit(
                        witness,
                        any -> new Handover(this::showResult, new Region(), Optional.empty(), Optional.empty()),
                        any -> {}),
                doors::showStart);
    }

    void stopHosting() {
        HostingChoice.NOT_HOSTED.keep(settings, game());
        doors.reopen(game());
    }

    private void showLobby() {
        seating.leave();
        lobby.ifPresent(seating.services().shell()::show);
        look();
    }

    /** A fault, such as a full disk, is told once, and the next change looks again. */
    private void look() {
        tasks.queue(this::status, status -> {
            if (!left) {
                lobby.ifPresent(screen -> screen.show(status));
                if (status.news() != news && seating.isAtDesk()) {
                    seating.refreshQuietly();
                }
                if (status.news() != news) {
                    table.ifPresent(TableScreen::refresh);
                }
                news = status.news();
                pause.playFromStart();
            }
        });
    }

    private Status status() {
        return new Status(
                room().attendance(),
                game().clock(),
                game().waitingFor().isEmpty(),
                game().seat(Seat.UMPIRE).view().dispatches().size());
    }

    private HostedRoom room() {
        return Objects.requireNonNull(room);
    }

    private void closeRoom() {
        if (room != null) {
            room.close();
            room = null;
        }
    }
}
