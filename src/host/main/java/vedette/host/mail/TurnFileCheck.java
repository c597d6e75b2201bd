package vedette.host.mail;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vedette.api.mail.MailGame;
import vedette.api.mail.Rejection;
import vedette.api.mail.TurnFile;
import vedette.host.game.HostedGame;
import vedette.host.game.MissingRules;
import vedette.host.keys.Identity;
import vedette.host.keys.PublicKeys;
import vedette.host.mail.file.Envelope;
import vedette.host.mail.file.Parcel;
import vedette.host.mail.file.Rejected;
import vedette.host.mail.game.GameMail;
import vedette.host.mail.game.SeatKeys;
import vedette.host.mail.game.TurnFileWriter;
import vedette.host.mail.letter.Correspondence;
import vedette.host.mail.letter.Letter;
import vedette.host.mail.letter.LetterChains;
import vedette.host.mail.letter.LettersWithSeat;
import vedette.host.mail.letter.MailRecord;
import vedette.host.mail.letter.Revisions;
import vedette.host.save.SeatBinding;

/** Finds the place of a turn file in an open game, or the reason why it has none. */
final class TurnFileCheck {
    private final HostedGame game;
    private final SeatKeys keys;
    private final Envelope envelope;
    private final TurnFile.Cover cover;
    private final Correspondence mail;

    TurnFileCheck(HostedGame game, SeatKeys keys, Envelope envelope) {
        this.game = game;
        this.keys = keys;
        this.envelope = envelope;
        cover = envelope.cover().orElseThrow();
        mail = GameMail.of(game);
    }

    /** Stops a file that needs rules, or revisions of them, that are not installed. */
    static void requireRules(MissingRules missing) throws Rejected {
        if (!missing.isEmpty()) {
            throw new Rejected(
                    Rejection.Reason.OTHER_RULES,
                    "the turn file's game " + missing.needs() + ". "
                            + (missing.rules().isEmpty() ? "Upgrade" : "Put the jar in the plug-ins folder")
                            + ", and receive the file again.");
        }
    }

    static Rejected forAnotherSeat(TurnFile.Cover cover, String held) {
        return new Rejected(
                Rejection.Reason.OTHER_SEAT,
                "the turn file is from " + cover.from() + " for the seat " + cover.to() + ", and this computer holds "
                        + held + ".");
    }

    /** The file's parcel, if it is for this seat, from the one who holds its sender's, and under rules that are here. */
    Parcel opened() throws Rejected {
        SeatBinding binding = mail.binding();
        if (!cover.to().equals(binding.seat())
                || !binding.correspondents(game.scenario()).contains(cover.from())) {
            throw forAnotherSeat(cover, binding.seat());
        }
        requirePresentFormat();
        Optional<Identity> reader = keys.readerOf(envelope);
        boolean known = keys.recognises(envelope, cover.from(), letters());
        if (!binding.invites() && cover.seating() < binding.seating()) {
            throw stale("it was meant for the seat's earlier player.");
        }
        if (!envelope.isOpen() && reader.isEmpty()) {
            throw cover.purpose() == TurnFile.Purpose.SEAT_TAKEN
                    ? stale("it answers another's claim to the seat.")
                    : new Rejected(
                            Rejection.Reason.OTHER_SEAT,
                            "the turn file is sealed for another player, who took the seat " + cover.to() + " first.");
        }
        if (cover.purpose() == TurnFile.Purpose.SEAT_TAKEN) {
            throw known && !binding.invites() ? refusedSeat() : unknownSigner();
        }
        Parcel parcel = envelope.open(reader);
        if (!known || (binding.invites() && cover.seating() != letters().seating())) {
            requireClaim(parcel);
        }
        requireRules(game.battle().missing());
        requireRules(new MissingRules(
                List.of(),
                parcel.revisions().laterThan(Revisions.of(game.battle().rules()))));
        if (mail.hasHandled(envelope.id())) {
            throw new Rejected(
                    Rejection.Reason.DUPLICATE, "this is a duplicate: the file has already been dealt with.");
        }
        return parcel;
    }

    /** What an inviter must first note, if his save has lost a reseating or has given the seat to the wrong player. */
    List<MailRecord> reseating() {
        boolean otherPlayer = letters().address().isPresent() && !keys.recognises(envelope, cover.from(), letters());
        return mail.binding().invites() && (cover.seating() > letters().seating() || otherPlayer)
                ? List.of(new MailRecord.Reseated(cover.from(), cover.seating()))
                : List.of();
    }

