package vedette.options.forced;

import java.util.List;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Modifier;
import vedette.brigade.morale.Casualties;
import vedette.brigade.morale.Morale;
import vedette.brigade.movement.Pathfinder;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code force-march UNIT}, {@code force-march all FORCE}: a column goes further, and pays in stragglers. Rulebook: Forced march. */
public final class ForcedMarch implements RuleModule, Verb {
    private static final String ID = "forced-march";
    private static final String VERB = "force-march";
    private static final int MORE = 3;
    private static final int LIGHT_LOSS = 1;
    private static final Slice<Boolean> FORCED = Slice.forOneTurn("forced-march.forced", Codec.FLAG);

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION, ID, "Forced march", "A column may take 3 more MP, and rolls for stragglers.");
    }

    @Override
    public void install(Installer book) {
        book.verb(VERB, this);
        book.add(
                Brigade.ALLOWANCE,
                Modifier.when(
                        "Forced march",
                        MORE,
                        (known, unit) ->
                                isColumn(unit) && known.get(FORCED, unit.id()).isPresent()));
        book.add(Brigade.MOVEMENT_ENDED, (play, seat) -> play.keys(FORCED).forEach(id -> play.remove(FORCED, id)));
        book.add(
                Engine.DISPLAYS,
                display -> display.known()
                        .keys(FORCED)
                        .forEach(id -> display.badge(
                                display.known().unit(id),
                                "forced",
                                "+" + MORE,
                                "On a forced march: " + MORE + " more MP in this move")));
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        List<Unit> named = words.take("all") ? sitting.unitsOf(words.force().id()) : List.of(words.unit());
        List<Unit> able = named.stream()
                .filter(unit -> objection(sitting, unit).isEmpty())
                .toList();
        if (able.isEmpty()) {
            return new Verdict.Refused<>(
                    named.size() == 1
                            ? objection(sitting, named.get(0)).orElseThrow()
                            : new Refusal(ID, "It has no brigade in column that can move now."));
        }
        String text = Names.listed(able.stream().map(Unit::name).toList()) + (able.size() == 1 ? " forces" : " force")
                + " the march";
        return Intent.allow(
                () -> Preview.of(text, new Reason("In this move", MORE + " more MP"))
                        .warning("Each brigade rolls for stragglers now."),
                play -> {
                    play.tell(Audience.side(sitting.side()), News.order(ID, text + "."));
                    for (Unit unit : able) {
                        play.put(FORCED, unit.id(), true, Audience.side(unit.side()));
                        if (unit.isTroops()) {
                            Casualties.straggle(
                                    play, unit, Morale.rollStragglers(play, unit, LIGHT_LOSS), "On a forced march");
                        }
                    }
                });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return sitting.commandedForces().stream()
                .map(force ->
                        Offer.of(Offer.Kind.FORCE, force.id(), "Force the march", Command.of(VERB, "all", force.id())))
                .toList();
    }

    @Override
    public List<Offer> candidates(Sitting sitting, Unit unit) {
        return List.of(
                Offer.of(Offer.Kind.UNIT, unit.id(), "Force the march", Command.of(VERB, Words.naming(unit.id()))));
    }

    /** A dummy may too, or keeping up would prove a marker real. */
    private static boolean isColumn(Unit unit) {
        return unit.arm().isBrigade() && unit.formation() == unit.arm().marching();
    }

    private static Optional<Refusal> objection(Sitting sitting, Unit unit) {
        if (!isColumn(unit)) {
            return Refusal.of(ID, "Only a brigade in column, or mounted, can force its march.");
        }
        return sitting.get(FORCED, unit.id()).isPresent()
                ? Refusal.of(ID, unit.name() + " is already on a forced march.")
                : Pathfinder.forUnit(sitting, unit).refusal();
    }
}
