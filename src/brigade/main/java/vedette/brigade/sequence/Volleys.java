package vedette.brigade.sequence;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.brigade.combat.Aim;
import vedette.brigade.combat.FirePlan;
import vedette.brigade.combat.StandingFire;
import vedette.brigade.movement.GroundCosts;
import vedette.brigade.movement.Mover;
import vedette.brigade.turn.Phase;
import vedette.brigade.turn.PlainSight;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Truth;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/**
 * {@code volley}: every unit fires by its standing fire, and the phase ends. {@code defend auto|ask}: whether the game
 * does that for a seat's defensive fire. A phase in which plainly nobody can fire passes by itself.
 */
final class Volleys implements Verb {
    static final Command COMMAND = Command.of("volley");

    private static final Slice<Boolean> AUTOMATIC = Slice.lasting("alternating-turns.automatic", Codec.FLAG);

    private enum Defence {
        AUTO,
        ASK
    }

    static void install(Installer book) {
        book.verb(COMMAND.verb(), new Volleys());
        book.verb("defend", new DefendVerb());
        book.add(
                Engine.DEPUTIES,
                (truth, sitting) -> sitting.asked(FirePhase.class)
                        .filter(phase -> !mightFire(truth, sitting.seat(), phase))
                        .map(phase -> Phase.DONE));
        book.add(
                Engine.STANDING_ORDERS,
                sitting -> sitting.asked(FirePhase.Defensive.class)
                        .flatMap(phase -> sitting.get(AUTOMATIC, phase.seat()))
                        .map(automatic -> COMMAND));
        if (book.setting("defence").equals("auto")) {
            book.add(
                    Engine.OPENING,
                    play -> play.scenario()
                            .seats()
                            .forEach(seat -> play.put(AUTOMATIC, seat.id(), true, Audience.seat(seat.id()))));
        }
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        if (!(sitting.decision() instanceof FirePhase phase)) {
            return Verdict.refuse(
                    AlternatingTurns.ID,
                    "Units cannot fire now. " + sitting.decision().instruction(sitting));
        }
        FirePlan plan = HeldShare.plan(sitting, phase.held());
        StandingFire.aim(
                plan,
                sitting,
                sitting.commanded(),
                (stand, hex) -> phase.bars(sitting, stand, hex).isEmpty());
        return Intent.allow(
                () -> plan.preview(
                        sitting, plan.isEmpty() ? "No unit has a target within its standing fire" : "Standing fire"),
                play -> {
                    play.decided();
                    plan.carryOut(play, Set.of());
                });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return List.of(Offer.of(Offer.Kind.GENERAL, "Fire all, and finish", COMMAND));
    }

    /** For all that the enemy can be sure of, any marker may be guns, and may have a column behind it. */
    private static boolean mightFire(Truth truth, Seat seat, FirePhase phase) {
        List<Stand> enemies =
                PlainSight.stands(truth, stand -> !stand.side().equals(seat.side()) && phase.mayHit(stand.side()));
        for (Stand own : PlainSight.stands(truth, stand -> stand.side().equals(seat.side()))) {
            boolean shown = PlainSight.isShown(truth, own);
            int reach = Aim.longestRange(truth, shown ? own.unit().arm() : Arm.ARTILLERY);
            Predicate<Stand> exposed = enemy -> PlainSight.isShown(truth, enemy)
                    ? enemy.unit().position().hexes().stream()
                            .anyMatch(hex -> hex.distanceTo(own.hex()) <= reach && truth.sees(own.hex(), hex))
                    : enemy.hex().distanceTo(own.hex())
                            <= Math.min(reach, truth.scenario().timetable().sightLimit(truth.clock()))
                                    + longestTail(truth, enemy.hex());
            if ((!shown || Aim.cannotFire(own.unit()).isEmpty())
                    && enemies.stream().anyMatch(exposed)) {
                return true;
            }
        }
        return false;
    }

    /** Only a marker on a road can head a column, the longest of which is AAA cavalry. */
    private static int longestTail(Truth truth, Hex head) {
        return truth.policy(GroundCosts.POLICY)
                        .entry(Mover.MOUNTED, head)
                        .road()
                        .isPresent()
                ? 3 * FireLevel.A - 1
                : 0;
    }

    private static final class DefendVerb implements Verb {
        @Override
        public Verdict<Intent> read(Sitting sitting, Words words) {
            boolean automatic = words.constant(Defence.class) == Defence.AUTO;
            String seat = sitting.seat().id();
            if (automatic == sitting.get(AUTOMATIC, seat).isPresent()) {
                return Verdict.refuse(AlternatingTurns.ID, "That is already how you defend.");
            }
            String text = automatic ? "Defensive fire goes by standing fire" : "You are asked for defensive fire";
            return Intent.allow(text, play -> {
                if (automatic) {
                    play.put(AUTOMATIC, seat, true, Audience.seat(seat));
                } else {
                    play.remove(AUTOMATIC, seat);
                }
                play.tell(Audience.seat(seat), News.order(AlternatingTurns.ID, text + "."));
            });
        }

        @Override
        public List<Offer> candidates(Sitting sitting) {
            return List.of(
                    Offer.of(Offer.Kind.STANDING, "Use standing fire, and do not ask", Command.of("defend", "auto"))
                            .under("Defensive fire"),
                    Offer.of(Offer.Kind.STANDING, "Ask me each time", Command.of("defend", "ask"))
                            .under("Defensive fire"));
        }
    }
}
