package vedette.editor.map;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;
import vedette.ui.control.Controls;
import vedette.ui.shell.Shell;

/** The buttons for a map's kinds of hex, or of hexside, with the way to define another. */
final class KindPalette {

    private final MapEditorModel mapModel;
    private final boolean hexsides;
    private final VBox buttons = Controls.column("map-field");
    private final Label figures = Controls.paragraph("", "muted");
    private final Button change = Controls.button("Change it…", () -> define(Optional.of(get())));
    private final Shell shell;
    private ChoiceButtons<TerrainKind> choice;

    KindPalette(MapEditorModel mapModel, Shell shell, boolean hexsides, String first) {
        this.mapModel = mapModel;
        this.shell = shell;
        this.hexsides = hexsides;
        choice = lay();
        choose(first);
        mapModel.map.subscribe((was, now) -> {
            if (!was.kinds().equals(now.kinds())) {
                String chosen = get().id();
                choice = lay();
                choose(chosen);
            }
        });
    }

    Node node() {
        return Controls.column(
                "map-field",
                buttons,
                figures,
                Controls.row("map-line", Controls.button("A new kind…", () -> define(Optional.empty())), change));
    }

    TerrainKind get() {
        return choice.get();
    }

    void digit(int digit) {
        choice.digit(digit);
    }

    void choose(String id) {
        TerrainKinds.find(kinds(), id).ifPresent(choice.value::set);
    }

    private List<TerrainKind> kinds() {
        return mapModel.map().kinds().stream()
                .filter(kind -> kind.isHexside() == hexsides)
                .toList();
    }

    private ChoiceButtons<TerrainKind> lay() {
        ChoiceButtons<TerrainKind> laid = new ChoiceButtons<>(kinds(), kind -> Names.capitalised(kind.words()));
        buttons.getChildren()
                .setAll(laid.palette((plot, kind) -> hexsides
                        ? GroundEdits.hexsides(plot, Corner.sides(Swatch.BANK), Optional.of(kind))
                        : GroundEdits.terrain(plot, Set.of(Swatch.MIDDLE), kind)));
        laid.value.subscribe(kind -> {
            change.setDisable(TerrainKinds.isUsual(kind));
            figures.setText(costsOf(kind));
        });
        return laid;
    }

    private static String costsOf(TerrainKind kind) {
        if (TerrainKinds.isUsual(kind)) {
            return "Its costs are in the movement table.";
        }
        String costs = TerrainKind.MOVERS.stream()
                .filter(kind.costs()::containsKey)
                .map(mover -> mover + " " + kind.costs().get(mover))
                .collect(Collectors.joining(", "));
        return kind.costs().isEmpty() ? "It has no costs of its own." : "Costs: " + costs;
    }

    private void define(Optional<TerrainKind> old) {
        shell.open(new KindForm(mapModel.map().kinds(), hexsides, old).page(kind -> {
            mapModel.edit(map -> GroundEdits.define(map, kind));
            choose(kind.id());
        }));
    }
}
