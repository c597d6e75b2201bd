package vedette.app.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.play.NewGame;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.content.formats.Content;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;

/** Mixes of rules, drawn from the registry so that a new rule is tested unasked. */
final class Mixes {
    static final Registry REGISTRY = Registry.installed();
    static final String SMALL = "gettysburg-mcpherson";
    static final String BLIND = "blind-valley";

    /** A short fight with something in it for every rule to act on. */
    static final String SAMPLER = Path.of(
                    System.getProperty("vedette.root"), "src/app/test/resources/sampler.scenario.yaml")
            .toString();

    /** The short scenarios. A mix is played on the first that its rules accept. */
    private static final List<String> FIELDS = List.of(SAMPLER, BLIND);

    private static final Map<String, Scenario> SCENARIOS = new ConcurrentHashMap<>();

    private Mixes() {}

    static Scenario scenario(String id) {
        return SCENARIOS.computeIfAbsent(id, Content::scenario);
    }

    /** The sequences of play and the options. */
    static List<String> choosable() {
        return REGISTRY.rules().stream()
                .filter(rule -> rule.kind() == RuleInfo.Kind.SEQUENCE || rule.kind() == RuleInfo.Kind.OPTION)
                .map(RuleInfo::id)
                .toList();
    }

    static List<List<String>> pairs() {
        List<String> ids = choosable();
        return ids.stream()
                .flatMap(first -> ids.stream().skip(ids.indexOf(first) + 1L).map(second -> List.of(first, second)))
                .toList();
    }

    /** Each rule alone, and each pair that may be combined. {@code -Drules=A,B} keeps those that have one of these. */
    static List<NewGame> singlesAndPairs(long firstSeed) {
        List<List<String>> sets = Stream.concat(choosable().stream().map(List::of), pairs().stream())
                .toList();
        List<String> wanted = List.of(
                System.getProperty("rules", String.join(",", choosable())).split(","));
        return IntStream.range(0, sets.size())
                .boxed()
                .filter(i -> !Collections.disjoint(sets.get(i), wanted))
                .flatMap(i -> only(sets.get(i), firstSeed + i).stream())
                .toList();
    }

    /** A few of those, the same for the same seed. */
    static Stream<NewGame> sample(long seed, int size) {
        List<List<String>> pairs = new ArrayList<>(pairs());
        Collections.shuffle(pairs, new Random(seed));
        return IntStream.range(0, pairs.size())
                .boxed()
                .flatMap(i -> only(pairs.get(i), seed + i).stream())
                .limit(size);
    }

    /** A game with some rules, what they need, a sequence of play and no more; empty if there can be none. */
    static Optional<NewGame> only(List<String> rules, long seed) {
        List<String> sequences = ids(RuleInfo.Kind.SEQUENCE);
        return FIELDS.stream()
                .flatMap(field -> IntStream.range(0, sequences.size())
                        .mapToObj(i -> sequences.get(Math.floorMod(seed + i, sequences.size())))
                        .map(sequence -> game(field, sequence, rules, seed)))
                .filter(game -> objection(game).isEmpty())
                .findFirst();
    }

    /** One sequence of play, and each option with the given chance in a hundred, if it goes with those before it. */
    static NewGame draw(String scenario, long seed, int percent) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        List<String> sequences = ids(RuleInfo.Kind.SEQUENCE).stream()
                .filter(id -> objection(game(scenario, id, List.of(), seed)).isEmpty())
                .toList();
        String sequence = sequences.get(Math.floorMod(seed, sequences.size()));
        List<String> options = new ArrayList<>(ids(RuleInfo.Kind.OPTION));
        Collections.shuffle(options, random);
        List<String> with = new ArrayList<>();
        for (String option : options) {
            with.add(option);
            if (random.nextInt(100) >= percent
                    || objection(game(scenario, sequence, with, seed)).isPresent()) {
                with.remove(option);
            }
        }
        return game(scenario, sequence, with, seed);
    }

    /** A scenario with its own rules. */
    static NewGame usual(String scenario, long seed) {
        return new NewGame(scenario, List.of(), List.of(), Map.of(), Optional.of(seed));
    }

    /** The rules with all that they need, in a sequence of play, and without any other. */
    static NewGame game(String scenario, String sequence, List<String> rules, long seed) {
        SortedSet<String> with = new TreeSet<>(List.of(sequence));
        rules.forEach(rule -> addWithNeeds(rule, with));
        return new NewGame(
                scenario,
                List.copyOf(with),
                ids(RuleInfo.Kind.OPTION).stream()
                        .filter(id -> !with.contains(id))
                        .toList(),
                Map.of(),
                Optional.of(seed));
    }

    /** What a player would be told who tried to start this game. */
    static Optional<String> objection(NewGame game) {
        Scenario scenario = scenario(game.scenario());
        try {
            new Referee(REGISTRY, scenario, REGISTRY.choose(scenario, game.with(), game.without(), game.settings()));
            return Optional.empty();
        } catch (BadInput e) {
            return Optional.of(String.join(" ", e.problems()));
        }
    }

    static List<String> ids(RuleInfo.Kind kind) {
        return REGISTRY.rules().stream()
                .filter(rule -> rule.kind() == kind)
                .map(RuleInfo::id)
                .toList();
    }

    private static void addWithNeeds(String id, Set<String> with) {
        with.add(id);
        REGISTRY.rules().stream()
                .filter(rule -> rule.id().equals(id))
                .flatMap(rule -> rule.needs().stream())
                .filter(needed -> choosable().contains(needed) && !with.contains(needed))
                .forEach(needed -> addWithNeeds(needed, with));
    }
}
