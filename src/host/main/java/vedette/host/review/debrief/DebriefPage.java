package vedette.host.review.debrief;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.fact.Face;
import vedette.api.map.Hex;
import vedette.api.review.Debrief;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.scenario.Timetable;
import vedette.api.sheet.JournalRow;
import vedette.api.sheet.MessageRow;
import vedette.api.sheet.OpSheetRow;
import vedette.api.text.Html;
import vedette.api.view.Counter;
import vedette.api.view.Overlay;
import vedette.api.view.SeatView;
import vedette.host.export.text.Dates;

/** A debrief as one web page, which needs no other file and may run no script. The ground is in it only once. */
final class DebriefPage {
    private static final String STYLE = """
            body { font: 15px/1.45 Inter, system-ui, sans-serif; color: #23211d; background: #f7f3e8;
              max-width: 1500px; margin: 0 auto; padding: 2em 2em 5em; }
            h1, h2, h3, .result { font-family: "EB Garamond", Palatino, Georgia, serif; font-weight: normal; }
            h1 { font-size: 2.8em; margin: 0; }
            h2 { font-size: 2em; margin: 1.6em 0 .2em; border-bottom: 3px solid var(--face); }
            h3, .result { font-size: 1.4em; margin: 1.4em 0 .4em; }
            .result { margin-top: 0; }
            small, .aside, figcaption, th { color: #645f54; }
            td small { display: block; }
            nav { margin: .3em 0; }
            nav b { display: inline-block; min-width: 16em; }
            a { color: inherit; margin-right: .7em; white-space: nowrap; }
            .maps { display: grid; grid-template-columns: repeat(auto-fit, minmax(320px, 1fr)); gap: 1em;
              break-inside: avoid; }
            figure { margin: 0; }
            figure svg { display: block; width: 100%; border: 1px solid #4d4630; box-sizing: border-box; }
            .zoom { transform: var(--near); }
            #whole:checked ~ section .zoom { transform: none; }
            #whole { position: fixed; z-index: 2; top: 1.25em; right: 13.4em; font-size: inherit; margin: 0; }
            label { position: fixed; z-index: 1; top: .8em; right: 1em; width: 12em; padding: .2em 0 .2em 2em;
              background: #fffdf6; border: 1px solid #4d4630; border-radius: 4px; }
            .defs { position: absolute; width: 0; height: 0; }
            table { width: 100%; border-collapse: collapse; margin-top: .8em; }
            th { font-size: .8em; font-weight: 600; border-bottom: 1px solid #23211d; }
            th, td { text-align: left; vertical-align: top; padding: .35em 1.2em .35em 0; overflow-wrap: anywhere; }
            td { border-bottom: 1px solid #ddd5c0; }
            .messages { table-layout: fixed; }
            .messages th:first-child, .messages th:last-child { width: 15%; }
            .sheet td:not(:last-child) { overflow-wrap: normal; }
            .sheet td:first-child { white-space: nowrap; width: 6em; }
            mark { background: #f9dc7a; font-weight: 600; }
            .veil { fill: #fffdf6; opacity: .35; }
            @media print { body { background: none; padding: 0; font-size: 9pt; } nav, input, label { display: none; } }
            """;

    /** One headquarters in one turn. */
    private record Pair(int turn, SeatView belief, SeatView truth, MapRectangle frame, MapRectangle closeUp) {}

    /** A close-up shows the troops within so many hexes of the enemy, and what is drawn as near to them. */
    private static final int NEAR = 8;

    private final Debrief debrief;
    private final Debrief.Atlas atlas;

    /** Each picture is in the page once, under its number. */
    private final Map<String, Integer> pictures = new HashMap<>();

    private final StringBuilder definitions = new StringBuilder();

    private final List<SeatView> truths;
    private final SeatView outcome;
    private final List<List<Pair>> pairs;
    private final Debrief.Atlas.Ground ground;

    private DebriefPage(Debrief debrief, Debrief.Atlas atlas) {
        this.debrief = debrief;
        this.atlas = atlas;

        truths = IntStream.range(0, debrief.turns().size())
                .mapToObj(turn -> debrief.view(Seat.UMPIRE, turn))
                .toList();
        outcome = truths.get(truths.size() - 1);
        pairs = debrief.headquarters().stream()
                .map(seat -> IntStream.range(0, truths.size())
                        .mapToObj(turn -> pair(seat, turn))
                        .toList())
                .toList();
        MapRectangle all = pairs.stream()
                .flatMap(List::stream)
                .map(Pair::frame)
                .reduce(MapRectangle::with)
                .orElseThrow();
        ground = atlas.ground(all.left(), all.top(), all.width(), all.height());
    }

