package vedette.brigade.combat;

import java.util.ArrayList;
import java.util.List;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.movement.Pathfinder;
import vedette.brigade.movement.Route;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code charge UNIT HEX}: close combat during movement, at the hex's cost and 1 MP more. */
final class ChargeVerb implements Verb {
    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Unit unit = words.unit();
        Hex target = words.hex();
        if (sitting.asked(MovementPhase.class)
                .filter(MovementPhase::allowsCloseCombat)
                .isEmpty()) {
            return Verdict.refuse(
                    "close-combat",
                    "Close combat cannot start now. " + sitting.decision().instruction(sitting));
        }
        return Pathfinder.forUnit(sitting, unit)
                .then(finder -> CloseCombat.approach(sitting, unit, target).then(costs -> {
                    Stride stride = Stride.of(unit, CloseCombat.facing(unit, target), costs)
                            .costing(new Stride.Cost("close combat", Fraction.ONE));
                    return finder.take(Route.start(sitting, unit), stride)
                            .map(route -> new Intent(
                                    () -> preview(sitting, stride, target),
                                    play -> charge(play, finder.phase(), stride, target)));
                }));
    }

    /** Fire in its place, where the sequence of play has fire ordered during the move. */
    @Override
    public List<Command> lesserForms(Sitting sitting, Command command) {
        Words words = new Words(sitting, command);
        Command fire = Command.of("fire", words.unit().id(), "at", sitting.map().label(words.hex()));
        words.end();
        return sitting.asked(MovementPhase.class).isPresent() ? List.of(fire) : List.of();
    }

    @Override
    public List<Offer> candidates(Sitting sitting, Unit unit) {
        if (sitting.asked(MovementPhase.class)
                .filter(MovementPhase::allowsCloseCombat)
                .isEmpty()) {
            return List.of();
        }
        return unit.stands().stream()
                .flatMap(stand -> sitting.board().enemiesTouching(stand.side(), stand.hex()).stream()
                        .map(Piece::hex)
                        .map(hex -> {
                            String id = stand.unit().id();
                            String label = sitting.map().label(hex);
                            return Offer.of(
                                            Offer.Kind.UNIT,
                                            id,
                                            "Charge " + Aim.describe(sitting, stand.side(), hex),
                                            Command.of("charge", id, label))
                                    .at(hex);
                        }))
                .distinct()
                .toList();
    }

    private static Preview preview(Sitting sitting, Stride stride, Hex target) {
        Unit unit = stride.after();
        List<Reason> reasons = new ArrayList<>(
                List.of(new Reason(Names.capitalised(Pathfinder.working(stride)), stride.cost() + " MP")));
        Hex from = CloseCombat.beside(unit, target).orElseThrow();
        if (sitting.board().enemiesAt(unit.side(), target).stream()
                .anyMatch(enemy -> Aim.mightFireOn(sitting, enemy, from))) {
            reasons.add(new Reason("The defender fires first", "if he faces you"));
        }
        Aim.at(sitting, unit, target)
                .allowed()
                .ifPresent(stands ->
                        reasons.addAll(Volley.of(sitting, stands, target).reasons()));

        Preview.Line line = new Preview.Line(from, target);
        Preview preview = new Preview(
                unit.name() + " charges " + sitting.map().describe(target),
                reasons,
                List.of(),
                List.of(line),
                List.of(sitting.policy(CloseCombat.ONSET).caution()));
        return CloseCombat.prospects(preview, sitting, unit, target);
    }

    private static void charge(Play play, MovementPhase phase, Stride stride, Hex target) {
        Unit unit = stride.after();
        play.update(unit);
        Exertion.change(
                play, unit, exertion -> exertion.spending(stride.cost(), false).finishing("has charged in this turn"));
        phase.beforeCharge(play);
        Unit now = play.unit(unit.id());
        CloseCombat.approach(play.knownTo(unit.seat()), now, target)
                .refusal()
                .ifPresentOrElse(
                        why -> play.tell(
                                Audience.side(unit.side()),
                                News.report(why.rule(), unit.name() + "'s charge comes to nothing.")
                                        .because(why.reason())
                                        .at(target)),
                        () -> play.policy(CloseCombat.ONSET).begin(play, now, target));
    }
}
