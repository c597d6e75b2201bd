package vedette.options.cover;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.api.army.UnitProfile;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.brigade.combat.FireChapter;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Modifier;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** Troopers on foot fight in open order, from whatever cover there is. Rulebook: Dismounted cover. */
public final class DismountedCover implements RuleModule {
    private static final String BREECH_LOADERS = "breech-loaders";
    private static final Setting ONLY =
            Setting.choice("only", "Which cavalry has the cover", "all", List.of("all", BREECH_LOADERS));

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                "dismounted-cover",
                "Dismounted cover",
                "Fire at dismounted cavalry that is not in works shifts one column left.");
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(ONLY);
    }

    @Override
    public void install(Installer book) {
        boolean all = !book.setting(ONLY.key()).equals(BREECH_LOADERS);
        book.add(
                Brigade.FIRE_SHIFTS,
                Modifier.when(
                        "Target dismounted",
                        -1,
                        (known, shot) -> isDismounted(shot.target())
                                && (known.hasMap()
                                        ? known.works(shot.hex()).isEmpty()
                                        : !FireChapter.IN_WORKS.isOn(shot))
                                && (all || hasBreechLoaders(known, shot.target()))));
    }

    @Override
    public void installWithoutMap(Installer book) {
        install(book);
    }

    private static boolean isDismounted(Piece piece) {
        return piece.knownArm().equals(Optional.of(Arm.CAVALRY))
                && piece.pose()
                        .filter(pose -> pose.formation() == Formation.LINE)
                        .isPresent();
    }

    /** The order of battle is public, so a name tells the firer what the unit carries. */
    private static boolean hasBreechLoaders(Situation known, Piece cavalry) {
        Stream<UnitProfile> profiles = cavalry instanceof Stand stand
                ? Stream.of(stand.unit().profile())
                : known.scenario().armies().units().stream()
                        .filter(unit -> unit.side().equals(cavalry.side())
                                && unit.name().equals(cavalry.label()));
        return profiles.anyMatch(unit -> unit.traits().contains(BREECH_LOADERS));
    }
}
