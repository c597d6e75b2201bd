package vedette.editor.map;

import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.Stagger;
import vedette.ui.control.Controls;

/** The map's title, credits and size. */
final class MapDetailsPage {
    private final MapEditorModel mapModel;
    private final TextField title = new TextField();
    private final TextArea credits = Controls.lines(3);
    private final Spinner<Integer> columns = ToolFields.number(1, Regridding.LARGEST, 1);
    private final Spinner<Integer> rows = ToolFields.number(1, Regridding.LARGEST, 1);
    private final ChoiceButtons<Boolean> low =
            new ChoiceButtons<>(List.of(false, true), isLow -> isLow ? "Low" : "High");
    private boolean showing;

    MapDetailsPage(MapEditorModel mapModel) {
        this.mapModel = mapModel;
        ToolFields.onTyping(title, typed -> mapModel.edit(title, map -> WordEdits.title(map, typed)));
        title.focusedProperty()
                .subscribe((was, now) -> ToolFields.show(title, mapModel.map().title()));
        ToolFields.onTyping(credits, typed -> mapModel.edit(credits, map -> WordEdits.credits(map, typed)));
        credits.setPromptText("Who drew it, and from what. One credit a line.");

        columns.valueProperty()
                .subscribe((was, now) ->
                        resize(0, now - Regridding.across(mapModel.map().grid()), 0, 0));
        rows.valueProperty()
                .subscribe((was, now) ->
                        resize(0, 0, now - mapModel.map().grid().southEast().row(), 0));
        low.value.subscribe((was, now) -> restagger());
        mapModel.whileAt(EditMode.SHEET, this::show);
    }

    List<Node> settings() {
        return List.of(
                ToolFields.named("Title", title),
                Controls.row("map-line", ToolFields.named("Columns", columns), ToolFields.named("Rows", rows)),
                ToolFields.named(
                        "Trim or extend an edge",
                        Controls.column(
                                "map-field",
                                Controls.row(
                                        "map-line",
                                        edge("Top", by -> resize(by, 0, 0, 0)),
                                        edge("Bottom", by -> resize(0, 0, by, 0))),
                                Controls.row(
                                        "map-line",
                                        edge("Left", by -> resize(0, 0, 0, by)),
                                        edge("Right", by -> resize(0, by, 0, 0))))),
                ToolFields.named("The left column sits", low.row()),
                ToolFields.named("Credits", credits));
    }

    private static Node edge(String name, IntConsumer grow) {
        String edge = " the " + name.toLowerCase(Locale.ROOT) + " edge";
        Button extend = Controls.signButton("+", "Extend" + edge, () -> grow.accept(1));
        extend.setId("map-extend-" + Names.fold(name));
        return Controls.row(
                "map-edge",
                Controls.label(name),
                Controls.spring(),
                Controls.signButton("−", "Trim" + edge, () -> grow.accept(-1)),
                extend);
    }

    private void resize(int north, int east, int south, int west) {
        if (!showing) {
            Regridding.byEdges(mapModel.map(), north, east, south, west).ifPresentOrElse(this::regrid, () -> {
                mapModel.remark.set(
                        "A map has from " + Regridding.SMALLEST + " to " + Regridding.LARGEST + " hexes each way.");
                Platform.runLater(this::show);
            });
        }
    }

    private void restagger() {
        if (!showing) {
            Grid old = mapModel.map().grid();
            // Each stagger is declared beside its opposite.
            Stagger other = Stagger.values()[old.stagger().ordinal() ^ 1];
            regrid(Regridding.byNumbers(
                    old, new Grid(old.columns(), old.rows(), other, old.numbering(), old.sheets())));
        }
    }

    private void regrid(Regridding move) {
        boolean loses = move.losesPaint(mapModel.map());
        mapModel.regrid(move, UnaryOperator.identity());
        mapModel.remark.set(loses ? "Some of what was painted is cut off. Undo brings it back." : "");
    }

    private void show() {
        showing = true;
        BattleMap map = mapModel.map();
        ToolFields.show(title, map.title());
        ToolFields.show(credits, String.join("\n", map.credits()));
        columns.getValueFactory().setValue(Regridding.across(map.grid()));
        rows.getValueFactory().setValue(map.grid().southEast().row());
        low.value.set(map.grid().northWest().column() % 2 == 0);
        showing = false;
    }
}
