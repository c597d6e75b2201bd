package vedette.host.mail.letter;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.command.Dispatch;
import vedette.engine.data.Value;
import vedette.engine.journal.Effect;
import vedette.engine.journal.EffectList;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Timeline;

/** What an umpire may tell a seat: its own ledger and log, and every ledger once the game is over. */
public record SeatKnowledge(GameState state, List<Dispatch> log) {
    public static final SeatKnowledge NONE = new SeatKnowledge(GameState.EMPTY, List.of());

    private record Place(String seat, String slice, String key) {}

    public static SeatKnowledge of(Timeline truth, String seat) {
        GameState state = truth.state();
        return new SeatKnowledge(state.waitingFor().isEmpty() ? state : state.only(seat), truth.log(seat));
    }

    /** Whether the seat has been told nothing yet. */
    public boolean isEmpty() {
        return equals(NONE);
    }

    public SeatUpdate since(SeatKnowledge earlier) {
        Map<Place, Optional<Value>> old = earlier.values();
        EffectList changes = new EffectList();
        values().forEach((place, value) -> {
            if (!value.equals(old.remove(place))) {
                changes.add(place.seat(), place.slice(), place.key(), value);
            }
        });
        old.keySet().forEach(gone -> changes.add(gone.seat(), gone.slice(), gone.key(), Optional.empty()));
        int kept = 0;
        while (kept < Math.min(log.size(), earlier.log.size()) && log.get(kept).equals(earlier.log.get(kept))) {
            kept++;
        }
        return new SeatUpdate(
                changes.toList(), earlier.log.size() - kept, List.copyOf(log.subList(kept, log.size())), List.of(), "");
    }

    public SeatKnowledge after(SeatUpdate news) {
        return news.isEmpty()
                ? this
                : new SeatKnowledge(
                        state.after(news.effects()),
                        Stream.concat(
                                        log.stream().limit(Math.max(0, log.size() - news.withdrawn())),
                                        news.dispatches().stream())
                                .toList());
    }

    private Map<Place, Optional<Value>> values() {
        Map<Place, Optional<Value>> values = new LinkedHashMap<>();
        for (Effect effect : state.snapshot()) {
            effect.holders().forEach(seat -> values.put(new Place(seat, effect.slice(), effect.key()), effect.value()));
        }
        return values;
    }
}
