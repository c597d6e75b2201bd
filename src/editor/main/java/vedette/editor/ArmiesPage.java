package vedette.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.army.MoraleRating;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.ui.control.Controls;

/** The order of battle: its tree, and the form of the force or unit that is chosen. */
final class ArmiesPage implements EditorPage {
    private final EditorModel work;
    private final ArmyTree tree;
    private final VBox form = Controls.column("form-page");
    private final BorderPane page = new BorderPane();
    private List<Object> formed = List.of();

    ArmiesPage(EditorModel work) {
        this.work = work;
        tree = new ArmyTree(work, this::size);
        VBox.setVgrow(tree, Priority.ALWAYS);
        page.setLeft(Controls.column("army-side", tree, additions()));
        page.setCenter(Controls.scrolling(form));
        tree.chosen().subscribe(member -> showForm());
        work.follow(page, draft -> showForm());
    }

    @Override
    public Parent node() {
        return page;
    }

    @Override
    public void reveal(DraftPath spot) {
        tree.choose(DraftArmies.forceOf(spot));
        tree.choose(spot.first(DraftArmies.FORCES.steps().size() + 3));
        EditorPage.super.reveal(spot);
    }

    private String size(DraftPath member) {
        DraftArmies draftArmies = new DraftArmies(work.draft());
        if (DraftArmies.isForce(member)) {
            return "";
        }
        Arm arm = draftArmies.arm(member);
        return Names.words(arm)
                + (arm.fights() ? ", " + draftArmies.strength(member) + (arm.isBrigade() ? " SP" : " gun points") : "");
    }

    private Node additions() {
        FlowPane buttons = Controls.styled(new FlowPane(), "army-buttons");
        for (Force.Echelon echelon : Force.Echelon.values()) {
            buttons.getChildren().add(adding(echelon, () -> {
                work.change(draft ->
                        ArmyEdits.addForce(draft, echelon, tree.chosen().getValue()));
                chooseLast(DraftArmies.FORCES);
            }));
        }
        for (Arm arm : List.of(Arm.LEADER, Arm.INFANTRY, Arm.CAVALRY, Arm.ARTILLERY, Arm.WAGON, Arm.TRAIN)) {
            Button button = adding(
                    arm,
                    () -> tree.chosen().getValue().map(DraftArmies::forceOf).ifPresent(force -> {
                        work.change(draft -> ArmyEdits.addUnit(draft, force, arm));
                        chooseLast(force.at("units"));
                    }));
            button.disableProperty().bind(tree.chosen().map(Optional::isEmpty));
            buttons.getChildren().add(button);
        }
        return buttons;
    }

    private static Button adding(Enum<?> kind, Runnable action) {
        Button button = Controls.button("+ " + Names.capitalised(Names.words(kind)), action);
        button.setId("add-" + Names.id(kind));
        button.setAccessibleText("Add " + Names.words(kind));
        return button;
    }

    private void chooseLast(DraftPath list) {
        reveal(list.at(work.draft().each(list).size() - 1).at("name"));
    }

    /** The form is made again only when it needs other entries, so that typing keeps the focus. */
    private void showForm() {
        DraftArmies draftArmies = new DraftArmies(work.draft());
        Optional<DraftPath> member = tree.chosen().getValue().filter(draftArmies::exists);
        List<Object> needed = List.of(
                member,
                member.map(chosen -> List.of(
                        draftArmies.arm(chosen),
                        draftArmies.rank(chosen),
                        draftArmies.forces().size())));
        if (!needed.equals(formed)) {
            formed = needed;
            form.getChildren()
                    .setAll(member.map(this::formOf)
                            .orElseGet(() -> EditorLayouts.section(
                                    "The order of battle",
                                    "Choose a force, and add its leader, brigades and guns. A spreadsheet of them can be imported from the Battles menu.",
                                    ValueField.text(work, BattleDraft.ARMIES.at("title"), "Title"))));
        }
    }

    private Node formOf(DraftPath member) {
        FlowPane names = EditorLayouts.line(
                ValueField.text(work, member.at("name"), "Name")
                        .sized("wide")
                        .writing((draft, name) -> ArmyEdits.rename(draft, member, name.text())),
                ValueField.text(work, member.at("id"), "Id, for commands")
                        .vetted(id -> ArmyEdits.objection(work.draft(), member, id))
                        .writing((draft, id) -> ArmyEdits.identify(draft, member, id.text())));
        FlowPane actions = EditorLayouts.line(
                Controls.button("Move up", () -> shift(member, -1)),
                Controls.button("Move down", () -> shift(member, 1)),
                Controls.button(DraftArmies.isForce(member) ? "Remove, with all under it" : "Remove", () -> {
                    work.change(draft -> ArmyEdits.remove(draft, member));
                    tree.requestFocus();
                }));
        if (DraftArmies.isForce(member)) {
            return EditorLayouts.section(
                    "A force",
                    "Guns that are listed under a corps move as one division.",
                    names,
                    force(member),
                    actions);
        }
        actions.getChildren().add(transfers(member));
        return EditorLayouts.section(
                "A unit",
                "100 men make a strength point, and 3 guns a gun point. A leader commands the force that lists him.",
                names,
                unit(member),
                actions);
    }

