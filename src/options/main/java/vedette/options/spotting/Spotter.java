package vedette.options.spotting;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.sheet.SlipRow;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;
import vedette.options.blind.Allegiance;
import vedette.options.blind.KnownAllegiance;

/** Rolls for each pair of commands that see each other, and hands out the slips. */
final class Spotter {
    /** How each slip was come by, under the slip's own key. */
    static final Slice<String> WORKINGS = Slice.lasting("spotting.working", Codec.TEXT);

    /** A line of sight from one's own troops to another command's. */
    record Glimpse(Stand own, Contact other) {
        int range() {
            return own.hex().distanceTo(other.hex());
        }
    }

    private Spotter() {}

    static void lookAbout(Play play, List<String> moved, SpottingTable table) {
        for (Seat seat : play.scenario().seats()) {
            Situation known = play.knownTo(seat.id());
            for (Side other : play.scenario().sides()) {
                if ((moved.contains(seat.side()) || moved.contains(other.id()))
                        && !KnownAllegiance.haveMet(known, seat.side(), other.id())) {
                    nearest(known, own -> true, other.id()::equals)
                            .ifPresent(glimpse -> table.at(glimpse.range())
                                    .ifPresent(faces -> roll(
                                            play,
                                            seat.side(),
                                            other.id(),
                                            Names.counted(glimpse.range(), "hex", "hexes"),
                                            faces)));
                }
            }
        }
    }

    /** A marker that is not known to be troops gets no slip, or the lack of one would show up a dummy. */
    static Optional<Glimpse> nearest(Situation known, Predicate<Stand> from, Predicate<String> sides) {
        return known.board().stands().stream()
                .filter(own -> own.isTroops() && own.unit().arm().fights() && from.test(own))
                .flatMap(own -> known.contacts().stream()
                        .filter(other ->
                                other.isTroops() && sides.test(other.side()) && known.sees(own.hex(), other.hex()))
                        .map(other -> new Glimpse(own, other)))
                .min(Comparator.comparing(Glimpse::range)
                        .thenComparing(glimpse -> glimpse.other().hex()));
    }

    static void hand(Play play, Slip slip, String working) {
        String key = play.append(Slip.SLICE, slip.to(), slip, Audience.side(slip.to()));
        play.put(WORKINGS, key, working);
        Scenario scenario = play.scenario();
        String text = "about " + scenario.side(slip.about()).name() + ": "
                + slip.word().text() + (slip.word() == SlipRow.Word.FIRE ? "" : ".");
        scenario.seats().stream()
                .filter(seat -> seat.side().equals(slip.to()))
                .forEach(seat -> play.tell(
                        Audience.only(seat.id()), News.of(Dispatch.Kind.SIGHTING, Spotting.ID, "A slip " + text)));
        play.tell(
                Audience.UMPIRE,
                News.of(
                                Dispatch.Kind.SIGHTING,
                                Spotting.ID,
                                "A slip to " + scenario.side(slip.to()).name() + " " + text)
                        .because(working + "."));
        if (slip.word() == SlipRow.Word.FIRE) {
            FireObligation.impose(play, slip.to(), slip.about());
        }
    }

    /** {@code spot SIDE SIDE INCHES}, in a game of sheets. */
    static Verdict<Intent> byInches(Situation truth, Words words, SpottingTable table) {
        Side own = words.side();
        Side other = words.side();
        int inches = words.number(0, 999);
        if (own.equals(other) || KnownAllegiance.haveMet(truth, own.id(), other.id())) {
            return Verdict.refuse(
                    Spotting.ID, own.name() + " gets no slips about " + other.name() + ", which it knows.");
        }
        String range = Names.counted(inches, "inch", "inches");
        return table.atInches(inches)
                .map(faces -> Intent.allow(
                        () -> Preview.of(
                                own.name() + " looks at " + other.name() + ", at " + range,
                                faces.stream()
                                        .distinct()
                                        .map(result -> new Reason(
                                                Names.capitalised(Names.words(result)),
                                                Collections.frequency(faces, result) + " in " + faces.size()))
                                        .toArray(Reason[]::new)),
                        play -> roll(play, own.id(), other.id(), range, faces)))
                .orElseGet(() ->
                        Verdict.refuse(Spotting.ID, "There is no roll beyond " + table.mostInches() + " inches."));
    }

    private static void roll(Play play, String own, String other, String range, List<SpottingTable.Result> faces) {
        String pair = KnownAllegiance.key(own, other);
        int die = play.roll(SpottingTable.DIE, "spotting", pair, Audience.UMPIRE);
        SpottingTable.Result result = faces.get(die - 1);
        boolean friend = Allegiance.areFriends(play, own, other);
        SlipRow.Word word = switch (result) {
            case FIRE -> SlipRow.Word.FIRE;
            case CORRECT -> friend ? SlipRow.Word.FRIEND : SlipRow.Word.FOE;
            case INCORRECT -> friend ? SlipRow.Word.FOE : SlipRow.Word.FRIEND;
            case UNKNOWN ->
                SlipRow.Word.values()[play.roll(SlipRow.Word.values().length, "slip", pair, Audience.UMPIRE) - 1];
        };
        hand(
                play,
                new Slip(play.clock(), own, other, word),
                "Roll " + die + " at " + range + ": " + Names.words(result));
        if (result == SpottingTable.Result.CORRECT && FireObligation.binds(play, own, other)) {
            KnownAllegiance.learn(play, own, other);
            FireObligation.lift(play, own, other, "The last slip about it is true.");
        }
    }
}
