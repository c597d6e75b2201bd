package vedette.client;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.army.Force;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.scenario.Scenario;
import vedette.api.view.Offers;
import vedette.api.view.Prompt;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;

/** Sorts what a seat is offered by where on the screen it belongs. */
public record OfferGroups(SeatView view) {
    private Offers all() {
        return view.prompt().map(Prompt::offers).orElse(Offers.NONE);
    }

    public List<Offer> ofKind(Offer.Kind kind) {
        return all().ofKind(kind);
    }

    /** The offer that moves the game on. In a fire phase that is to fire, so that no slip of the hand throws a volley away. */
    public Optional<Offer> main() {
        return Stream.concat(all().ofVerb("volley").stream(), ofKind(Offer.Kind.PROCEED).stream())
                .findFirst()
                .or(() -> ofKind(Offer.Kind.GENERAL).stream()
                        .filter(offer -> offer.command().equals(Command.of("attack", "all")))
                        .findFirst());
    }

    /** The other answers to the prompt as a whole. */
    public List<Offer> others() {
        List<Offer> others = new ArrayList<>(ofKind(Offer.Kind.PROCEED));
        others.addAll(ofKind(Offer.Kind.GENERAL));
        main().ifPresent(others::remove);
        return others;
    }

    /** The plain buttons under the prompt, the main one first. */
    public List<Offer> buttons() {
        return Stream.concat(
                        main().stream(),
                        others().stream().filter(offer -> offer.group().isEmpty() && !offer.needsHex()))
                .toList();
    }

    public List<Offer> about(Offer.Kind kind, String subject) {
        return all().about(kind, subject);
    }

    /** A unit's orders that cannot be given now: each lone one, and one for each group of which none can. */
    public List<Offers.Barred> barred(String unit) {
        Set<String> shown = about(Offer.Kind.UNIT, unit).stream()
                .map(OfferGroups::heading)
                .collect(Collectors.toCollection(HashSet::new));
        return all().barred(unit).stream()
                .filter(barred -> shown.add(heading(barred.offer())))
                .toList();
    }

    /** What an offer's button says: its group, if it has one. */
    public static String heading(Offer offer) {
        return offer.group().isEmpty() ? offer.label() : offer.group();
    }

    /** The roster section that lists a unit. */
    public Optional<RosterSheet.Section> divisionOf(String unit) {
        return view.rosters().stream()
                .flatMap(sheet -> sheet.sections().stream())
                .filter(section ->
                        section.rows().stream().anyMatch(row -> row.unit().equals(unit)))
                .findFirst();
    }

    public List<Offer> forDivisionOf(String unit) {
        return divisionOf(unit)
                .map(section -> about(Offer.Kind.FORCE, section.force()))
                .orElse(List.of());
    }

    /** The offers for the command above a unit's division, such as an order to its corps. */
    public List<Offer> forCorpsOf(String unit, Scenario scenario) {
        return divisionOf(unit)
                .flatMap(section -> scenario.armies().force(section.force()))
                .map(force -> about(Offer.Kind.FORCE, force.parent()))
                .orElse(List.of())
                .stream()
                .filter(offer -> !offer.questions().isEmpty())
                .toList();
    }

    /** An offer in words, with the force that it is for: "I Corps: attack". */
    public String title(Offer offer, Scenario scenario) {
        String label = offer.label().replace("…", "");
        return scenario.armies()
                .force(offer.subject())
                .filter(force -> offer.kind() == Offer.Kind.FORCE)
                .map(Force::name)
                .or(() -> Optional.of(offer.group()).filter(group -> !group.isEmpty()))
                .map(lead -> lead + ": " + label)
                .orElse(label);
    }

    /** The offers that a click on a hex gives, while a unit is selected. */
    public List<Offer> aimed(String unit) {
        return Stream.concat(about(Offer.Kind.UNIT, unit).stream(), forDivisionOf(unit).stream())
                .filter(offer -> offer.target().isPresent())
                .toList();
    }

    public boolean mayMove(String unit) {
        return view.prompt().filter(prompt -> prompt.movable().contains(unit)).isPresent();
    }

    /** The units that can move or have a target now, in the roster's order, with leaders last. */
    public List<String> actors() {
        Stream<String> aiming = all().aimed().stream()
                .filter(offer -> offer.kind() == Offer.Kind.UNIT)
                .map(Offer::subject);
        List<String> roster = view.rosters().stream()
                .flatMap(sheet -> sheet.sections().stream())
                .flatMap(section -> section.rows().stream())
                .sorted(Comparator.comparing(row -> row.arm().isStaff()))
                .map(RosterSheet.Row::unit)
                .toList();
        Map<String, Integer> listed = new HashMap<>();
        roster.forEach(unit -> listed.putIfAbsent(unit, listed.size()));
        ToIntFunction<String> places = unit -> listed.getOrDefault(unit, -1);
        return Stream.concat(view.prompt().stream().flatMap(prompt -> prompt.movable().stream()), aiming)
                .distinct()
                .sorted(Comparator.comparingInt(places))
                .toList();
    }

    /** Offers under their headings, in the order first met. Those with no heading come first, under "". */
    public static Map<String, List<Offer>> grouped(List<Offer> offers) {
        return offers.stream()
                .sorted(Comparator.comparing(offer -> !offer.group().isEmpty()))
                .collect(Collectors.groupingBy(Offer::group, LinkedHashMap::new, Collectors.toList()));
    }
}
