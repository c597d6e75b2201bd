package vedette.brigade.corrections;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.MoraleState;
import vedette.api.command.Command;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Loss;
import vedette.brigade.leaders.Leaders;
import vedette.brigade.morale.Casualties;
import vedette.brigade.movement.Stacking;
import vedette.engine.piece.Condition;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** The umpire's corrections to a unit. Only its own side is told; its enemy sees what he can see. Rulebook: Umpire. */
public final class UnitCorrections implements RuleModule {
    static final String ID = "umpire";
    private static final int MOST_POINTS = 999;

    private enum Ammunition {
        FULL,
        LOW
    }

    private enum LeaderFate {
        PRESENT,
        KILLED,
        WOUNDED
    }

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.BASE,
                        ID,
                        "The umpire",
                        "The umpire knows everything, and can correct the game with a reason.")
                .atRevision(3);
    }

    @Override
    public void install(Installer book) {
        ofRosters(book);
        book.correction(
                new Form("place", "Place", Form.Subject.UNIT, Form.Entry.HEX, List.of()), UnitCorrections::place);
        PoseCorrections.install(book);
    }

    @Override
    public void installWithoutMap(Installer book) {
        ofRosters(book);
        new Aid("Morale", "Set a unit's morale", Command.of("correct", "morale"))
                .offer(
                        book,
                        truth -> List.of(Ask.unit("Unit", truth, Arm::fights), Ask.constant("Is", MoraleState.class)));
        new Aid("Fire", "Set a brigade's ammunition", Command.of("correct", "ammunition"))
                .offer(
                        book,
                        truth -> List.of(
                                Ask.unit("Brigade", truth, Arm::isBrigade), Ask.constant("Is", Ammunition.class)));
    }

    private static void ofRosters(Installer book) {
        book.correction(
                Form.number("strength", "Strength before stragglers", Form.Subject.UNIT), UnitCorrections::strength);
        book.correction(Form.number("stragglers", "Stragglers", Form.Subject.UNIT), UnitCorrections::stragglers);

        book.correction(
                Form.choice("morale", "Morale state", Form.Subject.UNIT, MoraleState.class), UnitCorrections::morale);
        book.correction(
                Form.choice("ammunition", "Ammunition", Form.Subject.UNIT, Ammunition.class),
                UnitCorrections::ammunition);
        book.correction(
                Form.choice("leader", "A leader's fate", Form.Subject.UNIT, LeaderFate.class), UnitCorrections::leader);
    }

    private static Verdict<Correction.Change> strength(Situation truth, Words words) {
        Unit unit = words.unit();
        int strength = words.number(0, MOST_POINTS);
        int least = unit.condition().stragglers() + 1;
        if (unit.isTroops()
                && unit.arm().fights()
                && (strength < least || strength > unit.profile().strength())) {
            return Verdict.refuse(
                    ID,
                    unit.name() + "'s strength can be set from " + least + " to "
                            + unit.profile().strength() + ".");
        }
        int more = unit.profile().strength() - strength - unit.condition().casualties();
        return ofTroops(
                unit,
                Arm::fights,
                "'s strength is " + strength,
                unit.condition().plusCasualties(more));
    }

    private static Verdict<Correction.Change> stragglers(Situation truth, Words words) {
        Unit unit = words.unit();
        int stragglers = words.number(0, MOST_POINTS);
        int most = unit.profile().strength() - unit.condition().casualties() - 1;
        if (unit.isTroops() && unit.arm().isBrigade() && stragglers > most) {
            return Verdict.refuse(
                    ID,
                    unit.name() + " can have at most " + Names.counted(Math.max(0, most), "straggler", "stragglers")
                            + ".");
        }
        return ofTroops(
                unit,
                Arm::isBrigade,
                " has " + Names.counted(stragglers, "straggler", "stragglers"),
                unit.condition().plusStragglers(stragglers - unit.condition().stragglers()));
    }

    private static Verdict<Correction.Change> morale(Situation truth, Words words) {
        Unit unit = words.unit();
        MoraleState state = words.constant(MoraleState.class);
        return ofTroops(
                unit,
                Arm::fights,
                "'s morale is " + Names.words(state),
                unit.condition().withMorale(state));
    }

    private static Verdict<Correction.Change> ammunition(Situation truth, Words words) {
        Unit unit = words.unit();
        Ammunition supply = words.constant(Ammunition.class);
        return ofTroops(
                unit,
                Arm::isBrigade,
                "'s ammunition is " + Names.words(supply),
                unit.condition().withLowAmmunition(supply == Ammunition.LOW));
    }

    private static Verdict<Correction.Change> ofTroops(
            Unit unit, Predicate<Arm> applies, String text, Condition condition) {
        if (unit.decoy() || !applies.test(unit.arm()) || unit.presence() == Presence.GONE) {
            return Verdict.refuse(
                    ID,
                    unit.name()
                            + (unit.presence() == Presence.GONE
                                    ? " has left the battle: correct its place to bring it back."
                                    : " has no such entry on its roster."));
        }
        return change(unit, text, play -> Casualties.correct(play, unit.with(condition), "Corrected by the umpire"));
    }

    /** A unit that was destroyed comes back with one point, which a second correction can raise. */
    private static Verdict<Correction.Change> place(Situation truth, Words words) {
        Unit unit = words.unit();
        Hex hex = words.hex();
        if (unit.presence() == Presence.GONE && !unit.isTroops()) {
            return Verdict.refuse(ID, unit.name() + " has left the battle.");
        }
        if (!truth.board().enemiesAt(unit.side(), hex).isEmpty()) {
            return Verdict.refuse(ID, truth.map().label(hex) + " holds an enemy piece.");
        }
        boolean empty = unit.isTroops() && unit.strength() == 0;
        Condition condition = unit.condition().stragglers() > 0
                ? unit.condition().plusStragglers(-1)
                : unit.condition().plusCasualties(-1);
        Unit placed = (empty ? unit.with(condition) : unit)
                .with(Presence.ON_MAP)
                .with(unit.position().at(hex));
        return Verdict.unless(
                Stacking.objection(truth, unit, placed),
                () -> change(unit, " is at " + truth.map().describe(hex), play -> {
                    Casualties.correct(play, placed, "Corrected by the umpire");
                    Brigade.announce(play, Brigade.ENTERED, placed);
                }));
    }

    private static Verdict<Correction.Change> leader(Situation truth, Words words) {
        Unit leader = words.unit();
        LeaderFate fate = words.constant(LeaderFate.class);
        Presence expected = fate == LeaderFate.PRESENT ? Presence.GONE : Presence.ON_MAP;
        if (leader.arm() != Arm.LEADER || leader.presence() != expected) {
            return Verdict.refuse(
                    ID,
                    leader.name() + " is not a leader who "
                            + (fate == LeaderFate.PRESENT ? "has fallen." : "is on the map."));
        }
        if (fate == LeaderFate.PRESENT) {
            return change(leader, " is back in his post", play -> Leaders.restore(play, leader));
        }
        String enemy = Casualties.soleEnemy(truth, leader.side()).orElse("");
        return change(
                leader,
                " is " + Names.words(fate),
                play -> Leaders.fall(play, leader, Loss.Fate.valueOf(fate.name()), enemy));
    }

    static Verdict<Correction.Change> change(Unit unit, String text, Consumer<Play> deed) {
        return Verdict.allow(new Correction.Change(unit.name() + text, Audience.side(unit.side()), deed));
    }
}
