package vedette.brigade.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code standing UNIT|all will|hold|range N|target HEX}: sets standing fire. */
final class StandingFireVerb implements Verb {
    private static final String HEADING = "Standing fire";

    private enum Mode {
        WILL,
        HOLD,
        RANGE,
        TARGET
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        boolean all = words.take("all");
        List<Unit> named = all ? sitting.units() : List.of(words.unit());
        StandingFire order = switch (words.constant(Mode.class)) {
            case WILL -> new StandingFire(StandingFire.ANY_RANGE, Optional.empty());
            case HOLD -> new StandingFire(0, Optional.empty());
            case RANGE -> new StandingFire(words.number(1, StandingFire.ANY_RANGE), Optional.empty());
            case TARGET -> new StandingFire(StandingFire.ANY_RANGE, Optional.of(words.hex()));
        };
        List<Unit> units = named.stream()
                .filter(unit -> isArmed(unit)
                        && unit.seat().equals(sitting.seat().id())
                        && !StandingFire.of(sitting, unit).equals(order))
                .toList();
        String text =
                "Standing fire for " + (all ? "every unit" : named.get(0).name()) + ": " + order.inWords(sitting.map());
        if (units.isEmpty()) {
            return Verdict.refuse(
                    "fire",
                    all || isArmed(named.get(0))
                            ? "That is already the standing fire."
                            : named.get(0).name() + " does not fire.");
        }
        return Intent.allow(text, play -> {
            units.forEach(unit -> play.put(StandingFire.SLICE, unit.id(), order, Audience.side(unit.side())));
            play.tell(Audience.side(sitting.side()), News.order("fire", text + "."));
        });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return choices(Offer.Kind.STANDING, "", Command.of("standing", "all"), true);
    }

    @Override
    public List<Offer> candidates(Sitting sitting, Unit unit) {
        if (!isArmed(unit) || !unit.isOnMap()) {
            return List.of();
        }
        Command start = Command.of("standing", Words.naming(unit.id()));
        List<Offer> offers = new ArrayList<>(choices(Offer.Kind.UNIT, unit.id(), start, unit.arm() == Arm.ARTILLERY));
        offers.add(Offer.of(Offer.Kind.UNIT, unit.id(), "Only at one hex…", start.and("target"))
                .under(HEADING)
                .needingHex());
        return offers;
    }

    private static List<Offer> choices(Offer.Kind kind, String subject, Command start, boolean guns) {
        List<Offer> offers = new ArrayList<>(List.of(Offer.of(kind, subject, "At will", start.and("will"))));
        for (int range : guns ? List.of(StandingFire.USUAL.range(), 2) : List.of(1)) {
            offers.add(Offer.of(
                    kind,
                    subject,
                    "Within " + Names.counted(range, "hex", "hexes"),
                    start.and("range", Integer.toString(range))));
        }
        offers.add(Offer.of(kind, subject, "Hold fire", start.and("hold")));
        return offers.stream()
                .map(offer -> offer.under(subject.isEmpty() ? HEADING + " for every unit" : HEADING))
                .toList();
    }

    private static boolean isArmed(Unit unit) {
        return unit.isTroops() && unit.arm().fights() && unit.presence() != Presence.GONE;
    }
}
