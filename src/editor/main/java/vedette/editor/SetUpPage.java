package vedette.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.army.Formation;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.ui.control.Controls;

/** Where units start and when they arrive. They are dragged from the tree to the map. */
final class SetUpPage implements EditorPage {
    private static final String HOW =
            "Drag a unit, or a whole force, from the list to the map. Drag a counter to move it, and right-click to turn it. A unit that is left off takes no part.";

    private final EditorModel work;
    private final ArmyTree tree;
    private final SetUpMapView chart;
    private final VBox form = Controls.column("map-panel");
    private final BorderPane page = new BorderPane();
    private List<Object> formed = List.of();

    SetUpPage(EditorModel work) {
        this.work = work;
        tree = new ArmyTree(work, this::whereabouts);
        chart = new SetUpMapView(work, tree);
        VBox.setVgrow(tree, Priority.ALWAYS);
        tree.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> chart.outline(chart.hexUnder(event)));
        tree.addEventFilter(
                MouseEvent.MOUSE_RELEASED, event -> chart.hexUnder(event).ifPresent(chart::place));
        page.setLeft(Controls.column("army-side", tree));
        page.setCenter(chart);
        page.setRight(Controls.styled(Controls.scrolling(form), "map-settings"));
        tree.chosen().subscribe(member -> showForm());
        work.follow(page, draft -> showForm());
    }

    @Override
    public Parent node() {
        return page;
    }

    @Override
    public void reveal(DraftPath spot) {
        DraftArmies draftArmies = new DraftArmies(work.draft());
        DraftPath entry = spot.first(SetUpEdits.SET_UP.steps().size() + 1);
        List<String> named = work.draft().get(entry.at("units")).words();
        Optional<DraftPath> unit = draftArmies.units().stream()
                .filter(each -> named.stream().anyMatch(id -> DraftArmies.same(id, draftArmies.id(each))))
                .findFirst();
        unit.ifPresent(tree::choose);
        if (unit.isEmpty() && SetUpEdits.entries(work.draft()).contains(entry)) {
            tree.getSelectionModel().clearSelection();
            formed = List.of();
            form.getChildren()
                    .setAll(
                            Controls.paragraph("An entry with no known unit", "heading"),
                            Controls.button("Remove it", () -> work.change(draft -> draft.removing(entry))));
            form.getChildren().addAll(entries(entry));
        }
        EditorPage.super.reveal(spot);
    }

    private String whereabouts(DraftPath member) {
        BattleDraft draft = work.draft();
        return DraftArmies.isForce(member)
                ? ""
                : SetUpEdits.entryOf(draft, new DraftArmies(draft).id(member))
                        .map(entry -> SetUpEdits.ARRIVALS.holds(entry)
                                ? "due " + draft.text(entry.at("time")).replaceFirst("^\\d{4}-", "")
                                : draft.text(entry.at("hex")))
                        .orElse("not placed");
    }

    private void showForm() {
        DraftArmies draftArmies = new DraftArmies(work.draft());
        Optional<DraftPath> member = tree.chosen().getValue().filter(draftArmies::exists);
        Optional<DraftPath> entry = member.filter(chosen -> !DraftArmies.isForce(chosen))
                .flatMap(unit -> SetUpEdits.entryOf(work.draft(), draftArmies.id(unit)));
        List<Object> needed = List.of(member, member.map(draftArmies::name), entry);
        if (!needed.equals(formed)) {
            formed = needed;
            boolean hadFocus = form.isFocusWithin();
            form.getChildren()
                    .setAll(Controls.paragraph(member.map(draftArmies::name).orElse("The set-up"), "heading"));
            member.ifPresent(chosen -> form.getChildren().add(actions(chosen, entry)));
            form.getChildren().addAll(entry.map(this::entries).orElse(List.of(Controls.paragraph(HOW, "muted"))));
            if (hadFocus) {
                tree.requestFocus();
                entry.ifPresent(placed -> EditorPage.super.reveal(placed.at("hex")));
            }
        }
    }

    private Node actions(DraftPath member, Optional<DraftPath> entry) {
        Supplier<List<String>> units =
                () -> new DraftArmies(work.draft()).ids(new DraftArmies(work.draft()).unitsIn(member));
        FlowPane buttons = Controls.styled(new FlowPane(), "army-buttons");
        if (entry.filter(SetUpEdits.SET_UP::holds).isEmpty()) {
            buttons.getChildren().add(Controls.button("Start on the map", () -> {
                Hex hex = entry.flatMap(arrival -> SetUpEdits.hex(work.draft(), arrival, "goal"))
                        .orElseGet(chart::middle);
                work.change(draft -> SetUpEdits.dropped(SetUpEdits.without(draft, units.get()), member, hex));
            }));
        }
        if (entry.filter(SetUpEdits.ARRIVALS::holds).isEmpty()) {
            buttons.getChildren().add(Controls.button("Arrive later", () -> {
                work.change(draft ->
                        units.get().isEmpty() ? draft : SetUpEdits.arriving(draft, units.get(), chart.middle()));
                new DraftArmies(work.draft())
                        .unitsIn(member).stream().findFirst().ifPresent(tree::choose);
            }));
        }
        if (entry.isPresent() || DraftArmies.isForce(member)) {
            buttons.getChildren()
                    .add(Controls.button(
                            "Leave out", () -> work.change(draft -> SetUpEdits.without(draft, units.get()))));
        }
        return buttons;
    }

    private List<Node> entries(DraftPath entry) {
        boolean arrives = SetUpEdits.ARRIVALS.holds(entry);
        List<Node> entries = new ArrayList<>(
                List.of(ValueField.hex(work, entry.at("hex"), arrives ? "Enters at, on the edge" : "Hex")));
        if (arrives) {
            entries.add(ValueField.text(work, entry.at("time"), "Due").hinting("14:30, or 1863-07-02 14:30"));
            entries.add(ValueField.text(work, entry.at("earliest"), "Earliest, with variable reinforcements"));
            entries.add(ValueField.hex(work, entry.at("goal"), "Marches for"));
        } else {
            entries.add(ValueField.text(work, entry.at("within"), "Its player may set it up within so many hexes")
                    .hinting("0"));
            entries.add(ValueField.choice(
                    work, entry.at("extended"), "Its line is extended", "no", List.of("left", "right", "both")));
        }
        entries.add(EditorLayouts.line(
                ValueField.choice(
                                work,
                                entry.at("formation"),
                                "Formation",
                                "usual",
                                EditorLayouts.ids(Formation.values()))
                        .sized("narrow"),
                ValueField.choice(
                                work,
                                entry.at("facing"),
                                "Facing",
                                "usual",
                                Stream.of(Facing.values()).map(Enum::name).toList())
                        .sized("narrow"),
                ValueField.choice(
                                work,
                                entry.at("morale"),
                                "State",
                                "normal",
                                List.of("blood-lust", "shaken", "disorganized", "routed"))
                        .sized("narrow"),
                ValueField.text(work, entry.at("casualties"), "Casualties")
                        .hinting("0")
                        .sized("narrow"),
                ValueField.text(work, entry.at("stragglers"), "Stragglers")
                        .hinting("0")
                        .sized("narrow")));
        entries.add(ValueField.typed(
                work,
                entry.at("units"),
                arrives ? "These enter together, in this order" : "These share all the above",
                ValueNotation.WORDS));
        return entries;
    }
}
