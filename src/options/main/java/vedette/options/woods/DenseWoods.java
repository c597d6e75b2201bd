package vedette.options.woods;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Terrain;
import vedette.api.map.Trees;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.brigade.aid.ShotTick;
import vedette.brigade.combat.Aim;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Firepower;
import vedette.brigade.extension.Modifier;
import vedette.brigade.extension.Shot;
import vedette.brigade.movement.GroundCosts;
import vedette.brigade.movement.Mover;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.options.shared.InchScale;
import vedette.options.shared.YesNoSetting;

/** Sight and fire reach some way into woods. Rulebook: Dense woods. */
public final class DenseWoods implements RuleModule {
    private static final int SIGHT_INCHES = 8;
    private static final int THIN_INCHES = 2;
    private static final int CANISTER_HEXES = 2;
    private static final Fraction QUICK_COST = new Fraction(4, 3);
    private static final YesNoSetting QUICK_INFANTRY =
            new YesNoSetting("quick-infantry", "Infantry moves through woods at three quarters of its rate");
    private static final YesNoSetting SHORT_CANISTER =
            new YesNoSetting("short-canister", "Canister reaches 1 hex in woods, instead of 2");
    private static final YesNoSetting HALVED_GUNS =
            new YesNoSetting("halved-guns", "Guns firing through deep woods are halved, instead of shifting 2 left");

    private static final YesNoSetting LONG_MUSKETS =
            new YesNoSetting("long-muskets", "Small arms reach 8 inches, at a quarter beyond 2 hexes");

    /** How much the trees on a line of fire hinder it. The ordinal is the shift to the left. */
    private enum Thickness {
        NONE,
        THIN,
        DEEP;

        static Thickness of(BattleMap map, InchScale scale, Hex from, Hex to) {
            Trees trees = Trees.between(map, from, to);
            if (trees.halfHexes() == 0) {
                return NONE;
            }
            return trees.belts() == 1 && trees.halfHexes() <= scale.halfHexesWithin(THIN_INCHES) ? THIN : DEEP;
        }
    }

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                "dense-woods",
                "Dense woods",
                "Woods block sight only beyond 8 inches of trees, and fire through them shifts left.");
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(
                InchScale.SETTING,
                QUICK_INFANTRY.setting(),
                SHORT_CANISTER.setting(),
                HALVED_GUNS.setting(),
                LONG_MUSKETS.setting());
    }

    @Override
    public Map<String, String> asPublished() {
        return Map.of(LONG_MUSKETS.key(), "yes");
    }

    @Override
    public void install(Installer book) {
        book.add(Engine.STRICT_UNDO, true);
        InchScale scale = InchScale.of(book);
        boolean halvesGuns = HALVED_GUNS.isOn(book);
        book.add(Engine.TREE_DEPTHS, scale.halfHexesWithin(SIGHT_INCHES));
        book.add(Brigade.FIRE_SHIFTS, (known, shot) -> shift(known.map(), scale, shot, halvesGuns));
        if (QUICK_INFANTRY.isOn(book)) {
            book.amend(
                    GroundCosts.POLICY,
                    ground -> ground.costing(Mover.LINE, Terrain.WOODS, QUICK_COST)
                            .costing(Mover.COLUMN, Terrain.WOODS, QUICK_COST));
        }
        if (SHORT_CANISTER.isOn(book)) {
            book.add(Brigade.FIREPOWER, DenseWoods::withoutCanister);
        }
        if (LONG_MUSKETS.isOn(book)) {
            scale.lengthenSmallArms(book);
        }
        if (halvesGuns) {
            book.add(Brigade.FIREPOWER, (known, fire) -> halvedInDeepWoods(known, scale, fire));
        }
    }

    private static Firepower halvedInDeepWoods(Situation known, InchScale scale, Firepower fire) {
        boolean deep =
                fire.isGuns() && Thickness.of(known.map(), scale, fire.firer().hex(), fire.target()) == Thickness.DEEP;
        return deep ? fire.halved("halved by deep woods") : fire;
    }

    @Override
    public void installWithoutMap(Installer book) {
        new ShotTick("woods", "Through woods").shifting(book, -Thickness.THIN.ordinal());
        ShotTick deep = new ShotTick("deep-woods", "Through deep woods");
        boolean halvesGuns = HALVED_GUNS.isOn(book);
        deep.changingGuns(book, fire -> halvesGuns ? fire.halved("halved by deep woods") : fire);
        book.add(
                Brigade.FIRE_SHIFTS,
                Modifier.when(
                        deep.label(),
                        -Thickness.DEEP.ordinal(),
                        (known, shot) -> deep.isOn(shot)
                                && !(halvesGuns
                                        && shot.firers().stream()
                                                .allMatch(firer -> firer.unit().arm() == Arm.ARTILLERY))));
        if (LONG_MUSKETS.isOn(book)) {
            InchScale.of(book).lengthenSmallArms(book);
        }
    }

    /** Of several firers, the one that is worst placed counts, as for the other shifts. */
    private static Optional<Adjustment> shift(BattleMap map, InchScale scale, Shot shot, boolean halvesGuns) {
        return shot.firers().stream()
                .map(firer -> {
                    Thickness thickness = Thickness.of(map, scale, firer.hex(), shot.hex());
                    return halvesGuns
                                    && thickness == Thickness.DEEP
                                    && firer.unit().arm() == Arm.ARTILLERY
                            ? Thickness.NONE
                            : thickness;
                })
                .max(Comparator.naturalOrder())
                .map(worst -> new Adjustment(
                        worst == Thickness.DEEP ? "Through deep woods" : "Through woods", -worst.ordinal()));
    }

    /** It goes by a ratio, so that whatever has already halved the guns still counts. */
    private static Firepower withoutCanister(Situation known, Firepower fire) {
        Fraction canister = Aim.rate(known, Arm.ARTILLERY, CANISTER_HEXES);
        if (!fire.isGuns()
                || fire.range() != CANISTER_HEXES
                || canister.isZero()
                || Trees.between(known.map(), fire.firer().hex(), fire.target()).halfHexes() == 0) {
            return fire;
        }
        Fraction shell = Aim.rate(known, Arm.ARTILLERY, CANISTER_HEXES + 1);
        return fire.atRate(
                fire.rate().times(shell).times(new Fraction(canister.denominator(), canister.numerator())),
                "no canister in woods");
    }
}
