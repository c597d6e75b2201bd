package vedette.server.room;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.hosting.Attendance;
import vedette.api.play.Computer;
import vedette.api.play.Game;
import vedette.api.play.SeatSession;
import vedette.api.play.Strength;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.server.screen.Ground;
import vedette.server.screen.MapAnswers;
import vedette.server.screen.Pictures;

/** One hosted game, and those who sit at it or watch. It takes one request at a time. */
public final class Room {
    /** What a request for a seat has come to. The token is empty until he is admitted. */
    public record Answer(String state, String token) {}

    /** What came of some commands, and the version of the view that they led to. */
    public record Played(Save.Outcome outcome, long version) {}

    private final Save save;
    private final Rooms rooms;
    private final SeatRegister register;
    private final List<Seat> seats;
    private final Lobby lobby = new Lobby();
    private final StepTimer timer = new StepTimer();
    private final Pages pages;
    private final String title;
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
        title = open().game.scenario().title();
        List<Access> all = Stream.concat(
                        Stream.of(Access.Role.LOBBY, Access.Role.PROJECTOR, Access.Role.HOST)
                                .map(Access::of),
                        Stream.concat(seats.stream().map(Seat::id), Stream.of(Seat.UMPIRE))
                                .map(Access::toSeat))
                .toList();
        pages = new Pages(all, register, new PageSource());
        all.forEach(access -> rooms.issue(register.token(access), this, access));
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
        pages.refreshed(Access.toSeat(seat));
        return open().screen(seat).pictures();
    }

    public synchronized MapAnswers answers(String seat) {
        return open().screen(seat).answers(open().game.seat(seat));
    }

    public synchronized long version(String seat) {
        return pages.refreshed(Access.toSeat(seat)).version();
    }

    /** Puts a question about a seat to the open game. It throws {@link NotHeld} if the seat is the computer's. */
    public synchronized byte[] ask(String seat, BiFunction<Save.Open, SeatSession, byte[]> question) {
        return question.apply(open().save, open().game.seat(seat));
    }

    /** Takes in a browser. One that is coming back says which version it {@code has}. */
    public synchronized void listen(Access access, Listener listener, OptionalLong has) {
        // Only a seat's versions outlive a restart.
        pages.refreshed(access).add(listener, access.role() == Access.Role.SEAT ? has : OptionalLong.empty());
        publish();
    }

    public synchronized Played play(String seat, long version, List<Command> commands) {
        if (version(seat) != version) {
            throw new Denied(
                    Denied.CONFLICT, "The game has moved on since version " + version + ", so nothing was played.");
        }
        SeatSession session = open().game.seat(seat);
        SeatView before = session.view();
        Save.Outcome outcome = open().save.play(session, commands);
        if (outcome.played()) {
            timer.note(before, commands);
            register.notices.heardFrom(seat, Instant.now());
            register.spend(seat);
            publish(Access.toSeat(seat));
            wakeComputer();
        }
        return new Played(outcome, pages.feed(Access.toSeat(seat)).version());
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
        pages.feed(access).close();
        lobby.refuseAll(seat);
        publish();
        wakeComputer();
    }

    /** For the organiser's own window, whose desk may have played since it last asked. */
    public synchronized Attendance attendance() {
        publish();
        wakeComputer();
        return attendance(true);
    }

    /** A seat's link. A seat that is free is then held in this name. */
    public synchronized String linkFor(String seat, String player) {
        if (!seat.equals(Seat.UMPIRE)
                && register.of(requireSeat(seat).id()).player().isEmpty()) {
            register.admit(seat, player);
            lobby.refuseAll(seat);
            publish();
        }
        return link(Access.toSeat(seat));
    }

    public synchronized void setTimer(int seconds) {
        timer.set(seconds);
        publish();
    }

    /** Sets where a seat's notices go; nowhere, if the address is empty. */
    public synchronized void subscribe(String seat, String address) {
        rooms.mailer()
                .orElseThrow(() -> new Denied(Denied.CONFLICT, "This host sends no mail."))
                .check(address);
        register.notices.subscribe(seat, address);
        publish();
    }

    /** Ends each step whose time has run out. */
    synchronized void keepTime() {
        for (String seat : timer.overdue(Instant.now())) {
            timer.expire(open().game.seat(seat));
            publish();
            wakeComputer();
        }
    }

    /** The mail goes from another thread, and needs no open game. */
    synchronized void sendNotices(Duration longSilence) {
        Instant now = Instant.now();
        register.notices
                .takeDue(now, longSilence, this::isPresent)
                .forEach((seat, notice) -> rooms.mail(
                        register.notices.address(seat),
                        NoticeText.of(notice, title, requireSeat(seat).name(), rooms.address()),
                        () -> noteSent(seat, notice, now)));
    }

    /** Keeps the connections alive, notes who has left, and closes the game if nobody has wanted it since a time. */
    synchronized void tend(Instant idleSince) {
        pages.feeds().forEach(Feed::ping);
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
        timer.set(0);
        pages.feeds().forEach(Feed::close);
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
        } catch (RuntimeException failure) {
            // Any other's message might tell a secret.
            fault = (failure instanceof UncheckedIOException ? failure : new Computer.Fault(failure)).getMessage()
                    + " Give it the seat again, or free the seat for a person.";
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
            throw new Denied(Denied.UNAVAILABLE, "The host is stopping.");
        }
        wanted = Instant.now();
        if (open == null) {
            open = new OpenSave(save.open(), rooms.library());
        }
        return open;
    }

    private Seat requireSeat(String id) {
        return seats.stream()
                .filter(seat -> seat.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInput("There is no seat \"" + id + "\". The seats are "
                        + Names.listed(seats.stream().map(Seat::id).toList()) + "."));
    }

    /** Follows the game to where it now is, and brings up to date the pages that are listened to, and some besides. */
    private void publish(Access... also) {
        Instant now = Instant.now();
        timer.follow(open().game, now);
        register.notices.follow(open().game.waitingFor(), now);
        pages.publish(also);
    }

    private boolean isPresent(String seat) {
        return pages.feed(Access.toSeat(seat)).isHeard();
    }

    private Attendance attendance(boolean forHost) {
        Game game = open().game;
        List<String> awaited = seats.stream().anyMatch(Seat::offMap) ? List.of() : game.waitingFor();
        return new Attendance(
                seats.stream()
                        .map(seat -> new Attendance.Holder(
                                seat.id(),
                                seat.name(),
                                register.of(seat.id()).player(),
                                Optional.ofNullable(game.computer().seats().get(seat.id()))
                                        .map(Strength::rank)
                                        .orElse(""),
                                isPresent(seat.id()),
                                awaited.contains(seat.id())))
                        .toList(),
                forHost ? lobby.applicants() : List.of(),
                timer.seconds(),
                forHost ? trouble : "");
    }

    private synchronized void noteSent(String seat, Notices.Notice notice, Instant taken) {
        register.notices.sent(seat, notice, taken);
        register.store();
    }

    private final class PageSource implements Pages.Source {
        @Override
        public OpenSave open() {
            return Room.this.open();
        }

        @Override
        public Map<String, Object> fromRoom(String seat) {
            return new TreeMap<>(Map.of(
                    "deadline", timer.deadline(seat).map(Instant::toEpochMilli).orElse(0L),
                    "mails", rooms.mailer().isPresent() && !seat.equals(Seat.UMPIRE),
                    "address", register.notices.address(seat)));
        }

        @Override
        public RoomPage roomPage(Access.Role role) {
            Map<String, String> links = new TreeMap<>();
            if (role != Access.Role.LOBBY) {
                links.put("lobby", link(Access.of(Access.Role.LOBBY)));
            }
            if (role == Access.Role.HOST) {
                links.put("projector", link(Access.of(Access.Role.PROJECTOR)));
            }
            return new RoomPage(role, open().publicScreen(), attendance(role == Access.Role.HOST), links);
        }
    }
}
