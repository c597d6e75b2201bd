package vedette.editor.map;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import vedette.api.Names;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKind.Cost;
import vedette.api.map.TerrainKind.Motif;
import vedette.api.map.TerrainKinds;
import vedette.ui.control.Controls;
import vedette.ui.shell.DialogPage;

/** The form on which a kind of hex or hexside is defined. */
final class KindForm {

    private static final int MOST_STEPS = 9;
    private static final String SIGNS = "abcdefghijklmnopqrstuvwxyz0123456789";

    private final List<TerrainKind> others;
    private final boolean hexside;
    private final Optional<TerrainKind> old;
    private final TextField name = new TextField();
    private final Map<String, TextField> costs = new LinkedHashMap<>();
    private final ChoiceButtons<Terrain> like = ChoiceButtons.of(Terrain.values());
    private final ChoiceButtons<Motif> motif;
    private final Spinner<Integer> height;
    private final Spinner<Integer> columns;
    private final Spinner<Integer> rows;
    private final CheckBox closed = new CheckBox("Closed: it hides those inside");
    private final ColorPicker colour = new ColorPicker();
    private final Label objection = Controls.paragraph("", "warning");

    KindForm(List<TerrainKind> others, boolean hexside, Optional<TerrainKind> old) {
        this.others = others;
        this.hexside = hexside;
        this.old = old;
        TerrainKind start = old.orElse(new TerrainKind(
                "",
                "",
                Terrain.CLEAR,
                Map.of(),
                0,
                false,
                TerrainKind.Cover.NONE,
                new TerrainKind.Look(hexside ? Motif.WALL : Motif.PLAIN, 0x8f8568)));
        name.setText(start.words());
        name.setDisable(old.isPresent());
        for (String mover : TerrainKind.MOVERS) {
            TextField cost = new TextField(Optional.ofNullable(start.costs().get(mover))
                    .map(Cost::toString)
                    .orElse(""));
            cost.setPrefColumnCount(4);
            costs.put(mover, cost);
        }
        like.value.set(start.like());
        like.buttons.forEach(button -> button.setId(null));
        motif = new ChoiceButtons<>(
                Stream.of(Motif.values()).filter(each -> each.suits(hexside)).toList(),
                each -> Names.capitalised(Names.id(each)));
        motif.value.set(start.look().motif());
        height = ToolFields.number(0, MOST_STEPS, start.height());
        columns = ToolFields.number(-MOST_STEPS, MOST_STEPS, start.cover().columns());
        rows = ToolFields.number(-MOST_STEPS, MOST_STEPS, start.cover().rows());
        closed.setSelected(start.closed());
        like.value.subscribe((was, now) -> {
            height.getValueFactory().setValue(now.height());
            closed.setSelected(now.isClosed());
        });
        colour.setValue(Color.web(
                "#" + HexFormat.of().toHexDigits(start.look().colour()).substring(2)));
    }

    DialogPage page(Consumer<TerrainKind> defined) {
        VBox form = Controls.column(
                "map-panel",
                Controls.paragraph(
                        "Movement points to " + (hexside ? "cross" : "enter") + " it, or \"no\". One left empty costs "
                                + (hexside ? "nothing." : "the same as the terrain that it counts as."),
                        "muted"),
                Controls.row(
                        "map-line",
                        costs.entrySet().stream()
                                .map(cost -> ToolFields.named(Names.capitalised(cost.getKey()), cost.getValue()))
                                .toArray(Node[]::new)),
                Controls.row(
                        "map-line",
                        ToolFields.named("Fire at it: columns left", columns),
                        ToolFields.named("Morale: rows better", rows)));
        if (!hexside) {
            form.getChildren()
                    .addAll(
                            Controls.row("map-line", ToolFields.named("Levels high", height), closed),
                            ToolFields.named("For all else, it counts as", like.row()));
        }

        form.getChildren().addAll(ToolFields.named("Look", motif.row()), ToolFields.named("Colour", colour), objection);
        // What scrolls is not in the scene until it is drawn, and could not be given the keys.
        Node content = Controls.column(
                "map-field", Controls.column("map-panel", ToolFields.named("Name", name)), Controls.scrolling(form));
        return new DialogPage(hexside ? "A kind of hexside" : "A kind of terrain", content)
                .focusing(name)
                .offering("Cancel", () -> {})
                .confirmingIf(
                        old.isPresent() ? "Change it" : "Add it",
                        () -> {
                            objection.setText(fault().orElse(""));
                            return fault().isEmpty();
                        },
                        () -> defined.accept(kind()));
    }

    private String id() {
        return old.map(TerrainKind::id)
                .orElse(name.getText().strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", "-"));
    }

    private Optional<String> fault() {
        if (old.isEmpty()
                && (!TerrainKinds.isFreeName(id())
                        || TerrainKinds.find(others, id()).isPresent())) {
            return Optional.of("Give it a name of a word or two that means nothing else on a map.");
        }
        if (!hexside && sign().isEmpty()) {
            return Optional.of("The map has as many kinds of terrain as it can hold.");
        }
        return costs.entrySet().stream()
                .filter(cost -> !cost.getValue().getText().isBlank()
                        && cost(cost.getKey()).isEmpty())
                .findFirst()
                .map(cost -> "The cost for " + cost.getKey() + " must be a number such as 2 or 1/2, or \"no\".");
    }

    private Optional<Cost> cost(String mover) {
        return Cost.parse(Objects.requireNonNull(costs.get(mover)).getText().strip(), hexside);
    }

    /** The first letter of its name that no other kind has. */
    private Optional<String> sign() {
        return old.map(TerrainKind::sign)
                .or(() -> (id() + SIGNS)
                        .chars()
                        .mapToObj(Character::toString)
                        .filter(SIGNS::contains)
                        .filter(sign ->
                                others.stream().noneMatch(kind -> kind.sign().equals(sign)))
                        .findFirst());
    }

    private TerrainKind kind() {
        Map<String, Cost> given = new HashMap<>();
        TerrainKind.MOVERS.forEach(mover -> cost(mover).ifPresent(cost -> given.put(mover, cost)));
        return new TerrainKind(
                id(),
                hexside ? "" : sign().orElseThrow(),
                like.get(),
                given,
                height.getValue(),
                closed.isSelected(),
                new TerrainKind.Cover(columns.getValue(), rows.getValue()),
                new TerrainKind.Look(
                        motif.get(), HexFormat.fromHexDigits(colour.getValue().toString(), 2, 8)));
    }
}
