package vedette.host.save;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import vedette.api.BadInput;
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.engine.journal.Dice;
import vedette.engine.journal.Entry;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Roll;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.Rewind;
import vedette.engine.referee.RuleChoice;
import vedette.host.dice.HmacDice;

/** Checks a save's dice against its secret, and plays its commands again to see that the same things follow. */
public final class Audit {
    /**
     * What an audit found.
     *
     * @param entries the commands played, the opening and those later undone included
     * @param unaudited those of them that came out otherwise under the revisions now installed, or whose rules are not
     * @param faults each with its line of the file
     */
    public record Report(int entries, int dice, int unaudited, List<String> faults, Extent extent) {
        /** How many entries were played again, and compared. */
        public int checked() {
            return entries - unaudited;
        }

        public boolean passed() {
            return faults.isEmpty();
        }
    }

    /** How much an audit could check, and may tell. */
    public enum Extent {
        WHOLE,
        /** A direct game before its end. Its counts would tell a player how busy his opponent has been. */
        SEALED,
        /** An umpired player's save, which holds no dice and no entries. */
        CHAIN
    }

    private final Journal journal;
    private final Registry registry;
    private final SavedGame game;
    private final List<String> faults = new ArrayList<>();
    private Optional<Referee> referee = Optional.empty();
    private Timeline timeline = Timeline.EMPTY;
    private final List<Entry> standing = new ArrayList<>();
    private Dice secret;
    private boolean revised;
    private boolean settled = true;
    private int entries;
    private int dice;
    private int unaudited;

    private Audit(Journal journal, Registry registry) {
        this.journal = journal;
        this.registry = registry;
        game = SavedGame.beforePlay(journal);
        secret = game.dice();
    }

    /** Audits a save. It throws {@link BadInput} if the file cannot be read, as when its chain is broken. */
    public static Report of(Path file, Registry registry) {
        return of(Journal.read(file), registry);
    }

    /** The same for a journal that has been read, and whose seal has been opened. */
    public static Report of(Journal journal, Registry registry) {
        Audit audit = new Audit(journal, registry);
        for (int index = 1; index < audit.journal.size(); index++) {
            audit.check(index);
        }
        return new Report(audit.entries, audit.dice, audit.unaudited, List.copyOf(audit.faults), audit.extent());
    }

    private Extent extent() {
        if (journal.binding().filter(SeatBinding::plans).isPresent()) {
            return Extent.CHAIN;
        }
        boolean direct = journal.binding().filter(SeatBinding::isDirect).isPresent();
        return direct && (entries == 0 || !timeline.state().waitingFor().isEmpty()) ? Extent.SEALED : Extent.WHOLE;
    }

    private void check(int index) {
        SaveRecord record = journal.record(index);
        if (record instanceof SaveRecord.Rules rules) {
            adopt(rules.choice(), index);
        } else if (record instanceof SaveRecord.NewDice next) {
            secret = HmacDice.of(next.secret());
        } else if (record instanceof SaveRecord.Snapshot snapshot) {
            boolean logsHold = snapshot.logs().isEmpty() || snapshot.logs().equals(timeline.logEnds());
            if (!settled
                    || !logsHold
                    || !snapshot.effects().equals(timeline.state().snapshot())) {
                fault(index, "the snapshot is not the state that the entries before it lead to");
            }
        } else {
            if (record instanceof SaveRecord.Played played) {
                checkDice(played.entry(), index);
                checkRuling(played.entry(), index);
                settled = !played.entry().undoable();
            }
            timeline = SavedGame.advanced(timeline, record, journal, index);
            SavedGame.keep(standing, record);
        }
    }

    private void adopt(RuleChoice choice, int index) {
        boolean sameGame =
                choice.revisions().keySet().equals(game.rules().revisions().keySet())
                        && choice.settings()
                                .entrySet()
                                .containsAll(game.rules().settings().entrySet());
        if (!sameGame) {
            fault(index, "the choice of rules or their settings changed during the game");
        }
        Map<String, Integer> installed =
                registry.rules().stream().collect(Collectors.toMap(RuleInfo::id, RuleInfo::revision));
        revised = !installed.entrySet().containsAll(choice.revisions().entrySet());
        try {
            referee = Optional.of(choice)
                    .filter(rules ->
                            installed.keySet().containsAll(rules.revisions().keySet()))
                    .map(rules -> new Referee(
                            registry, game.scenario(), game.under(rules).rulesIn(registry)));
        } catch (BadInput unsuitedNow) {
            referee = Optional.empty();
        }
    }

    private void checkDice(Entry entry, int index) {
        List<Roll> rolls =
                entry.events().stream().flatMap(event -> event.rolls().stream()).toList();
        dice += rolls.size();
        if (rolls.stream().anyMatch(roll -> roll.draw().sides() < 1 || secret.roll(roll.draw()) != roll.result())) {
            fault(index, "a die is not the one that the game's secret gives");
        }
    }

    private void checkRuling(Entry entry, int index) {
        entries++;
        Optional<String> difference = referee.flatMap(rules -> difference(rules, entry));
        if (referee.isEmpty() || (revised && difference.isPresent())) {
            unaudited++;
        } else {
            difference.ifPresent(what -> fault(index, what));
        }
    }

    private Optional<String> difference(Referee rules, Entry entry) {
        try {
            Verdict<Entry> again = again(rules, entry);
            return again.refusal()
                    .map(refusal -> "the rules refuse the command (rule: " + refusal.rule() + ")")
                    .or(() -> again.allowed()
                            .filter(ruled -> !ruled.rulesAlike(entry))
                            .map(other -> "the rules give the command another outcome than the one recorded"));
        } catch (RuntimeException e) {
            return Optional.of("the rules cannot play the command again");
        }
    }

    private Verdict<Entry> again(Referee rules, Entry entry) {
        if (Rewind.isOf(entry)) {
            GameState then = Rewind.after(standing.subList(0, Rewind.entriesOf(entry.command())));
            return Verdict.allow(new Rewind(rules, timeline.state(), then).entry(entry.command()));
        }
        return entries == 1
                ? Verdict.allow(rules.begin(secret))
                : rules.rule(timeline.state(), entry.seat(), entry.command(), secret);
    }

    // A fault names its line and nothing of the game, since the one who reads it may be a player.
    private void fault(int index, String what) {
        faults.add(journal.file() + ":" + journal.lineOf(index) + ": " + what);
    }
}
