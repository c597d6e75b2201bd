package vedette.ui.control;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.Node;

/** A parent's children, one for each key. A node stays as long as its key, and so is not styled or painted again. */
public final class KeptChildren<K, N extends Node> {
    private final List<Node> children;
    private final Function<K, N> maker;
    private Map<K, N> nodes = Map.of();

    public KeptChildren(List<Node> children, Function<K, N> maker) {
        this.children = children;
        this.maker = maker;
    }

    /** A key that is given twice has one node, in its first place. */
    public void show(Collection<? extends K> keys) {
        Map<K, N> old = nodes;
        nodes = new LinkedHashMap<>();
        keys.forEach(key ->
                nodes.computeIfAbsent(key, any -> Objects.requireNonNullElseGet(old.get(key), () -> maker.apply(key))));
        children.retainAll(new HashSet<>(nodes.values()));
        int place = 0;
        for (N node : nodes.values()) {
            if (place == children.size() || !children.get(place).equals(node)) {
                children.remove(node);
                children.add(place, node);
            }
            place++;
        }
    }

    /** The nodes that are shown, in order, by their keys. */
    public Map<K, N> shown() {
        return Collections.unmodifiableMap(nodes);
    }
}
