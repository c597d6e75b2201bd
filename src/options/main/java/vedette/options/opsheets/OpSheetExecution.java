package vedette.options.opsheets;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import vedette.api.map.Hex;
import vedette.api.scenario.Mission;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.options.orders.ExternalOrders;
import vedette.options.staff.StaffSeats;

/** Leads each force of an implemented sheet through its assembly area and along its route, an order for each leg. */
final class OpSheetExecution {
    static final int PREPARED_ROWS = 2;
    private static final int PREPARED_GROUND = 3;
    private static final int REACHED_WITHIN = 2;
    private static final Slice<Progress> FOLLOWING =
            Slice.lasting("op-sheets.following", Codec.ofRecord(MethodHandles.lookup(), Progress.class));

    /**
     * @param leg which of the sheet's places the force is bound for
     * @param order the number of the order for that leg; 0 until one is given
     */
    private record Progress(String sheet, int leg, int order) {}

    private OpSheetExecution() {}

    /** The field numbers its sheets as they come: a gap in headquarters' numbers would tell of those still held. */
    static void hand(Play play, OpSheet held) {
        OpSheet sheet = held.numbered(1
                + (int) play.all(OpSheet.HANDED).stream()
                        .filter(earlier -> earlier.seat().equals(held.seat()))
                        .count());
        Audience field = Audience.side(StaffSeats.of(play, sheet.seat()).side());
        HeldOpSheets.drop(play, held);
        play.put(OpSheet.HANDED, sheet.key(), sheet, field);
        play.tell(
                field,
                News.report(OpSheets.ID, "Op sheet no. " + sheet.number() + " has come from headquarters.")
                        .because((sheet.inWords(play) + ". " + sheet.text()).strip())
                        .at(sheet.objective()));
        play.keys(FOLLOWING).stream()
                .filter(force -> sheet.forces().stream()
                        .anyMatch(named -> play.scenario().armies().isWithin(force, named)))
                .forEach(force -> play.remove(FOLLOWING, force));
        Progress start = new Progress(sheet.key(), 0, 0);
        for (String force : sheet.forces()) {
            if (play.hasMap()) {
                advance(play, force, start);
            } else {
                play.put(FOLLOWING, force, start, field);
            }
        }
    }

    static void advance(Play play) {
        play.keys(FOLLOWING)
                .forEach(
                        force -> advance(play, force, play.get(FOLLOWING, force).orElseThrow()));
    }

    /** The forces that have a sheet in force. */
    static List<String> forces(Situation known) {
        return known.keys(FOLLOWING);
    }

    static boolean isInForce(Situation known, OpSheet sheet) {
        return known.all(FOLLOWING).stream()
                .anyMatch(progress -> progress.sheet().equals(sheet.key()));
    }

    static boolean isPrepared(Situation known, Unit unit) {
        Optional<Integer> order = ExternalOrders.governing(known, unit.profile().force());
        return known.all(FOLLOWING).stream()
                .filter(progress -> order.equals(Optional.of(progress.order())))
                .map(progress -> known.get(OpSheet.HANDED, progress.sheet()).orElseThrow())
                .anyMatch(sheet -> sheet.task() == OpSheet.Task.PREPARED_DEFENCE
                        && sheet.concerns(known, unit.profile().force())
                        && unit.hex().distanceTo(sheet.objective()) <= PREPARED_GROUND);
    }

    /** A sheet lapses when its move is made, or when initiative, a stoppage or a later sheet has replaced its order. */
    private static void advance(Play play, String force, Progress progress) {
        OpSheet sheet = play.get(OpSheet.HANDED, progress.sheet()).orElseThrow();
        List<Hex> places = sheet.places();
        List<Unit> troops = ExternalOrders.units(play, force).stream()
                .filter(Unit::isTroops)
                .toList();
        Predicate<Hex> reached = hex ->
                troops.stream().anyMatch(unit -> unit.isOnMap() && unit.hex().distanceTo(hex) <= REACHED_WITHIN);
        boolean started = sheet.start().filter(play.clock()::isBefore).isEmpty();
        boolean made = progress.order() > 0
                && started
                && sheet.task() == OpSheet.Task.MOVE
                && progress.leg() == places.size() - 1
                && reached.test(sheet.objective());
        if (made
                || (progress.order() > 0
                        && !ExternalOrders.governing(play, force).equals(Optional.of(progress.order())))) {
            play.remove(FOLLOWING, force);
            return;
        }
        int leg = started
                ? IntStream.range(progress.leg(), places.size() - 1)
                        .filter(i -> reached.test(places.get(i)))
                        .map(i -> i + 1)
                        .max()
                        .orElse(progress.leg())
                : 0;
        boolean assembling = leg == 0 && sheet.assembly().isPresent();
        int order = progress.order();
        if (!troops.isEmpty() && (started || assembling) && (order == 0 || leg != progress.leg())) {
            boolean passing = assembling || (leg < places.size() - 1 && sheet.task() != OpSheet.Task.ATTACK);
            // A corps's first order recalls its divisions, but not those with later sheets. Its next legs recall none.
            Predicate<String> spared = division ->
                    progress.order() > 0 || play.get(FOLLOWING, division).isPresent();
            order = ExternalOrders.impose(
                    play,
                    force,
                    passing ? Mission.MOVE : sheet.task().order,
                    places.get(leg),
                    "Op sheet no. " + sheet.number(),
                    spared);
        }
        play.put(
                FOLLOWING,
                force,
                new Progress(sheet.key(), leg, order),
                Audience.side(play.force(force).side()));
    }
}
