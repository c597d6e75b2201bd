package vedette.api.session;

import java.util.List;
import java.util.stream.Stream;

/** A place in an {@link Outline}: the keys, and the positions in lists, that lead to it. */
public record Spot(List<String> steps) {
    public static final Spot ROOT = new Spot(List.of());

    public Spot {
        steps = List.copyOf(steps);
    }

    public Spot at(String key) {
        return new Spot(Stream.concat(steps.stream(), Stream.of(key)).toList());
    }

    public Spot at(int position) {
        return at(Integer.toString(position));
    }

    public Spot parent() {
        return first(steps.size() - 1);
    }

    /** The place that the first few steps lead to. */
    public Spot first(int count) {
        return new Spot(steps.subList(0, Math.min(count, steps.size())));
    }

    public String last() {
        return steps.get(steps.size() - 1);
    }

    /** The position of an item in its list. */
    public int position() {
        return Integer.parseInt(last());
    }

    /** Whether another place is this one, or lies inside it. */
    public boolean holds(Spot other) {
        return other.first(steps.size()).equals(this);
    }

    @Override
    public String toString() {
        return String.join("_", steps);
    }
}
