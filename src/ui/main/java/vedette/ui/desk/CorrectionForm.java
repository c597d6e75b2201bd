package vedette.ui.desk;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.army.UnitProfile;
import vedette.api.command.Command;
import vedette.api.command.Form;
import vedette.api.command.Refusal;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.RosterSheet;
import vedette.ui.control.Controls;
import vedette.ui.panel.PreviewCard;

/** Asks for a correction, shows what it would do, and makes it. The rules say what kinds there are. */
final class CorrectionForm extends VBox {
    /** Something to pick, by the words that a list shows for it. */
    private record Choice<T>(T value, String words) {
        @Override
        public String toString() {
            return words;
        }
    }

    private final DeskModel deskModel;
    private final SeatSession umpire;
    private final ComboBox<Choice<Form>> kind = new ComboBox<>();
    private final ComboBox<Choice<String>> subject = new ComboBox<>();
    private final ComboBox<String> choice = new ComboBox<>();
    private final TextField typed = new TextField();
    private final TextField reason = new TextField();
    private final PreviewCard preview;
    private final Label outcome = Controls.paragraph("", "instruction");
    private final Button apply = Controls.button("Make the correction", this::apply, "primary");

    CorrectionForm(DeskModel deskModel) {
        this.deskModel = deskModel;
        umpire = deskModel.deskServices.game().seat(Seat.UMPIRE);
        preview = new PreviewCard(deskModel.deskServices.rulebook());
        getStyleClass().add("desk-page");
        reason.setPromptText("Required. The side concerned will read it");
        outcome.setId("correction-outcome");
        apply.setId("correct");
        getChildren()
                .addAll(
                        Controls.label("A correction", "heading"),
                        field("What", "kind", kind),
                        field("Whose", "subject", subject),
                        field("To", "choice", choice),
                        field("To", "value", typed),
                        field("Reason", "reason", reason),
                        apply,
                        outcome,
                        preview);
        deskModel.desk.corrections().forEach(form -> kind.getItems().add(new Choice<>(form, form.title())));
        kind.valueProperty().subscribe((was, now) -> adapt());
        kind.getSelectionModel().selectFirst();
        deskModel.sheets.subscribe((was, now) -> listSubjects());
        deskModel.selected.subscribe((was, unit) -> pick(unit));
        Stream.<ObservableValue<?>>of(
                        subject.valueProperty(), choice.valueProperty(), typed.textProperty(), reason.textProperty())
                .forEach(input -> input.subscribe((was, now) -> foresee()));
    }

    private static Node field(String title, String id, Control input) {
        Label label = Controls.caption(title);
        label.setLabelFor(input);
        input.setId("correction-" + id);
        input.setMaxWidth(Double.MAX_VALUE);
        return new VBox(3, label, input);
    }

    private Form form() {
        return kind.getValue().value();
    }

    private void adapt() {
        boolean chosen = form().value() == Form.Entry.CHOICE;
        choice.getItems().setAll(form().choices());
        choice.setValue(null);
        typed.clear();
        typed.setPromptText(form().value() == Form.Entry.HEX ? "A hex's label, or a place" : "A number");
        Controls.present(choice.getParent(), chosen);
        Controls.present(typed.getParent(), !chosen);
        listSubjects();
        foresee();
    }

    private void listSubjects() {
        Choice<String> before = subject.getValue();
        List<Choice<String>> subjects = new ArrayList<>();
        for (RosterSheet sheet :
                deskModel.sheets.get().map(sheets -> sheets.now().rosters()).orElse(List.of())) {
            String side = deskModel.scenario().side(sheet.side()).name();
            Stream<Choice<String>> own = switch (form().subject()) {
                case OBJECTIVE -> Stream.empty();
                case SIDE -> Stream.of(new Choice<>(sheet.side(), side));
                case FORCE ->
                    sheet.sections().stream()
                            .map(section -> new Choice<>(section.force(), side + ": " + section.name()));
                case UNIT ->
                    sheet.sections().stream()
                            .flatMap(section -> section.rows().stream())
                            .map(row ->
                                    new Choice<>(row.unit(), side + ": " + row.name() + ", " + Names.words(row.arm())));
            };
            own.sorted(Comparator.comparing(Choice::words)).forEach(subjects::add);
        }
        if (form().subject() == Form.Subject.OBJECTIVE) {
            Scenario battle = deskModel.scenario();
            battle.victory()
                    .objectives()
                    .forEach(objective ->
                            subjects.add(new Choice<>(battle.map().label(objective.hex()), objective.name())));
        }
        subject.getItems().setAll(subjects);
        subject.setValue(subjects.contains(before) ? before : null);
        if (subject.getValue() == null) {
            pick(deskModel.selected.get());
        }
    }

    /** Takes the unit that was picked on a sheet or on the map; or its force, or its side. */
    private void pick(String unit) {
        Optional<UnitProfile> listed = deskModel.scenario().armies().units().stream()
                .filter(profile -> profile.id().equals(unit))
                .findFirst();
        String id = switch (form().subject()) {
            case OBJECTIVE -> "";
            case UNIT -> unit;
            case FORCE -> listed.map(UnitProfile::force).orElse("");
            case SIDE -> listed.map(UnitProfile::side).orElse("");
        };
        subject.getItems().stream()
                .filter(item -> item.value().equals(id))
                .findFirst()
                .ifPresent(subject::setValue);
    }

    /** The command so far. It has a stand-in for a missing reason, so that the rest can be previewed. */
    private Optional<Command> command() {
        String value = form().value() == Form.Entry.CHOICE
                ? Objects.requireNonNullElse(choice.getValue(), "")
                : typed.getText().strip();
        String why =
                reason.getText().isBlank() ? "(none yet)" : reason.getText().strip();
        return Optional.ofNullable(subject.getValue())
                .filter(any -> !value.isEmpty())
                .map(whose -> Command.of("correct", form().kind(), whose.value(), value, "because", why));
    }

    private void foresee() {
        apply.setDisable(true);
        Optional<Command> asked = command();
        if (asked.isEmpty()) {
            preview.clear();
            outcome.setText("It applies to the game as it now stands. A click on a sheet or on the map picks a unit.");
            return;
        }
        deskModel.ask(() -> umpire.previewDraft(asked.get(), "umpire"), verdict -> {
            if (asked.equals(command())) {
                boolean allowed = verdict.allowed().isPresent();
                preview.show(verdict);
                outcome.setText(allowed && reason.getText().isBlank() ? "Give a reason first." : "");
                apply.setDisable(!allowed || reason.getText().isBlank());
            }
        });
    }

    private void apply() {
        apply.setDisable(true);
        command()
                .ifPresent(command -> deskModel.ask(() -> umpire.play(command), refusal -> {
                    if (refusal.isEmpty()) {
                        typed.clear();
                        choice.setValue(null);
                        reason.clear();
                        deskModel.reload();
                    }
                    outcome.setText(refusal.map(Refusal::reason).orElse("Corrected, and written in the journal."));
                }));
    }
}
