package vedette.options.awards;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import vedette.api.BadInput;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.UnitProfile;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.scenario.Side;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Loss;
import vedette.brigade.leaders.Leaders;
import vedette.brigade.victory.LossCount;
import vedette.brigade.victory.Scoring;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.options.shared.ListSetting;

/** Points for guns, leaders and supply, and a wait for a fallen leader's successor. Rulebook: Victory point awards. */
public final class VictoryAwards implements RuleModule {
    private static final String ID = "vp-awards";
    private static final int GUN_POINTS_TO_A_VP = 3;
    private static final int MOST_POINTS = 999;
    private static final int USUAL_WAGON = 2;
    private static final int USUAL_TRAIN = 12;

    /** Enemy gun points destroyed, by side. Both sides saw them go. */
    private static final Slice<Integer> GUNS = Slice.lasting("vp-awards.guns", Codec.WHOLE);

    /** The fallen leaders whose posts are empty. */
    private static final Slice<Boolean> VACANT = Slice.lasting("vp-awards.vacant", Codec.FLAG);

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Victory point awards",
                        "Points for guns, leaders and wagons. A fallen leader is not replaced at once.")
                .atRevision(2);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        List<Setting> settings = new ArrayList<>();
        for (Side side : scenario.sides()) {
            settings.add(Setting.number(
                    side.id() + "-wagon", "VP for a " + side.name() + " wagon", USUAL_WAGON, 0, MOST_POINTS));
            settings.add(Setting.number(
                    side.id() + "-train", "VP for the " + side.name() + " train", USUAL_TRAIN, 0, MOST_POINTS));
        }
        settings.add(Setting.text("vital", "Leaders whose death loses the game", ""));
        return settings;
    }

    @Override
    public void install(Installer book) {
        Map<String, Integer> supply = new HashMap<>();
        settings(book.scenario()).stream()
                .filter(Setting::isNumber)
                .forEach(setting -> supply.put(setting.key(), book.number(setting.key())));
        Set<String> vital = vitalLeaders(book);
        new LossCount(
                        GUNS,
                        "guns",
                        "enemy gun points destroyed",
                        Arm.ARTILLERY::equals,
                        (side, total) -> Fraction.of(total / GUN_POINTS_TO_A_VP))
                .install(book);
        book.add(Leaders.RESTORED, (play, leader) -> Scoring.award(play, "unit/" + leader.id(), "", "", Fraction.ZERO));
        book.add(Brigade.LOSSES, (play, loss) -> {
            Unit unit = loss.unit();
            if (unit.arm() == Arm.LEADER) {
                awardLeader(play, loss, vital.contains(unit.id()));
            } else if (unit.arm().isSupply()) {
                award(play, loss, Fraction.of(supply.getOrDefault(unit.side() + "-" + Names.id(unit.arm()), 0)));
            }
        });
        book.decide(
                Brigade.SUCCESSION,
                (play, leader) -> play.put(VACANT, leader.id(), true, Audience.side(leader.side())));
        book.add(Brigade.TURN_START, VictoryAwards::rollForSuccessors);
    }

    @Override
    public void installWithoutMap(Installer book) {
        install(book);
    }

    private static Set<String> vitalLeaders(Installer book) {
        return ListSetting.words(book.setting("vital"))
                .map(id -> book.scenario().armies().units().stream()
                        .filter(unit -> unit.arm() == Arm.LEADER
                                && Names.fold(unit.id()).equals(Names.fold(id)))
                        .findFirst()
                        .orElseThrow(() -> BadInput.inSetting(
                                ID + ".vital", "names \"" + id + "\", who is no leader in the order of battle."))
                        .id())
                .collect(Collectors.toSet());
    }

    private static void awardLeader(Play play, Loss loss, boolean vital) {
        UnitProfile leader = loss.unit().profile();
        boolean killed = loss.fate() != Loss.Fate.WOUNDED;
        int best = leader.ratings().stream().max(Integer::compare).orElse(0);
        award(play, loss, new Fraction(leader.stars() * best, killed ? 1 : 2));
        if (killed && vital && !loss.to().isEmpty()) {
            Scoring.finish(
                    play,
                    Scoring.victoryOf(play, loss.to()),
                    loss.to(),
                    leader.name() + " has been " + Names.words(loss.fate()) + ".");
        }
    }

    private static void award(Play play, Loss loss, Fraction points) {
        if (!loss.to().isEmpty()) {
            Scoring.award(
                    play,
                    "unit/" + loss.unit().id(),
                    loss.to(),
                    loss.unit().name() + " " + Names.words(loss.fate()),
                    points);
        }
    }

    private static void rollForSuccessors(Play play) {
        for (String id : play.keys(VACANT)) {
            Unit fallen = play.unit(id);
            if (fallen.isOnMap()) {
                // The umpire has given him his post back.
                play.remove(VACANT, id);
                continue;
            }
            Audience owner = Audience.side(fallen.side());
            int die = play.roll(6, "successor", id, owner);
            if (die % 2 == 0) {
                play.remove(VACANT, id);
                Leaders.replace(play, fallen);
            } else {
                play.tell(
                        owner,
                        News.report(ID, fallen.name() + "'s post is still empty.")
                                .because("Roll " + die + "; a successor needs an even one."));
            }
        }
    }
}
