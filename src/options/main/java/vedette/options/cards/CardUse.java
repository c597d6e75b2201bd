package vedette.options.cards;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.fact.RuleFact;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** A card from the hand, and what it is played as: itself, an Advance or a Feint. */
record CardUse(TimeCard card, TimeCard as) {
    static CardUse read(Words words) {
        TimeCard card = words.constant(TimeCard.class);
        return new CardUse(
                card,
                words.take("as")
                        ? words.next(
                                "advance or feint",
                                word -> Names.constant(TimeCard.class, word)
                                        .filter(as -> as == TimeCard.ADVANCE || as == TimeCard.FEINT))
                        : card);
    }

    /** Every way to play the cards in a seat's hand. */
    static List<CardUse> open(Sitting sitting) {
        return open(sitting, sitting.seat().id());
    }

    static List<CardUse> open(Situation known, String seat) {
        return Hand.of(known, seat).cards().stream()
                .flatMap(card ->
                        Stream.of(card, TimeCard.ADVANCE, TimeCard.FEINT).map(as -> new CardUse(card, as)))
                .distinct()
                .toList();
    }

    /** A card that stands in for another costs one segment more than that one. */
    int cost(Situation situation) {
        return situation.policy(Deck.POLICY).cost(as) + (card == as ? 0 : 1);
    }

    String title() {
        return card == as ? card.title() : card.title() + " " + role();
    }

    Optional<Refusal> notHeld(Sitting sitting) {
        return notHeld(sitting, sitting.seat().id());
    }

    Optional<Refusal> notHeld(Situation known, String seat) {
        return Hand.of(known, seat).cards().contains(card)
                ? Optional.empty()
                : Refusal.of(TimeCards.ID, "You hold no " + card.title() + " card.");
    }

    Reason price(Situation known) {
        return new Reason(
                "Time",
                cost(known)
                        + (Budget.of(known).isOwed()
                                ? " of the sitting that you are owed"
                                : (cost(known) > Budget.of(known).left() ? ", which uses up the " : " of the ")
                                        + Budget.of(known).left() + " left"));
    }

    /** Adds what a combat card costs beyond its price: the enemy is active next. */
    Preview warned(Situation known, Preview preview) {
        int left = Budget.of(known).left() - cost(known);
        return preview.warning(
                left > 0
                        ? "The enemy plays next, and may spend all the time that is left (" + left
                                + "). Move first, if you mean to."
                        : "This spends the last of the turn's time.");
    }

    Command command() {
        return card == as ? Command.of("play", Names.id(card)) : Command.of("play", Names.id(card), "as", Names.id(as));
    }

    Offer offer(Situation known, String label, String... words) {
        return Offer.of(Offer.Kind.CARD, Names.id(card), label, command().and(words))
                .under(card == as ? "" : Names.capitalised(role()) + ", for " + cost(known));
    }

    /** Takes the card from the hand and its cost from the clock, in sight of both sides. */
    void pay(Play play, String seat) {
        Hand.discard(play, seat, card);
        Budget after = Budget.of(play).paying(Seniors.of(play, seat), cost(play), as.moves());
        Budget.set(play, after);
        TimeCards.announce(
                play,
                seat,
                "play " + title(),
                "plays " + title(),
                news -> news.because("Cost " + cost(play) + "; " + after.left() + " left.")
                        .stating(new RuleFact.CardPlayed(
                                play.scenario().seat(seat).side(), Names.id(card), Names.id(as), cost(play))));
    }

    private String role() {
        return (as == TimeCard.ADVANCE ? "as an " : "as a ") + as.title();
    }
}
