package vedette.ui.staff;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import vedette.api.Names;
import vedette.api.sheet.SketchRow;
import vedette.api.view.SeatView;
import vedette.ui.board.MapTool;
import vedette.ui.control.Controls;

/** The drawing tools along the foot of a headquarters' map, with whose the next drawing is, and its words. */
final class DrawingTools extends VBox {
    /** In less width than this, the terms go under the tools. */
    private static final double ROOM_FOR_ONE_ROW = 700;

    private record Pencil(String name, MapTool tool, String advice) {}

    private final DrawingModel pad;
    private final List<Pencil> pencils = new ArrayList<>();
    private final Label advice = Controls.label("", "muted");

    DrawingTools(StaffModel staff) {
        pad = new DrawingModel(staff);
        setId("pencil-box");
        pencils.add(new Pencil(
                "Move",
                new MoveTool(pad),
                "Drag a drawing to move it, or the bare map to pan. A drawing that is moved takes the present time."));
        pencils.add(new Pencil(
                "Arrow",
                new StrokeTool(pad, SketchRow.Kind.ARROW),
                "Drag an arrow; or click each bend, and the point twice. Shift-drag pans."));
        pencils.add(new Pencil(
                "Area",
                new StrokeTool(pad, SketchRow.Kind.AREA),
                "Paint an area, or drag round it; or click its corners, and the last twice. Shift-drag pans."));
        for (SketchRow.Kind kind : EnumSet.range(SketchRow.Kind.INFANTRY, SketchRow.Kind.LEADER)) {
            pencils.add(new Pencil(
                    Names.capitalised(Names.id(kind)),
                    new PointTools.Symbol(pad, kind),
                    "Click where you believe that it is. Drag a symbol to move it."));
        }
        pencils.add(new Pencil("Note", new PointTools.Note(pad), "Click a hex, write the note, and press Enter."));
        pencils.add(new Pencil("Eraser", new PointTools.Eraser(pad), "Click a drawing to rub it out."));
        HBox tools = Controls.styled(new HBox(), "pencils");
        pencils.forEach(pencil -> tools.getChildren().add(button(pencil)));
        Node[] terms = {whose(), words()};
        VBox beside = Controls.styled(new VBox(), "pencil-terms", "keeps-focus");
        HBox under = Controls.styled(new HBox(), "pencil-terms", "keeps-focus");
        tools.getChildren().add(beside);
        getChildren().addAll(tools, under, advice);
        widthProperty()
                .map(width -> width.doubleValue() > 0 && width.doubleValue() < ROOM_FOR_ONE_ROW)
                .subscribe(cramped -> {
                    Controls.state(this, "cramped", cramped);
                    Controls.present(beside, !cramped);
                    Controls.present(under, cramped);
                    (cramped ? under : beside).getChildren().setAll(terms);
                });
        staff.board.tool().subscribe(held -> {
            pad.abandon();
            advice.setText(pencils.stream()
                    .filter(pencil -> held.equals(Optional.of(pencil.tool())))
                    .map(Pencil::advice)
                    .findFirst()
                    .orElse("The form has the map. Choose a tool to draw on it again."));
        });
        staff.takeUp(pencils.get(0).tool());
        staff.watch(SeatView::over, over -> Controls.present(this, !over));
    }

    /** A digit chooses a tool, E changes whose the drawing is, W goes to its words, and Esc drops a half-made one. */
    boolean press(KeyCode key) {
        int place = key.isDigitKey() ? key.getName().charAt(key.getName().length() - 1) - '1' : -1;
        if (place >= 0) {
            pad.staff.takeUp(pencils.get(place).tool());
        } else if (key == KeyCode.E) {
            pad.enemy.set(!pad.enemy.get());
        } else if (key == KeyCode.W) {
            StaffFields.enter(pad.words);
        } else {
            return key == KeyCode.ESCAPE && pad.abandon();
        }
        return true;
    }

    boolean isDrawing() {
        return !pad.begun.isEmpty();
    }

