package vedette.options.arrivals;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.chart.Span;
import vedette.api.chart.TableFaults;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Table;
import vedette.api.scenario.Timetable;
import vedette.brigade.extension.Brigade;
import vedette.brigade.reinforcements.ReinforcementsChapter;
import vedette.brigade.turn.SkippedSeats;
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

/** Reinforcements come early or late, by dice that only their owner sees. Rulebook: Variable reinforcements. */
public final class VariableReinforcements implements RuleModule {
    private static final String ID = "variable-reinforcements";
    private static final String COLUMN = "2d6";
    private static final int HALF_HOUR = 30;

    /** The table is read this far each way from the scheduled time, and its last rows hold beyond. */
    private static final int MOST_HALF_HOURS = 48;

    /** Whether each group has made its roll in this turn. */
    private static final Slice<Boolean> COMES = Slice.forOneTurn("variable-reinforcements.comes", Codec.FLAG);

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                ID,
                "Variable reinforcements",
                "From its earliest turn, a reinforcement comes on a roll that only its owner sees.");
    }

    @Override
    public List<String> tables() {
        return List.of("arrival");
    }

    @Override
    public void install(Installer book) {
        Table table = book.scenario().table("arrival");
        List<Integer> needs = TableFaults.readAll(
                IntStream.rangeClosed(-MOST_HALF_HOURS, MOST_HALF_HOURS).boxed(),
                late -> table.number(Span.rowFor(table, late), COLUMN).floor());
        book.amend(
                Brigade.DUE,
                fixed -> (play, entry) ->
                        entry.earliest().isEmpty() ? fixed.test(play, entry) : comes(play, entry, needs));
        // Were a seat with nothing in play passed over, the enemy would learn how its roll had gone.
        book.add(
                SkippedSeats.PRESUMED,
                sitting -> pending(sitting)
                        .anyMatch(entry -> !entry.earliest().orElseThrow().isAfter(sitting.clock())));
        book.add(Engine.DISPLAYS, VariableReinforcements::display);
    }

    @Override
    public void installWithoutMap(Installer book) {
        install(book);
    }

    private static boolean comes(Play play, Deployment entry, List<Integer> needs) {
        LocalDateTime earliest = entry.earliest().orElseThrow();
        LocalDateTime scheduled = entry.arrival().orElseThrow();
        Unit unit = play.unit(entry.unit());
        if (earliest.isAfter(play.clock()) || isBehindAnother(play, entry, unit)) {
            return false;
        }
        String group = unit.side() + "/" + play.map().label(entry.hex()) + "/" + scheduled + "/" + earliest;
        return play.get(COMES, group).orElseGet(() -> {
            long late = Duration.between(scheduled, play.clock()).toMinutes() / HALF_HOUR;
            int need = needs.get(MOST_HALF_HOURS + (int) Math.max(-MOST_HALF_HOURS, Math.min(late, MOST_HALF_HOURS)));
            Audience owner = Audience.side(unit.side());
            int roll = play.roll(6, "arrival", group, owner) + play.roll(6, "arrival", group, owner);
            play.put(COMES, group, roll >= need);
            play.tell(
                    owner,
                    News.report(
                                    ID,
                                    "The column of "
                                            + play.force(unit.profile().force()).name()
                                            + (roll >= need ? " has come up." : " is not up yet."))
                            .because("Roll " + roll + "; it needed " + need + " or more.")
                            .at(entry.hex()));
            return roll >= need;
        });
    }

    /** Columns on one road do not overtake each other. */
    private static boolean isBehindAnother(Play play, Deployment entry, Unit unit) {
        return play.scenario().deployments().stream()
                .filter(other -> other.hex().equals(entry.hex())
                        && other.arrival()
                                .filter(entry.arrival().orElseThrow()::isAfter)
                                .isPresent())
                .map(other -> play.unit(other.unit()))
                .anyMatch(other ->
                        other.presence() == Presence.EXPECTED && other.side().equals(unit.side()));
    }

    /** The deployments that come by a roll and are still expected, of the units that are known. */
    private static Stream<Deployment> pending(Situation known) {
        return known.scenario().deployments().stream()
                .filter(entry -> entry.earliest().isPresent())
                .filter(entry -> known.get(Unit.SLICE, entry.unit())
                        .filter(unit -> unit.presence() == Presence.EXPECTED)
                        .isPresent());
    }

    private static void display(Display display) {
        Situation known = display.known();
        pending(known)
                .filter(entry -> !ReinforcementsChapter.isDiverted(known, known.unit(entry.unit())))
                .forEach(entry -> display.status(known.unit(entry.unit()), whenDue(known, entry)));
    }

    private static String whenDue(Situation known, Deployment entry) {
        LocalDateTime earliest = entry.earliest().orElseThrow();
        if (!earliest.isAfter(known.clock())) {
            return "may come in any turn";
        }
        String expected = ReinforcementsChapter.when(known, entry.arrival().orElseThrow());
        return "due about " + expected + ", from " + Timetable.spoken(earliest.toLocalTime());
    }
}
