package vedette.ui.panel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import vedette.api.command.Offer;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;
import vedette.ui.control.Scroller;
import vedette.ui.papers.Papers;
import vedette.ui.seat.Sitting;

/** The seat's roster sheets. Selecting a counter on the map brings its row into view. */
public final class RosterPanel extends ScrollPane {
    /** A larger army lies folded, so that all its commands show at once. */
    private static final int MOST_UNFOLDED = 10;

    private record Content(RosterSheet.Section section, List<Offer> offers) {}

    private final Sitting sitting;
    private final VBox sheet = Controls.column("roster-sheet");
    private Map<Content, RosterSection> sections = Map.of();

    public RosterPanel(Sitting sitting) {
        this.sitting = sitting;
        setId("roster");
        setContent(sheet);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        sitting.view().subscribe(this::refill);
        sitting.selected().subscribe((was, id) -> mark().ifPresent(row -> Scroller.reveal(this, row)));
    }

    /** Only the sections that changed are made again, which matters with a whole army on the sheet. */
    private void refill(SeatView view) {
        Map<Content, RosterSection> kept = new LinkedHashMap<>();
        List<Node> nodes = new ArrayList<>();
        for (RosterSheet roster : view.rosters()) {
            nodes.add(Controls.caption(sitting.scenario().side(roster.side()).name() + " roster"));
            for (RosterSheet.Section section : roster.sections()) {
                Content content = new Content(section, sitting.offers().about(Offer.Kind.FORCE, section.force()));
                RosterSection node = Optional.ofNullable(sections.get(content))
                        .orElseGet(() -> new RosterSection(
                                section,
                                content.offers(),
                                sitting,
                                roster.sections().size() > MOST_UNFOLDED));
                kept.put(content, node);
                nodes.add(node);
            }
        }
        view.sheets().stream()
                .filter(Papers::isAtHand)
                .forEach(papers -> nodes.add(
                        Controls.column("at-hand", Controls.caption(papers.title()), Papers.narrow(papers, sitting))));
        sections = kept;
        Controls.replace(sheet.getChildren(), nodes);
        mark();
    }

    private Optional<RosterRow> mark() {
        List<RosterRow> marked = new ArrayList<>();
        sections.values()
                .forEach(section -> section.mark(sitting.selected().getValue()).ifPresent(marked::add));
        return marked.stream().findFirst();
    }
}
