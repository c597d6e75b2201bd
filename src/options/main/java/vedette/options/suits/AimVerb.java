package vedette.options.suits;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.brigade.combat.Aim;
import vedette.brigade.combat.Volley;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code fire UNIT at HEX}, {@code fire UNIT none}: orders a unit's offensive fire for this card, or holds it, whatever its standing fire. */
final class AimVerb implements Verb {
    private static final Slice<Target> ORDERED =
            Slice.forOneTurn("suit-draw.aim", Codec.ofRecord(MethodHandles.lookup(), Target.class));

    private static final Slice<Boolean> HELD = Slice.forOneTurn("suit-draw.held", Codec.FLAG);

    private record Target(String side, Hex hex) {}

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Unit unit = words.unit();
        Optional<Hex> aimed = words.next(
                                "\"at\" or \"none\"",
                                word -> Optional.of(word.toLowerCase(Locale.ROOT))
                                        .filter(List.of("at", "none")::contains))
                        .equals("at")
                ? Optional.of(words.hex())
                : Optional.empty();
        if (sitting.asked(SuitMove.class).isEmpty()
                && sitting.asked(SuitFire.class).isEmpty()) {
            return Verdict.refuse(SuitDraw.ID, "Fire is ordered when your suit is drawn.");
        }
        return aimed.map(hex -> aim(sitting, unit, hex)).orElseGet(() -> hold(sitting, unit));
    }

    private static Verdict<Intent> hold(Sitting sitting, Unit unit) {
        if (holds(sitting, unit) || Aim.targets(sitting, unit).isEmpty()) {
            return Verdict.refuse(SuitDraw.ID, unit.name() + " is not about to fire.");
        }
        return Intent.allow(unit.name() + " holds its fire on this card", play -> {
            play.remove(ORDERED, unit.id());
            play.put(HELD, unit.id(), true, Audience.side(unit.side()));
            play.tell(Audience.side(unit.side()), News.order(SuitDraw.ID, unit.name() + " is to hold its fire."));
        });
    }

    private static Verdict<Intent> aim(Sitting sitting, Unit unit, Hex hex) {
        if (sitting.asked(SuitFire.class)
                .filter(fire -> unit.stands().stream().map(Volley::battery).allMatch(fire.spent()::contains))
                .isPresent()) {
            return Verdict.refuse(SuitDraw.ID, unit.name() + " has fired on this card.");
        }
        return Aim.at(sitting, unit, hex).then(stands -> {
            Target target = new Target(
                    Aim.inOrderOfExposure(sitting, unit.side(), hex).get(0).side(), hex);
            String text = unit.name() + " is to fire on " + Aim.describe(sitting, unit.side(), hex) + ".";
            if (sitting.get(ORDERED, unit.id()).equals(Optional.of(target))) {
                return Verdict.refuse(SuitDraw.ID, "That has been ordered already.");
            }
            return Intent.allow(
                    () -> Volley.of(sitting, stands, hex)
                            .preview(sitting)
                            .warning(
                                    sitting.decision() instanceof SuitFire
                                            ? "It fires when you choose Done."
                                            : "It fires when the suit has moved and has been fired on."),
                    play -> {
                        play.remove(HELD, unit.id());
                        play.put(ORDERED, unit.id(), target, Audience.side(unit.side()));
                        play.tell(Audience.side(unit.side()), News.order(SuitDraw.ID, text));
                    });
        });
    }

    @Override
    public List<Offer> candidates(Sitting sitting, Unit unit) {
        Offer hold = Offer.of(Offer.Kind.UNIT, unit.id(), "Not on this card", Command.of("fire", unit.id(), "none"))
                .under("Fire");
        Stream<Offer> shots = Aim.targets(sitting, unit).stream().map(hex -> shotAt(sitting, unit, hex));
        return Stream.concat(shots, Stream.of(hold)).toList();
    }

    private static Offer shotAt(Sitting sitting, Unit unit, Hex hex) {
        String label = "Fire on " + Aim.describe(sitting, unit.side(), hex);
        Command command = Command.of("fire", unit.id(), "at", sitting.map().label(hex));
        return Offer.of(Offer.Kind.UNIT, unit.id(), label, command)
                .under("Fire")
                .at(hex);
    }

    /** The hex that a unit was told to fire at; or, if what was there has gone, any hex of that command. */
    static BiPredicate<Stand, Hex> ordered(Situation known, Unit unit) {
        return known.get(ORDERED, unit.id())
                .map(target -> {
                    boolean there = known.board().at(target.hex()).stream()
                            .anyMatch(piece -> piece.side().equals(target.side()) && !piece.isStaff());
                    return SuitCombat.at(known, target.side()::equals)
                            .and((stand, hex) -> !there || hex.equals(target.hex()));
                })
                .orElse((stand, hex) -> false);
    }

    static boolean holds(Situation known, Unit unit) {
        return known.get(HELD, unit.id()).isPresent();
    }

    static void forget(Play play) {
        play.keys(HELD).forEach(unit -> play.remove(HELD, unit));
        play.keys(ORDERED).forEach(unit -> play.remove(ORDERED, unit));
    }

    static void show(Display display) {
        Situation known = display.known();
        for (Unit unit : known.units()) {
            known.get(ORDERED, unit.id())
                    .ifPresent(target -> display.arrow("Fire", unit.side(), unit.hex(), target.hex(), false));
        }
    }
}
