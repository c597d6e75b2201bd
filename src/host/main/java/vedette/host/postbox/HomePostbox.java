package vedette.host.postbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.session.Arrival;
import vedette.api.session.Game;
import vedette.api.session.MailGame;
import vedette.api.session.Post;
import vedette.api.session.Postbox;
import vedette.api.session.TurnFile;
import vedette.host.disk.Trouble;
import vedette.host.disk.WholeFile;
import vedette.host.save.Parcel;

/** A home's outbox, and the shared folders that its games are pointed at. */
public final class HomePostbox implements Postbox {
    /** Two games may share a folder, and each passes over other files in it. */
    private record Watch(Path game, Path folder) {}

    private final Post post;
    private final Path home;
    private final Map<Watch, SharedFolder> watched = new HashMap<>();

    public HomePostbox(Post post, Path home) {
        this.post = post;
        this.home = home.toAbsolutePath();
    }

    @Override
    public Post post() {
        return post;
    }

    @Override
    public synchronized Parcel pack(Game game, String to, String note) {
        Path routeFile = routeFile(about(game));
        Route.read(routeFile).ifPresent(route -> route.owing(List.of(to)).write(routeFile));
        TurnFile turn = post.send(game, to, note);
        Path outbox = home.resolve("outbox");
        Parcel parcel = new Parcel(
                turn.cover(),
                outbox.resolve(turn.name()),
                outbox.resolve(turn.name().replace(Post.ENDING, "") + ".eml"));
        try {
            Files.createDirectories(outbox);
            WholeFile.replace(parcel.file(), turn.bytes());
            WholeFile.replace(parcel.draft(), EmailDraft.of(turn, note));
        } catch (IOException e) {
            throw Trouble.writing(parcel.file(), e);
        }
        return parcel;
    }

    @Override
    public synchronized Optional<Path> folder(MailGame game) {
        return Route.read(routeFile(game)).map(Route::folder);
    }

    @Override
    public synchronized void share(MailGame game, Path folder) {
        Path place = folder.toAbsolutePath().normalize();
        watch(game, place).mark();
        // A file that went by hand may never have arrived. But a direct turn that is half played must not go yet.
        boolean halfPlayed = game.kind() == MailGame.Kind.DIRECT && game.yourMove();
        new Route(place, halfPlayed ? List.of() : game.correspondents()).write(routeFile(game));
    }

    @Override
    public List<Invitation> invitations(Path folder) {
        Map<String, Invitation> bySeat = new TreeMap<>();
        for (Path file : SharedFolder.turnFiles(folder)) {
            try {
                Arrival look = post.look(file);
                look.cover()
                        .filter(cover -> cover.invitation()
                                && look.accepted()
                                && look.game().isEmpty())
                        .ifPresent(cover ->
                                bySeat.put(cover.title() + cover.game() + cover.to(), new Invitation(file, cover)));
            } catch (BadInput e) {
                if (Files.exists(file)) {
                    throw e;
                }
            }
        }
        return List.copyOf(bySeat.values());
    }

    @Override
    public synchronized Arrival join(Invitation invitation, Optional<Path> game) {
        Path file = invitation.file();
        // The route comes first, so that no crash can leave a seat taken and its folder forgotten.
        TurnFile.Cover cover = invitation.cover();
        new Route(file.toAbsolutePath().normalize().resolveSibling(""), List.of(cover.from()))
                .write(routeFile(cover.game(), cover.to()));
        return game.map(named -> post.receive(file, named)).orElseGet(() -> post.receive(file));
    }

    @Override
    public synchronized void stopSharing(MailGame game) {
        try {
            Files.deleteIfExists(routeFile(game));
        } catch (IOException e) {
            throw Trouble.writing(routeFile(game), e);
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
            Optional<Route> route = Route.read(routeFile(about));
            if (route.isPresent()) {
                SharedFolder folder = watch(about, route.get().folder());
                visit = folder.collect(file -> post.receive(file, game));
                // Replies wait for the computer's move, which may take too long to be part of a visit.
                if (!game.computer().isDue()) {
                    deliver(game, route.get(), folder);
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
            return hasUnwritten(game)
                    || folder(game)
                            .filter(folder -> watch(game, folder).hasChanged())
                            .isPresent();
        } catch (BadInput outOfReach) {
            return false;
        }
    }

    /** Whether a file that was made may not have reached the folder. */
    public synchronized boolean hasUnwritten(MailGame game) {
        return Route.read(routeFile(game))
                .filter(route -> !route.due().isEmpty())
                .isPresent();
    }

    private void deliver(Game game, Route known, SharedFolder folder) {
        MailGame about = about(game);
        Route route = known.owing(about.owedTo());
        if (!route.equals(known)) {
            route.write(routeFile(about));
        }
        for (String seat : route.due()) {
            if (about.correspondents().contains(seat)) {
                TurnFile turn = post.sendDue(game, seat, known.due().contains(seat));
                folder.put(turn.name(), turn.bytes());
            }
            route = route.delivered(seat);
            route.write(routeFile(about));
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
