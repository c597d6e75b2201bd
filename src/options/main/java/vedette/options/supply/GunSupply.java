package vedette.options.supply;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.UnitProfile;
import vedette.api.command.Command;
import vedette.api.command.Form;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.scenario.Side;
import vedette.api.sheet.PencilRow;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.aid.ShotTick;
import vedette.brigade.combat.FireChapter;
import vedette.brigade.combat.Volley;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Discharge;
import vedette.brigade.extension.Firepower;
import vedette.brigade.extension.Shot;
import vedette.brigade.movement.MovementChapter;
import vedette.brigade.movement.Route;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Truth;
import vedette.options.shared.Deployments;

/** Guns draw on a pool of ammunition along the roads, or fire at half. Rulebook: Gun supply. */
public final class GunSupply implements RuleModule {
    private static final String ID = "gun-supply";
    private static final int GUNS_TO_A_SHOT = 5;
    private static final int CANISTER = 2;
    private static final ShotTick UNSUPPLIED = new ShotTick("unsupplied", "The guns have no supply road");
    private static final int USUAL_FOR_A_GUN_POINT = 3;

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Gun supply",
                        "Guns spend ammunition from a pool. Cut off from it they fire at half, and with none left only canister.")
                .atRevision(2);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return scenario.sides().stream()
                .map(side -> {
                    int guns = Deployments.units(scenario)
                            .filter(unit -> unit.side().equals(side.id()) && unit.arm() == Arm.ARTILLERY)
                            .mapToInt(UnitProfile::strength)
                            .sum();
                    return Setting.number(
                            side.id(),
                            side.name() + " artillery ammunition",
                            Math.min(Ammunition.MOST, USUAL_FOR_A_GUN_POINT * guns),
                            0,
                            Ammunition.MOST);
                })
                .toList();
    }

    @Override
    public void install(Installer book) {
        keepPools(book);
        book.decide(RoadNet.POLICY, new RoadNet());
        book.add(FireChapter.ADVICE, GunSupply::advise);
        book.add(MovementChapter.CAUTIONS, GunSupply::caution);
    }

    @Override
    public void installWithoutMap(Installer book) {
        keepPools(book);
        book.add(ShotTick.ALL, UNSUPPLIED);
        new Aid("Fire", "Set the gun ammunition", Command.of("correct", Ammunition.ACCOUNT))
                .offer(book, truth -> List.of(Ask.side("Side", truth), Ask.number("Has left", 0, largestPool(truth))));
    }

    private static int largestPool(Situation truth) {
        return truth.scenario().sides().stream()
                .mapToInt(side -> Ammunition.of(truth, side.id()).total())
                .max()
                .orElse(0);
    }

    private static void keepPools(Installer book) {
        for (Side side : book.scenario().sides()) {
            int pool = book.number(side.id());
            book.add(Engine.OPENING, play -> Ammunition.set(play, side.id(), pool, "The pool at the start"));
        }

        book.add(Brigade.FIREPOWER, GunSupply::weaken);
        book.add(
                Brigade.FIRE_VETOES,
                (known, firer, target) -> firer.unit().arm() == Arm.ARTILLERY
                                && firer.hex().distanceTo(target) > CANISTER
                                && left(known, firer.side()) == 0
                        ? Refusal.of(
                                ID,
                                "The artillery ammunition is spent, so guns fire only canister, to " + CANISTER
                                        + " hexes.")
                        : Optional.empty());
        book.add(Brigade.DISCHARGED, GunSupply::spend);

        book.add(Engine.BALANCES, Ammunition::balances);
        book.add(Engine.DISPLAYS, GunSupply::display);
        book.correction(
                Form.number(Ammunition.ACCOUNT, "Artillery ammunition", Form.Subject.SIDE),
                (truth, words) -> Ammunition.correct(words));
    }

    private static Firepower weaken(Situation now, Firepower fire) {
        if (!fire.isGuns() || shortage(now, fire.firer().unit()).isEmpty()) {
            return fire;
        }
        return fire.atRate(
                fire.rate().times(new Fraction(1, left(now, fire.firer().side()) == 0 ? 4 : 2)), "unsupplied");
    }

    /** How and why some guns are weakened, if they are. Their own side's knowledge decides, in a preview and in truth alike. */
    private static Optional<String> shortage(Situation now, Unit guns) {
        Situation known = now instanceof Truth truth ? truth.knownTo(guns.seat()) : now;
        return shortage(
                known,
                guns,
                () -> known.hasMap() ? SupplyLines.of(known, guns.side()).reach(guns.hex()) : !UNSUPPLIED.isOn(guns));
    }

    private static Optional<String> shortage(Situation known, Unit guns, BooleanSupplier isReached) {
        if (Ammunition.of(known, guns.side()).left() == 0) {
            return Optional.of("fires only canister, at a quarter: the artillery ammunition is spent");
        }
        return isReached.getAsBoolean()
                ? Optional.empty()
                : Optional.of("fires at half: no open supply road is within " + SupplyLines.REACH + " hexes");
    }

    /** What a shot would take from the pool: nothing for unsupplied guns, and never more than there is. */
    public static int cost(Situation now, List<Stand> firers, Hex target) {
        int guns = Volley.firepower(now, firers, target).stream()
                .filter(fire ->
                        fire.isGuns() && shortage(now, fire.firer().unit()).isEmpty())
                .mapToInt(Firepower::most)
                .sum();
        return Math.min(
                (guns + GUNS_TO_A_SHOT - 1) / GUNS_TO_A_SHOT,
                Ammunition.of(now, firers.get(0).side()).left());
    }

    public static int left(Situation known, String side) {
        return Ammunition.of(known, side).left();
    }

    private static void spend(Play play, Discharge fire) {
        spend(play, fire.firers().get(0).side(), cost(play, fire.firers(), fire.target()), fire.target());
    }

    /** Spends so much on a target, or all that there is. */
    public static void spend(Play play, String side, int wanted, Hex target) {
        int cost = Math.min(wanted, left(play, side));
        if (cost > 0) {
            int left = Ammunition.of(play, side).left() - cost;
            Ammunition.set(
                    play, side, left, play.hasMap() ? "Fired at " + play.map().label(target) : "Fired");
            play.tell(
                    Audience.side(side),
                    left == 0
                            ? News.combat(
                                    ID, "The last of the artillery ammunition is spent: guns now fire only canister.")
                            : News.combat(ID, "The guns spend " + cost + " ammunition, which leaves " + left + ".")
                                    .stating(RuleFact.Other.BOOKKEEPING));
        }
    }

    private static Preview advise(Situation known, Shot shot, Preview preview) {
        int cost = cost(known, shot.firers(), shot.hex());
        int left = Ammunition.of(known, shot.firers().get(0).side()).left();
        Preview advised = cost == 0
                ? preview
                : preview.reason(new Reason("Artillery ammunition", cost + " of " + left + " left"));
        for (Stand firer : shot.firers()) {
            Optional<String> shortage =
                    firer.unit().arm() == Arm.ARTILLERY ? shortage(known, firer.unit()) : Optional.empty();
            advised = shortage.isPresent() ? advised.warning(firer.label() + " " + shortage.get() + ".") : advised;
        }
        return advised;
    }

    private static Optional<String> caution(Situation known, Route route) {
        Unit unit = route.unit();
        return unit.isTroops() && unit.arm() == Arm.ARTILLERY
                ? shortage(known, unit).map(why -> "There " + unit.name() + " " + why + ".")
                : Optional.empty();
    }

    private static void display(Display display) {
        Situation known = display.known();
        for (Side side : display.sides()) {
            Ammunition pool = Ammunition.of(known, side.id());
            List<Unit> batteries = known.units().stream()
                    .filter(unit -> unit.isOnMap()
                            && unit.isTroops()
                            && unit.arm() == Arm.ARTILLERY
                            && unit.side().equals(side.id()))
                    .toList();
            if (pool.total() > 0) {
                display.record(new PencilRow(
                        side.id(), "", "Gun ammunition spent", pool.total(), 2 * (pool.total() - pool.left())));
                display.track(
                        Ammunition.ACCOUNT,
                        display.sides().size() == 1 ? "Gun ammunition" : side.name() + " gun ammunition",
                        pool.left(),
                        pool.total());
            }
            if (!batteries.isEmpty() && known.hasMap()) {
                mark(display, batteries, SupplyLines.of(known, side.id()));
            }
        }
    }

    private static void mark(Display display, List<Unit> batteries, SupplyLines lines) {
        for (Unit guns : batteries) {
            shortage(display.known(), guns, () -> lines.reach(guns.hex()))
                    .ifPresent(why -> display.badge(
                            guns,
                            "unsupplied",
                            left(display.known(), guns.side()) == 0 ? "¼" : "½",
                            Names.capitalised(why)));
            if (!lines.reach(guns.hex()) && !lines.hexes().isEmpty()) {
                display.overlay(guns, "supply-line", "Open supply roads", lines.hexes());
            }
        }
    }
}
