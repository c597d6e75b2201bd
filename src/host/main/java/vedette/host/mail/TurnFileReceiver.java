package vedette.host.mail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.mail.ReceiveResult;
import vedette.api.mail.Rejection;
import vedette.api.mail.TurnFile;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.content.disk.Renames;
import vedette.host.game.HostedGame;
import vedette.host.game.Transaction;
import vedette.host.home.Home;
import vedette.host.keys.GameKey;
import vedette.host.mail.file.Envelope;
import vedette.host.mail.file.Parcel;
import vedette.host.mail.file.Rejected;
import vedette.host.mail.game.GameMail;
import vedette.host.mail.game.HeldPlans;
import vedette.host.mail.game.LetterReader;
import vedette.host.mail.game.LetterWriter;
import vedette.host.mail.game.SeatKeys;
import vedette.host.mail.letter.Correspondence;
import vedette.host.mail.letter.Letter;
import vedette.host.mail.letter.LetterChains;
import vedette.host.mail.letter.MailRecord;
import vedette.host.plugins.PlugInFault;
import vedette.host.save.SeatBinding;

/** One turn file on its way into a home. */
final class TurnFileReceiver {
    /** Whether the file is taken in, or only looked at. */
    enum Purpose {
        LOOK,
        RECEIVE
    }

    @FunctionalInterface
    private interface Step {
        ReceiveResult with(Envelope envelope) throws Rejected;
    }

    private final Home home;
    private final Path file;
    private final Purpose purpose;
    private Optional<Path> save = Optional.empty();
    private Optional<String> returning = Optional.empty();

    TurnFileReceiver(Home home, Path file, Purpose purpose) {
        this.home = home;
        this.file = file;
        this.purpose = purpose;
    }

    ReceiveResult to(HostedGame game) {
        save = Optional.of(game.file());
        return attempt(envelope -> into(game, envelope));
    }

    /** To an umpire's game, which sends the plan back with a note. */
    ReceiveResult returnedBy(HostedGame game, String note) {
        returning = Optional.of(note);
        return to(game);
    }

    /** To the save that is named, or else to the one that the home lists. */
    ReceiveResult to(Optional<Path> named) {
        return attempt(envelope -> {
            SaveFinder finder = new SaveFinder(home, envelope);
            save = named.isPresent() ? named.filter(Files::exists) : finder.listed();
            if (save.isEmpty() || finder.canReplace(save.get())) {
                return join(envelope, finder, named.or(() -> save));
            }
            try (HostedGame game = purpose == Purpose.LOOK ? home.read(save.get()) : home.lock(save.get())) {
                return into(game, envelope);
            }
        });
    }

    private ReceiveResult attempt(Step step) {
        Optional<TurnFile.Cover> cover = Optional.empty();
        try {
            Envelope envelope = Envelope.read(file);
            cover = envelope.cover();
            return step.with(envelope);
        } catch (Rejected rejected) {
            return new ReceiveResult(
                    cover,
                    save,
                    "",
                    List.of(),
                    List.of(),
                    Optional.of(rejected.of(file)),
                    rejected.reply().filter(any -> purpose == Purpose.RECEIVE));
        }
    }

    private ReceiveResult into(HostedGame game, Envelope envelope) throws Rejected {
        // The game's own lock keeps a second file from coming between the checking and the taking.
        synchronized (game) {
            TurnFile.Cover cover = new SaveFinder(home, envelope).coverFor(game);
            try {
                PendingReceipt intake = guarded(game, envelope, cover);
                if (purpose == Purpose.RECEIVE) {
                    intake.save(game);
                }
                return intake.arrival(cover, save);
            } catch (Rejected rejected) {
                if (purpose == Purpose.RECEIVE) {
                    learn(game, envelope, rejected);
                }
                throw rejected;
            }
        }
    }

    /** Names a plug-in whose rule fails, as a command would. */
    private PendingReceipt guarded(HostedGame game, Envelope envelope, TurnFile.Cover cover) throws Rejected {
        try {
            return intake(game, envelope, cover);
        } catch (RuntimeException failure) {
            throw PlugInFault.of(failure)
                    .<RuntimeException>map(blame -> new BadInput(blame, failure))
                    .orElse(failure);
        }
    }

