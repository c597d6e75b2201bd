package vedette.options.suits;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.fact.RuleFact;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Timetable;
import vedette.api.sheet.CardRow;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** The 52 cards. Each is drawn in the open. */
final class CardPack {
    private static final List<String> RANKS = List.of(
            "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King");
    private static final int SIZE = RANKS.size() * Suit.values().length;
    private static final Slice<Drawn> DRAWN =
            Slice.lasting("suit-draw.drawn", Codec.ofRecord(MethodHandles.lookup(), Drawn.class));

    /** @param card its place in a new pack, which holds each suit from ace to king */
    private record Drawn(LocalDateTime time, int card) {
        Suit suit() {
            return Suit.values()[card / RANKS.size()];
        }

        String name() {
            return RANKS.get(card % RANKS.size()) + " of " + Names.words(suit());
        }

        String movers(Scenario scenario) {
            List<String> names =
                    suit().players(scenario).stream().map(Seat::name).toList();
            return names.isEmpty() ? "Nobody" : Names.listed(names);
        }
    }

    private CardPack() {}

    static Suit draw(Play play) {
        List<Drawn> earlier = play.all(DRAWN);
        List<Integer> left = new ArrayList<>(IntStream.range(0, SIZE).boxed().toList());
        earlier.stream()
                .skip(earlier.size() - earlier.size() % SIZE)
                .forEach(gone -> left.remove(Integer.valueOf(gone.card())));
        Drawn drawn = new Drawn(play.clock(), left.get(play.roll(left.size(), "suit", "", Audience.EVERYONE) - 1));
        play.append(DRAWN, "", drawn, Audience.EVERYONE);
        boolean reshuffled = left.size() == SIZE && !earlier.isEmpty();
        play.tell(
                Audience.EVERYONE,
                News.of(
                                Dispatch.Kind.CARD,
                                SuitDraw.ID,
                                drawn.name() + ": " + drawn.movers(play.scenario()) + " to move.")
                        .because(reshuffled ? "The pack was spent, and has been shuffled." : "")
                        .stating(new RuleFact.Other("suit-drawn", "", List.of(), List.of(drawn.card()))));
        return drawn.suit();
    }

    static int drawnInThisTurn(Situation known) {
        return (int) known.all(DRAWN).stream()
                .filter(drawn -> drawn.time().equals(known.clock()))
                .count();
    }

    static void show(Display display) {
        Situation known = display.known();
        Display.Rows rows = display.sheet("cards", "Cards drawn", "Time", "Card", "Moves");
        known.all(DRAWN)
                .forEach(drawn -> rows.add(
                        new CardRow(
                                drawn.card() % RANKS.size() + 1,
                                Names.id(drawn.suit()),
                                drawn.name(),
                                drawn.movers(known.scenario())),
                        List.of(
                                Timetable.spoken(drawn.time().toLocalTime()),
                                drawn.name(),
                                drawn.movers(known.scenario())),
                        List.of()));
        for (Seat seat : known.scenario().seats()) {
            String note = "Moves on " + Names.words(Suit.of(known.scenario(), seat.id()));
            known.units().stream()
                    .filter(unit -> unit.isInPlay() && unit.seat().equals(seat.id()))
                    .forEach(unit -> display.note(unit, note));
            known.contacts().stream()
                    .filter(contact -> contact.side().equals(seat.side()))
                    .forEach(contact -> display.note(contact, note));
        }
    }
}
