package vedette.ui.staff;

import java.util.List;
import vedette.api.map.Hex;
import vedette.client.Sketches;
import vedette.ui.board.MapTool;

/** Moves a drawing: by a drag, or by one click to pick it up and another to put it down. */
record MoveTool(DrawingModel pad) implements MapTool {
    @Override
    public boolean grabs(Hex hex) {
        return pad.begun.isEmpty() && pad.sketches().at(hex).isPresent();
    }

    @Override
    public void drag(List<Hex> trail) {
        carry(trail.get(0), trail.get(trail.size() - 1));
    }

    @Override
    public void drop(List<Hex> trail) {
        putDown(trail.get(0), trail.get(trail.size() - 1));
    }

    @Override
    public void click(Hex hex) {
        if (!pad.begun.isEmpty()) {
            putDown(pad.begun.get(0), hex);
        } else if (pad.sketches().at(hex).isPresent()) {
            pad.begun.add(hex);
            carry(hex, hex);
        }
    }

    @Override
    public void point(Hex hex) {
        if (!pad.begun.isEmpty()) {
            carry(pad.begun.get(0), hex);
        }
    }

    private void carry(Hex from, Hex to) {
        pad.sketches().at(from).ifPresent(sketch -> pad.showGhost(sketch.kind(), Sketches.moved(sketch, from, to)));
    }

    private void putDown(Hex from, Hex to) {
        pad.abandon();
        pad.sketches().shift(from, to).ifPresent(pad::give);
    }
}
