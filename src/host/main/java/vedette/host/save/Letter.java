package vedette.host.save;

import java.util.List;
import vedette.api.command.Command;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;
import vedette.host.json.JsonWriter;
import vedette.host.mail.keys.Digest;

/**
 * One link in the chain from one seat to another.
 *
 * @param previous the link before it
 * @param answers the last letter that its writer had received
 * @param commands a direct player's commands since his last letter, or an umpired player's plan
 * @param outcome in a direct game, the digest of the state that the commands lead to
 * @param news what an umpire has to tell
 */
public record Letter(
        Link previous, Link answers, String note, List<Command> commands, String outcome, Knowledge.News news) {
    private static final String RESIGN = "resign";

    /** Names one letter of a chain. */
    public record Link(int number, String digest) {
        /** What comes before the first. */
        public static final Link NONE = new Link(0, "");
    }

    public int number() {
        return previous.number() + 1;
    }

    public Link link() {
        return new Link(number(), Digest.of(JsonWriter.compact(MailFormat.letter(this))));
    }

    /** This letter, with the record of a finished game and what was kept from its reader. */
    public Letter enclosing(List<Event> record, String scenario) {
        return new Letter(
                previous,
                answers,
                note,
                commands,
                outcome,
                new Knowledge.News(news.effects(), news.dispatches(), record, scenario));
    }

    /** Whether it moves the game on, and is not a mere note. */
    public boolean hasPlay() {
        return !commands.isEmpty() || !news.isEmpty();
    }

    public boolean resigns() {
        return commands.stream().anyMatch(Letter::isResignation);
    }

    /** Whether a command is a resignation, as given or as the order of a plan. */
    static boolean isResignation(Command command) {
        return asGiven(command).verb().equalsIgnoreCase(RESIGN);
    }

    /** A plan's order without the turn and the prompt that it was planned for; any other command as it is. */
    public static Command asGiven(Command order) {
        List<String> words = order.words();
        return order.verb().equals(Entry.PLANNED) && words.size() > 2
                ? new Command(words.get(2), words.subList(3, words.size()))
                : order;
    }

    public static String outcomeOf(GameState state) {
        return Digest.of(JsonWriter.compact(RecordFormat.write(new SaveRecord.Snapshot(state.snapshot()))));
    }
}
