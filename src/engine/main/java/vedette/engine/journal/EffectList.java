package vedette.engine.journal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.engine.data.Value;

/** Gathers changes to single ledgers into effects, so that a value told to several seats is recorded once. */
public final class EffectList {
    private record Change(String slice, String key, Optional<Value> value) {}

    private final Map<Change, List<String>> holders = new LinkedHashMap<>();

    public void add(String seat, String slice, String key, Optional<Value> value) {
        holders.computeIfAbsent(new Change(slice, key, value), change -> new ArrayList<>())
                .add(seat);
    }

    public List<Effect> toList() {
        List<Effect> effects = new ArrayList<>();
        holders.forEach((change, seats) ->
                effects.add(new Effect(List.copyOf(seats), change.slice(), change.key(), change.value())));
        return List.copyOf(effects);
    }
}
