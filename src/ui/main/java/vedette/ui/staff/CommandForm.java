package vedette.ui.staff;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import vedette.api.command.Command;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.sheet.Message;
import vedette.ui.control.Controls;
import vedette.ui.control.Scroller;
import vedette.ui.panel.PreviewCard;
import vedette.ui.seat.OfferControls;

/** A form that makes a command. Under its fields, the rules say what the command would do, or why it cannot be given. */
final class CommandForm extends VBox {
    private final StaffModel staff;
    private final Supplier<Verdict<Command>> draft;
    private final VBox fields = Controls.column("form-fields");
    private final VBox forecast = Controls.column("forecast");
    private final Button send;
    private int asked;
    private boolean sending;

    /** {@code draft} gives the command as the fields now stand, or refuses with what they lack. */
    CommandForm(StaffModel staff, String title, String sendLabel, Supplier<Verdict<Command>> draft) {
        this.staff = staff;
        this.draft = draft;
        setId("staff-form");
        getStyleClass().add("keeps-focus");
        send = OfferControls.once(Controls.explained(
                Controls.button(sendLabel, this::send, "primary"), sendLabel + Controls.keys(" (Ctrl+Enter)")));
        send.setId("send-form");
        ScrollPane body = Controls.scrolling(Controls.column("form-body", fields));

        // Tab can lead to a field that has scrolled out of sight. Until the form has a size, none has.
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(owner -> {
            if (owner != null
                    && body.getHeight() > 0
                    && Stream.iterate(owner, Objects::nonNull, Node::getParent).anyMatch(fields::equals)) {
                Scroller.reveal(body, owner);
            }
        });
        forecast.setMinHeight(USE_PREF_SIZE);
        body.setMinHeight(0);
        setMinHeight(0);
        getChildren()
                .addAll(
                        Controls.paragraph(title, "heading"),
                        body,
                        forecast,
                        Controls.row("form-buttons", send, Controls.button("Cancel", staff::closeForm)));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (staff.pressOnForm(event)) {
                event.consume();
            }
        });
    }

    void add(Node... more) {
        fields.getChildren().addAll(more);
    }

    /** Asks the rules again. Only the latest answer is shown. */
    void changed() {
        int ticket = ++asked;
        Verdict<Command> now = draft.get();
        now.refusal().ifPresent(lack -> {
            send.setDisable(true);
            forecast.getChildren().setAll(Controls.paragraph(lack.reason(), "instruction"));
        });
        now.allowed()
                .ifPresent(command -> staff.seatModel.previews().ask(command, verdict -> {
                    if (ticket == asked) {
                        show(verdict);
                    }
                }));
    }

    void send() {
        draft.get().allowed().filter(any -> !sending).ifPresent(command -> {
            sending = true;
            staff.seatModel.playAside(command, refusal -> {
                sending = false;
                if (refusal.isPresent()) {
                    show(new Verdict.Refused<>(refusal.get()));
                } else if (staff.form().getValue().equals(Optional.of(this))) {
                    staff.closeForm();
                }
            });
        });
    }

    /** A draft that cannot be made yet. */
    static Verdict<Command> lacking(String what) {
        return Verdict.refuse("", what);
    }

    private void show(Verdict<Preview> verdict) {
        send.setDisable(verdict.refusal().isPresent());
        Optional<String> reads = verdict.allowed()
                .flatMap(preview -> preview.subject(Message.class))
                .map(message -> message.reads(staff.map()));
        if (reads.isPresent()) {
            forecast.getChildren().setAll(Controls.caption("It will read"), Controls.paragraph(reads.get(), "reads"));
        } else {
            PreviewCard card = new PreviewCard(staff.rulebook);
            card.show(verdict);
            forecast.getChildren().setAll(card);
        }
    }
}
