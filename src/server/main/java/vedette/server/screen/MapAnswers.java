package vedette.server.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.play.SeatSession;
import vedette.api.sheet.AidRow;
import vedette.api.sheet.SketchRow;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;
import vedette.client.Descriptions;
import vedette.client.DragTrail;
import vedette.client.HexClick;
import vedette.client.LineDrag;
import vedette.client.OfferGroups;
import vedette.client.ShownOverlays;
import vedette.client.Sketches;
import vedette.client.Threats;
import vedette.client.ViewJson;
import vedette.paint.MapLayout;

/** Answers what the page asks as the player looks round: about a unit, a tap, or a command. Nothing changes. */
public final class MapAnswers {
    /** A selected counter. {@code zones} and {@code underFire} are the ground that the known enemy commands. */
    public record Selected(
            String name,
            String facts,
            List<String> remarks,
            List<Spot> at,
            List<Spot> reach,
            List<Spot> targets,
            List<Spot> zones,
            List<Spot> underFire,
            Map<String, Pictures.Placed> pictures,
            List<OfferButton> offers) {}

    /**
     * What a tap means.
     *
     * @param hex its label; empty off the map
     * @param select the counter to select, or an empty text for none; absent if the selection stays
     */
    public record Tap(
            String hex,
            String ground,
            Spot at,
            Optional<String> select,
            List<OfferButton> orders,
            Optional<Refusal> refusal) {}

    /** An offer's command, with the hexes that were tapped for it and the words of each answer to its questions. */
    public record Draft(String command, List<String> hexes, List<List<String>> answers) {}

    /** What a draft would do, with its whole command. */
    public record Forecast(
            Command command,
            Optional<Refusal> refusal,
            String title,
            List<Reason> reasons,
            List<String> warnings,
            List<Spot> path,
            List<List<Spot>> shots) {}

    /**
     * What a finger did on a headquarters' map.
     *
     * @param tool a kind of drawing, or {@code move} or {@code erase}
     */
    public record Gesture(String tool, List<Spot> trail, boolean enemy, String text) {}

    /** Offers that are listed together. */
    public record OfferList(List<OfferButton> offers) {}

    private final SeatSession session;
    private final SeatView view;
    private final BattleMap map;
    private final MapLayout layout;
    private final Pictures pictures;
    private final OfferGroups offers;

    MapAnswers(SeatSession session, Ground ground, Pictures pictures) {
        this.session = session;
        this.pictures = pictures;
        view = session.view();
        layout = ground.layout;
        map = layout.map();
        offers = new OfferGroups(view);
    }

    public Map<String, Object> unit(String id) {
        List<Counter> parts = view.counters().stream()
                .filter(counter -> counter.id().equals(id))
                .toList();
        if (parts.isEmpty()) {
            throw new BadInput("There is no counter \"" + id + "\" on your map.");
        }
        Counter counter = parts.get(0);
        Threats threats = Threats.around(map, view, id);
        List<OfferButton> buttons = new ArrayList<>(OfferButton.of(offers.about(Offer.Kind.UNIT, id).stream()
                .filter(offer -> offer.target().isEmpty())
                .toList()));
        offers.barred(id)
                .forEach(barred ->
                        buttons.add(OfferButton.of(barred.offer(), barred.why().reason())));
        buttons.addAll(OfferButton.of(offers.about(Offer.Kind.STANDING, counter.side())));
        Stream.concat(offers.forDivisionOf(id).stream(), offers.forCorpsOf(id, session.scenario()).stream())
                .map(this::underItsForce)
                .map(OfferButton::of)
                .forEach(buttons::add);
        return ViewJson.of(
                new Selected(
                        Descriptions.name(counter),
                        Descriptions.facts(counter),
                        Descriptions.remarks(counter),
                        spots(parts.stream().map(Counter::hex)),
                        spots(reach(id).stream().map(Destination::hex)),
                        spots(offers.aimed(id).stream().flatMap(offer -> offer.target().stream())),
                        spots(threats.zones().stream()),
                        spots(threats.muskets().stream()),
                        pictures.overlays(
                                view,
                                ShownOverlays.of(view, id, Set.of()).stream()
                                        .filter(overlay -> !overlay.subject().isEmpty())
                                        .toList()),
                        buttons),
                map);
    }

