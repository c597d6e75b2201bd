package vedette.ui.panel;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.ui.control.Controls;
import vedette.ui.manual.Rulebook;
import vedette.ui.seat.PreviewModel;
import vedette.ui.seat.SeatModel;

/** What the command under the pointer would do, with its working; or why it would be refused. */
public final class PreviewCard extends VBox {
    private static final int SHORT_VALUE = 20;

    private final Rulebook rulebook;

    public PreviewCard(SeatModel seatModel, Rulebook rulebook) {
        this(rulebook);
        seatModel.previews().shown().subscribe(this::show);
    }

    /** A card that shows only what it is given. */
    public PreviewCard(Rulebook rulebook) {
        this.rulebook = rulebook;
        setId("preview");
    }

    public void show(Verdict<Preview> verdict) {
        show(Optional.of(new PreviewModel.Shown(verdict, "")));
    }

    public void clear() {
        show(Optional.empty());
    }

    private void show(Optional<PreviewModel.Shown> shown) {
        getChildren().clear();
        shown.ifPresent(this::fill);
        Controls.present(this, !getChildren().isEmpty());
    }

    private void fill(PreviewModel.Shown shown) {
        shown.verdict().allowed().ifPresent(this::allowed);
        shown.verdict()
                .refusal()
                .ifPresent(refusal -> getChildren()
                        .addAll(
                                Controls.label("Not allowed", "preview-title"),
                                Controls.paragraph(refusal.reason(), "warning"),
                                rulebook.linkTo(refusal.rule())));
        if (!shown.advice().isEmpty()) {
            getChildren().add(Controls.paragraph(shown.advice(), "muted"));
        }
    }

    /** Whichever part is short keeps its room. Where neither is, the value goes under its label. */
    private static Node line(Reason reason) {
        boolean shortValue = reason.value().length() <= SHORT_VALUE;
        boolean shortLabel = !shortValue && reason.label().length() <= SHORT_VALUE;
        Label value =
                shortValue ? Controls.figure(reason.value(), "value") : Controls.paragraph(reason.value(), "value");
        Label label = shortLabel ? Controls.figure(reason.label(), "term") : Controls.paragraph(reason.label(), "term");
        return shortValue || shortLabel
                ? Controls.styled(new HBox(label, Controls.spring(), value), "reason")
                : Controls.styled(new VBox(label, value), "reason", "stacked");
    }

    private void allowed(Preview preview) {
        if (!preview.title().isEmpty()) {
            getChildren().add(Controls.paragraph(preview.title(), "preview-title"));
        }
        preview.reasons().forEach(reason -> getChildren().add(line(reason)));
        preview.warnings().forEach(warning -> getChildren().add(Controls.paragraph(warning, "warning")));
    }
}
