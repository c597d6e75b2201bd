package vedette.brigade.sheets;

import java.util.List;
import vedette.api.Names;
import vedette.api.army.MoraleState;
import vedette.api.scenario.RuleInfo;
import vedette.api.sheet.TableRow;
import vedette.brigade.victory.Objectives;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** The map stays on a real table, and the program keeps the books. Rulebook: Sheets only. */
public final class SheetsOnly implements RuleModule {
    static final String ID = "sheets-only";

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.TABLE,
                ID,
                "Sheets only",
                "The map is on a real table. The umpire enters what happens there, and the program keeps the books.");
    }

    @Override
    public void install(Installer book) {
        // Whether a brigade is in line is for the table to show, and reaches the sheets only as its having acted.
        book.add(
                Engine.CASTING,
                play -> play.units()
                        .forEach(unit -> play.update(
                                unit.with(unit.position().formed(unit.arm().deployed())))));
        RosterEntries.install(book);
        TurnEntries.install(book);
        book.add(Engine.DISPLAYS, SheetsOnly::display);
    }

    private static void display(Display display) {
        Situation known = display.known();
        List<TableRow.Objective> objectives = known.scenario().victory().objectives().stream()
                .map(objective -> new TableRow.Objective(
                        known.map().label(objective.hex()),
                        objective.name(),
                        objective.points(),
                        Objectives.holder(known, objective)))
                .toList();
        display.record(new TableRow(TurnEntries.divisions(known), objectives));
        known.units().stream()
                .filter(unit -> unit.isInPlay() && unit.morale() != MoraleState.NORMAL)
                .forEach(unit -> display.badge(
                        unit, "state", Names.capitalised(Names.words(unit.morale())), "Its morale state"));
    }
}
