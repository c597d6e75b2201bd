package vedette.ui.mail;

import java.util.List;
import vedette.api.mail.MailGame;
import vedette.api.mail.MailTransport;
import vedette.api.mail.TurnFile;
import vedette.client.SeatNames;
import vedette.ui.play.SeatSwitcher;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.Shell;

/** Writes the files that a seat sends, and shows the player where they are. */
final class TurnSender {
    private final SeatSwitcher seating;
    private final MailTransport transport;
    private final FolderPoller poller;
    private final Shell shell;
    private final BackgroundTasks tasks;

    TurnSender(SeatSwitcher seating, MailTransport transport, FolderPoller poller) {
        this.seating = seating;
        this.transport = transport;
        this.poller = poller;
        shell = seating.services().shell();
        tasks = seating.services().tasks();
    }

    /** Tells the sender of a file that was turned away why. */
    void reply(TurnFile reply) {
        tasks.queue(() -> List.of(transport.packReply(reply)), this::showParcels);
    }

    /** Asks for a covering note, and then writes the files and shows where they are. */
    void send() {
        MailStatus now = poller.status().getValue();
        if (!shell.hasSheet()) {
            shell.open(SendDialogs.covering(seating.game().scenario(), now, note -> pack(now, note)));
        }
    }

    /** Sends what is due while a plan is being made, which stays at home. Only an invitation takes a note then. */
    void sendDue() {
        MailStatus now = poller.status().getValue();
        if (now.isInviting()) {
            send();
        } else {
            tasks.queue(
                    () -> now.addressees().stream()
                            .map(to -> transport.packDue(seating.game(), to))
                            .toList(),
                    this::showParcels);
            poller.update();
        }
    }

    void remind(MailGame.Party party) {
        tasks.queue(() -> transport.remind(seating.game(), party.seat()), parcel -> showParcels(List.of(parcel)));
        poller.update();
    }

    /** In a live game, lets the moves made so far go to the umpire, so that the player sees what they find. */
    void sendAtOnce() {
        pack(poller.status().getValue(), "");
    }

    private void showParcels(List<MailTransport.Parcel> parcels) {
        shell.open(
                SendDialogs.ready(parcels, to -> SeatNames.name(seating.game().scenario(), to), tasks));
    }

    private void pack(MailStatus now, String note) {
        tasks.queue(
                () -> now.addressees().stream()
                        .map(to -> transport.pack(seating.game(), to, note))
                        .toList(),
                parcels -> {
                    if (now.folder().isEmpty() || !now.troubles().isEmpty()) {
                        showParcels(parcels);
                    }
                });
        // Sending ends undo and closes a plan, which it may have done even if the file could not be written.
        seating.seatModel().ifPresent(SeatModel::refreshQuietly);
        poller.update();
    }
}