    private Node button(Pencil pencil) {
        int key = pencils.indexOf(pencil) + 1;
        String id = Names.fold(pencil.name());
        Button button = Controls.button(
                pencil.name(),
                () -> {
                    pad.staff.takeUp(pencil.tool());
                    pad.staff.board.requestFocus();
                },
                "pencil");
        button.setId("pencil-" + id);
        SVGPath sign = Controls.styled(new SVGPath(), "pencil-sign");
        sign.setContent(sign(id));
        Label digit = Controls.label(Integer.toString(key), "pencil-key");
        StackPane.setAlignment(digit, Pos.TOP_LEFT);
        button.setGraphic(Controls.styled(new StackPane(sign, digit), "pencil-face"));
        button.setFocusTraversable(false);
        button.setMinWidth(0);
        button.setMaxHeight(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        pad.staff
                .board
                .tool()
                .subscribe(held -> Controls.state(button, "held", held.equals(Optional.of(pencil.tool()))));
        return Controls.explained(button, pencil.name() + " (" + key + "). " + pencil.advice());
    }

    private Node whose() {
        ToggleGroup whose = new ToggleGroup();
        ToggleButton ours = Controls.toggle("Ours", whose, () -> pad.enemy.set(false));
        ToggleButton theirs = Controls.toggle("The enemy's", whose, () -> pad.enemy.set(true));
        pad.enemy.subscribe(enemy -> whose.selectToggle(enemy ? theirs : ours));
        for (ToggleButton toggle : List.of(ours, theirs)) {
            Controls.explained(
                    toggle, "The next drawing is " + toggle.getText().toLowerCase(Locale.ROOT) + " (E changes it)");
            toggle.setFocusTraversable(false);
            toggle.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(toggle, Priority.ALWAYS);
        }
        return Controls.row("whose", ours, theirs);
    }

    private Node words() {
        pad.words.setId("sketch-words");
        pad.words.setPromptText("Words for it (W)");
        pad.words.setAccessibleText("Words for the next drawing");
        pad.words.setOnKeyPressed(this::pressInWords);
        HBox.setHgrow(pad.words, Priority.ALWAYS);
        return pad.words;
    }

    private void pressInWords(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            if (pad.staff
                            .board
                            .tool()
                            .get()
                            .filter(PointTools.Note.class::isInstance)
                            .isPresent()
                    && isDrawing()) {
                if (event.getCode() == KeyCode.ENTER && !pad.words.getText().isBlank()) {
                    pad.draw(SketchRow.Kind.NOTE, List.copyOf(pad.begun));
                }
                pad.abandon();
            }
            pad.staff.board.requestFocus();
        }
    }

    private static String sign(String tool) {
        String box = "M0 2 H24 V18 H0 Z ";
        return switch (tool) {
            case "move" ->
                "M10 0 V20 M0 10 H20 M7 3 L10 0 L13 3 M7 17 L10 20 L13 17 M3 7 L0 10 L3 13 M17 7 L20 10 L17 13";
            case "arrow" -> "M0 19 Q6 5 22 4 M16 0 L23 4 L17 10";
            case "area" -> "M3 6 Q8 -2 16 2 Q26 4 22 13 Q18 21 8 18 Q-2 16 3 6 Z M5 14 L15 5 M11 16 L19 8";
            case "infantry" -> box + "M0 2 L24 18 M0 18 L24 2";
            case "cavalry" -> box + "M0 18 L24 2";
            case "artillery" -> box + "M10.5 10 A1.5 1.5 0 1 0 13.5 10 A1.5 1.5 0 1 0 10.5 10 M12 9 V11";
            case "leader" -> box + "M12 5 L15 14.5 L7 8.6 H17 L9 14.5 Z";
            case "note" -> "M0 1 L7 8 M7 1 L0 8 M11 5 H22 M0 13 H22 M0 18 H15";
            default -> "M0 13 L12 1 L21 9 L11 19 H6 Z M5 8 L14 16 M11 19 H22";
        };
    }
}
