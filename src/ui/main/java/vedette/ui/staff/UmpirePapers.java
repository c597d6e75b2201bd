package vedette.ui.staff;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.scenario.Scenario;
import vedette.api.sheet.JournalRow;
import vedette.api.sheet.MessageRow;
import vedette.ui.control.Controls;

/** The staff's papers as only the umpire sees them during the game, and everyone at the debrief. */
final class UmpirePapers {
    private UmpirePapers() {}

    /** A row of the umpire's record: what was written beside what was read, with the differences marked. */
    static Node message(MessageRow row, Scenario scenario) {
        String sent = row.sent().reads(scenario.map());
        String received =
                row.received().map(message -> message.reads(scenario.map())).orElse("");
        String arrived = row.arrived()
                .map(time -> "Received " + scenario.timetable().stamp(time))
                .orElse(row.lost() ? "Lost" : "Waiting");
        String left = "Sent " + scenario.timetable().stamp(row.sent().time());
        Node first = WordDifferences.marked(sent, received.isEmpty() ? sent : received);
        Node second = received.isEmpty()
                ? Controls.paragraph(row.lost() ? "It never arrived." : "It has not been handed over.", "muted")
                : WordDifferences.marked(received, sent);
        return Controls.column(
                "paper-card",
                Controls.row(
                        "order-head",
                        Controls.label(
                                "No. " + row.number() + " · " + row.by() + " to "
                                        + row.to().name(),
                                "strong"),
                        Controls.spring(),
                        Controls.figure(Names.capitalised(row.fate()), "badge", "badge-order")),
                Controls.styled(new HBox(half(left, first), half(arrived, second)), "copies", "compared"));
    }

    /** A column for each player who has kept a journal. */
    static Node journals(List<JournalRow> entries, Scenario scenario) {
        if (entries.isEmpty()) {
            return Controls.column("paper-page", Controls.label("Nobody has written in his journal.", "muted"));
        }
        FlowPane books = Controls.styled(new FlowPane(), "paper-page", "journals");
        books.setRowValignment(javafx.geometry.VPos.TOP);
        entries.stream()
                .collect(Collectors.groupingBy(JournalRow::keeper, LinkedHashMap::new, Collectors.toList()))
                .forEach((keeper, own) -> {
                    VBox book = Controls.column("journal-book", Controls.label(keeper.name(), "heading"));
                    own.forEach(row -> book.getChildren().add(JournalPage.line(row, scenario)));
                    books.getChildren().add(book);
                });
        return books;
    }

    private static Node half(String title, Node words) {
        return StaffFields.share(Controls.label(title, "small"), words);
    }
}
