package vedette.host.mail.transport;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.mail.MailGame;
import vedette.api.mail.MailTransport;
import vedette.api.mail.Person;
import vedette.api.mail.ReceiveResult;
import vedette.api.mail.TurnFile;
import vedette.api.mail.TurnFiles;
import vedette.api.play.Game;
import vedette.api.view.Offers;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.content.disk.WholeFile;
import vedette.host.mail.file.Parcel;

/** A home's outbox, and the shared folders that its games are pointed at. */
public final class HomeMailTransport implements MailTransport {
    /** Two games may share a folder, and each passes over other files in it. */
    private record Watch(Path game, Path folder) {}

    private final TurnFiles post;
    private final Path home;
    private final Map<Watch, SharedFolder> watched = new HashMap<>();

    public HomeMailTransport(TurnFiles post, Path home) {
        this.post = post;
        this.home = home.toAbsolutePath();
    }

    @Override
    public TurnFiles post() {
        return post;
    }

    @Override
    public Parcel pack(Game game, String to, String note) {
        return packed(game, sink -> post.send(game, to, note, sink), note, false);
    }

    @Override
    public Parcel packDue(Game game, String to) {
        return packed(game, sink -> post.sendDue(game, to, sink), "", false);
    }

    @Override
    public Parcel remind(Game game, String to) {
        return packed(game, sink -> post.sendDue(game, to, sink), "", true);
    }

    @Override
    public Path packRequest(String code) {
        Path file = Folders.freeName(home.resolve("outbox").resolve("restore-request" + TurnFiles.ENDING), "");
        post.requestCopy(Optional.empty(), Optional.of(code), bytes -> write(file, bytes));
        return file;
    }

    @Override
    public Parcel packReply(TurnFile reply) {
        return putInOutbox(reply, EmailDraft.of(reply, Person.UNKNOWN, "", false));
    }

    @Override
    public Optional<Path> folder(MailGame game) {
        return SharedFolderChoice.read(routeFile(game)).map(SharedFolderChoice::folder);
    }

    @Override
    public synchronized void share(Game game, Path folder) {
        Path place = folder.toAbsolutePath().normalize();
        MailGame about = about(game);
        watch(about, place).mark();
        // A file that went by hand may never have arrived.
        post.markUnwritten(game);
        new SharedFolderChoice(place).write(routeFile(about));
    }

    @Override
    public Offers invitations(Path folder) {
        return FreeSeats.in(folder, post);
    }

    @Override
    public synchronized ReceiveResult join(Invitation invitation, Optional<Path> game) {
        Path file = invitation.file();
        // The route comes first, so that no crash can leave a seat taken and its folder forgotten.
        TurnFile.Cover cover = invitation.cover();
        new SharedFolderChoice(file.toAbsolutePath().normalize().resolveSibling(""))
                .write(routeFile(cover.game(), cover.to()));
        return game.map(named -> post.receive(file, named)).orElseGet(() -> post.receive(file));
    }

    @Override
    public synchronized void stopSharing(MailGame game) {
        try {
            Files.deleteIfExists(routeFile(game));
        } catch (IOException e) {
            throw IoMessages.writing(routeFile(game), e);
        }
    }

    @Override
    public boolean isShared(Path folder) {
        return SharedFolder.isMarked(folder);
    }

    @Override
    public synchronized Visit visit(Game game) {
        MailGame about = about(game);
        Visit visit = new Visit(List.of(), List.of());
        try {
            Optional<SharedFolderChoice> route = SharedFolderChoice.read(routeFile(about));
            if (route.isPresent()) {
                SharedFolder folder = watch(about, route.get().folder());
                visit = folder.collect(file -> post.receive(file, game));
                // Replies wait for the computer's move, which may take too long to be part of a visit.
                if (!game.computer().isDue()) {
                    deliver(game, folder);
                }
            }
            return visit;
        } catch (BadInput | UncheckedIOException e) {
            return new Visit(
                    visit.taken(),
                    Stream.concat(Stream.of(String.valueOf(e.getMessage())), visit.troubles().stream())
                            .toList());
        }
    }

    @Override
    public synchronized boolean hasMail(MailGame game) {
        try {
            return folder(game)
                    .filter(folder -> watch(game, folder).holdsAny(file -> post.look(file, game.file())))
                    .isPresent();
        } catch (BadInput outOfReach) {
            return false;
        }
    }

    /** Whether a visit might come to anything that the last did not. It opens neither the game nor any turn file. */
    public synchronized boolean hasStirred(MailGame game) {
        try {
            return folder(game)
                    .filter(folder -> watch(game, folder).hasChanged())
                    .isPresent();
        } catch (BadInput outOfReach) {
            return false;
        }
    }

    /** A seat is claimed at once, so that the folder no longer offers it. */
    private void deliver(Game game, SharedFolder folder) {
        MailGame about = about(game);
        for (String seat : about.correspondents()) {
            boolean unclaimed = !about.party(about.seat()).seated() && about.condition() == MailGame.Condition.IN_STEP;
            if (unclaimed || about.owedTo().contains(seat)) {
                post.sendDue(game, seat, turn -> folder.put(turn.name(), turn.bytes()));
            }
        }
    }

    /** With a shared folder the file stays due until it is there too, and the next visit sees to that. */
    private Parcel packed(Game game, Consumer<TurnFiles.Sink> sending, String note, boolean reminder) {
        MailGame about = about(game);
        List<Parcel> packed = new ArrayList<>();
        sending.accept(turn -> packed.add(putInOutbox(
                turn, EmailDraft.of(turn, about.party(turn.cover().to()).person(), note, reminder))));
        if (folder(about).isPresent()) {
            post.markUnwritten(game);
        }
        return packed.get(0);
    }

    private Parcel putInOutbox(TurnFile turn, byte[] draft) {
        Path outbox = home.resolve("outbox");
        Parcel parcel = new Parcel(
                turn.cover(),
                outbox.resolve(turn.name()),
                outbox.resolve(turn.name().replace(TurnFiles.ENDING, "") + ".eml"));
        write(parcel.file(), turn.bytes());
        write(parcel.draft(), draft);
        return parcel;
    }

    private static void write(Path file, byte[] bytes) {
        try {
            WholeFile.store(file, bytes);
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
    }

    private SharedFolder watch(MailGame game, Path folder) {
        return watched.computeIfAbsent(new Watch(game.file(), folder), any -> new SharedFolder(folder, game));
    }

    private MailGame about(Game game) {
        return post.about(game).orElseThrow(() -> new BadInput(game.file() + ": this game is not played by mail"));
    }

    private Path routeFile(MailGame game) {
        return routeFile(game.id(), game.seat());
    }

    /** The id and the seat may have come from an opponent, so they are not trusted as a path. */
    private Path routeFile(String game, String seat) {
        return home.resolve("shared-folders").resolve(Names.fold(game) + "-" + Names.fold(seat) + ".json");
    }
}
