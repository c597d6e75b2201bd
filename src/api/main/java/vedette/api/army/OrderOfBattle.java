package vedette.api.army;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The armies of a battle, with forces and units in the order that rosters list them. */
public record OrderOfBattle(String id, String title, List<Force> forces, List<UnitProfile> units) {
    public OrderOfBattle {
        forces = List.copyOf(forces);
        units = List.copyOf(units);
    }

    public Optional<Force> force(String forceId) {
        for (Force force : forces) {
            if (force.id().equals(forceId)) {
                return Optional.of(force);
            }
        }
        return Optional.empty();
    }

    /** A force and those above it, lowest first. */
    public List<Force> chainOfCommand(String forceId) {
        List<Force> chain = new ArrayList<>();
        for (Optional<Force> next = force(forceId);
                next.isPresent();
                next = force(next.get().parent())) {
            chain.add(next.get());
        }
        return chain;
    }

    /** Whether a force is another, or is under it. */
    public boolean isWithin(String forceId, String higherId) {
        return chainOfCommand(forceId).stream().anyMatch(force -> force.id().equals(higherId));
    }
}
