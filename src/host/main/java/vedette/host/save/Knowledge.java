package vedette.host.save;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.command.Dispatch;
import vedette.engine.data.Value;
import vedette.engine.journal.Effect;
import vedette.engine.journal.EffectList;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Timeline;

/** What an umpire may tell a seat: its own ledger and log, and every ledger once the game is over. */
public record Knowledge(GameState state, List<Dispatch> log) {
    static final Knowledge NONE = new Knowledge(GameState.EMPTY, List.of());

    /**
     * The difference between two states of knowledge. It says nothing of the steps that led from one to the other.
     *
     * @param record the whole game, for the replay; empty until it is over
     * @param scenario the scenario's whole text, for a seat that was off the map; empty until the game is over
     */
    public record News(List<Effect> effects, List<Dispatch> dispatches, List<Event> record, String scenario) {

        public static final News NONE = new News(List.of(), List.of(), List.of(), "");

        public boolean isEmpty() {
            return effects.isEmpty() && dispatches.isEmpty();
        }
    }

    private record Place(String seat, String slice, String key) {}

    public static Knowledge of(Timeline truth, String seat) {
        GameState state = truth.state();
        return new Knowledge(state.waitingFor().isEmpty() ? state : state.only(seat), truth.log(seat));
    }

    public News since(Knowledge earlier) {
        Map<Place, Optional<Value>> old = earlier.values();
        EffectList changes = new EffectList();
        values().forEach((place, value) -> {
            if (!value.equals(old.remove(place))) {
                changes.add(place.seat(), place.slice(), place.key(), value);
            }
        });
        old.keySet().forEach(gone -> changes.add(gone.seat(), gone.slice(), gone.key(), Optional.empty()));
        return new News(changes.toList(), List.copyOf(log.subList(earlier.log.size(), log.size())), List.of(), "");
    }

    Knowledge after(News news) {
        return news.isEmpty()
                ? this
                : new Knowledge(
                        state.after(news.effects()),
                        Stream.concat(log.stream(), news.dispatches().stream()).toList());
    }

    private Map<Place, Optional<Value>> values() {
        Map<Place, Optional<Value>> values = new LinkedHashMap<>();
        for (Effect effect : state.snapshot()) {
            effect.holders().forEach(seat -> values.put(new Place(seat, effect.slice(), effect.key()), effect.value()));
        }
        return values;
    }
}
