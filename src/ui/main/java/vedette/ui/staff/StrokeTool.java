package vedette.ui.staff;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.map.Hex;
import vedette.api.sheet.SketchRow;
import vedette.ui.board.MapTool;

/** Draws an arrow or an area: by one drag, or hex by hex with a second click on the last. */
record StrokeTool(DrawingModel pad, SketchRow.Kind kind) implements MapTool {
    @Override
    public boolean grabs(Hex hex) {
        return pad.begun.isEmpty();
    }

    @Override
    public void drag(List<Hex> trail) {
        pad.showGhost(kind, shape(trail));
    }

    @Override
    public void drop(List<Hex> trail) {
        pad.draw(kind, shape(trail));
    }

    @Override
    public void click(Hex hex) {
        if (pad.begun.isEmpty() || !pad.begun.get(pad.begun.size() - 1).equals(hex)) {
            pad.begun.add(hex);
            point(hex);
        } else if (isArrow() && pad.begun.size() == 1) {
            pad.abandon();
        } else {
            pad.draw(kind, clicked(pad.begun));
        }
    }

    @Override
    public void point(Hex hex) {
        if (!pad.begun.isEmpty()) {
            pad.showGhost(
                    kind,
                    clicked(Stream.concat(pad.begun.stream(), Stream.of(hex)).toList()));
        }
    }

    private List<Hex> shape(List<Hex> trail) {
        return pad.sketches().shape(kind, trail);
    }

    private List<Hex> clicked(List<Hex> hexes) {
        return isArrow() ? List.copyOf(hexes) : shape(hexes);
    }

    private boolean isArrow() {
        return kind == SketchRow.Kind.ARROW;
    }
}
