package vedette.ui.seat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.play.Strength;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.ui.control.Controls;

/** Who plays each seat: a person, or the computer at one of its strengths. */
public final class SeatChooser extends VBox {
    private final Map<String, Strength> computer = new HashMap<>();
    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<Strength> strengths;
    private List<Seat> seats = List.of();
    private boolean needsPerson = true;

    public SeatChooser(Scenario scenario, Map<String, Strength> first) {
        strengths = Stream.of(Strength.values())
                .filter(strength -> strength.suits(scenario))
                .toList();
        computer.putAll(first);
        getStyleClass().add("seat-chooser");
    }

    /** Lists these seats. One that comes back into the list has the player that it had. */
    public void offer(List<Seat> offered) {
        if (!offered.equals(seats)) {
            seats = offered;
            refreshers.clear();
            getChildren().setAll(seats.stream().map(this::row).toList());
            if (seats.size() > 2) {
                getChildren().add(0, allButTheFirst());
            }
            getChildren()
                    .add(Controls.paragraph(
                            "The computer sees only what its seat sees. Its Colonel is easier than its General.",
                            "way-summary"));
            if (strengths.contains(Strength.HISTORY)) {
                getChildren().add(watch());
            }
            refresh("");
        }
    }

    /** Gives every seat but one to the computer; or, with no strength, every seat to a person. */
    public void leaveOnly(String person, Optional<Strength> others) {
        seats.forEach(seat -> give(seat, others.filter(any -> !seat.id().equals(person))));
        refresh("");
    }

    /** Whether a click on a seat must leave one to a person. */
    public void needPerson(boolean needed) {
        needsPerson = needed;
        refresh("");
    }

    /** The computer's seats, of those that are listed. */
    public Map<String, Strength> chosen() {
        Map<String, Strength> chosen = new HashMap<>(computer);
        chosen.keySet().retainAll(seats.stream().map(Seat::id).toList());
        return chosen;
    }

    private Node row(Seat seat) {
        ToggleGroup group = new ToggleGroup();
        HBox row = Controls.row("seat-row", Controls.paragraph(seat.name(), "strong"), Controls.spring());
        players((title, player) -> {
            ToggleButton button = Controls.toggle(title, group, () -> {
                if (!player.equals(playerAt(seat))) {
                    give(seat, player);
                    refresh(seat.id());
                }
            });
            button.setId("seat-" + seat.id() + "-" + player.map(Names::id).orElse("person"));
            button.setAccessibleText(seat.name() + ": " + title);
            button.setMinWidth(USE_PREF_SIZE);
            refreshers.add(() -> button.setSelected(player.equals(playerAt(seat))));
            row.getChildren().add(button);
        });
        return row;
    }

    private Node watch() {
        Node link = Controls.link("Watch the battle as it was fought", () -> {
            seats.forEach(seat -> give(seat, Optional.of(Strength.HISTORY)));
            refreshers.forEach(Runnable::run);
        });
        link.setId("watch");
        return link;
    }

    private Node allButTheFirst() {
        HBox row = Controls.row("seat-row", Controls.paragraph("All but the first", "muted"), Controls.spring());
        players((title, player) -> row.getChildren().add(Controls.link(title, () -> {
            seats.stream().skip(1).forEach(seat -> give(seat, player));
            refresh("");
        })));
        return row;
    }

    private void players(BiConsumer<String, Optional<Strength>> each) {
        each.accept("A person", Optional.empty());
        for (Strength strength : strengths) {
            each.accept(strength.rank(), Optional.of(strength));
        }
    }

    private Optional<Strength> playerAt(Seat seat) {
        return Optional.ofNullable(computer.get(seat.id()));
    }

    private void give(Seat seat, Optional<Strength> player) {
        player.ifPresentOrElse(strength -> computer.put(seat.id(), strength), () -> computer.remove(seat.id()));
    }

    /** When the last person gives up his seat he gets another, so that one click changes sides. */
    private void refresh(String justChosen) {
        if (needsPerson && !justChosen.isEmpty() && chosen().size() == seats.size()) {
            seats.stream()
                    .filter(seat -> !seat.id().equals(justChosen))
                    .findFirst()
                    .ifPresent(seat -> give(seat, Optional.empty()));
        }
        refreshers.forEach(Runnable::run);
    }
}
