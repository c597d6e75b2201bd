package vedette.options.orders;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.scenario.Mission;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** In a game of sheets, the rolls for an order that has reached its leader. The courier rides on the table. */
final class OrderAid {
    private static final String HEADING = "Orders";
    private static final String NOTE = "note";
    private static final List<Means> MEANS = List.of(Means.WRITTEN, Means.ORAL, Means.IN_PERSON, Means.INITIATIVE);
    private static final Slice<Delivered> LOG =
            Slice.lasting("orders.delivered", Codec.ofRecord(MethodHandles.lookup(), Delivered.class));

    /** An order, and how far it has come. */
    private record Delivered(String force, Mission mission, String note, LocalDateTime time, Order.Stage stage) {
        Delivered at(Order.Stage next) {
            return new Delivered(force, mission, note, time, next);
        }

        String state() {
            return stage == Order.Stage.CLOSED ? "replaced" : Names.words(stage);
        }
    }

    private OrderAid() {}

    static void install(Installer book) {
        new Aid(HEADING, "An order arrives", "order")
                .installRolling(
                        book,
                        OrderAid::read,
                        truth -> List.of(
                                Ask.force("To", truth, Unit::isInPlay),
                                Ask.constant("Task", Mission.class),
                                Ask.constant("How", MEANS),
                                Ask.orNone("The senior leader", Ask.unit("From", truth, Arm.LEADER::equals, "from")),
                                Question.text("Its goal, in words", NOTE)));
        book.add(Brigade.TURN_START, OrderAid::rollForDelays);
        book.add(Engine.DISPLAYS, OrderAid::show);
    }

    /** {@code order FORCE TASK MEANS [from LEADER] [note "WORDS"]}. */
    private static Verdict<Intent> read(Situation truth, Words words) {
        Force force = words.force();
        Mission mission = words.next("move, defend or attack", word -> Names.constant(Mission.class, word));
        Means means = words.next(
                "written, oral, in-person or initiative",
                word -> Names.constant(Means.class, word).filter(MEANS::contains));
        List<Unit> leaders = words.take("from") ? List.of(words.unit()) : truth.units();
        Optional<Unit> sender = ChainOfCommand.senior(leaders.stream()
                .filter(unit -> unit.isInPlay() && unit.side().equals(force.side()))
                .toList());
        Delivered order = new Delivered(
                force.id(),
                mission,
                words.take(NOTE) ? words.next("some words in quotes", Optional::of) : "",
                truth.clock(),
                Order.Stage.RIDING);
        if (CommandForces.within(truth, force.id()).isEmpty()) {
            return Verdict.refuse(Orders.ID, force.name() + " is not in play.");
        }
        if (means == Means.INITIATIVE) {
            return initiative(truth, order);
        }
        return sender.map(commander -> acceptance(truth, order, means, commander))
                .orElseGet(() ->
                        Verdict.refuse(Orders.ID, "An order must come from a leader of that side who is in play."));
    }

    private static Verdict<Intent> acceptance(Situation truth, Delivered order, Means means, Unit commander) {
        String title = title(truth, order);
        if (ChainOfCommand.leader(truth, order.force()).equals(Optional.of(commander))) {
            return Intent.allow(
                    title + ": " + commander.name() + " leads it himself, and needs no roll",
                    play -> file(play, order.at(Order.Stage.ACCEPTED), ""));
        }
        OrderTables tables = truth.policy(OrderTables.POLICY);
        List<Adjustment> parts =
                Delivery.value(truth, order.force(), commander.profile().rating(), means, order.mission());
        int value = Adjustment.sum(parts);
        List<Reason> working = Stream.concat(
                        parts.stream().map(part -> new Reason(part.label(), part.signed())),
                        Stream.of(
                                new Reason("Value", Integer.toString(value)),
                                new Reason("Command points", Integer.toString(tables.cost(means, order.mission())))))
                .toList();
        return Intent.allow(() -> Preview.of(title, working.toArray(Reason[]::new)), play -> {
            int roll = Delivery.twoDice(play, "acceptance", order.force());
            file(play, order.at(tables.result(roll, value)), "Roll " + roll + " at value " + value + ".");
        });
    }

    private static Verdict<Intent> initiative(Situation truth, Delivered order) {
        int needed = truth.policy(OrderTables.POLICY).initiativeNeeded(ChainOfCommand.rating(truth, order.force()));
        return Intent.allow(
                () -> Preview.of(title(truth, order), new Reason("Initiative needs", needed + " or more")), play -> {
                    int roll = Delivery.twoDice(play, "initiative", order.force());
                    String working = "Roll " + roll + "; it needed " + needed + " or more.";
                    if (roll >= needed) {
                        file(play, order.at(Order.Stage.ACCEPTED), working);
                    } else {
                        Force force = play.force(order.force());
                        play.tell(
                                Audience.side(force.side()),
                                News.report(Orders.ID, force.name() + " takes no initiative.")
                                        .because(working));
                    }
                });
    }

    private static String title(Situation known, Delivered order) {
        return known.force(order.force()).name() + " is to " + Names.words(order.mission());
    }

    private static void file(Play play, Delivered order, String working) {
        String side = play.force(order.force()).side();
        settle(play, play.append(LOG, side, order, Audience.side(side)), order, working);
    }

    /** An order that is accepted replaces the earlier ones to its force and to those under it. */
    private static void settle(Play play, String key, Delivered order, String working) {
        Force force = play.force(order.force());
        Audience owner = Audience.side(force.side());
        play.put(LOG, key, order, owner);
        for (String other : order.stage() == Order.Stage.ACCEPTED ? play.keys(LOG) : List.<String>of()) {
            play.get(LOG, other)
                    .filter(old -> other.compareTo(key) < 0
                            && old.stage().isPending()
                            && play.scenario().armies().isWithin(old.force(), force.id()))
                    .ifPresent(old -> play.put(LOG, other, old.at(Order.Stage.CLOSED), owner));
        }
        String outcome = switch (order.stage()) {
            case ACCEPTED -> "accepted.";
            case DISTORTED -> "distorted, and thrown away.";
            default -> "delayed. It clears " + Delivery.clearsOn(order.stage()) + " in 6 each turn.";
        };
        play.tell(
                owner,
                News.report(Orders.ID, "The order to " + force.name() + " is " + outcome)
                        .because(working));
    }

    private static void rollForDelays(Play play) {
        for (String key : play.keys(LOG)) {
            Delivered order = play.get(LOG, key).orElseThrow();
            if (order.stage() == Order.Stage.DELAY_1 || order.stage() == Order.Stage.DELAY_2) {
                int die = play.roll(
                        6,
                        "delay",
                        order.force(),
                        Audience.side(play.force(order.force()).side()));
                settle(
                        play,
                        key,
                        die <= Delivery.clearsOn(order.stage()) ? order.at(Order.Stage.ACCEPTED) : order,
                        "Roll " + die + " for the delay.");
            }
        }
    }

    private static void show(Display display) {
        Situation known = display.known();
        Display.Rows rows = display.sheet("delivered-orders", "Orders", "Came", "To", "Task", "Goal", "State");
        known.all(LOG)
                .forEach(order -> rows.add(
                        List.of(
                                known.scenario().timetable().stamp(order.time()),
                                known.force(order.force()).name(),
                                Names.words(order.mission()),
                                order.note(),
                                order.state()),
                        List.of()));
    }
}
