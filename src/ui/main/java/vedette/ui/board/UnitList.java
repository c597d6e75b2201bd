package vedette.ui.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.fact.Face;
import vedette.api.map.BattleMap;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.client.Descriptions;
import vedette.ui.control.Controls;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.DialogPage;

/** All that a seat's map shows, in words, for a screen reader or for finding a counter. */
public final class UnitList {
    private record Line(Counter counter, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private UnitList() {}

    /** Choosing a line selects its counter, and closes the sheet. */
    public static DialogPage sheet(SeatModel seatModel) {
        List<Counter> counters = seatModel.view().getValue().counters();
        List<String> actors = seatModel.offers().actors();
        ListView<Line> list = new ListView<>();
        counters.stream()
                .sorted(Comparator.comparing(UnitList::isContact)
                        .thenComparing(Descriptions::name)
                        .thenComparing(Counter::hex))
                .map(counter -> new Line(
                        counter, words(counter, counters, seatModel.scenario().map(), actors.contains(counter.id()))))
                .forEach(list.getItems()::add);
        long contacts = counters.stream().filter(UnitList::isContact).count();
        String count = Names.counted(counters.size() - (int) contacts, "counter", "counters") + " of yours, then "
                + Names.counted((int) contacts, "contact", "contacts")
                + ". A letter jumps to a name, and Enter selects.";
        list.setId("unit-list");
        list.setAccessibleText(count);
        list.getSelectionModel().selectFirst();
        VBox.setVgrow(list, Priority.ALWAYS);
        DialogPage sheet = Controls.styled(
                new DialogPage(
                                "Units and contacts",
                                Controls.column("add-ons", Controls.paragraph(count, "muted"), list))
                        .closedBy("Close")
                        .focusing(list),
                "unit-list");
        Runnable choose = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(line -> {
                    sheet.close();
                    seatModel.select(line.counter().id());
                });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                choose.run();
            } else if (event.getCode().isLetterKey() && !event.isShortcutDown()) {
                jump(list, event.getCode().getName());
            }
        });
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                choose.run();
            }
        });
        return sheet;
    }

    private static void jump(ListView<Line> list, String letter) {
        int size = list.getItems().size();
        IntStream.rangeClosed(1, size)
                .map(step -> (list.getSelectionModel().getSelectedIndex() + step) % size)
                .filter(index ->
                        Names.asTyped(list.getItems().get(index).text()).startsWith(Names.asTyped(letter)))
                .findFirst()
                .ifPresent(index -> {
                    list.getSelectionModel().select(index);
                    list.scrollTo(index);
                });
    }

    private static boolean isContact(Counter counter) {
        return counter.face() == Face.ENEMY || counter.face() == Face.MARKER;
    }

    private static String words(Counter counter, List<Counter> all, BattleMap map, boolean canAct) {
        Hex hex = counter.hex();
        List<String> parts = new ArrayList<>(List.of(
                Descriptions.name(counter) + (counter.face() == Face.ENEMY ? ", enemy" : "") + ", at "
                        + map.describe(hex),
                Descriptions.facts(counter)));
        all.stream()
                .filter(other -> isContact(other) != isContact(counter))
                .min(Comparator.comparingInt(other -> hex.distanceTo(other.hex())))
                .ifPresent(other -> parts.add(
                        Descriptions.name(other) + " is " + Names.counted(hex.distanceTo(other.hex()), "hex", "hexes")
                                + " to the " + Facing.towards(hex, other.hex())));
        parts.addAll(Descriptions.remarks(counter));
        if (canAct) {
            parts.add("Can act");
        }
        return parts.stream()
                .map(part -> part.endsWith(".") ? part : part + ".")
                .collect(Collectors.joining(" "));
    }
}
