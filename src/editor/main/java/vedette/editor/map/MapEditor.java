package vedette.editor.map;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import vedette.api.library.Scans;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.Shell;

/** The map's page of the editor: a rail of tools, the settings of the one in hand, and the map. */
public final class MapEditor extends BorderPane {
    /**
     * A change to the map.
     *
     * @param move where each hex of the old map has gone
     * @param run edits with the same run, one after another, are undone together
     */
    public record Edit(BattleMap map, UnaryOperator<Hex> move, Optional<Object> run) {}

    private final MapEditorModel mapModel;
    private final ScanPage scanPage;
    private final Map<EditMode, Tool> tools = new EnumMap<>(EditMode.class);
    private final Map<EditMode, List<Node>> settings = new EnumMap<>(EditMode.class);
    private boolean showing;

    public MapEditor(BattleMap first, Scans scans, Shell shell, BackgroundTasks tasks, Consumer<Edit> edited) {
        mapModel = new MapEditorModel(first);
        MapCanvas sheet = new MapCanvas(mapModel, tasks);
        scanPage = new ScanPage(mapModel, new ScanLoader(scans, shell, tasks), tasks);
        tools.put(EditMode.TERRAIN, new TerrainTool(mapModel, shell, tasks));
        tools.put(EditMode.WALLS, new HexsideTool(mapModel, shell));
        tools.put(EditMode.HEIGHTS, new HeightTool(mapModel));
        tools.put(EditMode.ROADS, new RoadTool(mapModel));
        tools.put(EditMode.WATER, new WaterTool(mapModel));
        tools.put(EditMode.SLOPES, new SlopeTool(mapModel));
        tools.put(EditMode.WORKS, new WorksTool());
        tools.put(EditMode.NAMES, new NameTool(mapModel));
        tools.forEach((mode, tool) -> settings.put(mode, tool.settings()));
        settings.put(EditMode.SHEET, new MapDetailsPage(mapModel).settings());
        settings.put(EditMode.SCAN, scanPage.settings());
        settings.put(EditMode.NUMBERS, new NumbersPage(mapModel).settings());
        StrokeInput input = new StrokeInput(mapModel, sheet, () -> Optional.ofNullable(tools.get(mapModel.mode.get())));
        mapModel.focusMap = sheet::requestFocus;
        mapModel.map.subscribe((was, now) -> {
            if (!showing) {
                edited.accept(new Edit(now, mapModel.move, mapModel.run));
            }
        });

        BorderPane work = Controls.styled(new BorderPane(), "map-work");
        mapModel.mode.subscribe(mode -> work.setCenter(mode == EditMode.SCAN ? scanPage.sheet : sheet));
        work.setBottom(statusLine(input, sheet));
        setLeft(new HBox(rail(), panel()));
        setCenter(work);
        addEventHandler(KeyEvent.KEY_PRESSED, this::chooseByKey);
    }

    /** Shows a map that has changed elsewhere, as by Undo. */
    public void show(BattleMap map) {
        if (!map.equals(mapModel.map())) {
            showing = true;
            mapModel.open(map);
            showing = false;
        }
    }

    /** Takes a picture to fit the grid to. */
    public void lay(Path picture) {
        mapModel.mode.set(EditMode.SCAN);
        scanPage.lay(picture);
    }

    private Node rail() {
        ChoiceButtons<EditMode> modes = new ChoiceButtons<>(List.of(EditMode.values()), mode -> mode.title);
        modes.value.bindBidirectional(mapModel.mode);
        VBox rail = Controls.column("map-rail");
        for (EditMode mode : EditMode.values()) {
            SVGPath sign = Controls.styled(new SVGPath(), "map-sign");
            sign.setContent(mode.sign);
            ToggleButton button =
                    Controls.explained(modes.buttons.get(mode.ordinal()), mode.title + " (" + mode.key.getName() + ")");
            button.setGraphic(sign);
            button.setUserData(modes);
            rail.getChildren().add(button);
        }
        return rail;
    }

    private Node panel() {
        CheckBox erase = new CheckBox("Erase (E), as the right button does");
        erase.selectedProperty().bindBidirectional(mapModel.erasing);
        VBox panel = Controls.column("map-panel");
        mapModel.mode.subscribe(mode -> {
            panel.getChildren().setAll(Controls.label(mode.title, "heading"));
            if (!mode.advice.isEmpty()) {
                panel.getChildren().add(Controls.paragraph(mode.advice, "muted"));
            }
            panel.getChildren().addAll(settings.getOrDefault(mode, List.of()));
            if (tools.containsKey(mode)) {
                panel.getChildren().add(erase);
            }
        });
        return Controls.styled(Controls.scrolling(panel), "map-settings");
    }

    private Node statusLine(StrokeInput input, MapCanvas sheet) {
        Label ground = Controls.figure("");
        Label remark = Controls.label("", "strong");
        remark.textProperty().bind(mapModel.remark);
        Runnable describe = () -> ground.setText(input.pointer
                .get()
                .map(EndlessGrid::hexAt)
                .filter(mapModel.map()::contains)
                .map(hex -> mapModel.map().describe(hex) + ": "
                        + mapModel.map().kind(hex).words() + ", level "
                        + mapModel.map().level(hex))
                .orElse("The wheel zooms. Shift and a drag pans."));
        input.pointer.subscribe(at -> describe.run());
        mapModel.map.subscribe((was, now) -> describe.run());
        CheckBox printed = new CheckBox("As it will be printed");
        printed.setId("map-printed");
        printed.setMinWidth(USE_PREF_SIZE);
        printed.selectedProperty().bindBidirectional(sheet.printed);
        printed.disableProperty().bind(mapModel.mode.isEqualTo(EditMode.SCAN));
        return Controls.row("map-status", ground, remark, Controls.spring(), printed);
    }

    private void chooseByKey(KeyEvent event) {
        if (event.isShortcutDown()
                || event.isAltDown()
                || event.getTarget() instanceof TextInputControl
                || event.getTarget() instanceof Spinner) {
            return;
        }
        if (event.getCode() == KeyCode.E) {
            mapModel.erasing.set(!mapModel.erasing.get());
        }
        Stream.of(EditMode.values()).filter(mode -> mode.key == event.getCode()).forEach(mapModel.mode::set);
    }
}
