package vedette.options.missions;

import java.lang.invoke.MethodHandles;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import vedette.api.Names;
import vedette.api.map.Hex;
import vedette.api.scenario.Side;
import vedette.api.scenario.Site;
import vedette.api.scenario.Timetable;
import vedette.api.sheet.LetterRow;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.options.blind.Allegiance;
import vedette.options.blind.BlindDeal;

/**
 * A commander's secret orders.
 *
 * @param ground the defensible ground that was nearest when they were written
 */
record SecretOrder(SecretOrderKind errand, String ground, Hex hex) {
    static final String STRONGHOLD = "stronghold";
    static final Slice<SecretOrder> SLICE =
            Slice.lasting("secret-orders.letter", Codec.ofRecord(MethodHandles.lookup(), SecretOrder.class));

    /**
     * Deals one of the kinds that the fewest of a command's friends have. While the umpire is choosing the sides, the
     * friends that he has chosen count first: he may yet move the rest.
     */
    static void deal(Play play, String side) {
        List<String> friends = play.keys(SLICE).stream()
                .filter(other -> !other.equals(side) && Allegiance.areFriends(play, side, other))
                .toList();
        List<String> chosen = friends.stream()
                .filter(friend -> BlindDeal.isChosen(play, friend))
                .toList();
        write(
                play,
                side,
                Collections.min(
                        play.shuffled(List.of(SecretOrderKind.values()), "errand", side),
                        rarest(play, chosen).thenComparing(rarest(play, friends))));
    }

    private static Comparator<SecretOrderKind> rarest(Situation truth, List<String> sides) {
        List<SecretOrderKind> taken =
                sides.stream().map(side -> of(truth, side).errand).toList();
        return Comparator.comparing(errand -> Collections.frequency(taken, errand));
    }

    static void write(Play play, String side, SecretOrderKind errand) {
        Hex from = brigade(play, side).hex();
        Site ground = Collections.min(
                play.scenario().sites(STRONGHOLD),
                Comparator.comparing(site -> site.hex().distanceTo(from)));
        play.put(SLICE, side, new SecretOrder(errand, ground.name(), ground.hex()), Audience.side(side));
    }

    static SecretOrder of(Situation known, String side) {
        return known.get(SLICE, side).orElseThrow();
    }

    static Unit brigade(Situation known, String side) {
        return known.units().stream()
                .filter(unit -> unit.side().equals(side)
                        && unit.isTroops()
                        && unit.arm().isBrigade())
                .findFirst()
                .orElseThrow();
    }

    static void show(Display display, OrderProgress progress) {
        Situation known = display.known();
        String deadline = Timetable.spoken(progress.deadline().toLocalTime());
        Display.Rows rows = display.sheet("letter", "Secret orders", "To", "From", "Text", "Scored on");
        for (Side side : display.sides()) {
            SecretOrder letter = of(known, side.id());
            String ground = letter.ground + " (" + known.map().label(letter.hex) + ")";
            boolean holds = letter.errand == SecretOrderKind.HOLD;
            display.badge(
                    known.force(brigade(known, side.id()).profile().force()),
                    "errand",
                    Names.capitalised(Names.words(letter.errand)),
                    letter.errand.scoring(letter.ground, deadline));
            LetterRow row = new LetterRow(
                    LetterRow.Errand.valueOf(letter.errand.name()),
                    "The officer commanding " + side.name(),
                    Allegiance.of(known, side.id()).title() + " headquarters",
                    letter.errand.text(ground, deadline),
                    letter.errand.scoring(letter.ground, deadline));
            rows.add(
                    row,
                    List.of(row.to(), row.from(), row.text(), row.scoring()),
                    holds ? List.of(letter.hex) : List.of());
            if (holds) {
                display.overlay("objective", side.name() + " to hold", side.id(), List.of(letter.hex));
            }
        }
    }
}
