package vedette.brigade.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.scenario.Timetable;
import vedette.api.sheet.TableRow;
import vedette.brigade.turn.Exertion;
import vedette.brigade.turn.TurnChapter;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** {@code acted FORCE...}, {@code rested FORCE...} and {@code end-turn}. */
final class TurnEntries {
    private TurnEntries() {}

    static void install(Installer book) {
        book.ruling(
                "acted",
                (truth, words) -> mark(
                        truth,
                        words,
                        " acted in this turn",
                        (play, unit) -> Exertion.change(play, unit, done -> done.spending(Fraction.ZERO, false))));
        book.ruling(
                "rested",
                (truth, words) -> mark(truth, words, " neither moved nor fought in this turn", Exertion::forget));
        book.ruling("end-turn", (truth, words) -> Intent.allow(() -> ending(truth), TurnChapter::endTurn));
    }

    static List<TableRow.Division> divisions(Situation known) {
        List<TableRow.Division> divisions = new ArrayList<>();
        for (Force force : known.scenario().armies().forces()) {
            List<Unit> brigades = known.unitsOf(force.id()).stream()
                    .filter(unit ->
                            unit.isInPlay() && unit.isTroops() && unit.arm().isBrigade())
                    .toList();
            if (!brigades.isEmpty()) {
                divisions.add(new TableRow.Division(
                        force.id(),
                        force.name(),
                        force.side(),
                        brigades.stream()
                                .anyMatch(unit -> !Exertion.of(known, unit).isIdle())));
            }
        }
        return divisions;
    }

    /** A corps stands for its divisions, unless it has brigades of its own. */
    private static Verdict<Intent> mark(Situation truth, Words words, String did, BiConsumer<Play, Unit> change) {
        List<Force> forces = new ArrayList<>();
        do {
            forces.add(words.force());
        } while (words.hasMore());
        List<Unit> units = new ArrayList<>();
        for (Force force : forces) {
            boolean alone = divisions(truth).stream()
                    .anyMatch(division -> division.force().equals(force.id()));
            List<Unit> own = truth.units().stream()
                    .filter(unit -> unit.isInPlay()
                            && unit.isTroops()
                            && (alone
                                    ? unit.profile().force().equals(force.id())
                                    : truth.scenario()
                                            .armies()
                                            .isWithin(unit.profile().force(), force.id())))
                    .toList();
            if (own.isEmpty()) {
                return Verdict.refuse(SheetsOnly.ID, force.name() + " has no troops in play.");
            }
            units.addAll(own);
        }
        String text = Names.listed(forces.stream().map(Force::name).toList()) + did;
        return Intent.allow(text, play -> {
            units.forEach(unit -> change.accept(play, unit));
            play.tell(Audience.UMPIRE, News.order(SheetsOnly.ID, text + "."));
        });
    }

    private static Preview ending(Situation truth) {
        List<String> acted = divisions(truth).stream()
                .filter(TableRow.Division::acted)
                .map(TableRow.Division::name)
                .toList();
        return Preview.of(
                "End the " + Timetable.spoken(truth.clock().toLocalTime()) + " turn",
                new Reason("Acted", acted.isEmpty() ? "no division" : Names.listed(acted)));
    }
}