    /** The letters of a parcel that are new, which must go on from where the exchange stands. */
    List<Letter> fresh(Parcel parcel) throws Rejected {
        LetterChains chains = reseating().isEmpty() ? letters().chains() : LetterChains.NONE;
        int last = chains.received().size();
        List<Letter> all = parcel.letters().sent();
        List<Letter> fresh =
                all.stream().filter(letter -> letter.number() > last).toList();
        Letter.Link joint = fresh.isEmpty()
                ? parcel.letters().lastSent()
                : fresh.get(0).content().previous();
        if (joint.number() <= last && !chains.hasReceived(joint)) {
            throw senderIsStale();
        }
        if (!fresh.stream().allMatch(letter -> chains.hasSent(letter.answers()))) {
            throw thisSaveIsStale();
        }
        String which = "file " + cover.number() + " from " + cover.from();
        if (fresh.isEmpty()) {
            throw cover.number() == last
                    ? new Rejected(
                            Rejection.Reason.DUPLICATE, "this is a duplicate: " + which + " has already been received.")
                    : stale("it is " + which + ", and the game has had file " + last + ".");
        }
        if (joint.number() > last) {
            throw new Rejected(
                    Rejection.Reason.EARLY,
                    "the turn file is early: file " + (last + 1) + " from " + cover.from()
                            + " must come first. This one is kept until then. If that is lost, ask the sender to send again.");
        }
        return fresh;
    }

    /** A seat that has named its key for the game can no longer play on dice that it holds. */
    private void requirePresentFormat() throws Rejected {
        if (envelope.isFirstFormat()
                && (mail.binding().homeKey().isEmpty() || !letters().writesFirstFormat())) {
            throw cover.number() <= letters().chains().received().size()
                    ? stale("it has format 1, and the game has had later files from " + cover.from() + ".")
                    : new Rejected(
                            Rejection.Reason.OTHER_RULES,
                            "the turn file has format 1, which this game has left behind. Ask its sender to upgrade and"
                                    + " send again.");
        }
    }

    /** The first reply takes a seat, and one key holds only one. */
    private void requireClaim(Parcel parcel) throws Rejected {
        if (!mail.binding().invites() || !parcel.ticket().equals(keys.ticket(cover.from(), cover.seating()))) {
            throw unknownSigner();
        }
        PublicKeys claimant = envelope.sender();
        boolean seatedElsewhere = claimant.equals(keys.key().identity().address())
                || mail.seats().entrySet().stream()
                        .anyMatch(seat -> !seat.getKey().equals(cover.from())
                                && keys.recognises(envelope, seat.getKey(), seat.getValue()));
        boolean free = cover.seating() > letters().seating()
                || (cover.seating() == letters().seating()
                        && (letters().address().isEmpty() || provesSeat(parcel)));
        if (seatedElsewhere || !free) {
            throw new Rejected(
                            Rejection.Reason.OTHER_KEY,
                            seatedElsewhere
                                    ? "the turn file claims the seat " + cover.from() + " for keys that hold another."
                                    : "the turn file is not signed by the player who holds the seat " + cover.from()
                                            + ".")
                    .answeredBy(new TurnFileWriter(game, keys, cover.from()).seatTaken(claimant, cover));
        }
    }

    /** Whether a copy shows that this seat once answered its sender, who has played as far as the present holder. */
    private boolean provesSeat(Parcel parcel) {
        PublicKeys own = keys.key().identity().address();
        return parcel.letters().sent().size() >= letters().chains().received().size()
                && parcel.letters().received().stream()
                        .anyMatch(letter -> letter.answers().number() > 0 && letter.isSignedBy(own));
    }

    /** One whose claim was answered cannot have lost the race. His copy proves that, unless the notice answers a copy. */
    private Rejected refusedSeat() {
        if (mail.hasHandled(envelope.id())) {
            return stale("it has been answered.");
        }
        LetterChains chains = letters().chains();
        boolean answered = chains.unacknowledged().size() < chains.sent().size();
        return answered && cover.seating() == mail.binding().seating() && cover.number() == 0
                ? senderIsStale()
                : displaced();
    }

    private Rejected unknownSigner() {
        return new Rejected(
                Rejection.Reason.OTHER_KEY,
                "the turn file is not signed by the player who holds the seat " + cover.from() + ".");
    }

    private Rejected displaced() {
        return new Rejected(
                        Rejection.Reason.OTHER_SEAT,
                        "the seat " + cover.to() + " is not yours: another player took it first, or it was given anew.")
                .recording(
                        mail.condition() == MailGame.Condition.DISPLACED
                                ? List.of()
                                : List.of(new MailRecord.Displaced()));
    }

    private Rejected senderIsStale() {
        return new Rejected(
                        Rejection.Reason.FORKED,
                        "the turn file is forked: its sender has played on a copy, or on an older save. What was carried out"
                                + " first stands, and your next file to " + cover.from() + " brings him a fresh copy.")
                .recording(List.of(new MailRecord.CopyAsked(cover.from()), new MailRecord.Handled(envelope.id())));
    }

    private Rejected thisSaveIsStale() {
        List<MailRecord> toRecord = new ArrayList<>();
        if (!letters().isStale()) {
            toRecord.addAll(GameMail.askingAll(game));
        }
        toRecord.addAll(reseating());
        toRecord.add(new MailRecord.Stale(cover.from(), envelope.sender()));
        toRecord.add(new MailRecord.Handled(envelope.id()));
        return new Rejected(
                        Rejection.Reason.FORKED,
                        "the turn file answers one that this save never sent, so this save is older than the game. Send"
                                + " the file that is now due: it asks for a fresh copy.")
                .recording(toRecord);
    }

    private static Rejected stale(String why) {
        return new Rejected(Rejection.Reason.STALE, "the turn file is stale: " + why);
    }

    private LettersWithSeat letters() {
        return mail.with(cover.from());
    }
}
