package vedette.editor.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.ui.control.Controls;

/** A few buttons, of which one is on. */
final class ChoiceButtons<T> {
    final ObjectProperty<T> value;
    final List<ToggleButton> buttons = new ArrayList<>();

    private final List<T> values;

    ChoiceButtons(List<T> values, Function<T, String> name) {
        this.values = values;
        value = new SimpleObjectProperty<>(values.get(0));
        ToggleGroup group = new ToggleGroup();
        for (T each : values) {
            ToggleButton button = Controls.toggle(name.apply(each), group, () -> value.set(each));
            button.setId("map-" + Names.fold(name.apply(each)));
            button.setMaxWidth(Double.MAX_VALUE);
            buttons.add(button);
        }
        value.subscribe(now -> group.selectToggle(buttons.get(values.indexOf(now))));
    }

    static <E extends Enum<E>> ChoiceButtons<E> of(E[] values) {
        return new ChoiceButtons<>(List.of(values), value -> Names.capitalised(Names.words(value)));
    }

    T get() {
        return value.get();
    }

    /** Chooses by a number key: 1 is the first. */
    void digit(int digit) {
        if (digit >= 1 && digit <= values.size()) {
            value.set(values.get(digit - 1));
        }
    }

    /** Side by side. */
    Node row() {
        buttons.forEach(button -> HBox.setHgrow(button, Priority.ALWAYS));
        return Controls.styled(new HBox(buttons.toArray(Node[]::new)), "map-choice");
    }

    /** Two abreast, each with its number key and a sample of what it paints. */
    Node palette(BiFunction<BattleMap, T, BattleMap> sample) {
        TilePane tiles = Controls.styled(new TilePane(), "map-palette");
        for (int i = 0; i < values.size(); i++) {
            Label key = Controls.label(i < 9 ? Integer.toString(i + 1) : "", "map-key");
            StackPane.setAlignment(key, Pos.TOP_LEFT);
            buttons.get(i)
                    .setGraphic(Controls.styled(
                            new StackPane(Swatch.of(sample.apply(Swatch.PLOT, values.get(i))), key), "map-swatch"));
            tiles.getChildren().add(buttons.get(i));
        }
        return tiles;
    }
}
