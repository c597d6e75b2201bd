package vedette.options.orders;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import vedette.api.map.Hex;
import vedette.api.scenario.Timetable;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/**
 * One order, from its writing to its end. Only its own side knows of it.
 *
 * @param number its place among its side's orders
 * @param senderRating of the commander who sent it
 * @param courier where its courier has got to
 * @param history what has befallen it, a line for each time
 */
record Order(
        String side,
        int number,
        LocalDateTime written,
        Directive directive,
        Means means,
        int senderRating,
        Stage stage,
        Hex courier,
        List<String> history) {

    static final Slice<Order> SLICE = Slice.lasting("orders.log", Codec.ofRecord(MethodHandles.lookup(), Order.class));
    private static final int KEY_BASE = 100_000;

    /** How far an order has come. */
    enum Stage {
        RIDING,
        DELAY_1,
        DELAY_2,
        /** Accepted, and waiting for its start time. */
        ACCEPTED,
        IN_FORCE,
        DISTORTED,
        CLOSED;

        boolean isPending() {
            return compareTo(IN_FORCE) < 0;
        }
    }

    /** A side's next order, in the hands of its courier. */
    static Order write(Situation known, Directive directive, Means means, int senderRating, Hex from) {
        String side = known.force(directive.force()).side();
        int number = 1
                + (int) known.all(SLICE).stream()
                        .filter(order -> order.side.equals(side))
                        .count();
        return new Order(side, number, known.clock(), directive, means, senderRating, Stage.RIDING, from, List.of());
    }

    /** Keys sort as the orders were written. */
    String key() {
        return side + "/" + (KEY_BASE + number);
    }

    Order carriedTo(Hex hex) {
        return new Order(side, number, written, directive, means, senderRating, stage, hex, history);
    }

    Order inForce() {
        return new Order(side, number, written, directive, means, senderRating, Stage.IN_FORCE, courier, history);
    }

    /** At another stage, with a line about it in the log. */
    Order reaching(Stage next, LocalDateTime now, String how) {
        List<String> longer = Stream.concat(
                        history.stream(), Stream.of(Timetable.spoken(now.toLocalTime()) + " " + how))
                .toList();
        return new Order(side, number, written, directive, means, senderRating, next, courier, longer);
    }

    void store(Play play) {
        play.put(SLICE, key(), this, Audience.side(side));
    }

    /** "Hill's Corps: attack Cemetery Hill (3726)". */
    String inWords(Situation known) {
        return known.force(directive.force()).name() + ": " + directive.inWords(known.map());
    }
}
