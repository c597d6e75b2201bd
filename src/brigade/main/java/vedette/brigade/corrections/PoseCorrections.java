package vedette.brigade.corrections;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Formation;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.api.map.Facing;
import vedette.brigade.movement.Stacking;
import vedette.engine.piece.Position;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** The umpire's corrections to how a unit stands in its hex. A line or a column that is corrected gathers there. */
final class PoseCorrections {
    private PoseCorrections() {}

    static void install(Installer book) {
        book.correction(
                Form.choice("formation", "Formation", Form.Subject.UNIT, Formation.class), PoseCorrections::formation);
        book.correction(Form.choice("facing", "Facing", Form.Subject.UNIT, Facing.class), (truth, words) -> {
            Unit unit = words.unit();
            Facing facing = words.constant(Facing.class);
            return change(
                    truth, unit, " faces " + facing.name(), unit.position().turned(facing));
        });
    }

    private static Verdict<Correction.Change> formation(Situation truth, Words words) {
        Unit unit = words.unit();
        Formation formation = words.constant(Formation.class);
        List<Formation> possible = Stream.of(unit.arm().deployed(), unit.arm().marching())
                .distinct()
                .toList();
        return possible.contains(formation)
                ? change(
                        truth,
                        unit,
                        "'s formation is " + Names.words(formation),
                        unit.position().formed(formation))
                : Verdict.refuse(
                        UnitCorrections.ID,
                        unit.name() + "'s formation can only be "
                                + String.join(
                                        " or ",
                                        possible.stream().map(Names::words).toList()) + ".");
    }

    private static Verdict<Correction.Change> change(Situation truth, Unit unit, String text, Position position) {
        if (!unit.isOnMap()) {
            return Verdict.refuse(UnitCorrections.ID, unit.name() + " is not on the map.");
        }
        Unit changed = unit.with(position.at(unit.hex()));
        return Verdict.unless(
                Stacking.objection(truth, unit, changed),
                () -> UnitCorrections.change(unit, text, play -> play.update(changed)));
    }
}
