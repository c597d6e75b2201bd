package vedette.options.staff;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.sheet.Message;

/** The words that go with a report. True reports and noise draw on the same, and none repeats a field of the form. */
public enum Remarks {
    MARCHING(
            "They are moving steadily.",
            "There is dust behind them, so some more may follow.",
            "They do not seem to have noticed us.",
            "They have some flankers out, and are coming on steadily.",
            "A fair force, by the length of it.",
            "I can count some flags among them.",
            ""),
    DEPLOYED(
            "They are drawn up and waiting.",
            "They have some skirmishers in front.",
            "It looks a fair force, and well posted.",
            "They show no sign of moving.",
            "Some officers are riding along their line.",
            "They seem to mean to stay.",
            ""),
    UNCLEAR(
            "I cannot make out what they are.",
            "We see some men moving there, but no more than that.",
            Remarks.SLIGHT,
            "My pickets report them. I have not seen them myself.",
            "I will send word when I know more.",
            ""),
    QUIET(
            "The men are in good order.",
            "All is quiet here so far.",
            "We have had some stragglers, but nothing worse.",
            "The men are tired, but fit to go on.",
            "Nothing else to report.",
            ""),
    ENGAGED(
            "We are under steady fire, and our losses are light.",
            "The enemy is in front of us, and we are holding.",
            "They have a fair force against us.",
            "There is steady pressure on our front.",
            ""),
    PRESSED(
            "Our losses are heavy, and I cannot answer for the men.",
            "We are under severe fire.",
            "A large force is working round our flank.",
            "There is severe pressure on us. I do not know how long we can stay.",
            "Many men are going to the rear."),
    SHORT(
            "The men have a few rounds each.",
            "Our wagons have not come up.",
            "We have emptied the boxes of the wounded.",
            "I have sent twice for the wagons, and had no answer.",
            "");

    public static final String SLIGHT = "It may be only a small force.";

    /** A range of numbers over which every remark of every sort is picked equally often. */
    public static final int VARIETIES = 420;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<String> choices;

    Remarks(String... choices) {
        this.choices = List.of(choices);
    }

    /** One of them, by any number. */
    public String pick(int number) {
        return choices.get(Math.floorMod(number, choices.size()));
    }

    /** The sort of remark that a text is, if it is one of these and not a player's own. */
    public static Optional<Remarks> of(String text) {
        return Stream.of(values())
                .filter(sort -> !text.isEmpty() && sort.choices.contains(text))
                .findFirst();
    }

    /** A unit's account of itself, made a step worse or better in words that a true report would have. */
    public static Message step(Message message, int steps, int number) {
        if (message.kind() != Message.Kind.OWN
                || (of(message.text()).isEmpty() && !message.text().isEmpty())) {
            return message;
        }
        List<Remarks> ladder = List.of(QUIET, ENGAGED, PRESSED);
        Remarks was = of(message.text())
                .filter(ladder::contains)
                .orElse(message.request().equals(Optional.of(Message.Request.AMMUNITION)) ? ENGAGED : QUIET);
        Remarks now = ladder.get(Math.max(0, Math.min(ladder.size() - 1, ladder.indexOf(was) + steps)));
        return message.saying(now.pick(number))
                .asking(
                        now == PRESSED
                                ? Optional.of(Message.Request.HELP)
                                : message.request().filter(request -> request == Message.Request.ORDERS));
    }
}
