package vedette.ui.start;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.library.ScenarioSummary;
import vedette.api.scenario.Scenario;
import vedette.client.ClockText;
import vedette.paint.MapLayout;
import vedette.paint.TerrainPainter;
import vedette.ui.board.FxImages;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;

/** A battle that can be chosen: its ground, its title and what it is about. */
final class BattleCard extends ToggleButton {
    /** One at a time, so that the pictures do not hold up a game that is being opened. */
    private static final Executor PAINTER = Executors.newSingleThreadExecutor(BackgroundTasks::daemon);

    private static final int WIDTH = 156;
    private static final int HEIGHT = 104;
    private static final double WIDEST = 0.5;

    private final ScenarioSummary battle;
    private final ImageView picture = new ImageView();
    private volatile boolean wanted = true;

    BattleCard(ScenarioSummary battle, ToggleGroup group, Runnable chosen) {
        this.battle = battle;
        picture.setFitWidth(WIDTH);
        picture.setFitHeight(HEIGHT);
        sceneProperty().subscribe((was, scene) -> wanted = scene != null);
        String hours = ClockText.dateAndTime(battle.start()) + " to "
                + (battle.end().toLocalDate().equals(battle.start().toLocalDate())
                        ? ClockText.time(battle.end())
                        : ClockText.dateAndTime(battle.end()));
        Label summary = Controls.label(battle.summary());
        summary.setWrapText(true);
        VBox words = Controls.column(
                "battle-words",
                Controls.paragraph(battle.title(), "heading"),
                Controls.paragraph(
                        hours + " · " + battle.units() + " units"
                                + (battle.seats() > 2 ? " · up to " + battle.seats() + " players" : ""),
                        "muted"),
                summary);
        words.setPrefHeight(HEIGHT);
        words.setMinHeight(HEIGHT);
        words.prefWidthProperty().bind(widthProperty().subtract(WIDTH + 60));
        setGraphic(new HBox(18, Controls.styled(new StackPane(picture), "thumbnail"), words));
        getStyleClass().add("battle");
        setId("battle-" + battle.id());
        setMinWidth(0);
        setPrefSize(WIDTH, HEIGHT + 22);
        setMinHeight(USE_PREF_SIZE);
        setMaxWidth(Double.MAX_VALUE);
        // A narrow card cuts the summary short.
        Controls.explained(this, battle.title() + ". " + battle.summary());
        setToggleGroup(group);
        selectedProperty().subscribe((was, selected) -> {
            if (selected) {
                chosen.run();
            }
        });
    }

    /** Paints the picture, which takes reading the battle. */
    void paint() {
        double density = FxImages.finestScale();
        PAINTER.execute(() -> {
            if (wanted) {
                Image image = thumbnail(battle.scenario().get(), density);
                Platform.runLater(() -> picture.setImage(image));
            }
        });
    }

    /** One battle is always chosen, so a second click does not unchoose it. */
    @Override
    public void fire() {
        setSelected(true);
    }

    /** The ground on which the armies start and enter. */
    private static Image thumbnail(Scenario battle, double density) {
        MapLayout layout = new MapLayout(battle.map());
        java.awt.geom.Rectangle2D area = battle.deployments().stream()
                .map(deployment -> layout.outline(deployment.hex()).getBounds2D())
                .reduce(java.awt.geom.Rectangle2D::createUnion)
                .orElseGet(() -> new java.awt.geom.Rectangle2D.Double(0, 0, layout.width(), layout.height()));
        double fit = Math.min(WIDEST, Math.max(WIDTH / area.getWidth(), HEIGHT / area.getHeight()));
        double scale = density * Math.max(fit, Math.max(WIDTH / layout.width(), HEIGHT / layout.height()));
        int width = (int) (WIDTH * density);
        int height = (int) (HEIGHT * density);
        int left = (int) Math.max(0, Math.min(area.getCenterX() * scale - width / 2.0, layout.width() * scale - width));
        int top =
                (int) Math.max(0, Math.min(area.getCenterY() * scale - height / 2.0, layout.height() * scale - height));
        return FxImages.of(new TerrainPainter(layout).paint(scale, left, top, width, height));
    }
}
