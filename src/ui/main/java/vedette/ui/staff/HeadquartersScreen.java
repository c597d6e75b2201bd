package vedette.ui.staff;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Command;
import vedette.api.scenario.Scenario;
import vedette.api.sheet.ForceRow;
import vedette.api.sheet.SketchRow;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;
import vedette.ui.papers.LogSheetPanel;

/** A headquarters' screen: what comes in on the left, his own map in the middle, and what goes out on the right. */
final class HeadquartersScreen implements StaffLayout {

    private final StaffModel staff;
    private final InTray tray;
    private final JournalPage journal;
    private final DrawingTools pencils;
    private final LogSheetPanel notes;
    private final Button opSheet;
    private final Button question;
    private final Node left;
    private final Node right;

    HeadquartersScreen(StaffModel staff) {
        this.staff = staff;
        tray = new InTray(staff);
        journal = new JournalPage(staff);
        pencils = new DrawingTools(staff);
        opSheet =
                Controls.explained(Controls.button("Op sheet…", () -> OpSheetForm.open(staff)), "Draw an op sheet (O)");
        opSheet.setId("new-op-sheet");
        question = Controls.explained(
                Controls.button("Question…", () -> ShortMessage.ask(staff)), "Ask the field a question (Q)");
        question.setId("new-question");
        List<LogSheetPanel.Page> pages = new ArrayList<>(List.of(
                new LogSheetPanel.Page(JournalPage.TITLE, journal),
                new LogSheetPanel.Page(
                        "Drawings",
                        SheetList.of(staff, view -> view.rows(SketchRow.class), "Your map is blank.", this::drawing))));
        StaffPages.messagesRead(staff).ifPresent(pages::add);
        notes = new LogSheetPanel(staff.seatModel, pages, sheet -> false);
        left = incoming();
        right = staff.under(outgoing());
    }

    @Override
    public Optional<Node> left() {
        return Optional.of(left);
    }

    @Override
    public Optional<Node> foot() {
        return Optional.of(pencils);
    }

    @Override
    public Node papers() {
        return right;
    }

    @Override
    public ObservableValue<Boolean> writing() {
        return staff.form().map(Optional::isPresent);
    }

    @Override
    public boolean press(KeyEvent event) {
        KeyCode key = event.getCode();
        boolean plain = !event.isShortcutDown() && !event.isAltDown();
        if ((plain && pencils.press(key)) || staff.pressOnForm(event)) {
            return true;
        }
        if (!plain) {
            return false;
        }
        switch (key) {
            case O -> staff.press(opSheet);
            case Q -> staff.press(question);
            case I -> tray.attend();
            case J -> {
                notes.open(JournalPage.TITLE);
                journal.attend();
            }
            case ENTER, SPACE -> {
                // With a drawing half made, Enter must not end the sitting.
                if (pencils.isDrawing()) {
                    staff.board.clickCursor(false);
                    return true;
                }
                return false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private Node incoming() {
        Label count = Controls.figure("", "badge");
        staff.watch(InTray::waiting, waiting -> {
            count.setText(Integer.toString(waiting));
            count.setVisible(waiting > 0);
        });
        ScrollPane trayPane = Controls.scrolling(tray);
        trayPane.setMinHeight(0);
        notes.getStyleClass().add("notes");
        VBox.setVgrow(notes, Priority.ALWAYS);
        VBox column = new VBox(Controls.row("tray-head", Controls.caption(InTray.TITLE), count), trayPane, notes);
        column.setId("incoming");
        column.setMinHeight(0);
        return column;
    }

    private Node outgoing() {
        List<LogSheetPanel.Page> pages = new ArrayList<>();
        StaffPages.opSheets(
                        staff,
                        "You have drawn none. An op sheet sets a corps or a division moving, once the staff has worked it out.")
                .ifPresent(pages::add);
        pages.add(new LogSheetPanel.Page("Army", army()));
        pages.add(StaffPages.dispatches(staff));
        LogSheetPanel papers = new LogSheetPanel(staff.seatModel, pages, StaffPages::isLeftOver);
        Label asked = Controls.paragraph("One question is allowed in each period.", "muted");
        Node signals = Controls.column(
                "signals",
                Controls.caption("To the field"),
                Controls.row("signal-buttons", opSheet, question),
                asked,
                guns());
        staff.watch(SeatView::asides, any -> {
            Controls.present(signals, !staff.view().over());
            Controls.present(opSheet, !staff.offers("op-sheet").isEmpty());
            question.setDisable(staff.offers("ask").isEmpty());
            Controls.present(asked, question.isDisable());
        });
        VBox.setVgrow(papers, Priority.ALWAYS);
        VBox column = new VBox(signals, papers);
        column.setMinHeight(0);
        return column;
    }

    /** The reserve guns, in a game with fire requests. */
    private Node guns() {
        Button mission = Controls.explained(
                Controls.button("Fire mission…", () -> ShortMessage.planFire(staff)),
                "Order the reserve guns to fire on a hex");
        mission.setId("new-mission");
        MenuButton priority = new MenuButton("Priority");
        priority.setId("priority");
        Node row = Controls.row("signal-buttons", mission, priority);
        staff.watch(view -> staff.offers("priority"), offers -> {
            Controls.present(row, !offers.isEmpty());
            priority.getItems()
                    .setAll(offers.stream()
                            .map(offer ->
                                    Controls.item(offer.label(), () -> staff.seatModel.playAside(offer.command())))
                            .toList());
        });
        return row;
    }

    private Node army() {
        Scenario scenario = staff.seatModel.scenario();
        VBox list =
                Controls.column("paper-page", Controls.paragraph("As it stood on paper before the battle.", "muted"));
        for (ForceRow row : staff.view().rows(ForceRow.class)) {
            Force force = scenario.armies().force(row.force()).orElseThrow();
            boolean corps = force.echelon() == Force.Echelon.CORPS;
            String strength = Stream.of(
                            counted(row.brigades(), "brigade", "brigades"),
                            counted(row.strength(), "SP", "SP"),
                            counted(row.guns(), "gun point", "gun points"))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" · "));
            String due = row.due().map(time -> "due " + staff.stamp(time)).orElse("on the field");
            String leader =
                    corps ? " · led by " + scenario.commanderOf(row.force()).name() : "";
            VBox line = Controls.column(
                    "army-line",
                    Controls.row(
                            "army-head",
                            Controls.label(force.name(), "army-force"),
                            Controls.spring(),
                            Controls.figure(due, "small")),
                    Controls.paragraph(strength + leader, "small"));
            Controls.state(line, "corps", corps);
            list.getChildren().add(line);
        }
        return Controls.scrolling(list);
    }

    private static String counted(int count, String one, String many) {
        return count == 0 ? "" : Names.counted(count, one, many);
    }

    private Node drawing(SketchRow row) {
        String what = (row.enemy() ? "Enemy " : "Our ") + Names.words(row.kind());
        VBox card = Controls.column(
                "paper-card",
                Controls.row(
                        "order-head",
                        Controls.label(
                                what + ", " + staff.map().label(row.hexes().get(0)), "strong"),
                        Controls.spring(),
                        Controls.figure(staff.stamp(row.time()), "small")));
        if (!row.text().isEmpty()) {
            card.getChildren().add(Controls.paragraph(row.text(), "handwriting"));
        }
        Node erase = Controls.link(
                "Rub out", () -> staff.seatModel.playAside(Command.of("erase", Integer.toString(row.number()))));
        card.getChildren()
                .add(Controls.styled(
                        new FlowPane(Controls.link("Show", () -> staff.board.reveal(row.hexes())), erase),
                        "card-links"));
        return card;
    }
}
