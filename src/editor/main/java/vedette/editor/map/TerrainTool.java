package vedette.editor.map;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKinds;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.Shell;

/** Paints the kinds of hex. Erasing leaves clear ground. */
final class TerrainTool extends BrushTool {

    private final KindPalette kind;
    private final LookAlikePanel lookAlikes;

    TerrainTool(MapEditorModel mapModel, Shell shell, BackgroundTasks tasks) {
        super(mapModel);
        kind = new KindPalette(mapModel, shell, false, "woods");
        lookAlikes = new LookAlikePanel(mapModel, tasks, kind::get);
    }

    @Override
    public List<Node> settings() {
        return Stream.of(List.of(lookAlikes.node(), kind.node()), brush.settings())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public BattleMap apply(BattleMap map, Stroke stroke) {
        return GroundEdits.terrain(
                map,
                brush.hexes(map, stroke, map::kind),
                stroke.erasing() ? TerrainKinds.of(Terrain.CLEAR) : kind.get());
    }

    @Override
    public void digit(int digit) {
        kind.digit(digit);
    }

    @Override
    void pick(BattleMap map, Hex hex) {
        kind.choose(map.kind(hex).id());
    }
}
