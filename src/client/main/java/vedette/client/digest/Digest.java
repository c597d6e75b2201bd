package vedette.client.digest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.army.MoraleState;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.api.fact.PieceFact;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Victory;

/** Tells many dispatches in a few lines, by division and by place. It reads their facts, and never their words. */
public final class Digest {
    /** What a line tells of. The later matter more. */
    private enum Event {
        MARCH(5),
        REPORT(20),
        FIRE(30),
        RETREAT(50),
        REPULSE(60),
        ROUT(65),
        WRECK(70),
        STORMING(75),
        FALL(80),
        CAPTURE(100);

        final int weight;

        Event(int weight) {
            this.weight = weight;
        }
    }

    /** All that one line gathers. */
    private static final class Topic {
        final Event event;
        final Function<Topic, String> words;
        final Set<String> names = new LinkedHashSet<>();
        final Set<Hex> hexes = new LinkedHashSet<>();
        final SortedMap<String, Integer> losses = new TreeMap<>();

        Topic(Event event, Function<Topic, String> words) {
            this.event = event;
            this.words = words;
        }

        Topic add(String name, List<Hex> where) {
            names.add(name);
            hexes.addAll(where);
            return this;
        }

        String who(String one, String many) {
            return Names.listed(List.copyOf(names)) + " " + (names.size() == 1 ? one : many);
        }

        Headline headline() {
            int size = names.size()
                    + losses.values().stream().mapToInt(loss -> loss).sum();
            return new Headline(words.apply(this), List.copyOf(hexes), event.weight + size);
        }
    }

    /** Shots and marches within so many hexes are told as one. */
    private static final int LOCALITY = 6;

    /** The facts of a loss that no shot at the hex accounts for. */
    private static final Set<String> LOSSES = Set.of("hit", "prisoners");

    private final Scenario scenario;
    private final PieceNames names;
    private final Whereabouts whereabouts;
    private final Map<List<Object>, Topic> topics = new LinkedHashMap<>();
    private final Map<Hex, String> lastToEnter = new HashMap<>();
    private final Map<String, Hex> marches = new LinkedHashMap<>();
    private final List<Hex> localities = new ArrayList<>();

    private Digest(Scenario scenario, PieceNames names) {
        this.scenario = scenario;
        this.names = names;
        whereabouts = new Whereabouts(scenario.map());
    }

    /** The lines that matter most, in the order that they happened. Dispatches with no facts give few or none. */
    public static List<Headline> of(Scenario scenario, PieceNames names, List<Dispatch> dispatches, int most) {
        Digest digest = new Digest(scenario, names);
        dispatches.forEach(digest::read);
        digest.marches.forEach(digest::marched);
        List<Headline> all =
                digest.topics.values().stream().map(Topic::headline).toList();
        List<Headline> kept = all.stream()
                .sorted(Comparator.comparingInt(line -> -line.weight()))
                .limit(most)
                .toList();
        return all.stream().filter(kept::contains).toList();
    }

    private void read(Dispatch dispatch) {
        if (dispatch.kind() == Dispatch.Kind.REPORT && dispatch.facts().isEmpty()) {
            topic(Event.REPORT, dispatch.text(), any -> dispatch.text()).hexes.addAll(dispatch.hexes());
        }
        for (Fact fact : dispatch.facts()) {
            if (fact instanceof PieceFact.Moved moved && isTroops(moved.piece())) {
                moved.path().forEach(hex -> lastToEnter.put(hex, moved.piece()));
                marches.put(moved.piece(), moved.path().get(moved.path().size() - 1));
            } else if (fact instanceof RuleFact.Retreated retreated) {
                marches.remove(retreated.piece());
                gaveWay(retreated);
            } else if (fact instanceof RuleFact.Fired fired && !fired.dice().isEmpty()) {
                lost(fired.at(), fired.target(), fired.loss());
            } else if (fact instanceof RuleFact.Other other
                    && LOSSES.contains(other.name())
                    && !dispatch.hexes().isEmpty()) {
                lost(
                        dispatch.hexes().get(dispatch.hexes().size() - 1),
                        other.pieces().get(0),
                        other.numbers().get(0));
            } else if (fact instanceof RuleFact.Attacked attacked) {
                attacked(attacked);
            } else if (fact instanceof RuleFact.ObjectiveTaken taken) {
                taken(taken);
            } else {
                suffered(fact, dispatch.hexes());
            }
        }
    }

    private void lost(Hex at, String piece, int loss) {
        Hex place = locality(at);
        Topic fight = topic(Event.FIRE, place, topic -> "Firing " + whereabouts.of(place) + cost(topic.losses));
        fight.hexes.add(at);
        String side = names.known(piece).side();
        if (loss > 0 && !side.isEmpty()) {
            fight.losses.merge(names.side(side), loss, Integer::sum);
        }
    }

