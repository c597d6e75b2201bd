package vedette.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftCheck;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.ui.control.Controls;

/** One value of a draft under its caption, with whatever is wrong with it beneath. */
final class ValueField extends VBox {
    private final EditorModel work;
    private final DraftPath spot;
    private final Control control;
    private final Label fault = Controls.paragraph("", "warning");
    private Optional<String> objection = Optional.empty();
    private BiFunction<BattleDraft, DraftTree, BattleDraft> write;
    private Function<String, Optional<String>> vetting = typed -> Optional.empty();
    private boolean showing;

    private ValueField(EditorModel work, DraftPath spot, String title, Control control) {
        this.work = work;
        this.spot = spot;
        this.control = control;
        write = (draft, value) -> draft.with(spot, value);
        getStyleClass().add("entry");
        control.setId(spot.toString());
        control.setAccessibleText(title);
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        getChildren().addAll(Controls.paragraph(title, "entry-title"), Controls.row("entry-line", control), fault);
        work.followFaults(this, faults -> showFault());
    }

    static ValueField text(EditorModel work, DraftPath spot, String title) {
        return typed(work, spot, title, ValueNotation.TEXT);
    }

    static ValueField typed(EditorModel work, DraftPath spot, String title, ValueNotation notation) {
        return bound(work, spot, title, new TextField(), notation);
    }

    static ValueField prose(EditorModel work, DraftPath spot, String title) {
        return bound(work, spot, title, Controls.lines(3), ValueNotation.TEXT).sized("whole");
    }

    /** One of some values, which may change with the draft. {@code blank} names the choice of none, if it is one. */
    static ValueField choice(
            EditorModel work, DraftPath spot, String title, String blank, Function<BattleDraft, List<String>> values) {
        ComboBox<String> box = new ComboBox<>();
        ValueField entry = new ValueField(work, spot, title, box);
        work.follow(
                entry,
                draft -> entry.quietly(() -> {
                    List<String> offered = Stream.concat(
                                    Stream.of(blank).filter(name -> !name.isEmpty()), values.apply(draft).stream())
                            .toList();
                    String written = draft.text(spot);
                    if (!offered.equals(box.getItems())) {
                        box.getItems().setAll(offered);
                    }
                    box.setValue(
                            written.isEmpty()
                                    ? blank
                                    : offered.stream()
                                            .filter(value -> DraftArmies.same(value, written))
                                            .findFirst()
                                            .orElse(written));
                }));
        box.valueProperty()
                .subscribe((was, now) ->
                        entry.enter(Optional.empty(), new DraftTree.Text(now == null || now.equals(blank) ? "" : now)));
        return entry;
    }

    static ValueField choice(EditorModel work, DraftPath spot, String title, String blank, List<String> values) {
        return choice(work, spot, title, blank, draft -> values);
    }

    /** A hex, to be typed or picked from the map. */
    static ValueField hex(EditorModel work, DraftPath spot, String title) {
        return text(work, spot, title).picking(label -> work.change(draft -> draft.with(spot, label)));
    }

    static ValueField hexes(EditorModel work, DraftPath spot, String title) {
        return typed(work, spot, title, ValueNotation.NAMES)
                .picking(label -> work.change(draft -> draft.adding(spot, new DraftTree.Text(label))))
                .sized("wide");
    }

    /** What an empty entry means, or how to fill it. */
    ValueField hinting(String hint) {
        if (control instanceof TextInputControl input) {
            input.setPromptText(hint);
        }
        return this;
    }

    /** {@code narrow}, {@code wide} or {@code whole}. */
    ValueField sized(String size) {
        return Controls.styled(this, size);
    }

    /** For a value on which others depend. */
    ValueField writing(BiFunction<BattleDraft, DraftTree, BattleDraft> other) {
        write = other;
        return this;
    }

    /** Keeps from the draft any text to which there is an objection. */
    ValueField vetted(Function<String, Optional<String>> other) {
        vetting = other;
        return this;
    }

    DraftPath spot() {
        return spot;
    }

    @Override
    public void requestFocus() {
        control.requestFocus();
    }

    private static ValueField bound(
            EditorModel work, DraftPath spot, String title, TextInputControl input, ValueNotation notation) {
        ValueField entry = new ValueField(work, spot, title, input);
        Consumer<BattleDraft> show = draft -> entry.quietly(() -> {
            if (!notation.means(input.getText(), draft.get(spot))) {
                input.setText(notation.show().apply(draft.get(spot)));
                entry.objection = Optional.empty();
                entry.showFault();
            }
        });
        work.follow(entry, show);
        input.focusedProperty().subscribe((was, now) -> show.accept(work.draft()));
        input.textProperty().subscribe((was, now) -> {
            entry.objection = entry.showing ? Optional.empty() : entry.vetting.apply(now.strip());
            entry.showFault();
            if (entry.objection.isEmpty()) {
                entry.enter(Optional.of(entry), notation.read().apply(now));
            }
        });
        return entry;
    }

    private ValueField picking(Consumer<String> picked) {
        ((HBox) control.getParent())
                .getChildren()
                .add(Controls.signButton(
                        "…",
                        "Pick a hex on the map",
                        () -> HexPicker.open(work, work.draft().get(spot).words(), picked)));
        return this;
    }

    private void enter(Optional<Object> run, DraftTree value) {
        if (!showing) {
            quietly(() -> work.change(run, draft -> write.apply(draft, value)));
        }
    }

    /** What the entry writes does not come back to it, nor what it is shown go to the draft. */
    private void quietly(Runnable action) {
        if (!showing) {
            showing = true;
            try {
                action.run();
            } finally {
                showing = false;
            }
        }
    }

    private void showFault() {
        Optional<String> cause = objection.or(() -> work.lastCheck().getValue().faults().stream()
                .filter(found -> spot.holds(found.spot()))
                .map(DraftCheck.Fault::cause)
                .findFirst());
        fault.setText(Names.capitalised(cause.orElse("")));
        control.setAccessibleHelp(fault.getText());
        Controls.present(fault, cause.isPresent());
        Controls.state(this, "faulty", cause.isPresent());
    }
}
