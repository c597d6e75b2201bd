package vedette.options.artillery;

import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.command.Refusal;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.aid.ShotTick;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Firepower;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;

/** Among trees and houses, guns have only the road to fire down. Rulebook: Closed artillery. */
public final class ClosedArtillery implements RuleModule {
    private static final String ID = "closed-artillery";

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                ID,
                "Closed artillery",
                "Between neighbouring hexes of woods or town, only one gun point may fire, and only down a road.");
    }

    @Override
    public void install(Installer book) {
        book.add(
                Brigade.FIRE_VETOES,
                (known, firer, target) -> isHemmedIn(known.map(), firer, target)
                                && known.map()
                                        .road(new Hexside(firer.hex(), target))
                                        .isEmpty()
                        ? Refusal.of(ID, "Between neighbouring hexes of woods or town, guns fire only down a road.")
                        : Optional.empty());
        book.add(
                Brigade.FIREPOWER,
                (known, fire) -> isHemmedIn(known.map(), fire.firer(), fire.target()) ? downTheRoad(fire) : fire);
    }

    @Override
    public void installWithoutMap(Installer book) {
        new ShotTick("road", "The guns fire down a road, in woods or town")
                .changingGuns(book, ClosedArtillery::downTheRoad);
    }

    private static Firepower downTheRoad(Firepower fire) {
        return fire.limitedTo(1, "down the road");
    }

    private static boolean isHemmedIn(BattleMap map, Stand firer, Hex target) {
        return firer.unit().arm() == Arm.ARTILLERY
                && firer.hex().distanceTo(target) == 1
                && map.kind(firer.hex()).closed()
                && map.kind(target).closed();
    }
}
