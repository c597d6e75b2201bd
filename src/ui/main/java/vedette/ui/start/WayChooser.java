package vedette.ui.start;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.mail.MailGame;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.ui.control.Controls;
import vedette.ui.control.FolderField;

/** Where the players are: at one screen, round a host, or by mail with or without an umpire; and which seat is this home's. */
final class WayChooser extends VBox {
    /** A way to play. */
    enum Way {
        ONE_SCREEN("At one screen", "Play the computer, or take turns with other people, with a curtain between you."),
        HOSTED("Host a game", "This computer runs the game, and each player has his seat in a browser or a window."),
        TABLE(
                "Sheets only",
                "The map is on a real table. This computer keeps the umpire's books: rosters, rest, markers and the score."),
        DIRECT("By mail, direct", "You and one opponent send each other turn files. No server, no account."),
        UMPIRED("By mail, as umpire", "You hold the truth and the dice, and do not play. The players send you plans."),
        LIVE("Live", "Each seat has a window, and all play at once through a shared folder.");

        private final String title;
        private final String summary;

        Way(String title, String summary) {
            this.title = title;
            this.summary = summary;
        }

        Optional<MailGame.Kind> kind() {
            return switch (this) {
                case ONE_SCREEN, HOSTED, TABLE -> Optional.empty();
                case DIRECT -> Optional.of(MailGame.Kind.DIRECT);
                case UMPIRED, LIVE -> Optional.of(MailGame.Kind.UMPIRED);
            };
        }
    }

    private final ToggleGroup ways = new ToggleGroup();
    private final ToggleGroup seats = new ToggleGroup();
    private final FolderField folder = new FolderField(() -> {});
    private final RadioButton attended = new RadioButton("I do, and do not play");
    private final Map<Way, ToggleButton> buttons = new EnumMap<>(Way.class);
    private final Node umpires = umpires();
    private final boolean twoSeats;
    private boolean staff;

    /** {@code chosen} hears of the first way at once, and then of every change. */
    WayChooser(Scenario battle, Way first, Consumer<Way> chosen, Runnable fromArmies) {
        Hyperlink armies = Controls.link("Or start from an order of battle alone…", fromArmies);
        armies.setId("from-armies");
        getStyleClass().add("ways");
        twoSeats = battle.seats().size() == 2;
        Stream.of(Way.values()).forEach(way -> buttons.put(way, button(way)));
        FlowPane wayLine = Controls.styled(new FlowPane(buttons.values().toArray(Node[]::new)), "way-line");

        FlowPane seatLine = Controls.styled(new FlowPane(Controls.figure("You play", "strong")), "seat-line");
        battle.seats().forEach(seat -> seatLine.getChildren().add(button(seat)));
        seats.selectToggle(seats.getToggles().get(0));
        Label summary = Controls.paragraph("", "way-summary");
        getChildren().addAll(wayLine, summary, armies, seatLine, umpires, folder);
        ways.selectToggle(buttons.get(first));
        ways.selectedToggleProperty().map(Toggle::getUserData).subscribe(data -> {
            if (data instanceof Way way) {
                summary.setText(way.summary);
                Controls.present(seatLine, way == Way.DIRECT);
                Controls.present(folder, way == Way.LIVE);
                Controls.present(armies, way == Way.TABLE);
                offerUmpires();
                chosen.accept(way);
            }
        });
    }

    /** Offers only the ways that the rules allow: a staff game can be live, and cannot be direct. */
    void suit(boolean staffGame) {
        staff = staffGame;
        offerUmpires();
        buttons.forEach((way, button) -> {
            boolean allowed = way == Way.LIVE ? staffGame : way != Way.DIRECT || (twoSeats && !staffGame);
            Controls.present(button, allowed);
            button.setDisable(!allowed);
            if (!allowed && button.isSelected()) {
                ways.selectToggle(buttons.get(Way.ONE_SCREEN));
            }
        });
    }

    /** Whether a person umpires a live game. */
    boolean isAttended() {
        return attended.isSelected();
    }

    String folder() {
        return folder.text();
    }

    private void offerUmpires() {
        Controls.present(umpires, staff && (way() == Way.LIVE || way() == Way.HOSTED));
    }

    private Node umpires() {
        ToggleGroup who = new ToggleGroup();
        RadioButton program = new RadioButton("The program");
        who.getToggles().addAll(program, attended);
        program.setSelected(true);
        attended.setId("attended");
        return Controls.styled(new FlowPane(Controls.figure("Who umpires?", "strong"), program, attended), "seat-line");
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
