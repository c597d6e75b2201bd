package vedette.options.missionfire;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.chart.TableFaults;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Table;
import vedette.brigade.combat.Aim;
import vedette.brigade.combat.FireResolution;
import vedette.brigade.turn.Exertion;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.options.supply.GunSupply;

/** Fires the missions that headquarters has ordered, each with every reserve gun that bears and has not fired. */
final class MissionFire {
    private static final Codec<Shoot> SHOOT = Codec.ofRecord(MethodHandles.lookup(), Shoot.class);
    private static final Slice<Shoot> ORDERED = Slice.lasting("fire-requests.ordered", SHOOT);
    private static final Slice<Boolean> DONE = Slice.lasting("fire-requests.done", Codec.FLAG);

    /** The type of the mission that is being fired, for just so long. */
    private static final Slice<Type> FIRING = Slice.forOneTurn("fire-requests.firing", Codec.constant(Type.class));

    /** The kinds of mission, from the least to the most. */
    enum Type {
        HARASSING,
        DELIBERATE,
        RAPID
    }

    /** @param sender who asked for it; empty for headquarters' own */
    private record Shoot(String side, LocalDateTime time, Type type, Hex target, String sender) {}

    private final Reserve reserve;
    private final Table table;

    MissionFire(Reserve reserve, Table table) {
        this.reserve = reserve;
        this.table = table;
        TableFaults faults = new TableFaults();
        for (Type type : Type.values()) {
            faults.reading(() -> shift(type));
            faults.reading(() -> {
                if (ammunition(type) < 1) {
                    throw table.badCell(Names.words(type), "Ammunition", "1 or more");
                }
            });
        }
        faults.throwIfAny();
    }

    static Optional<Type> current(Situation known) {
        return known.get(FIRING, Slice.ONLY);
    }

    static void order(Play play, Seat headquarters, Type type, Hex target, String sender) {
        play.append(
                ORDERED,
                headquarters.id(),
                new Shoot(headquarters.side(), play.clock(), type, target, sender),
                Audience.seat(headquarters.id()));
    }

    int shift(Type type) {
        return table.number(Names.words(type), "Shift").floor();
    }

    int ammunition(Type type) {
        return table.number(Names.words(type), "Ammunition").floor();
    }

    void fireAll(Play play) {
        List<String> due = play.keys(ORDERED).stream()
                .filter(key -> play.get(DONE, key).isEmpty())
                .toList();
        due.forEach(key -> play.put(DONE, key, true));
        List<Shoot> shoots = due.stream()
                .map(key -> play.get(ORDERED, key).orElseThrow())
                .sorted(Comparator.comparing(Shoot::side)
                        .thenComparing(shoot -> PriorityVerb.rank(play, shoot.side(), shoot.sender())))
                .toList();
        for (Shoot shoot : shoots) {
            play.put(FIRING, Slice.ONLY, shoot.type(), Audience.side(shoot.side()));
            fire(play, shoot);
            play.remove(FIRING, Slice.ONLY);
        }
    }

    /** The gunners must see the hex, so they never fire on their own men. */
    private void fire(Play play, Shoot shoot) {
        Hex target = shoot.target();
        boolean friendly = play.board().standsAt(target).stream()
                .anyMatch(stand -> stand.side().equals(shoot.side()) && stand.isTroops());
        List<Unit> guns = play.units().stream()
                .filter(unit -> !friendly
                        && unit.side().equals(shoot.side())
                        && reserve.includes(unit)
                        && Aim.cannotFire(unit).isEmpty()
                        && !Exertion.of(play, unit).fired()
                        && !unit.hex().equals(target))
                .map(unit -> unit.position().facing().covers(unit.hex(), target)
                        ? unit
                        : unit.with(unit.position().turned(Facing.towards(unit.hex(), target))))
                .filter(unit -> Aim.objection(
                                play.knownTo(unit.seat()), unit.stands().get(0), target)
                        .isEmpty())
                .toList();
        String outcome = friendly
                ? "The guns hold their fire: our own men are there."
                : guns.isEmpty() ? "No reserve guns are ready, in range and in sight of it." : "";
        play.tell(
                Audience.side(shoot.side()),
                News.report(
                                FireRequests.ID,
                                "Headquarters orders " + Names.words(shoot.type()) + " fire on "
                                        + play.map().describe(target) + ".")
                        .because(outcome)
                        .at(target));
        if (!guns.isEmpty()) {
            guns.forEach(play::update);
            discharge(
                    play, shoot, guns.stream().map(unit -> unit.stands().get(0)).toList());
        }
    }

    /** The guns fire the heaviest mission, up to the one ordered, that their ammunition pays for. */
    private void discharge(Play play, Shoot shoot, List<Stand> guns) {
        int shots = GunSupply.cost(play, guns, shoot.target());
        Type type = Stream.of(Type.values())
                .filter(paid -> paid.compareTo(shoot.type()) <= 0
                        && shots > 0
                        && shots * ammunition(paid) <= GunSupply.left(play, shoot.side()))
                .max(Comparator.naturalOrder())
                .orElse(Type.HARASSING);
        if (type != shoot.type()) {
            play.put(FIRING, Slice.ONLY, type, Audience.side(shoot.side()));
            play.tell(
                    Audience.side(shoot.side()),
                    News.report(FireRequests.ID, "The guns have ammunition only for " + Names.words(type) + " fire."));
        }
        FireResolution.resolve(play, guns, shoot.target(), Set.of());
        GunSupply.spend(play, shoot.side(), shots * (ammunition(type) - 1), shoot.target());
    }

    static void show(Display display) {
        Situation known = display.known();
        Display.Rows rows = display.sheet("fire-missions", "Fire missions", "Time", "Mission", "Target");
        known.all(ORDERED)
                .forEach(shoot -> rows.add(
                        List.of(
                                known.scenario().timetable().stamp(shoot.time()),
                                Names.words(shoot.type()),
                                known.map().describe(shoot.target())),
                        List.of(shoot.target())));
    }
}
