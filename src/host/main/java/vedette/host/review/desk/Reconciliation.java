package vedette.host.review.desk;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.army.UnitProfile;
import vedette.api.command.Form;
import vedette.api.review.Desk;
import vedette.api.review.Review;
import vedette.engine.journal.GameState;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Unit;
import vedette.engine.referee.Referee;
import vedette.engine.rule.Posting;
import vedette.host.export.text.Dates;

/** Adds up the journal's postings, and holds them against the balances at the end of every turn and now. */
final class Reconciliation {
    private record Folio(String account, String subject) {}

    private static final Comparator<Folio> ORDER =
            Comparator.comparing(Folio::account).thenComparing(Folio::subject);

    private final Referee referee;
    private final Map<Folio, Fraction> posted = new TreeMap<>(ORDER);
    private final Map<Folio, String> discrepancies = new TreeMap<>(ORDER);
    private final Set<String> accounts = new TreeSet<>();

    private Reconciliation(Referee referee) {
        this.referee = referee;
    }

    /** Reviews a game. Its present state may come from a snapshot, and so is not taken from the journal. */
    static Review of(Referee referee, JournalIndex journalIndex, GameState present) {
        Reconciliation books = new Reconciliation(referee);
        List<Desk.Moment> turns = journalIndex.turns();
        List<JournalIndex.Line> lines = journalIndex.lines();
        int next = 0;
        for (Desk.Moment turn : turns) {
            while (next < lines.size() && lines.get(next).happening().moment().events() <= turn.events()) {
                add(books.posted, lines.get(next++).posting());
            }
            books.compare(journalIndex.state(turn), turn.clock());
        }
        books.compare(present, present.clock());

        List<Review.Check> checks = new ArrayList<>(books.checks());
        BeliefCheck copies = new BeliefCheck(referee, present);
        checks.add(new Review.Check("The score against the sheets", referee.scoreFaults(present)));
        checks.add(new Review.Check("Fire levels", books.fireLevels(present)));
        checks.add(new Review.Check("Each seat's own units", copies.ofOwnUnits()));
        checks.add(new Review.Check("Levels shown to the enemy", copies.ofLevelsShown()));
        boolean replays = present.snapshot().equals(journalIndex.last().after().snapshot());
        checks.add(new Review.Check(
                "The game as saved",
                replays ? List.of() : List.of("The saved state is not the one that the journal's events lead to.")));
        return new Review(journalIndex.entries(), List.copyOf(checks));
    }

    /** Each account is reported once, in the first turn in which it is wrong. */
    private void compare(GameState state, LocalDateTime turn) {
        Map<Folio, Fraction> held = new TreeMap<>(ORDER);
        referee.balances(state).forEach(posting -> add(held, posting));
        posted.keySet().forEach(folio -> held.putIfAbsent(folio, Fraction.ZERO));
        held.forEach((folio, balance) -> {
            accounts.add(folio.account());
            AccountWords account = AccountWords.of(folio.account());
            Fraction sum = posted.getOrDefault(folio, Fraction.ZERO);
            if (!sum.equals(balance)) {
                discrepancies.putIfAbsent(
                        folio,
                        account.name(referee.scenario(), folio.subject()) + " has " + account.amount(balance) + " on "
                                + Dates.spoken(turn) + ", but the journal accounts for " + account.amount(sum)
                                + ".");
            }
        });
    }

    private List<Review.Check> checks() {
        return Stream.concat(
                        AccountWords.KNOWN.stream()
                                .filter(account ->
                                        accounts.contains(account.id()) || account.keeper() == Form.Subject.UNIT),
                        accounts.stream().map(AccountWords::of))
                .distinct()
                .map(account -> new Review.Check(
                        account.title(),
                        discrepancies.entrySet().stream()
                                .filter(found -> found.getKey().account().equals(account.id()))
                                .map(Map.Entry::getValue)
                                .toList()))
                .toList();
    }

    /** Each unit's level, worked out again from the order of battle and the journal's losses. */
    private List<String> fireLevels(GameState present) {
        List<String> wrong = new ArrayList<>();
        for (UnitProfile listed : referee.scenario().armies().units()) {
            int left = listed.strength() - sum(AccountWords.CASUALTIES, listed) - sum(AccountWords.STRAGGLERS, listed);
            int due = listed.arm().isBrigade() ? listed.fireLevel(left) : left;
            present.truth()
                    .get(Unit.SLICE, listed.id())
                    .filter(unit -> listed.arm().fights() && unit.level() != due)
                    .ifPresent(
                            unit -> wrong.add(unit.name() + " fires at " + Contact.levelText(unit.arm(), unit.level())
                                    + ", but the journal leaves it " + left + " of " + listed.strength() + ", which is "
                                    + (due > 0 ? Contact.levelText(listed.arm(), due) : "nothing") + "."));
        }
        return wrong;
    }

    private int sum(AccountWords account, UnitProfile unit) {
        return posted.getOrDefault(new Folio(account.id(), unit.id()), Fraction.ZERO)
                .floor();
    }

    private static void add(Map<Folio, Fraction> books, Posting posting) {
        books.merge(new Folio(posting.account(), posting.subject()), posting.amount(), Fraction::plus);
    }
}
