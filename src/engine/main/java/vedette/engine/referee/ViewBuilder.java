package vedette.engine.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.api.scenario.Hint;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.view.Offers;
import vedette.api.view.Prompt;
import vedette.api.view.Result;
import vedette.api.view.Score;
import vedette.api.view.SeatView;
import vedette.engine.data.Slice;
import vedette.engine.journal.Ledger;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Mobility;
import vedette.engine.rule.Situation;

/** Builds a seat's view from its ledger, which is all that it is given. */
final class ViewBuilder {
    private final InstalledRules book;
    private final Ledger ledger;
    private final String seat;
    private final List<Record> stated = new ArrayList<>();

    ViewBuilder(InstalledRules book, Ledger ledger, String seat) {
        this.book = book;
        this.ledger = ledger;
        this.seat = seat;
    }

    /** Adds a record that the ledger does not hold. */
    ViewBuilder with(Record record) {
        stated.add(record);
        return this;
    }

    SeatView build(List<Dispatch> log, List<Fact> untold, int unread, boolean canUndo, boolean seeded) {
        Scenario scenario = book.withEverySeat();
        boolean player = !seat.equals(Seat.UMPIRE);
        boolean offMap = player && scenario.seat(seat).offMap();
        Situation known = LedgerSituation.of(book, ledger);
        List<Side> sides = player ? List.of(scenario.side(scenario.seat(seat).side())) : scenario.sides();
        ViewMarks marks = new ViewMarks(known, seat, sides);
        known.contributions(offMap ? Engine.OFF_MAP_DISPLAYS : Engine.DISPLAYS)
                .forEach(display -> display.accept(marks));
        stated.forEach(marks::record);
        return new SeatView(
                seat,
                known.clock(),
                scenario.timetable().light(known.clock()),
                scenario.timetable().sightLimit(known.clock()),
                known.treeDepth(),
                seeded,
                known.waitingFor(),
                SeatSituation.ifAsked(book, ledger).map(this::prompt),
                canUndo,
                known.hasMap() ? ViewCounters.of(ledger, marks) : List.of(),
                known.hasMap() || offMap ? List.copyOf(marks.overlays) : List.of(),
                sides.stream().map(side -> ViewRosters.of(known, side, marks)).toList(),
                List.copyOf(marks.tracks),
                List.copyOf(marks.hand),
                log,
                unread,
                new Score(List.copyOf(marks.score)),
                known.get(Ending.SLICE, Slice.ONLY)
                        .map(end -> new Result(end.title(), end.winner(), end.explanation())),
                marks.sheets(),
                Collections.unmodifiableSortedMap(marks.styles),
                player
                        ? SeatSituation.atAnyTime(book, ledger, seat)
                                .map(sitting -> sitting.offers(true))
                                .orElse(Offers.NONE)
                        : Offers.NONE,
                List.copyOf(marks.records),
                untold);
    }

    private Prompt prompt(SeatSituation sitting) {
        String kind = book.kindOf(sitting.decision()).id();
        Mobility mobility = book.policy(Engine.MOBILITY);
        return new Prompt(
                kind,
                sitting.decision().subject(),
                sitting.decision().title(sitting),
                sitting.decision().instruction(sitting),
                sitting.decision().click(),
                sitting.offers(false),
                sitting.commanded().stream()
                        .filter(unit -> mobility.mayMove(sitting, unit))
                        .map(Unit::id)
                        .toList(),
                book.scenario().hints().stream()
                        .filter(hint ->
                                hint.prompt().equals(kind) && !sitting.clock().isAfter(hint.until()))
                        .filter(hint ->
                                (hint.seat().isEmpty() && !sitting.seat().offMap())
                                        || hint.seat().equals(seat))
                        .map(Hint::text)
                        .toList());
    }
}
