package vedette.api.authoring;

import java.util.List;
import java.util.stream.Stream;

/** A place in a {@link DraftTree}: the keys, and the positions in lists, that lead to it. */
public record DraftPath(List<String> steps) {
    public static final DraftPath ROOT = new DraftPath(List.of());

    public DraftPath {
        steps = List.copyOf(steps);
    }

    public DraftPath at(String key) {
        return new DraftPath(Stream.concat(steps.stream(), Stream.of(key)).toList());
    }

    public DraftPath at(int position) {
        return at(Integer.toString(position));
    }

    public DraftPath parent() {
        return first(steps.size() - 1);
    }

    /** The place that the first few steps lead to. */
    public DraftPath first(int count) {
        return new DraftPath(steps.subList(0, Math.min(count, steps.size())));
    }

    public String last() {
        return steps.get(steps.size() - 1);
    }

    /** The position of an item in its list. */
    public int position() {
        return Integer.parseInt(last());
    }

    /** Whether another place is this one, or lies inside it. */
    public boolean holds(DraftPath other) {
        return other.first(steps.size()).equals(this);
    }

    @Override
    public String toString() {
        return String.join("_", steps);
    }
}