    static String of(Debrief debrief, Debrief.Atlas atlas) {
        return new DebriefPage(debrief, atlas).page();
    }

    private Pair pair(Seat seat, int turn) {
        SeatView belief = debrief.view(seat.id(), turn);
        SeatView truth = truths.get(turn);
        List<Counter> troops = troops(truth);
        List<Hex> drawn = sketches(belief).stream()
                .flatMap(sketch -> sketch.hexes().stream())
                .toList();
        List<Hex> engaged = troops.stream()
                .filter(one -> troops.stream()
                        .anyMatch(other ->
                                !other.side().equals(one.side()) && other.hex().distanceTo(one.hex()) <= NEAR))
                .map(Counter::hex)
                .toList();
        List<Hex> all =
                Stream.concat(troops.stream().map(Counter::hex), drawn.stream()).toList();
        MapRectangle whole =
                MapRectangle.around(all.isEmpty() ? debrief.scenario().map().hexes() : all, atlas);
        List<Hex> near = Stream.concat(
                        engaged.stream(),
                        drawn.stream().filter(hex -> engaged.stream().anyMatch(other -> other.distanceTo(hex) <= NEAR)))
                .toList();
        return new Pair(turn, belief, truth, whole, near.isEmpty() ? whole : MapRectangle.around(near, atlas));
    }

    private String page() {
        String title = debrief.scenario().title() + ": the debrief";
        List<Integer> staffs = IntStream.range(0, pairs.size()).boxed().toList();
        String sections = Html.each(staffs, this::headquarters);
        return String.join(
                "\n",
                Html.opening(true) + Html.text("title", title),
                Html.around("style", STYLE, Html.each(debrief.scenario().sides(), this::colours)),
                "</head>",
                Html.around(
                        "body",
                        shared(),
                        "<input type=\"checkbox\" id=\"whole\"><label for=\"whole\">Show the whole field</label>\n",
                        Html.text("h1", title),
                        outcome.result()
                                .map(end -> Html.text("p class=\"result\"", end.title() + ". " + end.explanation()))
                                .orElse(""),
                        Html.each(staffs, this::contents),
                        sections),
                "</html>\n");
    }

    private String colours(Side side) {
        return "." + sideClass(side.id()) + " { --face: "
                + atlas.style(side.id()).face() + "; }";
    }

    /** A side's id is not used, since it comes from a file. */
    private String sideClass(String side) {
        return "s" + debrief.scenario().sides().indexOf(debrief.scenario().side(side));
    }

    private String figures(List<Debrief.Atlas.Patch> patches) {
        return Html.each(patches, patch -> {
            int number = pictures.computeIfAbsent(patch.pngInBase64(), png -> {
                definitions.append("<image id=\"p" + pictures.size() + "\" width=\"" + patch.width() + "\" height=\""
                        + patch.height() + "\" href=\"data:image/png;base64," + png + "\"/>\n");
                return pictures.size();
            });
            return "<use href=\"#p" + number + "\" x=\"" + Math.round(patch.left()) + "\" y=\""
                    + Math.round(patch.top()) + "\"/>";
        });
    }

    /** What a headquarters has drawn, and its op sheets. */
    private static List<Overlay> sketches(SeatView view) {
        return view.overlays().stream()
                .filter(overlay ->
                        !overlay.kind().equals("objective") && !overlay.hexes().isEmpty())
                .toList();
    }

    /** The counters that were really on the map. */
    private static List<Counter> troops(SeatView truth) {
        return truth.counters().stream()
                .filter(counter -> counter.face() == Face.FRIEND)
                .toList();
    }

    /** What the maps have in common. */
    private String shared() {
        String place = "x=\"" + ground.left() + "\" y=\"" + ground.top() + "\" width=\"" + ground.width()
                + "\" height=\"" + ground.height() + "\"";
        return Html.around(
                "svg class=\"defs\" aria-hidden=\"true\"",
                Html.around(
                        "defs",
                        definitions.toString(),
                        "<g id=\"ground\"><image " + place
                                + " preserveAspectRatio=\"none\" href=\"data:image/jpeg;base64," + ground.jpegInBase64()
                                + "\"/><rect class=\"veil\" " + place + "/></g>"));
    }

