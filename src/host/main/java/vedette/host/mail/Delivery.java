package vedette.host.mail;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.scenario.Seat;
import vedette.api.session.Arrival;
import vedette.api.session.MailGame;
import vedette.api.session.TurnFile;
import vedette.host.plugins.Blame;
import vedette.host.save.Letter;
import vedette.host.save.Parcel;
import vedette.host.session.Home;
import vedette.host.session.HostedGame;
import vedette.host.session.Mailbag;
import vedette.host.session.Newcomer;
import vedette.host.session.Shortfall;

/** One turn file on its way into a home. */
final class Delivery {
    /** Whether the file is taken in, or only looked at. */
    enum Purpose {
        LOOK,
        RECEIVE
    }

    @FunctionalInterface
    private interface Step {
        Arrival with(Envelope envelope) throws Rejected;
    }

    private final Home home;
    private final Path file;
    private final Purpose purpose;
    private Optional<Path> save = Optional.empty();

    Delivery(Home home, Path file, Purpose purpose) {
        this.home = home;
        this.file = file;
        this.purpose = purpose;
    }

    Arrival to(HostedGame game) {
        save = Optional.of(game.file());
        return attempt(envelope -> into(game, envelope));
    }

    /** To the save that is named, or else to the one that the home lists. */
    Arrival to(Optional<Path> named) {
        return attempt(envelope -> {
            save = named.or(() -> listed(envelope.cover())).filter(Files::exists);
            if (save.isEmpty()) {
                return join(envelope, named);
            }
            try (HostedGame game = purpose == Purpose.LOOK ? home.read(save.get()) : home.lock(save.get())) {
                return into(game, envelope);
            }
        });
    }

    private Optional<Path> listed(TurnFile.Cover cover) {
        return home.mailGames().stream()
                .filter(game -> game.id().equals(cover.game()))
                .map(MailGame::file)
                .findFirst();
    }

    private Arrival attempt(Step step) {
        Optional<TurnFile.Cover> cover = Optional.empty();
        try {
            Envelope envelope = Envelope.read(file);
            cover = Optional.of(envelope.cover());
            return step.with(envelope);
        } catch (Rejected rejected) {
            return new Arrival(cover, save, "", List.of(), Optional.of(rejected.of(file)));
        }
    }

    private Arrival into(HostedGame game, Envelope envelope) throws Rejected {
        Sorting sorting = new Sorting(envelope, home.keys());
        String from = envelope.cover().from();
        // The game's own lock keeps a second delivery from coming between the sorting and the taking.
        synchronized (game) {
            Parcel parcel = sorting.opened(game);
            Sorting.requireRules(new Shortfall(game.missingRules()));
            Mailbag bag = game.mailbag().orElseThrow();
            List<Letter> letters = sorting.fresh(parcel, bag.correspondence().with(from));
            boolean sound = purpose == Purpose.LOOK
                    ? bag.wouldTake(from, envelope.sender(), letters)
                    : bag.take(from, envelope.sender(), letters);
            if (!sound) {
                throw sorting.unplayable(parcel, game.rules());
            }
            return accepted(envelope.cover(), letters);
        }
    }

    private Arrival join(Envelope envelope, Optional<Path> named) throws Rejected {
        Sorting sorting = new Sorting(envelope, home.keys());
        Parcel parcel = sorting.invitation(home.mailGames());
        Sorting.requireRules(Shortfall.of(home.registry(), parcel.rules()));
        Newcomer newcomer;
        try {
            newcomer = Blame.guarding(() -> Newcomer.invited(home, envelope.cover(), envelope.sender(), parcel))
                    .orElseThrow(
                            () -> sorting.unplayable(parcel, home.registry().rules()));
        } catch (BadInput e) {
            throw new Rejected(e);
        }
        if (purpose == Purpose.RECEIVE) {
            try (HostedGame game = newcomer.save(named)) {
                save = Optional.of(game.file());
            }
        }
        return accepted(envelope.cover(), parcel.letters());
    }

    private Arrival accepted(TurnFile.Cover cover, List<Letter> letters) {
        String notes = letters.stream()
                .map(Letter::note)
                .filter(note -> !note.isEmpty())
                .collect(Collectors.joining("\n"));
        List<Command> orders = cover.to().equals(Seat.UMPIRE)
                ? letters.stream()
                        .flatMap(letter -> letter.commands().stream())
                        .map(Letter::asGiven)
                        .toList()
                : List.of();
        return new Arrival(Optional.of(cover), save, notes, orders, Optional.empty());
    }
}
