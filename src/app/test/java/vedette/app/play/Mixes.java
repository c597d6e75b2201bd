package vedette.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import vedette.api.scenario.RuleInfo;
import vedette.api.session.NewGame;
import vedette.engine.referee.Registry;

/** Random mixes of rules, drawn from the registry so that a new rule is tested unasked. */
final class Mixes {
    private Mixes() {}

    /** One sequence of play, and each option with the given chance in a hundred. */
    static NewGame draw(Registry registry, String scenario, long seed, int percent) {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> sequences = ids(registry, RuleInfo.Kind.SEQUENCE);
        List<String> with = new ArrayList<>(List.of(sequences.get(Math.floorMod(seed, sequences.size()))));
        List<String> without = new ArrayList<>();
        ids(registry, RuleInfo.Kind.OPTION).forEach(id -> (random.nextInt(100) < percent ? with : without).add(id));
        return new NewGame(scenario, with, without, Map.of(), Optional.of(seed));
    }

    static List<String> ids(Registry registry, RuleInfo.Kind kind) {
        return registry.rules().stream()
                .filter(rule -> rule.kind() == kind)
                .map(RuleInfo::id)
                .toList();
    }
}
