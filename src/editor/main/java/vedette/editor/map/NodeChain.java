package vedette.editor.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * An unbroken road or stream, as a chain of nodes: hexes for the one, and corners for the other.
 *
 * @param <K> its kind
 */
record NodeChain<N, K>(String name, K kind, List<N> nodes) {
    /** The pieces that are left when only some steps are kept. Each has the name. */
    List<NodeChain<N, K>> keeping(BiPredicate<N, N> step) {
        List<NodeChain<N, K>> pieces = new ArrayList<>();
        int from = 0;
        for (int i = 1; i <= nodes.size(); i++) {
            if (i == nodes.size() || !step.test(nodes.get(i - 1), nodes.get(i))) {
                if (i - from > 1) {
                    pieces.add(new NodeChain<>(name, kind, nodes.subList(from, i)));
                }
                from = i;
            }
        }
        return pieces;
    }

    /** Whether it goes straight between two nodes, either way. */
    boolean steps(N one, N other) {
        for (int i = 1; i < nodes.size(); i++) {
            N before = nodes.get(i - 1);
            N after = nodes.get(i);
            if ((before.equals(one) && after.equals(other)) || (before.equals(other) && after.equals(one))) {
                return true;
            }
        }
        return false;
    }

    /** Adds this to some chains. It lengthens one of its kind that ends where it does, and may link two. */
    void addTo(List<NodeChain<N, K>> chains) {
        for (int i = 0; i < chains.size(); i++) {
            Optional<NodeChain<N, K>> longer = chains.get(i).joined(this);
            if (longer.isPresent()) {
                chains.remove(i);
                longer.get().addTo(chains);
                return;
            }
        }
        chains.add(this);
    }

    /** The two as one, which runs this one's way. Two names stay two chains. */
    private Optional<NodeChain<N, K>> joined(NodeChain<N, K> other) {
        if (!kind.equals(other.kind) || !(name.isEmpty() || other.name.isEmpty() || name.equals(other.name))) {
            return Optional.empty();
        }
        List<N> reversed = new ArrayList<>(other.nodes);
        Collections.reverse(reversed);
        return Stream.of(other.nodes, reversed)
                .flatMap(more -> Stream.concat(linked(nodes, more), linked(more, nodes)))
                .findFirst()
                .map(all -> new NodeChain<>(name.isEmpty() ? other.name : name, kind, all));
    }

    private static <N> Stream<List<N>> linked(List<N> head, List<N> tail) {
        return head.get(head.size() - 1).equals(tail.get(0))
                ? Stream.of(Stream.concat(head.stream(), tail.stream().skip(1)).toList())
                : Stream.empty();
    }
}
