package vedette.server.room;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.play.Computer;
import vedette.api.play.Game;
import vedette.api.play.Strength;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.client.ViewJson;
import vedette.server.screen.Ground;
import vedette.server.screen.Json;
import vedette.server.screen.MapAnswers;
import vedette.server.screen.Pictures;
import vedette.server.screen.SeatScreen;

/** One hosted game, and those who sit at it or watch. It takes one request at a time. */
public final class Room {
    /** What a request for a seat has come to. The token is empty until he is admitted. */
    public record Answer(String state, String token) {}

    /** What came of some commands, and the version of the view that they led to. */
    public record Played(Save.Outcome outcome, long version) {}

    private static final int PAGES_TO_A_SEAT = 4;
    private static final int PAGES_TO_A_LOBBY = 32;

    private final Save save;
    private final Rooms rooms;
    private final SeatRegister register;
    private final List<Seat> seats;
    private final Lobby lobby = new Lobby();
    private final Map<Access, Feed> feeds = new LinkedHashMap<>();
    private @Nullable OpenSave open;
    private Instant wanted = Instant.now();
    private boolean thinking;
    private boolean stopped;
    private String trouble = "";

    Room(Save save, Rooms rooms) {
        this.save = save;
        this.rooms = rooms;
        register = new SeatRegister(save);
        seats = open().game.scenario().seats();
        Stream.concat(
                        Stream.of(Access.Role.LOBBY, Access.Role.PROJECTOR, Access.Role.HOST)
                                .map(Access::of),
                        Stream.concat(seats.stream().map(Seat::id), Stream.of(Seat.UMPIRE))
                                .map(Access::toSeat))
                .forEach(access -> {
                    feeds.put(access, new Feed(access.role() == Access.Role.SEAT ? PAGES_TO_A_SEAT : PAGES_TO_A_LOBBY));
                    rooms.issue(register.token(access), this, access);
                });
    }

    public Path file() {
        return save.file();
    }

    public synchronized String link(Access access) {
        return rooms.link(register.token(access));
    }

    /** A link for each seat that a person may take, the umpire's last. */
    public synchronized Map<String, String> seatLinks() {
        Map<String, String> links = new LinkedHashMap<>();
        open().game.seatsHeld().forEach(seat -> links.put(seat, link(Access.toSeat(seat))));
        return links;
    }

    /** Does some work for a token's holder, unless the token has been replaced while he waited for the room. */
    public synchronized <T> T serve(Access access, String token, Supplier<T> work) {
        if (!register.token(access).equals(token)) {
            throw Denied.link();
        }
        return work.get();
    }

    public synchronized Ground ground() {
        return open().ground;
    }

    public synchronized Pictures pictures(String seat) {
        refresh(List.of(Access.toSeat(seat)));
        return open().screen(seat).pictures();
    }

    public synchronized MapAnswers answers(String seat) {
        return open().screen(seat).answers(open().game.seat(seat));
    }

    public synchronized long version(String seat) {
        return refreshed(Access.toSeat(seat)).version();
    }

    public synchronized byte[] view(String seat) {
        return open().save.view(open().game.seat(seat));
    }

    /** Takes in a browser. One that is coming back says which version it {@code has}. */
    public synchronized void listen(Access access, Listener listener, OptionalLong has) {
        // Only a seat's versions outlive a restart.
        refreshed(access).add(listener, access.role() == Access.Role.SEAT ? has : OptionalLong.empty());
        publish();
    }

    public synchronized Played play(String seat, long version, List<Command> commands) {
        if (version(seat) != version) {
            throw new Denied(
                    Denied.CONFLICT, "The game has moved on since version " + version + ", so nothing was played.");
        }
        Save.Outcome outcome = open().save.play(open().game.seat(seat), commands);
        if (outcome.played()) {
            register.spend(seat);
            publish(Access.toSeat(seat));
            wakeComputer();
        }
        return new Played(outcome, feed(Access.toSeat(seat)).version());
    }

    public synchronized void askForSeat(String ticket, String name, String seat) {
        requireSeat(seat);
        if (!register.of(seat).player().isEmpty()
                || open().game.computer().seats().containsKey(seat)) {
            throw new Denied(Denied.CONFLICT, "That seat is taken.");
        }
        lobby.ask(ticket, name, seat);
        publish();
    }

    public synchronized Answer answerTo(String ticket) {
        Lobby.Request request = lobby.find(ticket)
                .orElseThrow(() -> new Denied(Denied.NOT_FOUND, "The host has no such request. Ask again."));
        return new Answer(
                Names.id(request.state()),
                request.state() == Lobby.State.ADMITTED ? register.token(Access.toSeat(request.seat())) : "");
    }

    public synchronized void answer(int number, boolean admitted) {
        Lobby.Request request = lobby.answer(number, admitted);
        if (admitted) {
            register.admit(request.seat(), request.name());
        }
        publish();
    }

