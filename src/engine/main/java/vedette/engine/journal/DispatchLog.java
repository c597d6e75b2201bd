package vedette.engine.journal;

import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePVector;
import vedette.api.command.Dispatch;

/** A log's dispatches: those that it was opened with, which are fetched only if read, and a persistent list of those since. */
final class DispatchLog extends AbstractList<Dispatch> {
    private final int opened;
    private final IntFunction<Dispatch> earlier;
    private final TreePVector<Dispatch> since;

    private DispatchLog(int opened, IntFunction<Dispatch> earlier, TreePVector<Dispatch> since) {
        this.opened = opened;
        this.earlier = earlier;
        this.since = since;
    }

    static DispatchLog of(List<Dispatch> log) {
        return log instanceof DispatchLog lines ? lines : of(log.size(), List.copyOf(log)::get);
    }

    static DispatchLog of(int length, IntFunction<Dispatch> dispatches) {
        return new DispatchLog(length, dispatches, TreePVector.empty());
    }

    DispatchLog plus(Dispatch dispatch) {
        return new DispatchLog(opened, earlier, since.plus(dispatch));
    }

    @Override
    public Dispatch get(int place) {
        return place < opened ? earlier.apply(place) : since.get(place - opened);
    }

    @Override
    public int size() {
        return opened + since.size();
    }

    /** A screen compares each view with the last, whose log is nearly always of another length. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof List<?> list && list.size() == size() && super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
