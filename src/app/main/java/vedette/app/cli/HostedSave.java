package vedette.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Seat;
import vedette.content.json.JsonWriter;
import vedette.host.game.HostedGame;
import vedette.host.game.Refused;
import vedette.host.home.Home;
import vedette.host.home.HostingRecord;
import vedette.host.remote.RemoteSeats;
import vedette.server.room.Save;

/** A game of this home, as the server reaches it. */
final class HostedSave implements Save {
    /** A game that is {@code lent} stays open for the window that has it. */
    private record OpenGame(HostedGame game, RemoteSeats windows, boolean lent) implements Save.Open {
        OpenGame(HostedGame game, boolean lent) {
            this(game, new RemoteSeats(game), lent);
        }

        @Override
        public byte[] battle(String seat) {
            return windows.battle(seat);
        }

        @Override
        public byte[] news(String seat, String mark) {
            return windows.news(seat, mark);
        }

        @Override
        public void close() {
            if (!lent) {
                game.close();
            }
        }

        @Override
        public byte[] view(SeatSession session) {
            return JsonWriter.compact(
                    SeatJson.view(game, session, List.of(session.view().seat())));
        }

        /** The computer may be playing on another thread, and its news belongs to the events. */
        @Override
        public Outcome play(SeatSession session, List<Command> commands) {
            return game.inOneCommit(() -> {
                List<Dispatch> before = session.view().dispatches();
                Optional<Refused> refused = game.play(session, commands);
                return new Outcome(
                        refused.isEmpty(),
                        JsonWriter.compact(refused.map(SeatJson::refused)
                                .orElseGet(() -> SeatJson.played(
                                        game, session.view(), before, new ComputerTurn(Optional.empty())))));
            });
        }
    }

    private final Supplier<Open> opening;
    private final Path file;
    private final HostingRecord record;

    /** It throws {@link BadInput} unless the game is whole, and every player's seat is open to this home. */
    private HostedSave(Home home, HostedGame game, Supplier<Open> opening) {
        this.opening = opening;
        file = game.file();
        game.requireRules();
        if (game.mail().isPresent()) {
            throw new BadInput(
                    file
                            + ": this is a game by mail, whose seats are on other computers. Start one with vedette new to host it.");
        }
        game.scenario().seats().stream()
                .map(Seat::id)
                .filter(seat -> !game.computer().seats().containsKey(seat))
                .forEach(game::seat);
        game.seat(Seat.UMPIRE);
        record = new HostingRecord(home, game);
    }

    /** A game that is opened whenever it is wanted. */
    static HostedSave of(Home home, Path file) {
        try (HostedGame game = home.lock(file)) {
            return new HostedSave(home, game, () -> new OpenGame(home.lock(file), false));
        }
    }

    /** A game that a window has open. */
    static HostedSave lent(Home home, HostedGame game) {
        return new HostedSave(home, game, () -> new OpenGame(game, true));
    }

    @Override
    public Path file() {
        return file;
    }

    @Override
    public Open open() {
        try {
            return opening.get();
        } catch (BadInput e) {
            // That is for the host to read and to mend, and not for the player who asked.
            throw new UncheckedIOException(e.getMessage(), new IOException(e));
        }
    }

    @Override
    public String secret() {
        return record.secret();
    }

    @Override
    public Optional<byte[]> kept() {
        return record.read();
    }

    @Override
    public void keep(byte[] seats) {
        record.write(seats);
    }
}
