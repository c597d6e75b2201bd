package vedette.options.cards;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.command.Dispatch;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Setting;
import vedette.api.sheet.FirefightRow;
import vedette.brigade.combat.Aim;
import vedette.brigade.extension.Brigade;
import vedette.brigade.turn.SkippedSeats;
import vedette.brigade.turn.TurnChapter;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.options.shared.ListSetting;

/** A sequence of play in which moving and fighting draw on one clock. Rulebook: Time cards. */
public final class TimeCards implements RuleModule {
    static final String ID = "time-cards";

    private static final int USUAL_BUDGET = 12;
    private static final int USUAL_HAND = 6;

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.SEQUENCE,
                        ID,
                        "Time cards",
                        "Both sides spend one budget of time by playing cards, so a thin screen can delay a larger force.")
                .atRevision(3);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        List<Setting> settings = new ArrayList<>(List.of(
                Setting.number("budget", "Segments of time in a turn", USUAL_BUDGET, 1, 99),
                Setting.number("hand", "Cards in a hand", USUAL_HAND, 1, 20),
                StandingAnswers.SETTING,
                Setting.text("schedule", "Later figures, which take over (1863-07-01T13:00 24 8; …)", "")));
        Seniors.all(scenario)
                .forEach(seat -> settings.add(Setting.text(
                        seat.id() + "-opening", "Cards that " + seat.name() + " starts with (assault hold …)", "")));
        Stream.of(Addition.values())
                .forEach(addition -> settings.add(addition.setting().setting()));
        return settings;
    }

    @Override
    public Map<String, String> asPublished() {
        return Stream.of(Addition.values()).collect(Collectors.toMap(Names::id, addition -> "no"));
    }

    private static void keepCards(Installer book) {
        List<Seat> seats = Seniors.all(book.scenario());
        if (seats.size() != 2) {
            throw new BadInput("The rule " + ID + " is for two sides; this scenario has " + seats.size() + ".");
        }
        for (Seat seat : seats) {
            List<TimeCard> opening = cards(book, seat.id() + "-opening");
            book.add(Engine.OPENING, play -> Hand.set(play, seat.id(), opening));
        }
        book.decide(Deck.POLICY, new Deck(book.scenario().table("deck")));
        book.decide(
                Schedule.POLICY,
                new Schedule(new Schedule.Terms(book.number("budget"), book.number("hand")), book.setting("schedule")));
        Addition.install(book);
        book.add(Engine.DISPLAYS, TimeCards::display);
    }

    @Override
    public void installWithoutMap(Installer book) {
        keepCards(book);
        TableCards.install(book);
    }

    @Override
    public List<String> tables() {
        return List.of("deck");
    }

    @Override
    public List<String> unreadParts(Scenario scenario) {
        return Deck.unreadParts(scenario.table("deck"));
    }

    @Override
    public void install(Installer book) {
        keepCards(book);
        book.decide(Brigade.SEQUENCE, new Activation.Deal());
        MethodHandles.Lookup access = MethodHandles.lookup();
        book.step(access, "deal", Activation.Deal.class);
        book.step(access, "activation", Activation.class);
        book.step(access, "approach-march", ApproachMarch.class);
        book.step(access, "card", CardChoice.class);
        book.step(access, "card-move", CardMove.class);
        book.step(access, "attack", Declaration.class);
        book.step(access, "answer", Answer.class);
        book.step(access, "card-combat", Combat.class);
        book.verb("play", new PlayVerb());
        book.verb(PassVerb.COMMAND.verb(), new PassVerb());
        book.verb("attack", new AttackVerb());
        book.verb("discard", new DiscardVerb());
        StandingAnswers.install(book);
        TurnChapter.beforeEndPhase(book, Activation::unforeseen);
        book.add(Engine.IMAGINING, Hand::redraw);
        book.add(SkippedSeats.PRESUMED, Seniors::playsForOthers);
    }

    /** Tells a seat what "you" did, and everyone else what it did. */
    static void announce(Play play, String seat, String youDo, String itDoes, UnaryOperator<News> detail) {
        play.tell(Audience.only(seat), detail.apply(News.order(ID, "You " + youDo + ".")));
        // The card is the side's: naming a junior would tell the enemy which corps it is for.
        String side = play.scenario().side(play.scenario().seat(seat).side()).name();
        play.tell(Audience.allBut(seat), detail.apply(News.of(Dispatch.Kind.CARD, ID, side + " " + itDoes + ".")));
    }

    private static List<TimeCard> cards(Installer book, String key) {
        return ListSetting.words(book.setting(key))
                .map(word -> Names.constant(TimeCard.class, word)
                        .orElseThrow(() -> BadInput.inSetting(
                                ID + "." + key,
                                "names \"" + word
                                        + "\", which is no card. The cards are "
                                        + Stream.of(TimeCard.values())
                                                .map(Names::id)
                                                .collect(Collectors.joining(", ")) + ".")))
                .toList();
    }

    private static void display(Display display) {
        Situation known = display.known();
        if (Addition.FIREFIGHT.isOn(known) && known.hasMap()) {
            display.record(new FirefightRow(Aim.longestRange(known, Arm.INFANTRY)));
        }
        Budget.find(known).ifPresent(budget -> display.track("time", "Time left", budget.left(), budget.total()));
        for (Seat seat : Seniors.all(known.scenario())) {
            String owner = display.sides().size() == 1 ? "" : seat.name() + ": ";
            for (TimeCard card : Hand.of(known, seat.id()).cards()) {
                display.card(
                        Names.id(card),
                        owner + card.title(),
                        card.kind(),
                        known.policy(Deck.POLICY).cost(card),
                        card.text());
            }
        }
    }
}