    private String contents(int staff) {
        return Html.around(
                "nav",
                Html.text("b", debrief.headquarters().get(staff).name()),
                Html.each(
                        pairs.get(staff),
                        pair -> Html.text("a href=\"#" + anchor(staff, pair.turn()) + "\"", time(pair.turn()))),
                "\n",
                Html.text("a href=\"#papers-" + staff + "\"", "Op sheets and journals"));
    }

    private String headquarters(int staff) {
        Seat seat = debrief.headquarters().get(staff);
        return Html.around(
                "section class=\"" + sideClass(seat.side()) + "\"",
                Html.text("h2", seat.name()),
                Html.text("p", DebriefTables.tally(messages(outcome, seat))),
                Html.each(pairs.get(staff), pair -> turn(staff, seat, pair)),
                Html.around(
                        "div id=\"papers-" + staff + "\"",
                        outcome.sheet(OpSheetRow.class, row -> row.side().equals(seat.side()))
                                .map(sheet -> DebriefTables.sheet("Op sheets", sheet))
                                .orElse(""),
                        Html.each(
                                debrief.scenario().seats().stream()
                                        .filter(keeper -> keeper.side().equals(seat.side()))
                                        .toList(),
                                this::journal)));
    }

    private String journal(Seat keeper) {
        return outcome.sheet(JournalRow.class, row -> row.keeper().equals(keeper))
                .map(sheet -> DebriefTables.sheet("The journal of " + keeper.name(), sheet))
                .orElse("");
    }

    /** A message stands under the turn in which it was written, with the fate that it had in the end. */
    private String turn(int staff, Seat seat, Pair pair) {
        int earlier = pair.turn() == 0
                ? 0
                : messages(truths.get(pair.turn() - 1), seat).size();
        int soFar = messages(pair.truth(), seat).size();
        return Html.text(
                        "h3 id=\"" + anchor(staff, pair.turn()) + "\"",
                        Dates.spoken(pair.truth().clock()))
                + Html.around("div class=\"maps\"", headquartersMap(pair), fieldMap(pair))
                + DebriefTables.messages(messages(outcome, seat).subList(earlier, soFar), debrief.scenario());
    }

    private String headquartersMap(Pair pair) {
        List<Overlay> sketches = sketches(pair.belief());
        String described = sketches.stream().map(Overlay::label).collect(Collectors.joining("; "));
        return map(
                "The map at headquarters",
                pair,
                Html.text("desc", described) + figures(atlas.patches(pair.belief(), sketches, List.of())));
    }

    private String fieldMap(Pair pair) {
        List<Counter> troops = troops(pair.truth());
        String described = troops.stream()
                .map(counter ->
                        counter.name() + " at " + debrief.scenario().map().label(counter.hex()))
                .collect(Collectors.joining("; "));
        return map(
                "The field, as the turn ended",
                pair,
                Html.text("desc", described) + figures(atlas.patches(pair.truth(), List.of(), troops)));
    }

    private String map(String caption, Pair pair, String figures) {
        MapRectangle whole = pair.frame().on(ground);
        return Html.around(
                "figure",
                Html.text("figcaption", caption),
                Html.around(
                        "svg viewBox=\"" + whole.viewBox() + "\"",
                        Html.around(
                                "g class=\"zoom\" style=\"--near: " + whole.zoomTo(pair.closeUp()) + "\"",
                                "<use href=\"#ground\"/>\n",
                                figures)));
    }

    private String time(int turn) {
        LocalDateTime clock = truths.get(turn).clock();
        boolean newDay = turn > 0 && !truths.get(turn - 1).clock().toLocalDate().equals(clock.toLocalDate());
        return newDay ? Dates.spoken(clock) : Timetable.spoken(clock.toLocalTime());
    }

    private static List<MessageRow> messages(SeatView truth, Seat seat) {
        return truth.rows(MessageRow.class).stream()
                .filter(row -> row.to().side().equals(seat.side()))
                .toList();
    }

    private static String anchor(int staff, int turn) {
        return "turn-" + staff + "-" + turn;
    }
}
