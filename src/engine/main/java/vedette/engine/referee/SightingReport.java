package vedette.engine.referee;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.engine.piece.Contact;
import vedette.engine.rule.News;
import vedette.engine.rule.Situation;

/** What one seat has watched happen to its contacts. Its report is made from those alone, so it can hold no secret. */
final class SightingReport {
    private static final String OBSERVING = "observation";
    private static final String SEEING = "sight";

    /** A line of the report, and the contacts that it is about. */
    record Line(News news, List<String> handles) {}

    private final Situation before;
    private final Map<String, List<Hex>> paths = new HashMap<>();
    private final Map<String, Contact> firstObserved = new HashMap<>();
    private final SortedMap<String, Contact> latest = new TreeMap<>();
    private final List<Hex> liftedMarkers = new ArrayList<>();

    SightingReport(Situation before) {
        this.before = before;
    }

    void saw(Contact contact) {
        List<Hex> path = paths.computeIfAbsent(
                contact.handle(),
                handle -> new ArrayList<>(List.of(
                        before.get(Contact.SLICE, handle).orElse(contact).hex())));
        if (!path.get(path.size() - 1).equals(contact.hex())) {
            path.add(contact.hex());
        }
        if (contact.observed()) {
            firstObserved.putIfAbsent(contact.handle(), contact);
        }
        latest.put(contact.handle(), contact);
    }

    void lost(Contact contact) {
        if (contact.isMarker() && !contact.tail()) {
            liftedMarkers.add(contact.hex());
        }
    }

    List<Line> news(Situation now) {
        List<Line> news = new ArrayList<>();
        List<Contact> placed = new ArrayList<>();
        for (Contact contact : latest.values()) {
            if (!contact.isStaff()
                    && !contact.tail()
                    && contact.shown().filter(shown -> shown.index() > 0).isEmpty()) {
                Optional<Contact> earlier = before.get(Contact.SLICE, contact.handle());
                Consumer<News> tell = line -> news.add(new Line(line, List.of(contact.handle())));
                movement(contact, earlier, now.map()).ifPresentOrElse(tell, () -> {
                    // A shuffle renames the markers that were already in the hex; only one that was added is news.
                    if (earlier.isEmpty()
                            && contact.isMarker()
                            && !liftedMarkers.remove(contact.hex())
                            && !contact.observed()) {
                        placed.add(contact);
                    }
                });
                sighting(contact, earlier, now.map()).ifPresent(tell);
            }
        }
        if (!placed.isEmpty()) {
            news.add(
                    0,
                    new Line(
                            placing(placed.stream().map(Contact::hex).sorted().toList(), now.map()),
                            placed.stream().map(Contact::handle).toList()));
        }
        return news;
    }

    private static News placing(List<Hex> hexes, BattleMap map) {
        return hexes.size() == 1
                ? News.of(Dispatch.Kind.SIGHTING, SEEING, "A marker is placed at " + map.describe(hexes.get(0)) + ".")
                        .at(hexes.get(0))
                : News.of(Dispatch.Kind.SIGHTING, SEEING, hexes.size() + " markers are placed.");
    }

    private Optional<News> movement(Contact contact, Optional<Contact> earlier, BattleMap map) {
        List<Hex> path = paths.getOrDefault(contact.handle(), List.of());
        String who = Names.capitalised(earlier.orElse(contact).label());
        String where = map.describe(contact.hex());
        if (path.size() > 1) {
            String text =
                    earlier.isEmpty() ? who + " enters, and moves to " + where + "." : who + " moves to " + where + ".";
            return Optional.of(News.of(Dispatch.Kind.MOVE, "movement", text).along(path));
        }
        return Optional.of(News.of(Dispatch.Kind.SIGHTING, SEEING, who + " is at " + where + ".")
                        .at(contact.hex()))
                .filter(news -> earlier.isEmpty() && !contact.isMarker());
    }

    private Optional<News> sighting(Contact contact, Optional<Contact> earlier, BattleMap map) {
        if (!contact.isMarker()) {
            Contact.Shown shown = contact.shown().orElseThrow();
            String kind = new Contact.Note(before.clock(), shown.arm(), shown.wholeLevel(), "", false).description();
            return earlier.filter(Contact::isMarker)
                    .map(marker -> News.of(
                                    Dispatch.Kind.SIGHTING,
                                    SEEING,
                                    "The marker at " + map.describe(contact.hex()) + " is " + shown.name() + ": " + kind
                                            + ".")
                            .at(contact.hex()));
        }
        Contact observed = firstObserved.get(contact.handle());
        boolean wasObserved = earlier.filter(Contact::observed).isPresent();
        if (observed != null && (!wasObserved || !earlier.orElseThrow().label().equals(observed.label()))) {
            return Optional.of(News.of(
                            Dispatch.Kind.SIGHTING,
                            OBSERVING,
                            Names.capitalised(observed.label()) + " observed at " + map.describe(observed.hex()) + ".")
                    .at(observed.hex()));
        }
        if (wasObserved && !contact.observed()) {
            return Optional.of(News.of(
                            Dispatch.Kind.SIGHTING,
                            OBSERVING,
                            "Lost sight of " + contact.label() + " at " + map.describe(contact.hex()) + ".")
                    .at(contact.hex()));
        }
        return Optional.empty();
    }
}
