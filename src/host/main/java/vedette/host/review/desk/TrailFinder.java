package vedette.host.review.desk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.command.Form;
import vedette.api.command.Preview;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.api.review.Desk;
import vedette.api.review.Trail;
import vedette.api.scenario.Seat;
import vedette.engine.journal.AddressedDispatch;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Roll;
import vedette.engine.piece.Unit;
import vedette.engine.referee.Referee;
import vedette.engine.rule.Posting;

/** Follows a mark on a sheet back to the events that made it. */
final class TrailFinder {
    private TrailFinder() {}

    static Trail of(Referee referee, JournalIndex journalIndex, Trail.Mark mark, Desk.Moment moment) {
        List<JournalIndex.Line> lines = journalIndex.lines().stream()
                .filter(line -> line.happening().moment().events() <= moment.events())
                .filter(line -> bearsOn(mark, line.posting()))
                .toList();
        Set<Integer> makers = mark.line().isEmpty() ? makers(mark, lines) : lastToWord(mark, lines);
        List<Trail.Step> steps = new ArrayList<>();
        for (int index = lines.size() - 1; index >= 0; index--) {
            steps.add(step(referee, lines.get(index), makers.contains(index)));
        }
        return new Trail(mark.title(), List.copyOf(steps));
    }

    private static boolean bearsOn(Trail.Mark mark, Posting posting) {
        return posting.subject().equals(mark.subject())
                && AccountWords.withKin(mark.account()).contains(posting.account())
                && (mark.line().isEmpty() || mark.isLine(posting.reason()));
    }

    /** The last mark to be made is the first to be rubbed out, so the makers of those that stand form a stack. */
    private static Set<Integer> makers(Trail.Mark mark, List<JournalIndex.Line> lines) {
        List<Integer> stack = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            Posting posting = lines.get(index).posting();
            int amount =
                    posting.account().equals(mark.account()) ? posting.amount().floor() : 0;
            stack.addAll(Collections.nCopies(Math.max(0, amount), index));
            stack.subList(Math.max(0, stack.size() + Math.min(0, amount)), stack.size())
                    .clear();
        }
        return Set.copyOf(stack.subList(Math.min(mark.above(), stack.size()), Math.min(mark.upTo(), stack.size())));
    }

    private static Set<Integer> lastToWord(Trail.Mark mark, List<JournalIndex.Line> lines) {
        int index = lines.stream().map(line -> line.posting().reason()).toList().lastIndexOf(mark.line());
        return index < 0 ? Set.of() : Set.of(index);
    }

    private static Trail.Step step(Referee referee, JournalIndex.Line line, boolean made) {
        Posting posting = line.posting();
        JournalIndex.Happening happening = line.happening();
        Event event = happening.event();
        AccountWords account = AccountWords.of(posting.account());
        // The end of a turn is one event for every division, of which only this one's part is wanted.
        List<Dispatch> dispatches = dispatches(event).stream()
                .filter(dispatch -> account.keeper() != Form.Subject.FORCE
                        || dispatch.facts().stream()
                                .anyMatch(fact -> fact instanceof RuleFact.Other other
                                        && other.subject().equals(posting.subject()))
                        || dispatch.rule().equals("umpire"))
                .toList();
        return new Trail.Step(
                happening.moment(),
                made,
                account.change(posting.amount()),
                posting.reason(),
                happening.entry().seat(),
                inWords(referee, happening),
                rule(account, event, dispatches),
                account.keeper() == Form.Subject.FORCE ? List.of() : dice(event),
                dispatches,
                hexes(account, posting.subject(), happening.after()));
    }

    /** A command as its player was shown it. One that today's rules would not allow goes by what he was told of it. */
    private static String inWords(Referee referee, JournalIndex.Happening happening) {
        Entry entry = happening.entry();
        GameState before = happening.earlier().state();
        if (before.truth().slices().isEmpty()) {
            return "The set-up";
        }
        Optional<String> shown;
        try {
            shown = referee.preview(before, entry.seat(), Entry.asGiven(entry.command()))
                    .allowed()
                    .map(Preview::title);
        } catch (BadInput unknownNow) {
            shown = Optional.empty();
        }
        return shown.or(() -> entry.events().stream()
                        .flatMap(event -> dispatches(event).stream())
                        .map(Dispatch::text)
                        .findFirst())
                .orElse("An order");
    }

    /** An event goes by the rule of its command, which is often just "done". Its news cites a better one. */
    private static String rule(AccountWords account, Event event, List<Dispatch> dispatches) {
        return dispatches.stream()
                .filter(dispatch -> dispatch.kind() != Dispatch.Kind.ORDER)
                .map(Dispatch::rule)
                .findFirst()
                .orElse(account.rule().isEmpty() ? event.rule() : account.rule());
    }

    /** The umpire's own wording if he was told, since each side is told the same thing in its own words. */
    private static List<Dispatch> dispatches(Event event) {
        List<AddressedDispatch> own = event.tellings().stream()
                .filter(telling -> telling.seats().contains(Seat.UMPIRE))
                .toList();
        return (own.isEmpty() ? event.tellings() : own)
                .stream().map(AddressedDispatch::dispatch).distinct().toList();
    }

    /** The dice that anyone saw. The others only shuffle markers and name contacts. */
    private static List<String> dice(Event event) {
        Map<String, List<String>> throwsByPurpose = new LinkedHashMap<>();
        for (Roll roll : event.rolls()) {
            if (roll.seenBy().stream().anyMatch(seat -> !seat.equals(Seat.UMPIRE))) {
                String purpose = Names.capitalised(roll.draw().purpose().replace('-', ' '));
                throwsByPurpose
                        .computeIfAbsent(purpose + " (" + roll.draw().subject() + ")", any -> new ArrayList<>())
                        .add(Integer.toString(roll.result()));
            }
        }
        return throwsByPurpose.entrySet().stream()
                .map(thrown -> thrown.getKey() + ": " + String.join(", ", thrown.getValue()))
                .toList();
    }

    private static List<Hex> hexes(AccountWords account, String subject, GameState state) {
        return state.truth().all(Unit.SLICE).stream()
                .filter(unit -> switch (account.keeper()) {
                    case UNIT -> unit.id().equals(subject);
                    case FORCE ->
                        unit.isInPlay()
                                && unit.isTroops()
                                && unit.profile().force().equals(subject);
                    case SIDE, OBJECTIVE -> false;
                })
                .map(Unit::hex)
                .distinct()
                .toList();
    }
}
