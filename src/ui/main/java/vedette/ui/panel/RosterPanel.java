package vedette.ui.panel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import vedette.api.command.Offer;
import vedette.api.view.LogSheet;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;
import vedette.ui.control.KeptChildren;
import vedette.ui.control.Scroller;
import vedette.ui.papers.LogSheetViews;
import vedette.ui.seat.SeatModel;

/** The seat's roster sheets. Selecting a counter on the map brings its row into view. */
public final class RosterPanel extends ScrollPane {
    /** A larger army lies folded, so that all its commands show at once. */
    private static final int MOST_UNFOLDED = 10;

    /** A part of the sheet, by all that it is made from. */
    private sealed interface Part {}

    private record Title(String side) implements Part {}

    private record AtHand(LogSheet papers) implements Part {}

    /** A section but for its rows, which come and go within it. */
    private record Heading(RosterSheet.Section bare, boolean onTheField, boolean crowded, List<Offer> offers)
            implements Part {}

    private final SeatModel seatModel;
    private final VBox sheet = Controls.column("roster-sheet");
    private final KeptChildren<Part, Node> parts = new KeptChildren<>(sheet.getChildren(), this::node);

    public RosterPanel(SeatModel seatModel) {
        this.seatModel = seatModel;
        setId("roster");
        setContent(sheet);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        seatModel.shown().subscribe(this::refill);
        seatModel.selected().subscribe((was, id) -> mark().ifPresent(row -> Scroller.reveal(this, row)));
    }

    private void refill(SeatView view) {
        Map<Part, List<RosterSheet.Row>> wanted = new LinkedHashMap<>();
        Map<String, List<Offer>> offers =
                seatModel.offers().ofKind(Offer.Kind.FORCE).stream().collect(Collectors.groupingBy(Offer::subject));
        for (RosterSheet roster : view.rosters()) {
            wanted.put(new Title(roster.side()), List.of());
            roster.sections()
                    .forEach(section -> wanted.put(
                            heading(section, roster, offers.getOrDefault(section.force(), List.of())), section.rows()));
        }
        view.sheets().stream()
                .filter(LogSheetViews::isAtHand)
                .forEach(papers -> wanted.put(new AtHand(papers), List.of()));
        parts.show(wanted.keySet());
        wanted.forEach((part, rows) -> {
            if (parts.shown().get(part) instanceof RosterSection section) {
                section.show(rows);
            }
        });
        mark();
    }

    private Heading heading(RosterSheet.Section whole, RosterSheet roster, List<Offer> offers) {
        return new Heading(
                whole.withRows(List.of()),
                whole.rows().stream().anyMatch(row -> row.hex().isPresent()),
                roster.sections().size() > MOST_UNFOLDED,
                offers);
    }

    private Node node(Part part) {
        if (part instanceof Heading heading) {
            return new RosterSection(
                    heading.bare(), heading.offers(), seatModel, heading.onTheField(), heading.crowded());
        }
        if (part instanceof AtHand atHand) {
            return Controls.column(
                    "at-hand",
                    Controls.caption(atHand.papers().title()),
                    LogSheetViews.narrow(atHand.papers(), seatModel));
        }
        return Controls.caption(seatModel.scenario().side(((Title) part).side()).name() + " roster");
    }

    private Optional<RosterRow> mark() {
        List<RosterRow> marked = new ArrayList<>();
        for (Node part : sheet.getChildren()) {
            if (part instanceof RosterSection section) {
                section.mark(seatModel.selected().getValue()).ifPresent(marked::add);
            }
        }
        return marked.stream().findFirst();
    }
}
