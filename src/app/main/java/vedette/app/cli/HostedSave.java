package vedette.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
import vedette.server.room.Save;

/** A game of this home, as the server reaches it. */
final class HostedSave implements Save {
    private record OpenGame(HostedGame game) implements Save.Open {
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

    private final Home home;
    private final Path file;
    private final HostingRecord record;

    /** It throws {@link BadInput} unless the game is whole, and every player's seat is open to this home. */
    HostedSave(Home home, Path file) {
        this.home = home;
        this.file = file;
        try (HostedGame game = home.lock(file)) {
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
    }

    @Override
    public Path file() {
        return file;
    }

    @Override
    public Open open() {
        try {
            return new OpenGame(home.lock(file));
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