    private Node force(DraftPath force) {
        FlowPane line =
                EditorLayouts.line(ValueField.choice(work, force.at("echelon"), "Echelon", "", DraftArmies.ECHELONS)
                        .writing((draft, echelon) -> {
                            boolean army = echelon.text().equals(DraftArmies.ECHELONS.get(0));
                            return draft.changing(
                                    force,
                                    old -> old.with("echelon", echelon)
                                            .with("side", army ? new DraftArmies(draft).side(force) : "")
                                            .with("under", army ? "" : old.text("under")));
                        }));
        if (new DraftArmies(work.draft()).rank(force) == 0) {
            line.getChildren().add(ValueField.choice(work, force.at("side"), "Side", "", DraftArmies::sides));
        } else {
            line.getChildren()
                    .addAll(
                            ValueField.choice(
                                    work,
                                    force.at("under"),
                                    "Under",
                                    "",
                                    draft -> new DraftArmies(draft).ids(new DraftArmies(draft).superiors(force))),
                            ValueField.text(work, force.at("wrecked-at"), "Brigades that wreck it")
                                    .hinting("more than half"));
        }
        return line;
    }

    private Node unit(DraftPath unit) {
        Arm arm = new DraftArmies(work.draft()).arm(unit);
        List<Node> entries = new ArrayList<>(List.of(ValueField.choice(
                        work, unit.at("arm"), "Arm", "", EditorLayouts.ids(Arm.values()))
                .writing((draft, word) -> ArmyEdits.rearm(
                        draft, unit, Names.constant(Arm.class, word.text()).orElse(arm)))));
        if (arm.fights()) {
            String count = arm.isBrigade() ? "men" : "guns";
            entries.add(either(unit, count, Names.capitalised(count), "strength"));
            entries.add(either(unit, "strength", "Or points", count));
            entries.add(ValueField.choice(
                    work,
                    unit.at("morale"),
                    "Morale",
                    "usual: C",
                    Stream.of(MoraleRating.values()).map(Enum::name).toList()));
        }
        if (arm.isBrigade()) {
            entries.add(ValueField.text(work, unit.at("wrecked-at"), "Losses that wreck it")
                    .hinting("by its morale"));
            entries.add(ValueField.typed(
                            work, unit.at("fire-levels"), "Least strength for each fire level", ValueNotation.PAIRS)
                    .hinting("AB = 12, A = 7, B = 4")
                    .sized("wide"));
            entries.add(ValueField.typed(work, unit.at("traits"), "Traits", ValueNotation.WORDS)
                    .hinting("breech-loaders, exceptional")
                    .sized("wide"));
        }
        if (arm == Arm.LEADER) {
            entries.add(ValueField.typed(
                            work,
                            unit.at("ratings"),
                            "Ratings, 0 to 4: in this post, then in each higher",
                            ValueNotation.WORDS)
                    .sized("wide"));
            entries.add(ValueField.choice(work, unit.at("stars"), "Stars", "by his post", List.of("1", "2", "3", "4")));
        }
        return EditorLayouts.line(entries.toArray(Node[]::new));
    }

    /** One of two ways to give a size. */
    private ValueField either(DraftPath unit, String key, String title, String other) {
        return ValueField.text(work, unit.at(key), title)
                .sized("narrow")
                .writing((draft, size) -> draft.with(unit.at(key), size).with(unit.at(other), ""));
    }

    private Node transfers(DraftPath unit) {
        MenuButton menu = new MenuButton("Move to");
        DraftArmies draftArmies = new DraftArmies(work.draft());
        draftArmies
                .forces()
                .forEach(force -> menu.getItems().add(Controls.item(draftArmies.name(force), () -> {
                    work.change(draft -> ArmyEdits.transfer(draft, unit, force));
                    chooseLast(force.at("units"));
                })));
        return menu;
    }

    private void shift(DraftPath member, int step) {
        ArmyEdits.neighbour(work.draft(), member, step).ifPresent(other -> {
            work.change(draft -> ArmyEdits.swap(draft, member, other));
            tree.choose(other);
            tree.requestFocus();
        });
    }
}
