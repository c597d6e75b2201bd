package vedette.server.screen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import vedette.api.command.Dispatch;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.sheet.CardRow;
import vedette.api.sheet.LetterRow;
import vedette.api.view.Card;
import vedette.api.view.LogSheet;
import vedette.api.view.Prompt;
import vedette.api.view.Result;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;
import vedette.api.view.Track;
import vedette.client.AdvanceOrders;
import vedette.client.ClockText;
import vedette.client.OfferGroups;
import vedette.client.PublicSheets;
import vedette.client.SeatNames;
import vedette.client.Standing;
import vedette.client.ViewJson;
import vedette.client.digest.LogLines;
import vedette.client.playback.Playback;
import vedette.paint.MapLayout;

/** Makes what a seat's page shows, from its view and the public parts of the scenario. */
public final class SeatScreen {
    /**
     * The whole page.
     *
     * @param planned whether the seat has a plan that ends its move
     * @param draws whether it has a map of its own drawing
     * @param troops the units that it commands
     * @param log the latest lines, by a number that gives their order and lasts from one view to the next
     */
    public record Page(
            String role,
            String title,
            String seat,
            String name,
            String briefing,
            List<LetterRow> letters,
            String when,
            String whose,
            Standing standing,
            List<Total> score,
            List<Track> tracks,
            Optional<CardRow> card,
            Optional<TablePage> table,
            Field field,
            Map<String, Pictures.Placed> pictures,
            Optional<Asked> prompt,
            boolean awaited,
            boolean canPlan,
            boolean planned,
            boolean canUndo,
            boolean draws,
            List<String> troops,
            List<TrayMessage> tray,
            List<Card> hand,
            List<RosterSheet> rosters,
            List<Sheet> sheets,
            Map<Integer, Line> log,
            Optional<Result> result) {}

    /** A side's points, as far as the seat knows them. Of many sides, only those that have any are listed. */
    public record Total(String side, String points) {
        static List<Total> of(Scenario scenario, SeatView view) {
            return scenario.sides().stream()
                    .filter(side -> scenario.sides().size() == 2
                            || !view.score().total(side.id()).isZero())
                    .map(side ->
                            new Total(side.name(), view.score().total(side.id()).toString()))
                    .toList();
        }
    }

    /** The map's size and a hex's, in map pixels. */
    public record Field(double width, double height, double radius) {}

    /** The prompt, with the units that can act. */
    public record Asked(
            String kind,
            String subject,
            String title,
            String instruction,
            List<String> hints,
            Optional<OfferButton> main,
            List<OfferButton> others,
            List<String> actors) {}

    /** A line of the log, and where it happened. */
    public record Line(String time, String text, String detail, boolean headline, List<Spot> spots) {}

    /** A rule's sheet, in words alone. */
    public record Sheet(String kind, String title, List<String> headings, List<List<String>> rows) {
        static Sheet of(LogSheet sheet) {
            return new Sheet(
                    sheet.kind(),
                    sheet.title(),
                    sheet.headings(),
                    sheet.rows().stream().map(LogSheet.Row::cells).toList());
        }
    }

    private static final int LOG_LINES = 80;

    private final Scenario scenario;
    private final Ground ground;
    private final Pictures pictures;
    private final LogLines log;

    public SeatScreen(Scenario scenario, Ground ground) {
        this.scenario = scenario;
        this.ground = ground;
        pictures = new Pictures(ground);
        log = new LogLines(scenario);
    }

    public Pictures pictures() {
        return pictures;
    }

    public Map<String, Object> of(SeatView view, boolean canPlan) {
        return ViewJson.of(
                new Page(
                        "seat",
                        scenario.title(),
                        view.seat(),
                        SeatNames.name(scenario, view.seat()),
                        SeatNames.find(scenario, view.seat())
                                .map(Seat::briefing)
                                .orElse(""),
                        view.rows(LetterRow.class),
                        ClockText.dateAndTime(view.clock()),
                        view.over()
                                ? "The battle is over"
                                : AdvanceOrders.isAwaited(view) ? "Your move" : SeatNames.next(scenario, view),
                        Standing.of(scenario, view),
                        Total.of(scenario, view),
                        view.tracks(),
                        PublicSheets.lastCard(view),
                        TablePage.of(scenario, view),
                        new Field(ground.layout.width(), ground.layout.height(), MapLayout.RADIUS),
                        pictures.onMap(view),
                        view.prompt().map(prompt -> asked(prompt, new OfferGroups(view))),
                        AdvanceOrders.isAwaited(view),
                        canPlan,
                        AdvanceOrders.areComplete(view),
                        view.canUndo(),
                        !view.offers("draw").isEmpty(),
                        troops(view),
                        TrayMessage.of(view, ground.layout),
                        view.hand(),
                        view.rosters(),
                        view.sheets().stream().map(Sheet::of).toList(),
                        lines(view),
                        view.result()),
                scenario.map());
    }

    /** What there is to watch between two views. */
    public List<Map<String, Object>> beats(SeatView before, SeatView now) {
        return Playback.follows(before, now)
                ? ViewJson.of(new BeatScreen(scenario, ground, pictures).of(before, now), scenario.map())
                : List.of();
    }

    public MapAnswers answers(SeatSession session) {
        return new MapAnswers(session, ground, pictures);
    }

    private List<String> troops(SeatView view) {
        return view.rosters().stream()
                .flatMap(sheet -> sheet.sections().stream())
                .filter(section -> scenario.armies().force(section.force()).isPresent()
                        && view.actsFor(scenario.commanderOf(section.force())))
                .flatMap(section -> section.rows().stream())
                .map(RosterSheet.Row::unit)
                .toList();
    }

    private static Asked asked(Prompt prompt, OfferGroups offers) {
        return new Asked(
                prompt.kind(),
                prompt.subject(),
                prompt.title(),
                prompt.instruction(),
                prompt.hints(),
                offers.main().map(OfferButton::of),
                OfferButton.of(offers.others()),
                offers.actors());
    }

    private Map<Integer, Line> lines(SeatView view) {
        log.follow(view.dispatches());
        List<LogLines.Line> all = log.lines();
        Map<Integer, Line> lines = new TreeMap<>();
        for (int index = Math.max(0, all.size() - LOG_LINES); index < all.size(); index++) {
            LogLines.Line line = all.get(index);
            Dispatch dispatch = line.dispatch();
            if (line.kind() != LogLines.Kind.FOLD) {
                lines.put(
                        index,
                        new Line(
                                ClockText.time(dispatch.time()),
                                dispatch.text(),
                                dispatch.detail(),
                                line.kind() == LogLines.Kind.HEADLINE,
                                Spot.of(ground.layout, dispatch.hexes())));
            }
        }
        return lines;
    }
}
