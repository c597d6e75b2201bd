package vedette.ui.start;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.session.MailGame;
import vedette.ui.control.Controls;

/** Where the players are: at one screen, or by mail with or without an umpire; and which seat is this home's. */
final class WayChooser extends VBox {
    /** A way to play. */
    enum Way {
        ONE_SCREEN("At one screen", "The players take turns at this computer, with a curtain between them."),
        DIRECT("By mail, direct", "You and one opponent send each other turn files. No server, no account."),
        UMPIRED("By mail, as umpire", "You hold the truth and the dice, and do not play. The players send you plans.");

        private final String title;
        private final String summary;

        Way(String title, String summary) {
            this.title = title;
            this.summary = summary;
        }

        Optional<MailGame.Kind> kind() {
            return switch (this) {
                case ONE_SCREEN -> Optional.empty();
                case DIRECT -> Optional.of(MailGame.Kind.DIRECT);
                case UMPIRED -> Optional.of(MailGame.Kind.UMPIRED);
            };
        }
    }

    private final ToggleGroup ways = new ToggleGroup();
    private final ToggleGroup seats = new ToggleGroup();

    /** {@code chosen} hears of the first way at once, and then of every change. */
    WayChooser(Scenario battle, Way first, Consumer<Way> chosen) {
        getStyleClass().add("ways");
        FlowPane buttons = Controls.styled(new FlowPane(), "way-line");
        for (Way way : Way.values()) {
            if (way != Way.DIRECT || battle.seats().size() == 2) {
                buttons.getChildren().add(button(way));
            }
        }
        FlowPane seatLine = Controls.styled(new FlowPane(Controls.figure("You play", "strong")), "seat-line");
        battle.seats().forEach(seat -> seatLine.getChildren().add(button(seat)));
        seats.selectToggle(seats.getToggles().get(0));
        Label summary = Controls.paragraph("", "way-summary");
        getChildren().addAll(buttons, summary, seatLine);
        ways.selectToggle(ways.getToggles().stream()
                .filter(toggle -> toggle.getUserData() == first)
                .findFirst()
                .orElse(ways.getToggles().get(0)));
        ways.selectedToggleProperty().map(Toggle::getUserData).subscribe(data -> {
            if (data instanceof Way way) {
                summary.setText(way.summary);
                Controls.present(seatLine, way == Way.DIRECT);
                chosen.accept(way);
            }
        });
    }

    Way way() {
        return (Way) ways.getSelectedToggle().getUserData();
    }

    /** The seat that this home takes, where it takes one. */
    Optional<String> seat() {
        return way() == Way.DIRECT
                ? Optional.of((String) seats.getSelectedToggle().getUserData())
                : Optional.empty();
    }

    /** A radio button in a toggle's clothes, since a toggle would let a second click choose no way at all. */
    private ToggleButton button(Way way) {
        RadioButton button = new RadioButton(way.title);
        button.getStyleClass().setAll("toggle-button");
        button.setId("way-" + Names.id(way));
        button.setUserData(way);
        button.setToggleGroup(ways);
        return button;
    }

    private RadioButton button(Seat seat) {
        RadioButton button = new RadioButton(seat.name());
        button.setMnemonicParsing(false);
        button.setUserData(seat.id());
        button.setToggleGroup(seats);
        return button;
    }
}