    /** A finger has no Shift key, so a move into a friend's hex is offered beside selecting him. */
    public Map<String, Object> tap(double x, double y, String unit) {
        Optional<Hex> hex = layout.hexAt(x, y);
        if (hex.isEmpty()) {
            return ViewJson.of(new Tap("", "", new Spot(0, 0), Optional.of(""), List.of(), Optional.empty()), map);
        }
        HexClick click = new HexClick(view, map, unit, reach(unit), hex.get());
        Optional<Refusal> refusal = click.orders().isEmpty()
                ? click.question()
                        .flatMap(
                                command -> session.previewDraft(command, "turn").refusal())
                : Optional.empty();
        boolean selects = refusal.isEmpty() && (click.orders().isEmpty() || click.selectsFriend());
        return ViewJson.of(
                new Tap(
                        map.label(hex.get()),
                        Descriptions.hex(map, hex.get()),
                        Spot.of(layout, hex.get()),
                        Optional.of(click.selection(Optional.empty())).filter(any -> selects),
                        OfferButton.of(click.orders()),
                        refusal),
                map);
    }

    /** The uses of a card. */
    public Map<String, Object> card(String id) {
        return ViewJson.of(new OfferList(OfferButton.of(offers.about(Offer.Kind.CARD, id))), map);
    }

    /** What belongs to no counter: messages, drawings, written orders, standing instructions and aids. */
    public Map<String, Object> orders() {
        Stream<Offer> written = offers.ofKind(Offer.Kind.FORCE).stream().map(this::underItsForce);
        return ViewJson.of(
                new OfferList(Stream.of(
                                view.rows(AidRow.class).stream().map(AidRow::form),
                                view.asides().stream(),
                                offers.about(Offer.Kind.STANDING, "").stream(),
                                written)
                        .flatMap(some -> some)
                        .map(OfferButton::of)
                        .distinct()
                        .toList()),
                map);
    }

    public Map<String, Object> forecast(Draft draft) {
        Command command = Command.parse(draft.command())
                .and(Stream.concat(
                                LineDrag.words(draft.hexes()).stream(),
                                draft.answers().stream().flatMap(List::stream))
                        .toArray(String[]::new));
        Verdict<Preview> verdict = session.previewDraft(command, "turn");
        Preview preview = verdict.allowed().orElse(Preview.of(""));
        return ViewJson.of(
                new Forecast(
                        command,
                        verdict.refusal(),
                        preview.title(),
                        preview.reasons(),
                        preview.warnings(),
                        spots(preview.path().stream().map(Preview.Waypoint::hex)),
                        preview.shots().stream()
                                .map(shot -> Spot.of(layout, List.of(shot.from(), shot.to())))
                                .toList()),
                map);
    }

    /** The command that a gesture gives; or an empty text. */
    public Map<String, Object> meaning(Gesture gesture) {
        Sketches sketches = new Sketches(view, map);
        Optional<Command> command = Optional.of(gesture.trail().stream()
                        .flatMap(spot -> layout.hexAt((double) spot.x(), (double) spot.y()).stream())
                        .toList())
                .filter(trail -> !trail.isEmpty())
                .flatMap(trail -> switch (gesture.tool()) {
                    case "move" -> sketches.shift(trail.get(0), trail.get(trail.size() - 1));
                    case "erase" -> sketches.erase(trail.get(0));
                    default ->
                        Names.constant(SketchRow.Kind.class, gesture.tool())
                                .map(kind -> sketches.draw(
                                        kind,
                                        sketches.shape(kind, DragTrail.joined(trail)),
                                        gesture.enemy(),
                                        gesture.text()));
                });
        return Map.of("command", command.map(Command::toString).orElse(""));
    }

    private Offer underItsForce(Offer offer) {
        return session.scenario()
                .armies()
                .force(offer.subject())
                .map(force -> offer.under(force.name()))
                .orElse(offer);
    }

    private List<Destination> reach(String unit) {
        return offers.mayMove(unit) ? session.reach(unit) : List.of();
    }

    private List<Spot> spots(Stream<Hex> hexes) {
        return Spot.of(layout, hexes.distinct().toList());
    }
}
