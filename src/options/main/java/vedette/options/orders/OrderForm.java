package vedette.options.orders;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.chart.TwoDice;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Reason;
import vedette.api.map.Hex;
import vedette.api.scenario.Mission;
import vedette.api.scenario.Timetable;
import vedette.brigade.extension.Adjustment;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/** What a player fills in to write an order, and what he is told of its prospects. */
final class OrderForm {
    private static final int START_TIMES_OFFERED = 16;

    private OrderForm() {}

    /** {@code start} is the same question for every force. */
    static List<Offer> offers(DeliveryOptions sending, Question start) {
        List<Offer> offers = new ArrayList<>();
        String force = sending.force().id();
        for (Mission mission : Mission.values()) {
            List<Question.Choice> ways = DeliveryOptions.CHOICES.stream()
                    .filter(means -> sending.objection(means, mission).isEmpty())
                    .map(means -> Question.Choice.of(label(sending, means, mission), Names.id(means)))
                    .toList();
            if (!ways.isEmpty()) {
                String label = mission == Mission.MOVE ? "Move to…" : Names.capitalised(Names.words(mission)) + "…";
                offers.add(Offer.of(Offer.Kind.FORCE, force, label, Command.of("order", force, Names.id(mission)))
                        .under("Write an order")
                        .needingHex()
                        .asking(List.of(
                                Question.choice("Sent", ways),
                                start,
                                conduct(mission),
                                Question.text("Words", "saying"))));
            }
        }
        return offers;
    }

    static Preview preview(DeliveryOptions sending, Order order) {
        Sitting sitting = sending.sitting();
        Directive directive = order.directive();
        OrderTables tables = sitting.policy(OrderTables.POLICY);
        List<Reason> reasons =
                new ArrayList<>(List.of(new Reason("Sent", label(sending, order.means(), directive.mission()))));
        Hex address = ChainOfCommand.address(sitting, directive.force()).orElseThrow();
        if (order.means().needsCourier()) {
            reasons.add(new Reason(
                    "The courier arrives in",
                    Names.counted(Delivery.turnsToRide(sitting, order.courier(), address), "turn", "turns")));
        }
        if (order.means() == Means.INITIATIVE) {
            int needed = tables.initiativeNeeded(ChainOfCommand.rating(sitting, directive.force()));
            reasons.add(new Reason("Accepted on " + needed + " or more", percent(roll -> roll >= needed)));
        } else if (order.means().needsCourier() || (order.means().isPaid() && !sending.isToHimself())) {
            reasons.addAll(odds(sitting, order));
        } else {
            reasons.add(new Reason("Accepted", "at once"));
        }
        Preview preview = new Preview(
                order.inWords(sitting),
                reasons,
                List.of(),
                List.of(new Preview.Line(address, directive.goal())),
                List.of());
        boolean detaches = CommandForces.ownOrder(sitting, directive.force()).isEmpty();
        return detaches
                ? preview.warning("This detaches the division from its corps.")
                : recalls(sitting, directive, preview);
    }

    private static Preview recalls(Sitting sitting, Directive directive, Preview preview) {
        List<String> detached = CommandForces.family(sitting, directive.force()).stream()
                .skip(1)
                .filter(division ->
                        CommandForces.ownOrder(sitting, division.id()).isPresent()
                                && !CommandForces.within(sitting, division.id()).isEmpty())
                .map(Force::name)
                .toList();
        return detached.isEmpty() ? preview : preview.warning("This also recalls " + Names.listed(detached) + ".");
    }

    private static List<Reason> odds(Situation known, Order order) {
        List<Adjustment> parts = Delivery.value(known, order);
        int value = Adjustment.sum(parts);
        IntFunction<Order.Stage> result =
                roll -> known.policy(OrderTables.POLICY).result(roll, value);
        List<Reason> reasons = new ArrayList<>();
        parts.stream()
                .filter(part -> part.amount() != 0)
                .forEach(part -> reasons.add(new Reason(part.label(), part.signed())));
        reasons.add(new Reason("Value", Integer.toString(value)));
        for (Order.Stage stage : OrderTables.RESULTS) {
            reasons.add(
                    new Reason(Names.capitalised(Names.words(stage)), percent(roll -> result.apply(roll) == stage)));
        }
        return reasons;
    }

    private static String percent(IntPredicate test) {
        return Math.round(100.0 * TwoDice.chances(test) / TwoDice.THROWS) + "%";
    }

    private static String label(DeliveryOptions sending, Means means, Mission mission) {
        String how = switch (means) {
            case OPENING -> "As its opening order";
            case INITIATIVE -> "On its leader's initiative";
            default -> Names.capitalised(Names.words(means));
        };
        return means.isPaid() ? how + ", " + sending.cost(means, mission) + " points" : how;
    }

    static Question start(Sitting sitting) {
        Timetable timetable = sitting.scenario().timetable();
        List<Question.Choice> times = new ArrayList<>(List.of(Question.Choice.of("When it is accepted")));
        Stream.iterate(timetable.after(sitting.clock()), time -> time.isBefore(timetable.end()), timetable::after)
                .limit(START_TIMES_OFFERED)
                .map(LocalDateTime::toLocalTime)
                .forEach(time ->
                        times.add(Question.Choice.of("Not before " + Timetable.spoken(time), "from", time.toString())));
        return Question.choice("Starts", times);
    }

    private static Question conduct(Mission mission) {
        return Question.choice(
                "Then",
                List.of(
                        Question.Choice.of(
                                mission == Mission.MOVE ? "It marches there in column" : "It marches there, into line"),
                        Question.Choice.of("I move it myself", "by-hand")));
    }
}
