package vedette.api.army;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The armies of a battle, with forces and units in the order that rosters list them. */
public final class OrderOfBattle {
    private final String id;
    private final String title;
    private final List<Force> forces;
    private final List<UnitProfile> units;
    private final Map<String, Force> forcesById = new HashMap<>();
    private final Map<String, List<Force>> forcesByParent;

    public OrderOfBattle(String id, String title, List<Force> forces, List<UnitProfile> units) {
        this.id = id;
        this.title = title;
        this.forces = List.copyOf(forces);
        this.units = List.copyOf(units);
        forces.forEach(force -> forcesById.putIfAbsent(force.id(), force));
        forcesByParent = forces.stream().collect(Collectors.groupingBy(Force::parent, Collectors.toUnmodifiableList()));
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public List<Force> forces() {
        return forces;
    }

    public List<UnitProfile> units() {
        return units;
    }

    public Optional<Force> force(String forceId) {
        return Optional.ofNullable(forcesById.get(forceId));
    }

    /** The forces directly under one. */
    public List<Force> under(String forceId) {
        return forcesByParent.getOrDefault(forceId, List.of());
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
        Force force = forcesById.get(forceId);
        return force != null && (forceId.equals(higherId) || isWithin(force.parent(), higherId));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OrderOfBattle same
                && id.equals(same.id)
                && title.equals(same.title)
                && forces.equals(same.forces)
                && units.equals(same.units);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, title, forces, units);
    }

    @Override
    public String toString() {
        return id + ": " + forces + units;
    }
}
