package vedette.options.cards;

import java.util.List;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code discard CARD}: at a side's first sitting. The hand is refilled as the next turn starts. */
final class DiscardVerb implements Verb {
    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        TimeCard card = words.constant(TimeCard.class);
        if (!(sitting.decision() instanceof ApproachMarch)) {
            return Verdict.refuse(
                    TimeCards.ID, "Cards are discarded at your first sitting of a turn, with the approach march.");
        }
        String seat = sitting.seat().id();
        if (!Seniors.of(sitting, seat).equals(seat)) {
            return Verdict.refuse(TimeCards.ID, "Only the senior player, who holds the hand, discards.");
        }
        return Verdict.unless(
                new CardUse(card, card).notHeld(sitting),
                () -> Intent.allow(
                        () -> Preview.of(
                                "Discard " + card.title(), new Reason("You draw its replacement", "next turn")),
                        play -> {
                            Hand.discard(play, seat, card);
                            play.tell(Audience.seat(seat), News.order(TimeCards.ID, card.title() + " is discarded."));
                        }));
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return Hand.of(sitting, sitting.seat().id()).cards().stream()
                .distinct()
                .map(card -> Offer.of(Offer.Kind.GENERAL, card.title(), Command.of("discard", Names.id(card)))
                        .under("Discard"))
                .toList();
    }
}
