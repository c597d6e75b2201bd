package vedette.ui.staff;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.scenario.Seat;
import vedette.api.sheet.OpSheetRow;
import vedette.ui.control.Controls;

/** An op sheet, with whatever its reader may do about it. */
final class OpSheetCard extends VBox {
    OpSheetCard(StaffModel staff, OpSheetRow row) {
        getStyleClass().add("paper-card");
        boolean umpire = staff.view().seat().equals(Seat.UMPIRE);
        String number = Integer.toString(row.number());
        String whose = umpire ? staff.seatModel.scenario().side(row.side()).name() + " no. " : "No. ";
        getChildren()
                .addAll(
                        Controls.row(
                                "order-head",
                                Controls.label(whose + number + " · " + Names.capitalised(row.mission()), "strong"),
                                Controls.spring(),
                                Controls.figure(staff.stamp(row.drawn()), "small")),
                        Controls.paragraph(row.forces()));
        row.terms()
                .forEach(term -> getChildren()
                        .add(Controls.styled(
                                new HBox(Controls.label(term.label(), "term"), Controls.paragraph(term.value())),
                                "fact")));
        if (!row.text().isEmpty()) {
            getChildren().add(Controls.paragraph(row.text(), "handwriting"));
        }
        boolean held = row.state() == OpSheetRow.State.HELD;
        Label standing = Controls.paragraph(
                Names.capitalised(row.standing()),
                held ? new String[] {"strong"} : new String[] {"badge", "badge-order"});
        Controls.state(standing, "in-force", row.state() == OpSheetRow.State.IN_FORCE);
        FlowPane links = Controls.styled(new FlowPane(Controls.link("Show", () -> trace(staff, row))), "card-links");
        offered(staff, Command.of("preliminary", number), "Preliminary instructions…", "Send them")
                .ifPresent(links.getChildren()::add);
        offered(staff, Command.of("recall", number), "Recall…", "Recall it").ifPresent(links.getChildren()::add);
        if (held) {
            links.getChildren()
                    .add(Controls.link(
                            "Hand it over now…",
                            () -> staff.confirm(Command.of("implement", row.side(), number), "Hand it over")));
        }
        getChildren().addAll(standing, links);
    }

    /** One that is held, or has ended, is not drawn on the map until it is asked for. */
    private static void trace(StaffModel staff, OpSheetRow row) {
        String words = row.forces() + ": " + row.mission() + ", "
                + staff.map().describe(row.places().get(row.places().size() - 1));
        staff.seatModel
                .playback()
                .show(
                        "Op sheet no. " + row.number(),
                        List.of(new Dispatch(
                                staff.view().clock(), Dispatch.Kind.REPORT, "op-sheets", words, "", row.places())));
    }

    private static Optional<Node> offered(StaffModel staff, Command command, String label, String yes) {
        return staff.offers(command.verb()).stream()
                .filter(offer -> offer.command().equals(command))
                .findFirst()
                .map(offer -> Controls.link(label, () -> staff.confirm(command, yes)));
    }
}
