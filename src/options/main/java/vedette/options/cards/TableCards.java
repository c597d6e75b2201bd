package vedette.options.cards;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import vedette.api.Names;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.sheet.TurnNote;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Brigade;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Ruling;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/**
 * The clock and the hands in a game of sheets. A player says {@code play CARD} or {@code pass}, or the umpire says it for
 * whoever is active. What the card does is done on the table.
 */
final class TableCards {
    /** How many fronts the umpire counts. */
    static final Slice<Integer> FRONTS = Slice.lasting("time-cards.fronts", Codec.WHOLE);

    private static final String HEADING = "Time cards";
    private static final Slice<Active> ACTIVE =
            Slice.forOneTurn("time-cards.active", Codec.ofRecord(MethodHandles.lookup(), Active.class));

    /**
     * Who is to play. There is nobody once the turn's time is over.
     *
     * @param answering whether he has been attacked, and may answer
     * @param bothSat whether the side that did not start has had a sitting
     */
    private record Active(String seat, boolean answering, boolean bothSat) {}

    /** A player's own way to say what the umpire could say for him. */
    private record OwnVerb(Ruling ruling, Function<Situation, List<Offer>> offers) implements Verb {
        @Override
        public boolean needsNoTurn() {
            return true;
        }

        @Override
        public Verdict<Intent> read(Sitting sitting, Words words) {
            return active(sitting)
                            .filter(active -> !active.seat()
                                    .equals(Seniors.of(sitting, sitting.seat().id())))
                            .isPresent()
                    ? Verdict.refuse(TimeCards.ID, "Your opponent is active.")
                    : ruling.read(sitting, words);
        }

        @Override
        public List<Offer> candidates(Sitting sitting) {
            return offers.apply(sitting);
        }
    }

    private TableCards() {}

    static void install(Installer book) {
        book.add(Brigade.TURN_START, play -> activate(play, Activation.Deal.deal(play), false));
        new Aid(HEADING, "The active side plays a card", "play")
                .install(
                        book,
                        TableCards::play,
                        truth -> List.of(Question.choice(
                                "Card",
                                uses(truth).stream()
                                        .map(use -> new Question.Choice(
                                                use.title() + ", for " + use.cost(truth),
                                                use.command().words()))
                                        .toList())));
        new Aid(HEADING, "The active side passes", "pass").install(book, TableCards::pass, truth -> List.of());
        new Aid(HEADING, "Count the fronts", "fronts")
                .install(book, TableCards::fronts, truth -> List.of(Ask.number("Fronts", 1, Fronts.MOST)));
        book.verb(
                "play",
                new OwnVerb(
                        TableCards::play,
                        known -> uses(known).stream()
                                .map(use -> use.offer(known, "Play " + use.title()))
                                .toList()));
        book.verb(
                "pass",
                new OwnVerb(
                        TableCards::pass, known -> List.of(Offer.of(Offer.Kind.PROCEED, "Pass", PassVerb.COMMAND))));
        book.add(
                Engine.DISPLAYS,
                display -> display.record(new TurnNote(active(display.known())
                        .map(active -> name(display.known(), active.seat())
                                + (active.answering() ? " may answer the attack" : " is to play a card, or pass"))
                        .orElse("The turn's time is over"))));
    }

    private static Optional<Active> active(Situation known) {
        return known.get(ACTIVE, Slice.ONLY);
    }

    private static String name(Situation known, String seat) {
        return known.scenario().side(known.scenario().seat(seat).side()).name();
    }

    private static List<CardUse> uses(Situation known) {
        return active(known).stream()
                .flatMap(active -> CardUse.open(known, active.seat()).stream()
                        .filter(use -> objection(known, active, use).isEmpty()))
                .toList();
    }

    private static Verdict<Intent> whileActive(Situation known, Function<Active, Verdict<Intent>> reading) {
        return active(known).map(reading).orElseGet(() -> Verdict.refuse(TimeCards.ID, "The turn's time is over."));
    }

    private static Verdict<Intent> play(Situation known, Words words) {
        CardUse use = CardUse.read(words);
        return whileActive(
                known,
                active -> Verdict.unless(
                        objection(known, active, use),
                        () -> Intent.allow(
                                () -> Preview.of(
                                        name(known, active.seat()) + " plays " + use.title(), use.price(known)),
                                play -> carryOut(play, active, use))));
    }

    private static void carryOut(Play play, Active active, CardUse use) {
        use.pay(play, active.seat());
        if (active.answering() || use.as().moves()) {
            activate(play, active.seat(), active.bothSat());
        } else {
            Active answering = new Active(Seniors.against(play, active.seat()), true, active.bothSat());
            play.put(ACTIVE, Slice.ONLY, answering, Audience.EVERYONE);
        }
    }

    private static Optional<Refusal> objection(Situation known, Active active, CardUse use) {
        if (use.card() != use.as() && !Addition.ANY_CARD.isOn(known)) {
            return Refusal.of(TimeCards.ID, "In this game a card is played only as itself.");
        }
        if (active.answering() ? use.as().moves() : use.as().onlyAnswers()) {
            return Refusal.of(
                    TimeCards.ID,
                    use.as().title()
                            + (active.answering() ? " does not answer an attack." : " only answers an attack."));
        }
        if (use.as().moves()
                && Addition.MOVEMENT_CAP.isOn(known)
                && Budget.of(known).capsMovement(active.seat())) {
            return Refusal.of(TimeCards.ID, "That side has spent half the turn on movement.");
        }
        return use.notHeld(known, active.seat());
    }

    private static Verdict<Intent> pass(Situation known, Words words) {
        return whileActive(
                known,
                active -> Intent.allow(
                        name(known, active.seat()) + (active.answering() ? " does not answer" : " passes"), play -> {
                            if (!active.answering()) {
                                Budget.set(play, Budget.of(play).passing());
                            }
                            TimeCards.announce(
                                    play,
                                    active.seat(),
                                    active.answering() ? "do not answer" : "pass",
                                    active.answering() ? "does not answer" : "passes",
                                    news -> news);
                            activate(
                                    play,
                                    active.answering() ? active.seat() : Seniors.against(play, active.seat()),
                                    active.bothSat());
                        }));
    }

    private static Verdict<Intent> fronts(Situation truth, Words words) {
        int fronts = words.number(1, Fronts.MOST);
        String text = "From the next turn the battle has " + Names.counted(fronts, "front", "fronts");
        return !Addition.FRONTS.isOn(truth)
                ? Verdict.refuse(TimeCards.ID, "In this game the budget does not grow with the front.")
                : Intent.allow(text, play -> {
                    play.put(FRONTS, Slice.ONLY, fronts);
                    play.tell(Audience.EVERYONE, News.report(TimeCards.ID, text + "."));
                });
    }

    private static void activate(Play play, String seat, boolean bothSat) {
        Budget budget = Budget.of(play);
        String second = Seniors.against(play, budget.starter());
        if (!budget.endsTheTurn()) {
            play.put(ACTIVE, Slice.ONLY, new Active(seat, false, bothSat || seat.equals(second)), Audience.EVERYONE);
        } else if (Addition.OWED_SITTING.isOn(play) && !bothSat) {
            Budget.set(play, budget.owing());
            activate(play, second, true);
        } else {
            play.remove(ACTIVE, Slice.ONLY);
        }
    }
}
