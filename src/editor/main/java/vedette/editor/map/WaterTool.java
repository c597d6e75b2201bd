package vedette.editor.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.Hexside;
import vedette.api.map.Watercourse;
import vedette.ui.control.Controls;

/** Draws streams and creeks along hexsides, puts fords on them, and names the one last drawn or clicked. */
final class WaterTool implements Tool {
    enum Kind {
        STREAM,
        CREEK,
        FORD
    }

    private final MapEditorModel mapModel;
    private final ChoiceButtons<Kind> kind = ChoiceButtons.of(Kind.values());
    private final TextField name = new TextField();
    private final Button reverse = Controls.button("Reverse its flow", this::reverse);
    private Optional<Hexside> chosen = Optional.empty();
    private boolean naming;

    WaterTool(MapEditorModel mapModel) {
        this.mapModel = mapModel;
        ToolFields.onTyping(
                name,
                typed -> water().ifPresent(water -> mapModel.edit(
                        water.sides(),
                        map -> WaterEdits.replace(
                                map, water, new Watercourse(WordEdits.tidy(typed), water.kind(), water.sides())))));
        name.setOnAction(event -> mapModel.focusMap.run());
        mapModel.whileAt(EditMode.WATER, this::show);
    }

    @Override
    public List<Node> settings() {
        return List.of(
                kind.palette((plot, each) ->
                        draw(each == Kind.FORD ? draw(plot, Kind.CREEK, Swatch.BANK) : plot, each, Swatch.BANK)),
                Controls.paragraph(
                        "A stream can be waded anywhere. A creek is crossed only at fords and bridges.", "muted"),
                ToolFields.named("Water's name", name),
                reverse);
    }

    @Override
    public BattleMap apply(BattleMap map, Stroke stroke) {
        boolean ford = kind.get() == Kind.FORD;
        naming = !ford
                && !stroke.erasing()
                && stroke.sides().size() == 1
                && map.water(stroke.sides().get(0)).isPresent();
        if (stroke.erasing()) {
            return ford ? WaterEdits.unford(map, stroke.sides()) : WaterEdits.erase(map, stroke.sides());
        }
        return naming && stroke.isClick() ? map : draw(map, kind.get(), stroke.corners());
    }

    @Override
    public void finished(Stroke stroke) {
        chosen = stroke.sides().stream()
                .filter(side -> mapModel.map().water(side).isPresent())
                .findFirst();
        show();
        if (naming && stroke.isClick()) {
            ToolFields.enter(name);
        } else if (stroke.sides().stream().noneMatch(mapModel.map()::isWet)
                && kind.get() == Kind.FORD
                && !stroke.erasing()) {
            mapModel.remark.set("A ford needs a stream, a creek or a river to cross.");
        }
    }

    @Override
    public boolean followsSides() {
        return true;
    }

    @Override
    public void digit(int digit) {
        kind.digit(digit);
    }

    private static BattleMap draw(BattleMap map, Kind kind, List<Corner> course) {
        return switch (kind) {
            case STREAM -> WaterEdits.draw(map, Watercourse.Kind.STREAM, course);
            case CREEK -> WaterEdits.draw(map, Watercourse.Kind.CREEK, course);
            case FORD -> WaterEdits.ford(map, Corner.sides(course));
        };
    }

    private void reverse() {
        water().ifPresent(water -> {
            List<Hexside> sides = new ArrayList<>(water.sides());
            Collections.reverse(sides);
            mapModel.edit(map -> WaterEdits.replace(map, water, new Watercourse(water.name(), water.kind(), sides)));
            mapModel.remark.set(
                    "It now rises at " + mapModel.map().label(sides.get(0).first()) + ".");
        });
    }

    private Optional<Watercourse> water() {
        return chosen.flatMap(side -> WaterEdits.along(mapModel.map(), side));
    }

    private void show() {
        ToolFields.show(name, water().map(Watercourse::name).orElse(""));
        name.setDisable(water().isEmpty());
        reverse.setDisable(water().isEmpty());
        name.setPromptText(water().map(water -> "This " + Names.words(water.kind()) + " has no name")
                .orElse("Click a stream to name it"));
        mapModel.chosen.set(water().stream()
                .flatMap(water -> water.sides().stream())
                .map(EndlessGrid.ANY::middle)
                .toList());
    }
}
