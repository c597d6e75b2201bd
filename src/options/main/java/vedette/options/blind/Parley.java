package vedette.options.blind;

import java.util.List;
import vedette.api.army.Arm;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.brigade.extension.Loss;
import vedette.brigade.morale.Casualties;
import vedette.brigade.movement.FreeLeaders;
import vedette.brigade.movement.MovementChapter;
import vedette.engine.piece.Detail;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Appearance;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Truth;
import vedette.engine.rule.Words;

/** A commander rides where he likes: to meet another general, or into captivity. */
final class Parley {
    private static final String RULE = BlindCommands.ID;

    private Parley() {}

    static void install(Installer book) {
        book.add(FreeLeaders.WHO, unit -> unit.arm() == Arm.LEADER);
        book.add(Engine.BEFORE_LOOKING, Parley::settle);
        book.add(Engine.APPEARANCES, Appearance.masking(Parley::onlyInSight));
        book.add(MovementChapter.PROSPECTS, Parley::warn);
    }

    /** {@code meet SIDE SIDE}, in a game of sheets. */
    static Verdict<Intent> onTheTable(Situation truth, Words words) {
        Side one = words.side();
        Side other = words.side();
        if (one.equals(other) || KnownAllegiance.haveMet(truth, one.id(), other.id())) {
            return Verdict.refuse(RULE, "Name two commands that have not met.");
        }
        String text = one.name() + " and " + other.name() + " meet, and are "
                + (Allegiance.areFriends(truth, one.id(), other.id()) ? "friends" : "enemies");
        return Intent.allow(text, play -> {
            play.tell(Audience.sides(one.id(), other.id()), News.report(RULE, text + "."));
            KnownAllegiance.meet(play, one.id(), other.id());
        });
    }

    private static void settle(Play play) {
        for (Unit listed : play.units()) {
            if (listed.arm() == Arm.LEADER && play.unit(listed.id()).isOnMap()) {
                List<Stand> here = play.board().standsAt(listed.hex());
                here.stream()
                        .filter(other -> other.unit().arm() == Arm.LEADER && isStranger(play, listed, other))
                        .forEach(other -> meet(play, listed, other.unit()));
                if (here.stream()
                        .noneMatch(stand -> stand.isTroops() && stand.side().equals(listed.side()))) {
                    visit(play, listed, here);
                }
            }
        }
    }

    /** Whatever befalls a commander in a stranger's hex is news, so that he cannot try one and then undo the ride. */
    private static void visit(Play play, Unit commander, List<Stand> here) {
        String own = commander.side();
        List<Stand> strangers = here.stream()
                .filter(stand -> !stand.isStaff() && play.board().areHostile(own, stand.side()))
                .toList();
        strangers.stream()
                .filter(stand -> stand.unit().decoy())
                .forEach(dummy -> Casualties.dispel(play, dummy.unit(), RULE, "A commander found nobody there."));
        List<Stand> hosts = strangers.stream().filter(Stand::isTroops).toList();
        hosts.stream()
                .filter(host -> !Allegiance.areFriends(play, own, host.side()))
                .findFirst()
                .ifPresentOrElse(
                        captor -> capture(play, commander, captor),
                        () -> hosts.forEach(host -> {
                            welcome(play, commander, own, host.side());
                            welcome(play, commander, host.side(), own);
                        }));
    }

    private static void welcome(Play play, Unit commander, String own, String other) {
        if (KnownAllegiance.of(play, own, other).isEmpty()) {
            KnownAllegiance.learn(play, own, other);
            play.tell(
                    Audience.side(own),
                    News.report(RULE, play.scenario().side(other).name() + " is a friend.")
                            .because(commander.name()
                                    + " is among strangers, and is not captured. The commanders have yet to meet.")
                            .at(commander.hex()));
        }
    }

    private static boolean isStranger(Play play, Unit commander, Stand other) {
        return !other.side().equals(commander.side()) && !KnownAllegiance.haveMet(play, commander.side(), other.side());
    }

    private static void meet(Play play, Unit first, Unit second) {
        boolean friends = Allegiance.areFriends(play, first.side(), second.side());
        News news = News.report(
                        RULE,
                        first.name() + " and " + second.name() + " meet, and are "
                                + (friends ? "friends." : "enemies."))
                .because(friends ? "Their commands no longer fire on or hinder each other." : "")
                .at(first.hex());
        play.tell(Audience.sides(first.side(), second.side()), news);
        KnownAllegiance.meet(play, first.side(), second.side());
    }

    /** No successor comes, or a player could try every command in turn at no cost. */
    private static void capture(Play play, Unit commander, Stand captor) {
        play.tell(
                Audience.sides(commander.side(), captor.side()),
                News.combat(RULE, commander.name() + " is captured by " + captor.label() + ".")
                        .because("They are enemies. Nobody takes his post.")
                        .at(commander.hex())
                        .stating(Casualties.eliminated(commander, Loss.Fate.CAPTURED)));
        Casualties.remove(play, commander, Loss.Fate.CAPTURED, 0, captor.side());
        if (!KnownAllegiance.haveMet(play, commander.side(), captor.side())) {
            KnownAllegiance.meet(play, commander.side(), captor.side());
        }
    }

    /** Nobody sees a lone rider from across the valley, and nobody else can pick him out of a stranger's ranks. */
    private static Detail onlyInSight(Truth truth, Seat viewer, Stand stand, Detail soFar) {
        if (!stand.isStaff()) {
            return soFar;
        }
        List<String> hosts = truth.board().standsAt(stand.hex()).stream()
                .filter(host -> !host.isStaff())
                .map(Stand::side)
                .toList();
        boolean seen = hosts.isEmpty()
                ? truth.board().stands().stream()
                        .anyMatch(own -> own.side().equals(viewer.side())
                                && !own.unit().decoy()
                                && truth.sees(own.hex(), stand.hex()))
                : hosts.contains(stand.side()) || hosts.contains(viewer.side());
        return seen ? soFar : Detail.HIDDEN;
    }

    private static Preview warn(Situation known, Unit arrived, Preview move) {
        if (arrived.arm() != Arm.LEADER) {
            return move;
        }
        return known.board().enemiesAt(arrived.side(), arrived.hex()).stream()
                .findFirst()
                .map(host ->
                        move.warning("If " + host.label() + " is an enemy, " + arrived.name() + " will be captured."))
                .orElse(move);
    }
}
