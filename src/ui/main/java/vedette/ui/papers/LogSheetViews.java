package vedette.ui.papers;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Timetable;
import vedette.api.sheet.LetterRow;
import vedette.api.sheet.OrderRow;
import vedette.api.sheet.SlipRow;
import vedette.api.view.LogSheet;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;
import vedette.ui.control.RuledTable;
import vedette.ui.seat.SeatModel;

/** Sets out a rule's sheet in the form that suits its kind. */
public final class LogSheetViews {
    private static final String SLIPS = "slips";

    private LogSheetViews() {}

    /** The letters that a seat holds, as they are handed to him. */
    public static List<Node> letters(SeatView view) {
        return view.rows(LetterRow.class).stream().map(LogSheetViews::letter).toList();
    }

    /** Whether a sheet lies under the roster, where it is always in sight, and not on a tab. */
    public static boolean isAtHand(LogSheet sheet) {
        return sheet.kind().equals(SLIPS);
    }

    /** For a page with room: a ruled table. */
    public static Node table(LogSheet sheet) {
        return sheet.rows().isEmpty()
                ? Controls.label("None.", "muted")
                : new RuledTable(
                        sheet.headings(),
                        sheet.rows().stream().map(LogSheet.Row::cells).toList());
    }

    /** For a side panel, the latest first. A click on a row shows it on the map. */
    public static Node narrow(LogSheet sheet, SeatModel seatModel) {
        if (sheet.rows().isEmpty()) {
            return Controls.label("Nothing yet.", "muted");
        }
        VBox cards = Controls.column("paper-cards");
        for (LogSheet.Row row : sheet.rows()) {
            Node paper = card(sheet, row, cards.getChildren().size(), seatModel.scenario());
            cards.getChildren().add(0, pointing(paper, row, () -> show(sheet, row, seatModel)));
        }
        return cards;
    }

    private static Node card(LogSheet sheet, LogSheet.Row row, int place, Scenario scenario) {
        Record record = row.record().orElse(row);
        if (record instanceof LetterRow letter) {
            return letter(letter);
        }
        if (record instanceof SlipRow slip) {
            return slip(slip, place, scenario);
        }
        if (record instanceof OrderRow order) {
            return order(order, scenario);
        }
        return Controls.column(
                "paper-card",
                IntStream.range(0, row.cells().size())
                        .filter(column -> !row.cells().get(column).isBlank())
                        .mapToObj(column ->
                                term(sheet.headings().get(column), row.cells().get(column)))
                        .toArray(Node[]::new));
    }

    private static Node term(String heading, String text) {
        return Controls.styled(new HBox(Controls.paragraph(heading, "term"), Controls.paragraph(text)), "fact");
    }

    private static Node order(OrderRow order, Scenario scenario) {
        Label state = Controls.figure(Names.capitalised(order.state()), "badge", "badge-order");
        Controls.state(state, "in-force", order.inForce());
        VBox card = Controls.column(
                "paper-card",
                Controls.row(
                        "order-head",
                        Controls.label(
                                scenario.armies()
                                        .force(order.force())
                                        .orElseThrow()
                                        .name(),
                                "strong"),
                        Controls.spring(),
                        state),
                Controls.paragraph(order.text()),
                Controls.paragraph(order.origin(), "small"));
        order.progress()
                .forEach(step ->
                        card.getChildren().add(Controls.paragraph(Names.capitalised(step), "small", "progress")));
        return card;
    }

    /** Each lies a little askew, as the umpire passed it. */
    private static Node slip(SlipRow row, int place, Scenario scenario) {
        VBox about = new VBox(
                Controls.paragraph(scenario.side(row.about()).name(), "strong"),
                Controls.label(Timetable.spoken(row.time().toLocalTime()), "small"));
        HBox slip = Controls.styled(
                Controls.row(
                        "slip",
                        about,
                        Controls.spring(),
                        Controls.figure(row.word().text(), "slip-word")),
                "slip-" + Names.id(row.word()));
        slip.setRotate(place % 2 == 0 ? -0.8 : 0.7);
        return slip;
    }

    private static Node letter(LetterRow letter) {
        VBox page = Controls.column("written-letter", Controls.paragraph(letter.to(), "salutation"));
        letter.text()
                .lines()
                .filter(line -> !line.isBlank())
                .forEach(line -> page.getChildren().add(Controls.paragraph(line, "letter-text")));
        page.getChildren().add(Controls.paragraph(letter.from(), "signature"));
        return Controls.column("letter-and-terms", page, term("Scored on", letter.scoring()));
    }

    private static void show(LogSheet sheet, LogSheet.Row row, SeatModel seatModel) {
        String words = row.cells().stream().filter(cell -> !cell.isBlank()).collect(Collectors.joining(" · "));
        seatModel
                .playback()
                .show(
                        sheet.title(),
                        List.of(new Dispatch(
                                seatModel.view().getValue().clock(),
                                Dispatch.Kind.REPORT,
                                "",
                                words,
                                "",
                                row.hexes())));
    }

    private static Node pointing(Node card, LogSheet.Row row, Runnable pointed) {
        if (!row.hexes().isEmpty()) {
            card.getStyleClass().add("leads");
            card.setFocusTraversable(true);
            card.setOnMouseClicked(event -> pointed.run());
            Controls.onEnterOrSpace(card, pointed);
        }
        return card;
    }
}
