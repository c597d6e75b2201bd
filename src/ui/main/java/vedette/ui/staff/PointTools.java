package vedette.ui.staff;

import java.util.List;
import vedette.api.map.Hex;
import vedette.api.sheet.SketchRow;
import vedette.ui.board.MapTool;

/** The drawing tools that work by a click on one hex. */
final class PointTools {
    private PointTools() {}

    /** A click places a unit symbol, and a drag moves one that is there already. */
    record Symbol(DrawingModel pad, SketchRow.Kind kind) implements MapTool {
        @Override
        public void click(Hex hex) {
            pad.draw(kind, List.of(hex));
        }

        @Override
        public boolean grabs(Hex hex) {
            return pad.sketches()
                    .at(hex)
                    .filter(sketch -> sketch.hexes().size() == 1)
                    .isPresent();
        }

        @Override
        public void drag(List<Hex> trail) {
            new MoveTool(pad).drag(trail);
        }

        @Override
        public void drop(List<Hex> trail) {
            new MoveTool(pad).drop(trail);
        }
    }

    /** A note with no words yet waits for them. */
    record Note(DrawingModel pad) implements MapTool {
        @Override
        public void click(Hex hex) {
            pad.abandon();
            if (pad.words.getText().isBlank()) {
                pad.begun.add(hex);
                pad.showGhost(SketchRow.Kind.NOTE, List.of(hex));
                StaffFields.enter(pad.words);
            } else {
                pad.draw(SketchRow.Kind.NOTE, List.of(hex));
            }
        }
    }

    /** Shows what it would rub out. */
    record Eraser(DrawingModel pad) implements MapTool {
        @Override
        public void click(Hex hex) {
            pad.sketches().erase(hex).ifPresent(pad::give);
        }

        @Override
        public void point(Hex hex) {
            pad.showGhostAt(hex);
        }
    }
}
