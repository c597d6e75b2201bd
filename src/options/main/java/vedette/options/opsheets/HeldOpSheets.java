package vedette.options.opsheets;

import java.lang.invoke.MethodHandles;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.chart.Span;
import vedette.api.chart.TableFaults;
import vedette.api.chart.TwoDice;
import vedette.api.command.Verdict;
import vedette.api.scenario.Side;
import vedette.api.scenario.Table;
import vedette.brigade.turn.Exertion;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;
import vedette.options.orders.ExternalOrders;
import vedette.options.staff.Serial;
import vedette.options.staff.StaffSeats;

/** The sheets that the umpire holds, their points, and the roll that implements them. */
final class HeldOpSheets {
    static final int IDLE = 3;
    static final int BUSY = 2;
    static final int FIGHTING = 1;

    private static final int MOST_NEEDED = 200;
    private static final Slice<Held> HELD =
            Slice.lasting("op-sheets.held", Codec.ofRecord(MethodHandles.lookup(), Held.class));

    /** @param size in divisions */
    record Held(OpSheet sheet, int size, int points) {}

    private final List<Span> sizes;
    private final Map<OpSheet.Task, List<Integer>> needed = new EnumMap<>(OpSheet.Task.class);

    HeldOpSheets(Table table) {
        sizes = Span.ofColumns(table);
        TableFaults.readEach(
                List.of(OpSheet.Task.values()),
                task -> needed.put(
                        task,
                        TableFaults.readAll(
                                table.header().stream().skip(1),
                                heading -> pointsIn(table, Names.words(task), heading))));
    }

    private static int pointsIn(Table table, String row, String heading) {
        int number = table.number(row, heading).floor();
        if (number > MOST_NEEDED) {
            throw table.badCell(row, heading, "a number up to " + MOST_NEEDED);
        }
        return number;
    }

    static List<Held> held(Situation truth) {
        return truth.all(HELD);
    }

    static void hold(Play play, OpSheet sheet, int size) {
        play.put(HELD, sheet.key(), new Held(sheet, size, 0));
    }

    static void drop(Play play, OpSheet sheet) {
        play.remove(HELD, sheet.key());
    }

    /** What two dice and the points must come to. */
    int needed(OpSheet.Task task, int size) {
        int column = (int) sizes.stream().filter(span -> span.least() <= size).count() - 1;
        return Objects.requireNonNull(needed.get(task)).get(Math.max(0, column));
    }

    /** "about 3 turns", for a sheet that earns so many points in each. */
    String forecast(OpSheet.Task task, int size, int pointsATurn) {
        double stillHeld = 1;
        double turns = 0;
        for (int points = pointsATurn; stillHeld > 0; points += pointsATurn) {
            turns += stillHeld;
            int wanted = needed(task, size) - points;
            stillHeld *= (double) TwoDice.chances(sum -> sum < wanted) / TwoDice.THROWS;
        }
        return "about " + Names.counted((int) Math.round(turns), "turn", "turns");
    }

    void endTurn(Play play) {
        List<Held> earning = held(play).stream()
                .map(held -> new Held(held.sheet(), held.size(), held.points() + earned(play, held.sheet())))
                .toList();
        // Sheets for the same troops share a roll, or many copies of one would be implemented the sooner.
        Map<OpSheet, Integer> rolls = new LinkedHashMap<>();
        for (Held held : earning) {
            OpSheet sheet = held.sheet();
            int roll = rolls.entrySet().stream()
                    .filter(earlier -> sheet.forces().stream()
                            .anyMatch(force -> earlier.getKey().concerns(play, force)))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElseGet(() -> play.roll(6, "op-sheet", sheet.key(), Audience.UMPIRE)
                            + play.roll(6, "op-sheet", sheet.key(), Audience.UMPIRE));
            rolls.put(sheet, roll);
            int wanted = needed(sheet.task(), held.size());
            boolean ready = roll + held.points() >= wanted;
            play.tell(
                    Audience.UMPIRE,
                    News.report(
                                    OpSheets.ID,
                                    "Op sheet no. " + sheet.number() + " of "
                                            + StaffSeats.of(play, sheet.seat()).name()
                                            + (ready ? " is implemented." : " is held."))
                            .because("Roll " + roll + " and " + Names.counted(held.points(), "point", "points")
                                    + "; it needs " + wanted + "."));
            play.put(HELD, sheet.key(), held);
            if (ready) {
                OpSheetExecution.hand(play, sheet);
            }
        }
    }

    Verdict<Intent> implementNow(Situation truth, Words words) {
        Side side = words.side();
        int number = Serial.read(words);
        return truth.get(
                        HELD,
                        Serial.key(StaffSeats.headquarters(truth, side.id()).id(), number))
                .map(held -> Intent.allow(
                        "Hand op sheet no. " + number + " to the field",
                        play -> OpSheetExecution.hand(play, held.sheet())))
                .orElseGet(() -> Verdict.refuse(
                        OpSheets.ID, "You hold no op sheet no. " + number + " of the " + side.name() + " side."));
    }

    private static int earned(Situation truth, OpSheet sheet) {
        if (sheet.forces().stream()
                .flatMap(force -> ExternalOrders.units(truth, force).stream())
                .anyMatch(unit -> unit.isTroops() && Exertion.of(truth, unit).fought())) {
            return FIGHTING;
        }
        Stream<String> committed = Stream.concat(
                held(truth).stream()
                        .map(Held::sheet)
                        .filter(other -> !other.equals(sheet))
                        .flatMap(other -> other.forces().stream()),
                OpSheetExecution.forces(truth).stream());
        return truth.isNight() || committed.anyMatch(force -> sheet.concerns(truth, force)) ? BUSY : IDLE;
    }
}