    /** Takes a seat from whoever has it, and leaves it free or gives it to the computer. */
    public synchronized void reseat(String seat, Optional<Strength> computer) {
        requireSeat(seat);
        Map<String, Strength> played = new TreeMap<>(open().game.computer().seats());
        played.compute(seat, (any, was) -> computer.orElse(null));
        open().game.computer().assign(played);
        Access access = Access.toSeat(seat);
        rooms.revoke(register.token(access));
        register.free(seat);
        rooms.issue(register.token(access), this, access);
        feed(access).close();
        lobby.refuseAll(seat);
        publish();
        wakeComputer();
    }

    /** Keeps the connections alive, notes who has left, and closes the game if nobody has wanted it since a time. */
    synchronized void tend(Instant idleSince) {
        feeds.values().forEach(Feed::ping);
        if (open != null && !thinking) {
            Instant last = wanted;
            publish();
            wanted = last;
            if (last.isBefore(idleSince)) {
                close();
            }
        }
    }

    synchronized void stop() {
        stopped = true;
        feeds.values().forEach(Feed::close);
        close();
    }

    synchronized void wakeComputer() {
        Game game = open().game;
        if (!thinking && game.computer().isDue()) {
            thinking = true;
            trouble = "";
            rooms.think(() -> think(game));
        }
    }

    /** It thinks outside the room's lock, so that the players can look round meanwhile. */
    private void think(Game game) {
        String fault = "";
        try {
            game.computer().playWhile(() -> !Thread.currentThread().isInterrupted());
        } catch (Computer.Fault | UncheckedIOException failure) {
            fault = failure.getMessage() + " Give it the seat again, or free the seat for a person.";
        }
        synchronized (this) {
            thinking = false;
            trouble = fault;
            if (!stopped) {
                publish();
                if (fault.isEmpty()) {
                    wakeComputer();
                }
            }
        }
    }

    private void close() {
        if (open != null) {
            open.save.close();
            open = null;
        }
    }

    private OpenSave open() {
        if (stopped) {
            throw new IllegalStateException("The host has stopped");
        }
        wanted = Instant.now();
        if (open == null) {
            open = new OpenSave(save.open(), rooms.library());
        }
        return open;
    }

    private void requireSeat(String id) {
        if (seats.stream().noneMatch(seat -> seat.id().equals(id))) {
            throw new BadInput("There is no seat \"" + id + "\". The seats are "
                    + Names.listed(seats.stream().map(Seat::id).toList()) + ".");
        }
    }

    private Feed feed(Access access) {
        return Objects.requireNonNull(feeds.get(access));
    }

    private Feed refreshed(Access access) {
        refresh(List.of(access));
        return feed(access);
    }

    /** Brings up to date every page that is being listened to, and some besides. */
    private void publish(Access... also) {
        refresh(feeds.keySet().stream()
                .filter(access -> feed(access).isHeard() || List.of(also).contains(access))
                .toList());
    }

    private void refresh(List<Access> pages) {
        List<Runnable> sendings = pages.stream()
                .map(access -> access.role() == Access.Role.SEAT ? seatPage(access) : roomPage(access))
                .toList();
        register.store();
        sendings.forEach(Runnable::run);
    }

    private Runnable seatPage(Access access) {
        OpenSave now = open();
        SeatView view = now.game.seat(access.seat()).view();
        if (now.hasSeen(view)
                && register.of(access.seat()).version() == feed(access).version()
                && !register.of(access.seat()).digest().isEmpty()) {
            return () -> {};
        }
        SeatScreen screen = now.screen(access.seat());
        Map<String, Object> page = screen.of(view);
        long version = register.version(access.seat(), Json.digest(page));
        Optional<SeatView> before = now.see(view);
        return () -> feed(access)
                .show(
                        page,
                        version,
                        () -> before.map(earlier -> screen.beats(earlier, view)).orElse(List.of()));
    }

    private Runnable roomPage(Access access) {
        Game game = open().game;
        boolean host = access.role() == Access.Role.HOST;
        Map<String, String> links = new TreeMap<>();
        if (access.role() != Access.Role.LOBBY) {
            links.put("lobby", link(Access.of(Access.Role.LOBBY)));
        }
        if (host) {
            links.put("projector", link(Access.of(Access.Role.PROJECTOR)));
        }
        List<RoomPage.Place> places = seats.stream()
                .map(seat -> new RoomPage.Place(
                        seat.id(),
                        seat.name(),
                        register.of(seat.id()).player(),
                        Optional.ofNullable(game.computer().seats().get(seat.id()))
                                .map(Strength::rank)
                                .orElse(""),
                        feed(Access.toSeat(seat.id())).isHeard()))
                .toList();
        Map<String, Object> page = ViewJson.of(
                new RoomPage(
                        access.role(),
                        open().publicScreen(),
                        places,
                        host ? lobby.waiting() : List.of(),
                        links,
                        host ? trouble : ""),
                game.scenario().map());
        Feed feed = feed(access);
        return () -> feed.show(page, feed.version() + (page.equals(feed.page()) ? 0 : 1), List::of);
    }
}
