package vedette.content.authoring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Where a key belongs among its fellows, as the shipped files have them. */
final class KeyOrder {
    /** By the key that holds them; the top of a file has none. */
    private static final Map<String, String> USUAL = Map.ofEntries(
            Map.entry(
                    "",
                    "kind format title summary forces map order-of-battle tables sides seats first clock rules"
                            + " settings set-up arrivals orders sites works history victory hints"),
            Map.entry("history", "losses orders"),
            Map.entry("losses", "force men"),
            Map.entry("forces", "id name echelon side under wrecked-at units"),
            Map.entry("units", "id name arm men guns strength morale wrecked-at fire-levels ratings stars traits"),
            Map.entry("sides", "id name style"),
            Map.entry("seats", "id name side forces off-map briefing"),
            Map.entry("clock", "start end dawn dusk twilight"),
            Map.entry("set-up", "units hex within formation facing extended morale casualties stragglers"),
            Map.entry("arrivals", "time earliest hex goal units formation facing morale casualties stragglers"),
            Map.entry("orders", "force task goal facing brigades start text"),
            Map.entry("sites", "kind side name hex"),
            Map.entry("works", "kind hexes from"),
            Map.entry("victory", "objectives casualty wrecked-brigade wrecked-division results"),
            Map.entry("objectives", "hex name points side holder"),
            Map.entry("results", "at-least title winner"),
            Map.entry("hints", "prompt seat until text"));

    private KeyOrder() {}

    /** Keys that were written keep their order. Each new one goes before the first that usually follows it. */
    static List<String> of(String holder, Collection<String> written, Collection<String> keys) {
        List<String> usual = List.of(USUAL.getOrDefault(holder, "").split(" "));
        List<String> order =
                new ArrayList<>(written.stream().filter(keys::contains).toList());
        for (String key : keys) {
            if (!written.contains(key)) {
                int rank = usual.contains(key) ? usual.indexOf(key) : usual.size();
                order.add(
                        (int) order.stream()
                                .takeWhile(other -> usual.indexOf(other) < rank)
                                .count(),
                        key);
            }
        }
        return order;
    }
}
