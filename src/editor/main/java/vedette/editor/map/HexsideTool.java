package vedette.editor.map;

import java.util.List;
import javafx.scene.Node;
import vedette.api.map.BattleMap;
import vedette.ui.shell.Shell;

/** Marks walls, rivers and the other kinds of hexside. */
final class HexsideTool implements Tool {

    private final KindPalette kind;

    HexsideTool(MapEditorModel mapModel, Shell shell) {
        kind = new KindPalette(mapModel, shell, true, "stone-wall");
    }

    @Override
    public List<Node> settings() {
        return List.of(kind.node());
    }

    @Override
    public BattleMap apply(BattleMap map, Stroke stroke) {
        return GroundEdits.hexsides(map, stroke.sides(), stroke.paint(kind.get()));
    }

    @Override
    public boolean followsSides() {
        return true;
    }

    @Override
    public void digit(int digit) {
        kind.digit(digit);
    }
}
