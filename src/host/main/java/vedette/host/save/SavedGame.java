package vedette.host.save;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.content.formats.ScenarioBundle;
import vedette.engine.journal.Dice;
import vedette.engine.journal.Entry;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;
import vedette.host.dice.HmacDice;

/**
 * What a save comes to. It is read by applying recorded effects, with no rule loaded.
 *
 * @param firstRules the rules that it began with
 * @param rules the rules under which its last entry was made
 */
public record SavedGame(
        SaveRecord.Opening opening, Scenario scenario, RuleChoice firstRules, RuleChoice rules, Timeline timeline) {
    static final int FIRST_ENTRY = 2;
    private static final Dice NO_DICE = draw -> {
        throw new IllegalStateException("These dice are not in this save");
    };

    /** Takes the game up from its last snapshot. */
    public static SavedGame of(Journal journal) {
        SavedGame start = beforePlay(journal);
        int first = Math.max(FIRST_ENTRY, journal.last(RecordFormat.SNAPSHOT));
        Timeline timeline = start.timeline();
        List<SaveRecord> records = journal.records(first);
        for (int index = first; index < journal.size(); index++) {
            SaveRecord record = records.get(index - first);
            if (record instanceof SaveRecord.Snapshot whole) {
                timeline = new EarlierLogs(journal, index).resume(whole);
            } else if (!(record instanceof SaveRecord.Rules)) {
                timeline = advanced(timeline, record, journal, index);
            }
        }
        RuleChoice rules = journal.rules().orElse(start.rules());
        if (journal.binding().isEmpty() || !start.opening().secret().isEmpty()) {
            checkPlayable(timeline.state(), journal);
        }
        return new SavedGame(start.opening(), start.scenario(), start.rules(), rules, timeline);
    }

    /** The game as its first two records set it out. */
    static SavedGame beforePlay(Journal journal) {
        if (journal.size() < FIRST_ENTRY
                || !(journal.record(0) instanceof SaveRecord.Opening opening)
                || !(journal.record(1) instanceof SaveRecord.Rules rules)) {
            throw journal.damaged(0, "it does not begin with a game and its rules");
        }
        try {
            return beforePlay(opening, rules.choice());
        } catch (BadInput e) {
            throw journal.damaged(0, e.problems().get(0));
        }
    }

    /** A game in which nothing has been played. */
    public static SavedGame beforePlay(SaveRecord.Opening opening, RuleChoice rules) {
        if (!opening.secret().isEmpty()) {
            HmacDice.checkSecret(opening.secret());
        }
        return new SavedGame(opening, ScenarioBundle.of(opening.files()).scenario(), rules, rules, Timeline.EMPTY);
    }

    /** The dice of the opening's secret, which fail if there is none. */
    public Dice dice() {
        return opening.secret().isEmpty() ? NO_DICE : HmacDice.of(opening.secret());
    }

    public SavedGame under(RuleChoice other) {
        return new SavedGame(opening, scenario, firstRules, other, timeline);
    }

    public boolean seeded() {
        return opening.seeded();
    }

    /** A timeline in which nothing that has been played can be undone. */
    public static Timeline settled(Timeline timeline) {
        return timeline.after(new Entry("", Command.of("send"), List.of(), false));
    }

    /**
     * The game's rules as they are installed now: at their present revisions, and with the usual value of any setting
     * that they have gained.
     *
     * @throws BadInput if one is not installed, or a setting has a value that its rule does not allow
     */
    public RuleChoice rulesIn(Registry registry) {
        SortedMap<String, Integer> revisions = new TreeMap<>(rules.revisions());
        SortedMap<String, String> settings = new TreeMap<>(rules.settings());
        registry.rules().forEach(rule -> revisions.replace(rule.id(), rule.revision()));
        for (String rule : revisions.keySet()) {
            for (Setting setting : registry.settings(rule, scenario)) {
                String key = rule + "." + setting.key();
                Optional.ofNullable(settings.putIfAbsent(key, setting.fallback()))
                        .flatMap(setting::objection)
                        .ifPresent(why -> {
                            throw new BadInput("the setting " + key + " cannot be used: " + why);
                        });
            }
        }
        return new RuleChoice(revisions, settings);
    }

    /** A timeline after an entry, an undo or some mail. */
    static Timeline advanced(Timeline timeline, SaveRecord record, Journal journal, int index) {
        if (record instanceof SaveRecord.Played played) {
            return journal.placing(index, () -> timeline.after(played.entry()));
        }
        if (record instanceof SaveRecord.Undone undone) {
            return timeline.undone(undone.seat())
                    .allowed()
                    .orElseThrow(() -> journal.damaged(index, "it undoes what could not be undone"));
        }
        if (record instanceof SaveRecord.UnreadMail
                || record instanceof SaveRecord.NewDice
                || record instanceof SaveRecord.DeskLock
                || record instanceof SaveRecord.ComputerSeats) {
            return timeline;
        }
        throw journal.damaged(index, "the record is out of its place");
    }

    static void keep(List<Entry> standing, SaveRecord record) {
        if (record instanceof SaveRecord.Played played) {
            standing.add(played.entry());
        } else if (record instanceof SaveRecord.Undone undone) {
            // Other seats' asides may have come since.
            IntStream.iterate(standing.size() - 1, index -> index >= 0, index -> index - 1)
                    .filter(index -> standing.get(index).seat().equals(undone.seat()))
                    .findFirst()
                    .ifPresent(standing::remove);
        }
    }

    private static void checkPlayable(GameState state, Journal journal) {
        try {
            Objects.requireNonNull(state.clock());
            Objects.requireNonNull(state.waitingFor());
        } catch (RuntimeException e) {
            throw journal.damaged(journal.size() - 1, "the game has no clock, or no list of who must act");
        }
    }
}
