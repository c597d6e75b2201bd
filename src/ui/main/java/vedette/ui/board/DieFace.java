package vedette.ui.board;

import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import vedette.ui.control.Controls;

/** A die as it fell, about its own centre. */
final class DieFace extends Group {
    static final double SIDE = 19;
    private static final double PIP_GAP = 5;

    /** For each face, the places of its pips on a grid of three by three. */
    private static final int[][] PIPS = {{4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}};

    DieFace(int face) {
        getChildren().add(Controls.styled(new Rectangle(-SIDE / 2, -SIDE / 2, SIDE, SIDE), "die"));
        for (int pip : PIPS[face - 1]) {
            int row = pip / 3;
            getChildren().add(Controls.styled(new Circle((pip % 3 - 1) * PIP_GAP, (row - 1) * PIP_GAP, 1.8), "pip"));
        }
    }
}
