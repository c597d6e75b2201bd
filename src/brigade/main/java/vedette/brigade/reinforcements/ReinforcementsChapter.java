package vedette.brigade.reinforcements;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Timetable;
import vedette.brigade.extension.Brigade;
import vedette.brigade.march.March;
import vedette.brigade.movement.GroundCosts;
import vedette.brigade.movement.MoveExecution;
import vedette.brigade.movement.Mover;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** Units that come due, and wait at their entry hex until they are moved on. Rulebook: Reinforcements. */
public final class ReinforcementsChapter implements RuleModule {
    static final String ID = "reinforcements";

    /** When a unit is due that was turned away from its entry hex. */
    private static final Slice<LocalDateTime> DELAYED = Slice.lasting("reinforcements.delayed", Codec.TIME);

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.BASE,
                ID,
                "Reinforcements",
                "Each reinforcement has a time, an entry hex and a formation.");
    }

    @Override
    public void install(Installer book) {
        book.decide(Brigade.DUE, ReinforcementsChapter::isOnTime);
        book.decide(Brigade.ENTRANCE, (play, unit) -> Brigade.announce(play, Brigade.APPEARING, unit));
        book.add(Brigade.TURN_START, ReinforcementsChapter::comeDue);
        book.add(Engine.DISPLAYS, ReinforcementsChapter::display);
    }

    @Override
    public void installWithoutMap(Installer book) {
        book.decide(Brigade.DUE, ReinforcementsChapter::isOnTime);
        book.add(Engine.DISPLAYS, ReinforcementsChapter::display);
        TableArrivals.install(book);
    }

    /** Whether a unit has come, and been turned away from its entry hex. */
    public static boolean isDiverted(Situation known, Unit unit) {
        return known.get(DELAYED, unit.id()).isPresent();
    }

    /** A time to come, as a roster has it: "2:30 pm tomorrow". */
    public static String when(Situation known, LocalDateTime due) {
        long days = due.toLocalDate().toEpochDay() - known.clock().toLocalDate().toEpochDay();
        return Timetable.spoken(due.toLocalTime())
                + (days == 0 ? "" : days == 1 ? " tomorrow" : " in " + days + " days");
    }

    private static void comeDue(Play play) {
        Map<String, List<Unit>> arrivals = new LinkedHashMap<>();
        for (Deployment deployment : play.scenario().deployments()) {
            Unit unit = play.unit(deployment.unit());
            boolean due = unit.presence() == Presence.EXPECTED
                    && play.get(DELAYED, unit.id())
                            .map(time -> !time.isAfter(play.clock()))
                            .orElseGet(() -> play.policy(Brigade.DUE).test(play, deployment));
            if ((due || unit.presence() == Presence.WAITING) && isBlocked(play, unit)) {
                divert(play, unit);
            } else if (due) {
                play.update(unit.with(Presence.WAITING));
                deployment.goal().ifPresent(goal -> March.give(play, unit, March.inColumn(goal)));
                arrivals.computeIfAbsent(unit.side() + unit.hex(), key -> new ArrayList<>())
                        .add(unit);
            }
        }
        for (List<Unit> units : arrivals.values()) {
            Unit first = units.get(0);
            play.tell(
                    Audience.side(first.side()),
                    News.report(
                                    ID,
                                    "Reinforcements are ready to enter at "
                                            + play.map().describe(first.hex()) + ".")
                            .because(Names.listed(units.stream().map(Unit::name).toList()) + ".")
                            .at(first.hex()));
        }
    }

    private static LocalDateTime dueAt(Situation situation, Deployment deployment) {
        return situation.get(DELAYED, deployment.unit()).or(deployment::arrival).orElseThrow();
    }

    /** A marker in the entry hex must show itself, since a dummy holds no ground; but not to a leader. */
    private static boolean isBlocked(Play play, Unit unit) {
        if (unit.arm().isStaff()) {
            return !play.knownTo(unit.seat())
                    .board()
                    .enemiesAt(unit.side(), unit.hex())
                    .isEmpty();
        }
        if (!play.board().enemiesAt(unit.side(), unit.hex()).isEmpty()) {
            MoveExecution.flush(play, unit.side(), unit.hex());
        }
        return !play.board().enemiesAt(unit.side(), unit.hex()).isEmpty();
    }

    private static void divert(Play play, Unit unit) {
        Situation known = play.knownTo(unit.seat());
        Hex entry = play.map().hexes().stream()
                .filter(hex -> play.map().isEdge(hex)
                        && known.board().enemiesAt(unit.side(), hex).isEmpty())
                .filter(hex -> unit.arm() != Arm.TRAIN
                        || play.policy(GroundCosts.POLICY)
                                .entry(Mover.WAGON, hex)
                                .road()
                                .isPresent())
                .min(Comparator.comparing(unit.hex()::distanceTo))
                .orElse(unit.hex());
        Audience owner = Audience.side(unit.side());
        play.update(unit.with(Presence.EXPECTED).with(unit.position().at(entry)));
        play.put(DELAYED, unit.id(), play.scenario().timetable().after(play.clock()), owner);
        play.tell(
                owner,
                News.report(
                                ID,
                                unit.name() + " finds the enemy in its way, and will enter next turn at "
                                        + play.map().label(entry) + ".")
                        .at(entry));
    }

    private static void display(Display display) {
        Situation known = display.known();
        for (Deployment deployment : known.scenario().deployments()) {
            known.get(Unit.SLICE, deployment.unit()).ifPresent(unit -> {
                if (unit.presence() == Presence.WAITING) {
                    display.status(unit, "ready to enter at " + known.map().label(unit.hex()));
                } else if (unit.presence() == Presence.EXPECTED) {
                    display.status(unit, "due " + when(known, dueAt(known, deployment)));
                }
            });
        }
    }

    private static boolean isOnTime(Play play, Deployment deployment) {
        return !deployment.arrival().orElseThrow().isAfter(play.clock());
    }
}
