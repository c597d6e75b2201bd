package vedette.api.view;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import vedette.api.command.Offer;
import vedette.api.command.Refusal;

/** What a seat is offered. To list it all is slow in a large battle, so a part is worked out when it is asked for. */
public final class Offers extends AbstractList<Offer> {

    public static final Offers NONE = of(List.of());

    /** Lists the offers that are wanted. It may pass over verbs and units that are not. */
    @FunctionalInterface
    public interface Source {
        List<Offer> select(Predicate<String> verbs, Predicate<String> units, Predicate<Offer> wanted);
    }

    /** An order that a unit could be given at another time, and why it cannot now. */
    public record Barred(Offer offer, Refusal why) {}

    private final Source source;
    private final Function<String, List<Barred>> barred;
    private volatile @Nullable List<Offer> all;

    public Offers(Source source) {
        this(source, unit -> List.of());
    }

    public Offers(Source source, Function<String, List<Barred>> barred) {
        this.source = source;
        this.barred = barred;
    }

    public static Offers of(List<Offer> all) {
        return new Offers((verbs, units, wanted) -> all.stream().filter(wanted).toList());
    }

    public List<Offer> select(Predicate<String> verbs, Predicate<String> units, Predicate<Offer> wanted) {
        return source.select(verbs, units, wanted);
    }

    public List<Offer> ofVerb(String verb) {
        return source.select(
                verb::equals, unit -> true, offer -> offer.command().verb().equals(verb));
    }

    public List<Offer> ofKind(Offer.Kind kind) {
        return source.select(verb -> true, unit -> kind == Offer.Kind.UNIT, offer -> offer.kind() == kind);
    }

    public List<Offer> about(Offer.Kind kind, String subject) {
        return source.select(
                verb -> true,
                unit -> kind == Offer.Kind.UNIT && unit.equals(subject),
                offer -> offer.kind() == kind && offer.subject().equals(subject));
    }

    /** Those that a click on a hex gives. */
    public List<Offer> aimed() {
        return source.select(verb -> true, unit -> true, offer -> offer.target().isPresent());
    }

    /** What one unit is not offered, of the orders that need no target. */
    public List<Barred> barred(String unit) {
        return barred.apply(unit);
    }

    @Override
    public Offer get(int index) {
        return all().get(index);
    }

    @Override
    public int size() {
        return all().size();
    }

    private List<Offer> all() {
        List<Offer> listed = all;
        if (listed == null) {
            listed = source.select(verb -> true, unit -> true, offer -> true);
            all = listed;
        }
        return listed;
    }
}
