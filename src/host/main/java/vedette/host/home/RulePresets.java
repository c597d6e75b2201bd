package vedette.host.home;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.library.Preset;
import vedette.api.library.RuleGroup;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;

/** How the optional rules are set before a player: in groups, and as presets. */
final class RulePresets {
    private static final Set<String> OPEN = Set.of(
            "alternating-turns",
            "prisoners",
            "rout-contagion",
            "shot-and-shell",
            "split-fire",
            "target-density",
            "town-disorder",
            "vp-awards");
    private static final String CLASSIC_SEQUENCE = "alternating-turns";
    private static final RuleGroup FOG =
            group("Fog of war", "concealment", "observation", "hidden-reinforcements", "cavalry-screen");
    private static final RuleGroup COMMAND = group(
            "Command and supply",
            "orders",
            "gun-supply",
            "small-arms-supply",
            "army-trains",
            "variable-reinforcements",
            "emergency-retreat",
            "loose-cannon");
    private static final RuleGroup MARCHING = group("Marching and rest", "road-column", "fatigue", "forced-march");
    private static final RuleGroup COMBAT = group(
            "Fire and morale",
            "target-density",
            "split-fire",
            "closed-artillery",
            "dismounted-cover",
            "town-disorder",
            "rout-contagion",
            "leader-recovery",
            "army-panic",
            "plus-weapons",
            "prisoners",
            "shot-and-shell");
    private static final RuleGroup VICTORY = group("Victory", "vp-awards");
    private static final RuleGroup WOODS =
            group("Fighting in the woods", "dense-woods", "surprise", "command-stands", "lost-in-woods");
    private static final RuleGroup BLIND =
            group("Blind commands", "blind-commands", "secret-orders", "suit-draw", "spotting");

    private static final RuleGroup STAFF =
            group("The staff game", "off-map-command", "message-friction", "op-sheets", "fire-requests");

    /** These suit any battle. Every other rule is there because a battle was made for it, so no preset touches it. */
    private static final List<RuleGroup> GENERAL = List.of(FOG, COMMAND, MARCHING, COMBAT, VICTORY);

    private final SortedMap<String, RuleInfo> installed = new TreeMap<>();

    RulePresets(List<RuleInfo> rules) {
        rules.forEach(rule -> installed.put(rule.id(), rule));
    }

    /** Every installed option once. One that we do not know, such as a plug-in, comes last. */
    List<RuleGroup> groups() {
        Set<String> left = installed.values().stream()
                .filter(rule -> rule.kind() == RuleInfo.Kind.OPTION)
                .map(RuleInfo::id)
                .collect(Collectors.toCollection(TreeSet::new));
        List<RuleGroup> groups = new ArrayList<>();
        for (RuleGroup group :
                Stream.concat(GENERAL.stream(), Stream.of(WOODS, BLIND, STAFF)).toList()) {
            groups.add(new RuleGroup(
                    group.title(), group.rules().stream().filter(left::contains).toList()));
            group.rules().forEach(left::remove);
        }
        groups.add(new RuleGroup("Other rules", List.copyOf(left)));
        return groups.stream().filter(group -> !group.rules().isEmpty()).toList();
    }

    /** @param published the settings that play every installed rule as it was published */
    List<Preset> presets(Scenario battle, Map<String, String> published) {
        List<String> own = battle.rules();
        List<String> general =
                GENERAL.stream().flatMap(group -> group.rules().stream()).toList();
        List<String> simple = Stream.of("concealment", "observation", "vp-awards")
                .filter(own::contains)
                .toList();
        List<String> classic = List.of(CLASSIC_SEQUENCE, "orders", "gun-supply", "variable-reinforcements");
        List<String> essential = own.stream()
                .filter(id -> !general.contains(id)
                        && (!isSequence(id) || BLIND.rules().contains(id)))
                .toList();
        List<String> sequence = own.stream().filter(this::isSequence).toList();
        return List.of(
                new Preset(
                        "first-game",
                        "A first game",
                        "Little to remember: moving, fighting and hidden counters.",
                        mix(List.of(essential, sequence, simple))),
                new Preset(
                        "classic",
                        "The classic sequence",
                        "Alternating turns, written orders and supply, with the counters in plain view.",
                        mix(List.of(
                                essential,
                                classic,
                                own.stream().filter(VICTORY.rules()::contains).toList()))),
                new Preset(
                        "everything",
                        "Everything",
                        "The battle's own rules, and every general rule that can be played with them.",
                        mix(List.of(own, general))),
                new Preset(
                        "as-published",
                        "As published",
                        "The battle's own rules, without the additions of ours that change a published rule.",
                        mix(List.of(own)),
                        published));
    }

    /** Takes each wish in turn, with all that it needs, unless that cannot stand with what is taken already. */
    private List<String> mix(List<List<String>> wishes) {
        SortedSet<String> taken = new TreeSet<>();
        Stream.concat(wishes.stream().flatMap(List::stream), Stream.of(CLASSIC_SEQUENCE))
                .forEach(wish -> {
                    Set<String> trial = new TreeSet<>(taken);
                    addWithNeeds(wish, trial);
                    if (canStand(trial)) {
                        taken.addAll(trial);
                    }
                });
        return List.copyOf(taken);
    }

    private void addWithNeeds(String id, Set<String> ids) {
        if (!isOfKind(id, RuleInfo.Kind.BASE) && ids.add(id)) {
            info(id).ifPresent(rule -> rule.needs().forEach(needed -> addWithNeeds(needed, ids)));
        }
    }

    private boolean canStand(Set<String> ids) {
        return ids.stream().filter(this::isSequence).count() <= 1
                && ids.stream()
                        .allMatch(id -> info(id).filter(rule -> Collections.disjoint(rule.conflicts(), ids))
                                .isPresent());
    }

    private boolean isSequence(String id) {
        return isOfKind(id, RuleInfo.Kind.SEQUENCE);
    }

    private boolean isOfKind(String id, RuleInfo.Kind kind) {
        return info(id).filter(rule -> rule.kind() == kind).isPresent();
    }

    private Optional<RuleInfo> info(String id) {
        return Optional.ofNullable(installed.get(id));
    }

    private static RuleGroup group(String title, String... rules) {
        return new RuleGroup(title, List.of(rules));
    }

    /** A rule that is not known to be open, as a plug-in's is not, may have secrets. */
    static boolean hideNothing(List<RuleInfo> inForce) {
        return inForce.stream().allMatch(rule -> rule.kind() == RuleInfo.Kind.BASE || OPEN.contains(rule.id()));
    }
}
