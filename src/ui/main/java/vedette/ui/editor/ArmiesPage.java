package vedette.ui.editor;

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
import vedette.api.session.Blueprint;
import vedette.api.session.Spot;
import vedette.ui.control.Controls;

/** The order of battle: its tree, and the form of the force or unit that is chosen. */
final class ArmiesPage implements Page {
    private final Work work;
    private final ArmyTree tree;
    private final VBox form = Controls.column("form-page");
    private final BorderPane page = new BorderPane();
    private List<Object> formed = List.of();

    ArmiesPage(Work work) {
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
    public void reveal(Spot spot) {
        tree.choose(Muster.forceOf(spot));
        tree.choose(spot.first(Muster.FORCES.steps().size() + 3));
        Page.super.reveal(spot);
    }

    private String size(Spot member) {
        Muster muster = new Muster(work.draft());
        if (Muster.isForce(member)) {
            return "";
        }
        Arm arm = muster.arm(member);
        return Names.words(arm)
                + (arm.fights() ? ", " + muster.strength(member) + (arm.isBrigade() ? " SP" : " gun points") : "");
    }

    private Node additions() {
        FlowPane buttons = Controls.styled(new FlowPane(), "army-buttons");
        for (Force.Echelon echelon : Force.Echelon.values()) {
            buttons.getChildren().add(adding(echelon, () -> {
                work.change(draft ->
                        ArmyEdits.addForce(draft, echelon, tree.chosen().getValue()));
                chooseLast(Muster.FORCES);
            }));
        }
        for (Arm arm : List.of(Arm.LEADER, Arm.INFANTRY, Arm.CAVALRY, Arm.ARTILLERY, Arm.WAGON, Arm.TRAIN)) {
            Button button = adding(
                    arm,
                    () -> tree.chosen().getValue().map(Muster::forceOf).ifPresent(force -> {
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

    private void chooseLast(Spot list) {
        reveal(list.at(work.draft().each(list).size() - 1).at("name"));
    }

    /** The form is made again only when it needs other entries, so that typing keeps the focus. */
    private void showForm() {
        Muster muster = new Muster(work.draft());
        Optional<Spot> member = tree.chosen().getValue().filter(muster::exists);
        List<Object> needed = List.of(
                member,
                member.map(chosen -> List.of(
                        muster.arm(chosen), muster.rank(chosen), muster.forces().size())));
        if (!needed.equals(formed)) {
            formed = needed;
            form.getChildren()
                    .setAll(member.map(this::formOf)
                            .orElseGet(() -> Layouts.section(
                                    "The order of battle",
                                    "Choose a force, and add its leader, brigades and guns. A spreadsheet of them can be imported from the Battles menu.",
                                    Entry.text(work, Blueprint.ARMIES.at("title"), "Title"))));
        }
    }

    private Node formOf(Spot member) {
        FlowPane names = Layouts.line(
                Entry.text(work, member.at("name"), "Name")
                        .sized("wide")
                        .writing((draft, name) -> ArmyEdits.rename(draft, member, name.text())),
                Entry.text(work, member.at("id"), "Id, for commands")
                        .vetted(id -> ArmyEdits.objection(work.draft(), member, id))
                        .writing((draft, id) -> ArmyEdits.identify(draft, member, id.text())));
        FlowPane actions = Layouts.line(
                Controls.button("Move up", () -> shift(member, -1)),
                Controls.button("Move down", () -> shift(member, 1)),
                Controls.button(Muster.isForce(member) ? "Remove, with all under it" : "Remove", () -> {
                    work.change(draft -> ArmyEdits.remove(draft, member));
                    tree.requestFocus();
                }));
        if (Muster.isForce(member)) {
            return Layouts.section(
                    "A force",
                    "Guns that are listed under a corps move as one division.",
                    names,
                    force(member),
                    actions);
        }
        actions.getChildren().add(transfers(member));
        return Layouts.section(
                "A unit",
                "100 men make a strength point, and 3 guns a gun point. A leader commands the force that lists him.",
                names,
                unit(member),
                actions);
    }

    private Node force(Spot force) {
        FlowPane line = Layouts.line(Entry.choice(work, force.at("echelon"), "Echelon", "", Muster.ECHELONS)
                .writing((draft, echelon) -> {
                    boolean army = echelon.text().equals(Muster.ECHELONS.get(0));
                    return draft.changing(
                            force,
                            old -> old.with("echelon", echelon)
                                    .with("side", army ? new Muster(draft).side(force) : "")
                                    .with("under", army ? "" : old.text("under")));
                }));
        if (new Muster(work.draft()).rank(force) == 0) {
            line.getChildren().add(Entry.choice(work, force.at("side"), "Side", "", Muster::sides));
        } else {
            line.getChildren()
                    .addAll(
                            Entry.choice(
                                    work,
                                    force.at("under"),
                                    "Under",
                                    "",
                                    draft -> new Muster(draft).ids(new Muster(draft).superiors(force))),
                            Entry.text(work, force.at("wrecked-at"), "Brigades that wreck it")
                                    .hinting("more than half"));
        }
        return line;
    }

    private Node unit(Spot unit) {
        Arm arm = new Muster(work.draft()).arm(unit);
        List<Node> entries = new ArrayList<>(List.of(Entry.choice(
                        work, unit.at("arm"), "Arm", "", Layouts.ids(Arm.values()))
                .writing((draft, word) -> ArmyEdits.rearm(
                        draft, unit, Names.constant(Arm.class, word.text()).orElse(arm)))));
        if (arm.fights()) {
            String count = arm.isBrigade() ? "men" : "guns";
            entries.add(either(unit, count, Names.capitalised(count), "strength"));
            entries.add(either(unit, "strength", "Or points", count));
            entries.add(Entry.choice(
                    work,
                    unit.at("morale"),
                    "Morale",
                    "usual: C",
                    Stream.of(MoraleRating.values()).map(Enum::name).toList()));
        }
        if (arm.isBrigade()) {
            entries.add(Entry.text(work, unit.at("wrecked-at"), "Losses that wreck it")
                    .hinting("by its morale"));
            entries.add(Entry.typed(work, unit.at("traits"), "Traits", Notation.WORDS)
                    .hinting("breech-loaders, exceptional")
                    .sized("wide"));
        }
        if (arm == Arm.LEADER) {
            entries.add(Entry.typed(
                            work,
                            unit.at("ratings"),
                            "Ratings, 0 to 4: in this post, then in each higher",
                            Notation.WORDS)
                    .sized("wide"));
            entries.add(Entry.choice(work, unit.at("stars"), "Stars", "by his post", List.of("1", "2", "3", "4")));
        }
        return Layouts.line(entries.toArray(Node[]::new));
    }

    /** One of two ways to give a size. */
    private Entry either(Spot unit, String key, String title, String other) {
        return Entry.text(work, unit.at(key), title)
                .sized("narrow")
                .writing((draft, size) -> draft.with(unit.at(key), size).with(unit.at(other), ""));
    }

    private Node transfers(Spot unit) {
        MenuButton menu = new MenuButton("Move to");
        Muster muster = new Muster(work.draft());
        muster.forces()
                .forEach(force -> menu.getItems().add(Controls.item(muster.name(force), () -> {
                    work.change(draft -> ArmyEdits.transfer(draft, unit, force));
                    chooseLast(force.at("units"));
                })));
        return menu;
    }

    private void shift(Spot member, int step) {
        ArmyEdits.neighbour(work.draft(), member, step).ifPresent(other -> {
            work.change(draft -> ArmyEdits.swap(draft, member, other));
            tree.choose(other);
            tree.requestFocus();
        });
    }
}
