package vedette.editor.map;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Spinner;
import vedette.ui.control.Controls;

/** Asks where a further sheet goes. */
final class SheetJoinForm {

    private final ChoiceButtons<SheetJoin.Edge> edge = ChoiceButtons.of(SheetJoin.Edge.values());
    private final Spinner<Integer> shared = ToolFields.number(-Regridding.LARGEST, Regridding.LARGEST, 0);
    private final Spinner<Integer> along = ToolFields.number(-Regridding.LARGEST, Regridding.LARGEST, 0);
    final Node node;

    SheetJoinForm(Consumer<SheetJoin> chosen) {
        Button join = Controls.styled(
                Controls.button(
                        "Join it to the map",
                        () -> chosen.accept(new SheetJoin(edge.get(), shared.getValue(), along.getValue()))),
                "gold");
        join.setId("join-sheet");
        node = Controls.column(
                "map-field",
                ToolFields.named("It lies to the", edge.row()),
                Controls.row(
                        "map-line", ToolFields.named("Shared lines", shared), ToolFields.named("Hexes along", along)),
                join);
    }
}
