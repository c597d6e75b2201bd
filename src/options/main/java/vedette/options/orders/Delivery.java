package vedette.options.orders;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.map.Hex;
import vedette.api.scenario.Mission;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.march.GoalDistances;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Carries orders to their commands, and rolls for their acceptance. */
final class Delivery {
    private static final Fraction RIDE = Fraction.of(10);
    private static final int DELAY_1_CLEARS_ON = 2;
    private static final int DELAY_2_CLEARS_ON = 1;

    private Delivery() {}

    /** Takes each order that is on its way one turn further. */
    static void advance(Play play) {
        for (String key : play.keys(Order.SLICE)) {
            // An earlier order's taking effect may have changed this one.
            Order order = play.get(Order.SLICE, key).orElseThrow();
            if (order.stage().isPending() && order.written().isBefore(play.clock())) {
                ChainOfCommand.address(play, order.directive().force())
                        .ifPresentOrElse(
                                address -> advance(play, order, address),
                                () -> order.reaching(Order.Stage.CLOSED, play.clock(), "nobody is left to take it")
                                        .store(play));
            }
        }
    }

    /** How many turns a courier needs. Even a short ride ends only as the next turn starts. */
    static int turnsToRide(Situation known, Hex from, Hex to) {
        int turns = 1;
        for (Hex hex = ride(known, from, to); !hex.equals(to); hex = ride(known, hex, to)) {
            turns++;
        }
        return turns;
    }

    /** The ratings and modifiers that add up to an order's value on the acceptance table. */
    static List<Adjustment> value(Situation known, Order order) {
        return value(
                known,
                order.directive().force(),
                order.senderRating(),
                order.means(),
                order.directive().mission());
    }

    static List<Adjustment> value(Situation known, String force, int senderRating, Means means, Mission mission) {
        List<Adjustment> parts = new ArrayList<>(List.of(
                new Adjustment("The commander's rating", senderRating),
                new Adjustment(
                        ChainOfCommand.leader(known, force)
                                .map(leader -> leader.name() + "'s rating")
                                .orElse("No leader"),
                        ChainOfCommand.rating(known, force))));
        parts.addAll(known.policy(OrderTables.POLICY).modifiers(means, mission));
        return parts;
    }

    /** Puts an order before its leader. */
    static void present(Play play, Order order) {
        int value = Adjustment.sum(value(play, order));
        int roll = twoDice(play, "acceptance", order.directive().force());
        Order.Stage result = play.policy(OrderTables.POLICY).result(roll, value);
        String working = "Roll " + roll + " at value " + value + ".";
        Order heard = order.reaching(
                result,
                play.clock(),
                "delivered, " + Names.words(result) + " (roll " + roll + ", value " + value + ")");
        heard.store(play);
        if (result == Order.Stage.ACCEPTED) {
            accept(play, heard, working);
        } else if (result == Order.Stage.DISTORTED) {
            report(play, order, "is distorted, and thrown away", working);
        } else {
            report(play, order, "is delayed", working + " It clears " + clearsOn(result) + " in 6 each turn.");
        }
    }

    /** Reports an order that has been accepted, and has it obeyed unless its time is still to come. */
    static void accept(Play play, Order order, String working) {
        order.store(play);
        report(play, order, "is accepted", working);
        if (isDue(play, order)) {
            OrderEffects.begin(play, order);
        }
    }

    static int twoDice(Play play, String purpose, String forceId) {
        Audience owner = Audience.side(play.force(forceId).side());
        return play.roll(6, purpose, forceId, owner) + play.roll(6, purpose, forceId, owner);
    }

    static boolean isDue(Situation known, Order order) {
        return order.directive().start().filter(known.clock()::isBefore).isEmpty();
    }

    private static void advance(Play play, Order order, Hex address) {
        if (order.stage() == Order.Stage.RIDING) {
            Order carried = order.carriedTo(ride(play, order.courier(), address));
            carried.store(play);
            if (carried.courier().equals(address)) {
                present(play, carried);
            }
        } else if (order.stage() != Order.Stage.ACCEPTED) {
            int die = play.roll(6, "delay", order.directive().force(), Audience.side(order.side()));
            if (die <= clearsOn(order.stage())) {
                accept(
                        play,
                        order.reaching(Order.Stage.ACCEPTED, play.clock(), "accepted (roll " + die + ")"),
                        "The delay clears on a roll of " + die + ".");
            }
        } else if (isDue(play, order)) {
            report(play, order, "takes effect", "");
            OrderEffects.begin(play, order.reaching(Order.Stage.ACCEPTED, play.clock(), "begun"));
        }
    }

    /** Where a turn's ride ends. A courier always makes one hex, and swims where there is no way round. */
    private static Hex ride(Situation known, Hex from, Hex to) {
        GoalDistances goalDistances = GoalDistances.forRider(known, to);
        Optional<Fraction> start = goalDistances.left(from);
        if (start.isEmpty() || from.equals(to)) {
            return to;
        }
        Hex hex = goalDistances.next(from);
        while (!hex.equals(to)
                && !start.get()
                        .minus(goalDistances.left(goalDistances.next(hex)).orElseThrow())
                        .exceeds(RIDE)) {
            hex = goalDistances.next(hex);
        }
        return hex;
    }

    static int clearsOn(Order.Stage delay) {
        return delay == Order.Stage.DELAY_1 ? DELAY_1_CLEARS_ON : DELAY_2_CLEARS_ON;
    }

    private static void report(Play play, Order order, String outcome, String working) {
        Directive directive = order.directive();
        play.tell(
                Audience.side(order.side()),
                News.report(
                                Orders.ID,
                                "The order to " + play.force(directive.force()).name() + " " + outcome + ".")
                        .because((Names.capitalised(directive.inWords(play.map())) + ". " + working).strip())
                        .at(directive.goal()));
    }
}
