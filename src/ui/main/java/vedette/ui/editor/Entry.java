package vedette.ui.editor;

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
import vedette.api.session.Blueprint;
import vedette.api.session.Outline;
import vedette.api.session.Proof;
import vedette.api.session.Spot;
import vedette.ui.control.Controls;

/** One value of the papers under its caption, with whatever is wrong with it beneath. */
final class Entry extends VBox {
    private final Work work;
    private final Spot spot;
    private final Control control;
    private final Label fault = Controls.paragraph("", "warning");
    private Optional<String> objection = Optional.empty();
    private BiFunction<Blueprint, Outline, Blueprint> write;
    private Function<String, Optional<String>> vetting = typed -> Optional.empty();
    private boolean showing;

    private Entry(Work work, Spot spot, String title, Control control) {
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

    static Entry text(Work work, Spot spot, String title) {
        return typed(work, spot, title, Notation.TEXT);
    }

    static Entry typed(Work work, Spot spot, String title, Notation notation) {
        return bound(work, spot, title, new TextField(), notation);
    }

    static Entry prose(Work work, Spot spot, String title) {
        return bound(work, spot, title, Controls.lines(3), Notation.TEXT).sized("whole");
    }

    /** One of some values, which may change with the draft. {@code blank} names the choice of none, if it is one. */
    static Entry choice(Work work, Spot spot, String title, String blank, Function<Blueprint, List<String>> values) {
        ComboBox<String> box = new ComboBox<>();
        Entry entry = new Entry(work, spot, title, box);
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
                                            .filter(value -> Muster.same(value, written))
                                            .findFirst()
                                            .orElse(written));
                }));
        box.valueProperty()
                .subscribe((was, now) ->
                        entry.enter(Optional.empty(), new Outline.Text(now == null || now.equals(blank) ? "" : now)));
        return entry;
    }

    static Entry choice(Work work, Spot spot, String title, String blank, List<String> values) {
        return choice(work, spot, title, blank, draft -> values);
    }

    /** A hex, to be typed or picked from the map. */
    static Entry hex(Work work, Spot spot, String title) {
        return text(work, spot, title).picking(label -> work.change(draft -> draft.with(spot, label)));
    }

    static Entry hexes(Work work, Spot spot, String title) {
        return typed(work, spot, title, Notation.NAMES)
                .picking(label -> work.change(draft -> draft.adding(spot, new Outline.Text(label))))
                .sized("wide");
    }

    /** What an empty entry means, or how to fill it. */
    Entry hinting(String hint) {
        if (control instanceof TextInputControl input) {
            input.setPromptText(hint);
        }
        return this;
    }

    /** {@code narrow}, {@code wide} or {@code whole}. */
    Entry sized(String size) {
        return Controls.styled(this, size);
    }

    /** For a value on which others depend. */
    Entry writing(BiFunction<Blueprint, Outline, Blueprint> other) {
        write = other;
        return this;
    }

    /** Keeps from the draft any text to which there is an objection. */
    Entry vetted(Function<String, Optional<String>> other) {
        vetting = other;
        return this;
    }

    Spot spot() {
        return spot;
    }

    @Override
    public void requestFocus() {
        control.requestFocus();
    }

    private static Entry bound(Work work, Spot spot, String title, TextInputControl input, Notation notation) {
        Entry entry = new Entry(work, spot, title, input);
        Consumer<Blueprint> show = draft -> entry.quietly(() -> {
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

    private Entry picking(Consumer<String> picked) {
        ((HBox) control.getParent())
                .getChildren()
                .add(Controls.signButton(
                        "…",
                        "Pick a hex on the map",
                        () -> HexPicker.open(work, work.draft().get(spot).words(), picked)));
        return this;
    }

    private void enter(Optional<Object> run, Outline value) {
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
        Optional<String> cause = objection.or(() -> work.proof().getValue().faults().stream()
                .filter(found -> spot.holds(found.spot()))
                .map(Proof.Fault::cause)
                .findFirst());
        fault.setText(Names.capitalised(cause.orElse("")));
        control.setAccessibleHelp(fault.getText());
        Controls.present(fault, cause.isPresent());
        Controls.state(this, "faulty", cause.isPresent());
    }
}
