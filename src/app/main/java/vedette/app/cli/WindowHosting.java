package vedette.app.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import vedette.api.BadInput;
import vedette.api.hosting.Attendance;
import vedette.api.hosting.HostedRoom;
import vedette.api.hosting.Hosting;
import vedette.api.hosting.JoinedGame;
import vedette.api.library.Library;
import vedette.api.play.Game;
import vedette.api.play.Strength;
import vedette.engine.referee.Registry;
import vedette.host.game.HostedGame;
import vedette.host.home.Home;
import vedette.host.remote.RemoteGame;
import vedette.server.GameServer;
import vedette.server.room.Access;
import vedette.server.room.Denied;
import vedette.server.room.QrSquares;
import vedette.server.room.Room;
import vedette.server.room.RoomServices;
import vedette.server.room.Save;

/** Hosts and joins games for a window. */
public record WindowHosting(Home home, Registry registry, Supplier<Library> library) implements Hosting {
    private record Served(GameServer server, Room room, AtomicReference<String> trouble) implements HostedRoom {
        @Override
        public Attendance attendance() {
            Attendance now = room.attendance();
            return new Attendance(
                    now.seats(),
                    now.requests(),
                    now.timer(),
                    now.trouble().isEmpty() ? Objects.requireNonNull(trouble.get()) : now.trouble());
        }

        @Override
        public String lobbyLink() {
            return room.link(Access.of(Access.Role.LOBBY));
        }

        @Override
        public String projectorLink() {
            return room.link(Access.of(Access.Role.PROJECTOR));
        }

        @Override
        public List<List<Boolean>> qrCode(String link) {
            return QrSquares.of(link);
        }

        @Override
        public void answer(int request, boolean admitted) {
            try {
                room.answer(request, admitted);
            } catch (Denied gone) {
                throw new BadInput(String.valueOf(gone.getMessage()), gone);
            }
        }

        @Override
        public void reseat(String seat, Optional<Strength> computer) {
            room.reseat(seat, computer);
        }

        @Override
        public String linkFor(String seat, String player) {
            return room.linkFor(seat, player);
        }

        @Override
        public void setTimer(int seconds) {
            room.setTimer(seconds);
        }

        @Override
        public void close() {
            server.close();
        }
    }

    @Override
    public HostedRoom host(Game game, boolean onNetwork) {
        Save save = HostedSave.lent(home, (HostedGame) game);
        AtomicReference<String> trouble = new AtomicReference<>("");
        GameServer server = listening(
                onNetwork ? "0.0.0.0" : "127.0.0.1",
                new RoomServices(library.get(), fault -> trouble.set(HostCommand.complaint(fault))));
        try {
            return new Served(server, server.host(List.of(save)).get(0), trouble);
        } catch (RuntimeException failure) {
            server.close();
            throw failure;
        }
    }

    @Override
    public JoinedGame join(String link) {
        return new RemoteGame(registry, link);
    }

    /** The usual port if it is free, so that the players' pages find the game again after a restart. */
    private static GameServer listening(String bind, RoomServices services) {
        try {
            return new GameServer(new GameServer.Where(bind, GameServer.USUAL_PORT, Optional.empty()), services);
        } catch (BadInput taken) {
            return new GameServer(new GameServer.Where(bind, 0, Optional.empty()), services);
        }
    }
}
