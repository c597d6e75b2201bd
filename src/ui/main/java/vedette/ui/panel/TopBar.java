package vedette.ui.panel;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import vedette.api.Names;
import vedette.api.scenario.Light;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.view.SeatView;
import vedette.api.view.Track;
import vedette.client.AdvanceOrders;
import vedette.client.ClockText;
import vedette.client.PublicSheets;
import vedette.client.SeatNames;
import vedette.client.Standing;
import vedette.ui.board.MapPainters;
import vedette.ui.control.Controls;
import vedette.ui.papers.DrawnCard;
import vedette.ui.seat.SeatModel;

/** The battle, the clock, the rules' tracks, the known score, and whose move it is. */
public final class TopBar extends HBox {
    private static final String TIME = "time";
    private static final Set<String> SHOWN_ELSEWHERE = Set.of("tray", "period");
    private static final int ROOM_FOR_TRACKS = 4;
    private static final double SEGMENTS_WIDTH = 220;

    /** In a longer turn each mark stands for several segments. */
    private static final int MOST_MARKS = 24;

    private final SeatModel seatModel;
    private final MapPainters field;
    private final String mode;
    private final Runnable openLedger;

    /** {@code mode} stands in place of whose move it is; it is empty in play. */
    public TopBar(SeatModel seatModel, MapPainters field, String mode, Runnable openLedger) {
        this.mode = mode;
        this.seatModel = seatModel;
        this.field = field;
        this.openLedger = openLedger;
        setId("top-bar");
        seatModel
                .shown()
                .map(TopBar::shown)
                .subscribe(any -> refill(seatModel.shown().getValue()));
    }

    /** The parts of a view that the bar is made from. Most moves change none of them. */
    private static List<Object> shown(SeatView view) {
        return List.of(
                view.seat(),
                view.clock(),
                view.sightLimit(),
                view.tracks(),
                PublicSheets.lastCard(view),
                view.score(),
                view.over(),
                view.waitingFor(),
                AdvanceOrders.isAwaited(view),
                view.styles());
    }

    private void refill(SeatView view) {
        Standing standing = Standing.of(seatModel.scenario(), view);
        String light =
                Names.words(view.light()) + (view.light() == Light.DAYLIGHT ? "" : ", sight " + view.sightLimit());
        List<Track> tracks = view.over()
                ? List.of()
                : view.tracks().stream()
                        .filter(track -> !SHOWN_ELSEWHERE.contains(track.kind()))
                        .toList();
        getChildren()
                .setAll(
                        Controls.label(seatModel.scenario().title(), "battle-title"),
                        Controls.column(
                                "when",
                                Controls.label(
                                        "Turn " + standing.turn() + " of " + standing.turns() + " · " + light,
                                        "dim",
                                        "track-name"),
                                Controls.figure(ClockText.dateAndTime(view.clock()))),
                        Controls.spring());
        tracks.stream()
                .filter(track -> track.kind().equals(TIME))
                .forEach(track -> getChildren().add(time(track)));
        PublicSheets.lastCard(view)
                .map(DrawnCard::new)
                .filter(card -> !view.over())
                .ifPresent(getChildren()::add);
        HBox counts = Controls.row(
                "tracks",
                tracks.stream()
                        .filter(track -> !track.kind().equals(TIME))
                        .map(TopBar::count)
                        .toArray(Node[]::new));
        counts.setMinWidth(tracks.size() <= ROOM_FOR_TRACKS ? USE_PREF_SIZE : 0);
        getChildren().addAll(Controls.spring(), counts);
        if (view.seeded()) {
            getChildren()
                    .add(Controls.explained(
                            Controls.figure("Seeded", "dim"),
                            "The dice were fixed by a seed, and so could be foreseen."));
        }
        // A headquarters hears of no points, and "0 to 0" would only mislead it.
        if (SeatNames.find(seatModel.scenario(), view.seat())
                .filter(Seat::offMap)
                .isEmpty()) {
            getChildren().add(score(view, standing));
        }
        getChildren().add(whoseMove(view));
    }

    /** Its name stands over its figures, since a large game keeps several. */
    private static Node count(Track track) {
        String figures = track.value() + " of " + track.limit();
        return Controls.explained(
                Controls.column("count", Controls.label(track.label(), "dim", "track-name"), Controls.figure(figures)),
                track.label() + ": " + figures);
    }

    private static Node time(Track track) {
        HBox segments = Controls.row("segments");
        int marks = Math.min(MOST_MARKS, track.limit());
        double width = Math.min(16, Math.floor(SEGMENTS_WIDTH / Math.max(1, marks)) - 3);
        for (int i = 0; i < marks; i++) {
            Region segment = Controls.styled(new Region(), "segment");
            segment.setPrefWidth(width);
            segment.setMinWidth(Math.max(2, Math.floor(width / 3)));
            Controls.state(segment, "spent", i * track.limit() >= track.value() * marks);
            segments.getChildren().add(segment);
        }
        String figures = Math.max(0, track.value()) + " of " + track.limit();
        return Controls.explained(
                Controls.row(
                        "time", Controls.figure(track.label(), "dim"), segments, Controls.figure(figures, "strong")),
                track.label() + ": " + figures);
    }

    private Node score(SeatView view, Standing standing) {
        String own = side(view).orElse("");
        List<Side> sides = seatModel.scenario().sides();
        String totals = sides.stream()
                .filter(side -> sides.size() <= 2 || side.id().equals(own))
                .sorted(Comparator.comparing(side -> !side.id().equals(own)))
                .map(side ->
                        (own.isEmpty() ? side.name() + " " : "") + view.score().total(side.id()))
                .collect(Collectors.joining(" to "));
        Button button = Controls.button(("VP " + totals).strip(), openLedger, "score");
        if (standing.isGraded() && !view.over()) {
            button.setGraphic(Controls.label("If it ended now: " + standing.ifEndedNow(), "dim", "track-name"));
            button.setContentDisplay(ContentDisplay.TOP);
        }
        return Controls.explained(
                button,
                "Victory points that you know of, yours first: " + totals + ". Click for what wins, and the ledger.");
    }

    private Node whoseMove(SeatView view) {
        String state = AdvanceOrders.isAwaited(view)
                ? SeatNames.name(seatModel.scenario(), view.seat()) + " to play"
                : SeatNames.next(seatModel.scenario(), view);
        state = view.over() ? "Battle over" : state;
        Label pill = Controls.figure(
                mode.isEmpty() ? state : mode + ": " + SeatNames.name(seatModel.scenario(), view.seat()));
        pill.setId("whose-move");
        side(view)
                .filter(side -> AdvanceOrders.isAwaited(view))
                .map(field.styles().in(view))
                .ifPresent(style -> pill.setStyle("-side-face: " + style.face() + "; -side-ink: " + style.ink() + ";"));
        return pill;
    }

    private Optional<String> side(SeatView view) {
        return SeatNames.find(seatModel.scenario(), view.seat()).map(Seat::side);
    }
}
