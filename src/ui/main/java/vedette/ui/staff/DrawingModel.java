package vedette.ui.staff;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Group;
import javafx.scene.control.TextField;
import vedette.api.command.Command;
import vedette.api.map.Hex;
import vedette.api.sheet.SketchRow;
import vedette.client.Sketches;

/** What the drawing tools share: whose the next drawing is, its words, and the ghost of one that is half made. */
final class DrawingModel {
    final StaffModel staff;
    final BooleanProperty enemy = new SimpleBooleanProperty(true);
    final TextField words = new TextField();

    /** The hexes of an arrow or an area so far, or the one at which a drawing was picked up or a note is to go. */
    final List<Hex> begun = new ArrayList<>();

    private final Group ghost = new Group();

    DrawingModel(StaffModel staff) {
        this.staff = staff;
        staff.board.draw(ghost);
    }

    /** The words are cleared for the next drawing, unless this one is refused. */
    void draw(SketchRow.Kind kind, List<Hex> hexes) {
        String text = words.getText();

        int before = staff.view().rows(SketchRow.class).size();
        give(sketches().draw(kind, hexes, enemy.get(), text));
        staff.seatModel.whenReady(() -> {
            if (staff.view().rows(SketchRow.class).size() > before
                    && words.getText().equals(text)) {
                words.clear();
            }
        });
    }

    void give(Command command) {
        abandon();
        staff.seatModel.playAside(command);
    }

    /** Drops whatever is half made, and says whether there was any. */
    boolean abandon() {
        boolean any = !begun.isEmpty();
        begun.clear();
        ghost.getChildren().clear();
        return any;
    }

    void showGhost(SketchRow.Kind kind, List<Hex> hexes) {
        ghost.getChildren()
                .setAll(
                        kind == SketchRow.Kind.ARROW
                                        && hexes.stream().distinct().count() > 1
                                ? MapPins.way(staff, hexes)
                                : List.of(staff.board.marks().hexes(hexes, "ghost")));
    }

    /** What is on the map now. */
    Sketches sketches() {
        return new Sketches(staff.view(), staff.map());
    }

    void showGhostAt(Hex hex) {
        sketches()
                .at(hex)
                .ifPresentOrElse(sketch -> showGhost(sketch.kind(), sketch.hexes()), ghost.getChildren()::clear);
    }
}
