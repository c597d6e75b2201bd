package vedette.editor.map;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import vedette.api.Names;
import vedette.api.library.Scan;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Picture;
import vedette.api.map.TerrainKind;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;

/** Proposes the hexes of a picture that look like those already painted. Nothing changes until they are accepted. */
final class LookAlikePanel {

    private final MapEditorModel mapModel;
    private final BackgroundTasks tasks;
    private final Supplier<TerrainKind> kind;
    private final Button find = Controls.button("Find the hexes that look alike", this::find);
    private final Slider count = new Slider();
    private final Button accept = Controls.styled(Controls.button("", this::accept), "gold");
    private final Node proposal;

    /** The likeliest first. */
    private List<Hex> ranked = List.of();

    private Optional<TerrainKind> proposed = Optional.empty();

    LookAlikePanel(MapEditorModel mapModel, BackgroundTasks tasks, Supplier<TerrainKind> kind) {
        this.mapModel = mapModel;
        this.tasks = tasks;
        this.kind = kind;
        find.setId("find-alike");
        accept.setId("accept-alike");
        count.setBlockIncrement(1);
        count.valueProperty().subscribe((was, now) -> show());
        proposal = Controls.column(
                "map-field",
                ToolFields.named("Fewer or more", count),
                Controls.row("map-line", accept, Controls.button("Cancel", this::withdraw)));
        mapModel.scans.subscribe(scans -> withdraw());
        mapModel.map.subscribe((was, now) -> withdraw());
        mapModel.mode.subscribe((was, now) -> withdraw());
    }

    Node node() {
        return Controls.column("map-field", find, proposal);
    }

    private void find() {
        BattleMap map = mapModel.map();
        TerrainKind wanted = kind.get();
        Map<Picture, Scan> scans = mapModel.scans.get();
        tasks.aside(() -> new HexLooks(map, scans).distances(map, wanted), distances -> {
            if (distances.isEmpty()) {
                mapModel.remark.set("First paint a hex or two of " + wanted.words() + ".");
            } else if (map.equals(mapModel.map())) {
                ranked = distances.keySet().stream()
                        .sorted(Comparator.<Hex, Double>comparing(distances::get)
                                .thenComparing(Comparator.naturalOrder()))
                        .toList();
                int likely = HexLooks.likelyCount(
                        distances.values().stream().sorted().toList());
                count.setMax(Math.min(ranked.size(), 3 * likely + 30));
                count.setValue(likely);
                proposed = Optional.of(wanted);
                show();
            }
        });
    }

    private void show() {
        Controls.present(proposal, proposed.isPresent());
        Controls.present(find, proposed.isEmpty() && !mapModel.scans.get().isEmpty());
        proposed.ifPresent(wanted -> {
            int hexes = (int) Math.round(count.getValue());
            accept.setText("Paint " + Names.counted(hexes, "hex", "hexes"));
            mapModel.shown.set(GroundEdits.terrain(mapModel.map(), Set.copyOf(ranked.subList(0, hexes)), wanted));
        });
    }

    private void accept() {
        BattleMap painted = mapModel.shown.get();
        withdraw();
        mapModel.edit(map -> painted);
    }

    private void withdraw() {
        if (proposed.isPresent()) {
            proposed = Optional.empty();
            mapModel.shown.set(mapModel.map());
        }
        show();
    }
}
