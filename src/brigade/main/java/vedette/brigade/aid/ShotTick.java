package vedette.brigade.aid;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import vedette.api.army.UnitProfile;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Firepower;
import vedette.brigade.extension.Modifier;
import vedette.brigade.extension.Shot;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Point;

/** A fact about a shot that the map would have shown, and that the umpire of a game of sheets ticks instead. */
public record ShotTick(String word, String label) {
    public static final Point<ShotTick> ALL = new Point<>("shot-ticks");

    private static final String TRAIT = "ticked:";

    /** A firer that carries some ticks to the rules that weigh its shot. It is never stored. */
    public static Unit carrying(Unit unit, Set<String> words) {
        UnitProfile was = unit.profile();
        List<String> traits = Stream.concat(
                        was.traits().stream(), words.stream().map(word -> TRAIT + word))
                .toList();
        return new Unit(
                new UnitProfile(
                        was.id(),
                        was.name(),
                        was.side(),
                        was.force(),
                        was.arm(),
                        was.strength(),
                        was.morale(),
                        was.wreckedAt(),
                        was.stars(),
                        was.ratings(),
                        traits,
                        was.fireLevels()),
                unit.seat(),
                unit.decoy(),
                unit.presence(),
                unit.position(),
                unit.condition());
    }

    public boolean isOn(Unit firer) {
        return firer.profile().traits().contains(TRAIT + word);
    }

    public boolean isOn(Shot shot) {
        return isOn(shot.firers().get(0).unit());
    }

    /** Offers the tick, as so many columns to the right. */
    public void shifting(Installer book, int columns) {
        book.add(ALL, this);
        book.add(Brigade.FIRE_SHIFTS, Modifier.when(label, columns, (known, shot) -> isOn(shot)));
    }

    /** Offers the tick, as a change to what guns bring. */
    public void changingGuns(Installer book, UnaryOperator<Firepower> change) {
        book.add(ALL, this);
        book.add(
                Brigade.FIREPOWER,
                (known, fire) -> fire.isGuns() && isOn(fire.firer().unit()) ? change.apply(fire) : fire);
    }
}