    private PendingReceipt intake(HostedGame game, Envelope envelope, TurnFile.Cover cover) throws Rejected {
        Transaction transaction = game.ask(Transaction::new);
        SeatKeys keys = SeatKeys.of(game, home.keys());
        if (cover.purpose() == TurnFile.Purpose.REQUEST) {
            if (transaction.mail().hasHandled(envelope.id())) {
                throw new Rejected(
                        Rejection.Reason.DUPLICATE, "this is a duplicate: the request has already been received.");
            }
            transaction.add(new MailRecord.CopyAsked(cover.from()));
            transaction.add(new MailRecord.Handled(envelope.id()));
            return new PendingReceipt(transaction, List.of());
        }
        if (isNewSeating(cover, keys, envelope, transaction.mail())) {
            Parcel parcel = envelope.open(Optional.empty());
            return new PendingReceipt(transaction, parcel.letters().sent())
                    .replacedBy(RebuiltGame.invited(home, envelope, parcel));
        }
        TurnFileCheck check = new TurnFileCheck(game, keys, envelope);
        Parcel parcel = check.opened();
        if (cover.purpose() == TurnFile.Purpose.COPY && returning.isEmpty()) {
            check.reseating().forEach(transaction::add);
            return new FreshCopy(game, transaction, envelope, parcel).take(transaction, home.registry());
        }
        List<Letter> fresh = check.fresh(parcel);
        LetterReader reader =
                new LetterReader(transaction, LetterReader.Setting.of(game), cover.from(), envelope.sender(), parcel);
        if (returning.isPresent()) {
            reader.file(
                    fresh.stream()
                            .map(letter -> new LetterChains.Filed(letter, false))
                            .toList(),
                    letter -> true);
            new LetterWriter(game, keys.key(), cover.from()).writeReturning(transaction, fresh, returning.get());
        } else {
            reader.receive(fresh);
            HeldPlans.release(transaction, game.computer().seats().keySet());
        }
        return new PendingReceipt(transaction, fresh).noting(reader.remarks());
    }

    /** The umpire has voided this seat's keys, and invites its player again. */
    private static boolean isNewSeating(TurnFile.Cover cover, SeatKeys keys, Envelope envelope, Correspondence mail) {
        SeatBinding binding = mail.binding();
        return cover.invitation()
                && binding.plans()
                && cover.to().equals(binding.seat())
                && cover.seating() > binding.seating()
                && keys.recognises(envelope, cover.from(), mail.with(cover.from()));
    }

    private void learn(HostedGame game, Envelope envelope, Rejected rejected) {
        if (!rejected.toRecord().isEmpty() && game.missingRules().isEmpty()) {
            game.change(transaction -> rejected.toRecord().forEach(transaction::add));
        }
        if (rejected.reason() == Rejection.Reason.EARLY || rejected.reason() == Rejection.Reason.OTHER_RULES) {
            new KeptFiles(home.home(), GameMail.of(game).binding().game()).keep(file, envelope.id());
        }
    }

    private ReceiveResult join(Envelope envelope, SaveFinder finder, Optional<Path> target) throws Rejected {
        TurnFile.Cover cover = finder.coverOfNewGame();
        Optional<GameKey> key = finder.keyOfCopy();
        Parcel parcel = envelope.open(key.map(GameKey::identity));
        RebuiltGame rebuilt = key.isPresent()
                ? RebuiltGame.copied(home, key.get(), envelope, parcel)
                : RebuiltGame.invited(home, envelope, parcel);
        if (purpose == Purpose.RECEIVE) {
            save.ifPresent(TurnFileReceiver::setAside);
            try (HostedGame game = rebuilt.game().save(home, target)) {
                save = Optional.of(game.file());
            }
        }
        return new PendingReceipt(rebuilt.transaction(), parcel.letters().sent())
                .noting(ReceiveResult.Remark.RESTORED, key.isPresent())
                .noting(rebuilt.remarks())
                .arrival(cover, purpose == Purpose.RECEIVE ? save : Optional.empty());
    }

    private static void setAside(Path unusable) {
        try {
            Renames.move(unusable, Folders.freeName(unusable, "-set-aside"));
        } catch (IOException e) {
            throw IoMessages.writing(unusable, e);
        }
    }
}