    private void gaveWay(RuleFact.Retreated retreat) {
        Hex from = retreat.path().get(0);
        if (retreat.path().size() > 1 && isTroops(retreat.piece())) {
            topic(
                            Event.RETREAT,
                            locality(from),
                            topic -> topic.who("gives", "give") + " way " + whereabouts.of(from) + ".")
                    .add(names.name(retreat.piece()), List.of(from));
        }
    }

    private static String cost(SortedMap<String, Integer> losses) {
        return losses.isEmpty()
                ? ", with no loss."
                : losses.entrySet().stream()
                        .map(loss -> loss.getKey() + " " + loss.getValue())
                        .collect(Collectors.joining(", ", ". Losses: ", "."));
    }

    private void attacked(RuleFact.Attacked attack) {
        String where = whereabouts.of(attack.at());
        if (attack.stage() == RuleFact.Attacked.Stage.TAKES) {
            marches.remove(attack.piece());
            String who = names.formation(attack.piece());
            topic(Event.STORMING, who, any -> who + " storms the position " + where + ".")
                    .add(attack.piece(), List.of(attack.at()));
        } else if (attack.stage() == RuleFact.Attacked.Stage.THROWN_BACK) {
            topic(Event.REPULSE, locality(attack.at()), topic -> topic.who("is", "are") + " thrown back " + where + ".")
                    .add(names.name(attack.piece()), List.of(attack.at()));
        }
    }

    private void taken(RuleFact.ObjectiveTaken taken) {
        String who = Optional.ofNullable(lastToEnter.get(taken.at()))
                .map(names::known)
                .filter(piece ->
                        piece.side().equals(taken.side()) && !piece.division().isEmpty())
                .map(PieceNames.Known::division)
                .orElse("The " + names.side(taken.side()) + " side");
        String place = scenario.victory().objectives().stream()
                .filter(objective -> objective.hex().equals(taken.at()))
                .map(Victory.Objective::name)
                .findFirst()
                .orElse("the ground " + whereabouts.of(taken.at()));
        topic(Event.CAPTURE, who, topic -> who + " takes " + Names.listed(List.copyOf(topic.names)) + ".")
                .add(place, List.of(taken.at()));
        // To have stormed the place is no more news than to have taken it.
        topics.computeIfPresent(
                List.of(Event.STORMING, who), (key, topic) -> topic.hexes.contains(taken.at()) ? null : topic);
    }

    private void suffered(Fact fact, List<Hex> where) {
        if (fact instanceof RuleFact.MoraleChecked check && check.morale() == MoraleState.ROUTED) {
            topic(Event.ROUT, "", topic -> topic.who("breaks and runs.", "break and run."))
                    .add(names.name(check.piece()), where);
        } else if (fact instanceof RuleFact.Other other && other.name().equals("wrecked")) {
            String who = scenario.armies()
                    .force(other.subject())
                    .map(Force::name)
                    .orElseGet(() -> names.name(other.pieces().get(0)));
            topic(Event.WRECK, "", topic -> topic.who("is wrecked.", "are wrecked."))
                    .add(who, where);
        } else if (fact instanceof RuleFact.Eliminated gone && !gone.fate().equals("dispelled")) {
            topic(Event.FALL, gone.fate(), topic -> topic.who("is ", "are ") + gone.fate() + ".")
                    .add(names.name(gone.piece()), List.of(gone.at()));
        }
    }

    private void marched(String piece, Hex end) {
        PieceNames.Known known = names.known(piece);
        boolean named = !known.division().isEmpty();
        String who = named ? known.division() + " is" : names.side(known.side()) + " troops are";
        topic(
                        Event.MARCH,
                        named ? who : List.of(who, locality(end)),
                        any -> who + " on the move " + whereabouts.of(end) + ".")
                .add(piece, List.of(end));
    }

    /** A marker that has never been observed may be troops. */
    private boolean isTroops(String piece) {
        PieceNames.Known known = names.known(piece);
        return !known.side().isEmpty() && known.arm().map(Arm::isBrigade).orElse(true);
    }

    private Hex locality(Hex hex) {
        if (localities.stream().allMatch(centre -> centre.distanceTo(hex) > LOCALITY)) {
            localities.add(hex);
        }
        return Collections.min(localities, Comparator.comparingInt(hex::distanceTo));
    }

    private Topic topic(Event event, Object subject, Function<Topic, String> words) {
        return topics.computeIfAbsent(List.of(event, subject), any -> new Topic(event, words));
    }
}
