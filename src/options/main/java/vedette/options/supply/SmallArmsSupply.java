package vedette.options.supply;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.sheet.PencilRow;
import vedette.brigade.combat.Resupply;
import vedette.brigade.extension.Brigade;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** A wagon holds only so many resupplies, and refills at the army's train. Rulebook: Small-arms supply. */
public final class SmallArmsSupply implements RuleModule {
    private static final String ID = "small-arms-supply";
    private static final Setting LOAD = Setting.number("load", "Resupplies in a full wagon", 4, 1, 99);
    private static final Slice<Integer> ISSUED = Slice.lasting("small-arms-supply.issued", Codec.WHOLE);

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                ID,
                "Small-arms supply",
                "A wagon holds a counted number of resupplies, and refills at the army's train.");
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(LOAD);
    }

    @Override
    public void install(Installer book) {
        int load = book.number(LOAD.key());
        book.decide(Resupply.STORES, (play, wagon) -> issue(play, wagon, load));
        book.add(Brigade.END_PHASE, SmallArmsSupply::refill);
        installWithoutMap(book);
    }

    @Override
    public void installWithoutMap(Installer book) {
        int load = book.number(LOAD.key());
        book.add(
                Engine.DISPLAYS,
                display -> display.known().units().stream()
                        .filter(unit -> !unit.isGone() && unit.arm() == Arm.WAGON)
                        .forEach(wagon -> display.record(new PencilRow(
                                wagon.side(),
                                wagon.profile().force(),
                                wagon.name() + ": issued",
                                load,
                                2 * issued(display.known(), wagon)))));
        book.add(
                Engine.DISPLAYS,
                display -> display.known().units().stream()
                        .filter(unit -> unit.isInPlay() && unit.arm() == Arm.WAGON)
                        .forEach(wagon -> {
                            int left = load - issued(display.known(), wagon);
                            display.badge(
                                    wagon,
                                    "load",
                                    Integer.toString(left),
                                    "It holds " + Names.counted(left, "resupply", "resupplies") + " of " + load);
                        }));
        book.correction(Form.number("load", "Resupplies in a wagon", Form.Subject.UNIT), (truth, words) -> {
            Unit wagon = words.unit();
            int left = words.number(0, load);
            return wagon.arm() == Arm.WAGON
                    ? Verdict.allow(new Correction.Change(
                            wagon.name() + " holds " + Names.counted(left, "resupply", "resupplies"),
                            Audience.side(wagon.side()),
                            play -> play.put(ISSUED, wagon.id(), load - left, Audience.side(wagon.side()))))
                    : Verdict.refuse(ID, wagon.name() + " is no wagon.");
        });
    }

    private static int issued(Situation known, Unit wagon) {
        return known.get(ISSUED, wagon.id()).orElse(0);
    }

    private static boolean issue(Play play, Unit wagon, int load) {
        int issued = issued(play, wagon) + 1;
        if (issued <= load) {
            play.put(ISSUED, wagon.id(), issued, Audience.side(wagon.side()));
        }
        if (issued == load) {
            play.tell(
                    Audience.side(wagon.side()),
                    News.report(ID, wagon.name() + " issues its last ammunition.")
                            .because("It refills at the army's train.")
                            .at(wagon.hex()));
        }
        return issued <= load;
    }

    private static void refill(Play play) {
        for (String id : play.keys(ISSUED)) {
            Unit wagon = play.unit(id);
            if (wagon.isOnMap()
                    && sources(play, wagon.side())
                            .anyMatch(source -> wagon.position().hexes().stream()
                                    .anyMatch(hex -> hex.distanceTo(source) <= Resupply.WAGON_REACH))) {
                play.remove(ISSUED, id);
                play.tell(
                        Audience.side(wagon.side()),
                        News.report(ID, wagon.name() + " is refilled.").at(wagon.hex()));
            }
        }
    }

    /** A side whose train takes no part in the battle goes to where its supply road enters. */
    private static Stream<Hex> sources(Situation truth, String side) {
        List<Unit> trains = truth.units().stream()
                .filter(unit -> unit.arm() == Arm.TRAIN && unit.side().equals(side))
                .toList();
        return trains.isEmpty()
                ? SupplyLines.entries(truth, side)
                : trains.stream().flatMap(train -> train.stands().stream()).map(Stand::hex);
    }
}
