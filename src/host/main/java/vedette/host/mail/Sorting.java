package vedette.host.mail;

import java.util.List;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.scenario.RuleInfo;
import vedette.api.session.MailGame;
import vedette.api.session.Rejection;
import vedette.api.session.TurnFile;
import vedette.host.mail.keys.Identity;
import vedette.host.mail.keys.Keyring;
import vedette.host.save.Binding;
import vedette.host.save.Correspondence;
import vedette.host.save.Exchange;
import vedette.host.save.Letter;
import vedette.host.save.Parcel;
import vedette.host.session.HostedGame;
import vedette.host.session.Mailbag;
import vedette.host.session.Shortfall;

/** Finds the place of a turn file in a game's chains, or the reason why it has none. */
final class Sorting {
    private final Envelope envelope;
    private final TurnFile.Cover cover;
    private final Keyring keys;

    Sorting(Envelope envelope, Keyring keys) {
        this.envelope = envelope;
        this.keys = keys;
        cover = envelope.cover();
    }

    /** What a home's invitation tells a seat to quote, so that nobody else can answer for it. */
    static String ticket(Identity inviter, String game, String seat) {
        return inviter.secretFor("ticket " + game + " " + seat);
    }

    /** The file's parcel, if it is for this game and this seat, from the one who holds its sender's. */
    Parcel opened(HostedGame game) throws Rejected {
        Correspondence mail = game.mailbag()
                .map(Mailbag::correspondence)
                .filter(found -> found.binding().game().equals(cover.game())
                        && found.binding().kind() == cover.kind())
                .orElseThrow(() -> new Rejected(
                        Rejection.Reason.OTHER_GAME,
                        "the turn file belongs to another game of " + cover.title() + ", not to " + game.file() + "."));
        Binding binding = mail.binding();
        if (!cover.to().equals(binding.seat())
                || !binding.correspondents(game.scenario()).contains(cover.from())) {
            throw forAnotherSeat(binding.seat());
        }
        if (envelope.reader().filter(reader -> !reader.equals(binding.key())).isPresent()) {
            throw envelope.takenByAnother();
        }
        Parcel parcel = envelope.open(keys);
        boolean known = mail.with(cover.from())
                .address()
                .map(envelope.sender()::equals)
                .orElseGet(() -> parcel.ticket()
                        .equals(ticket(keys.find(binding.key()).orElseThrow(), binding.game(), cover.from())));
        if (!known) {
            throw new Rejected(
                    Rejection.Reason.OTHER_KEY,
                    "the turn file is not signed by the home that holds the seat " + cover.from() + ".");
        }
        return parcel;
    }

    /** The letters of a parcel that are new, which must go on from where the exchange stands. */
    List<Letter> fresh(Parcel parcel, Exchange exchange) throws Rejected {
        int last = exchange.received().size();
        List<Letter> fresh = parcel.letters().stream()
                .filter(letter -> letter.number() > last)
                .toList();
        String which = "file " + cover.number() + " from " + cover.from();
        if (fresh.isEmpty()) {
            if (!exchange.hasReceived(parcel.last().link())) {
                throw forked();
            }
            throw cover.number() == last
                    ? new Rejected(
                            Rejection.Reason.DUPLICATE, "this is a duplicate: " + which + " has already been received.")
                    : new Rejected(
                            Rejection.Reason.STALE,
                            "the turn file is stale: it is " + which + ", and the game has had file " + last + ".");
        }
        if (fresh.get(0).number() > last + 1) {
            throw early("file " + (last + 1));
        }
        if (!fresh.get(0).previous().equals(exchange.lastReceived())
                || !fresh.stream().allMatch(letter -> exchange.hasSent(letter.answers()))) {
            throw forked();
        }
        return fresh;
    }

    /** The parcel of an invitation that a home with these games may take. */
    Parcel invitation(List<MailGame> games) throws Rejected {
        Optional<MailGame> held =
                games.stream().filter(game -> game.id().equals(cover.game())).findFirst();
        if (held.isPresent() && !held.get().seat().equals(cover.to())) {
            throw forAnotherSeat(held.get().seat());
        }
        if (keys.find(envelope.sender().fingerprint()).isPresent()) {
            throw forAnotherSeat(cover.from());
        }
        if (!cover.invitation()) {
            throw held.isEmpty() && envelope.reader().isEmpty() ? early("the invitation") : homeless(held);
        }
        if (held.isPresent()) {
            throw new Rejected(
                    Rejection.Reason.DUPLICATE,
                    "this is a duplicate: this home has taken the invitation, into "
                            + held.get().file() + ".");
        }
        Parcel parcel = envelope.open(keys);
        if (fresh(parcel, Exchange.NONE).size() != cover.number()) {
            throw forked();
        }
        return parcel;
    }

    /** Stops a file whose game has rules that are not installed. */
    static void requireRules(Shortfall shortfall) throws Rejected {
        if (!shortfall.isEmpty()) {
            throw new Rejected(
                    Rejection.Reason.OTHER_RULES,
                    "the turn file's game " + shortfall.needs()
                            + ". Put the jar in the plug-ins folder, and receive the file again.");
        }
    }

    /** Why letters that were in their place did not play as they claim. It says nothing of what is in them. */
    Rejected unplayable(Parcel parcel, List<RuleInfo> installed) {
        List<String> differing = installed.stream()
                .filter(rule -> parcel.rules().revisions().getOrDefault(rule.id(), rule.revision()) != rule.revision())
                .map(RuleInfo::id)
                .toList();
        return differing.isEmpty()
                ? new Rejected(
                        Rejection.Reason.FAILED_AUDIT,
                        "the turn fails its audit: the rules and the dice do not give what the file claims.")
                : new Rejected(
                        Rejection.Reason.OTHER_RULES,
                        "the turn was played under other revisions of " + Names.listed(differing)
                                + ". Receive it with the same Vedette as its sender's.");
    }

    private Rejected homeless(Optional<MailGame> held) {
        return new Rejected(
                Rejection.Reason.OTHER_GAME,
                held.map(game -> "the turn file is no invitation, and belongs to " + game.file() + ".")
                        .orElse("the turn file belongs to a game of " + cover.title()
                                + " that this home does not list. If the game has moved, open it first."));
    }

    private Rejected forAnotherSeat(String held) {
        return new Rejected(
                Rejection.Reason.OTHER_SEAT,
                "the turn file is from " + cover.from() + " for the seat " + cover.to() + ", and this home holds "
                        + held + ".");
    }

    private Rejected early(String missing) {
        return new Rejected(
                Rejection.Reason.EARLY,
                "the turn file is early: " + missing + " from " + cover.from()
                        + " must come first. If that is lost, ask the sender to send again.");
    }

    private Rejected forked() {
        return new Rejected(
                Rejection.Reason.FORKED,
                "the turn file is forked: it does not follow from the files that this game has seen. One of you has"
                        + " played on a copy, or on an older save.");
    }
}
