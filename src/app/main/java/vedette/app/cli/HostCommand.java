package vedette.app.cli;

import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vedette.api.Names;
import vedette.api.play.FaultReport;
import vedette.content.json.JsonObject;
import vedette.host.home.Home;
import vedette.host.mail.transport.SmtpAccount;
import vedette.server.GameServer;
import vedette.server.room.Access;
import vedette.server.room.Mailer;
import vedette.server.room.Room;
import vedette.server.room.RoomServices;

/** {@code vedette host GAME...}. */
@CommandLine.Command(description = "Serve games to browsers, until it is stopped. It first prints their links.")
final class HostCommand extends CliCommand {

    @Parameters(arity = "1..*", paramLabel = "GAME", description = "A game's file.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--port", paramLabel = "N", description = "By default 1863; 0 takes any that is free.")
    private int port = GameServer.USUAL_PORT;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Where to listen. By default only on this computer; 0.0.0.0 lets in the whole network.")
    private String bind = "127.0.0.1";

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "The address of a proxy in front of it, which the links then use.")
    private @Nullable URI publicUrl;

    @Option(
            names = "--smtp",
            paramLabel = "URL",
            description =
                    "Mail players when it is their move, through smtp://USER@HOST:PORT. The password is in VEDETTE_SMTP_PASSWORD.")
    private @Nullable URI smtp;

    @Option(names = "--mail-from", paramLabel = "ADDRESS", description = "Whom that mail is from.")
    private String sender = "";

    @Override
    CliResult answer(Installation installation) {
        Home home = installation
                .home()
                .knowing(installation.variable("VEDETTE_PASSPHRASE").stream().toList());
        List<HostedSave> saves =
                files.stream().map(file -> HostedSave.of(home, file)).toList();
        try (GameServer server = new GameServer(
                new GameServer.Where(bind, port, Optional.ofNullable(publicUrl)),
                new RoomServices(installation.library(), fault -> progress(List.of(), List.of(complaint(fault))))
                        .mailing(mailer(installation)))) {
            List<Room> rooms = server.host(saves);
            announce(
                    new JsonObject().with("url", server.address().toString()).with("games", rooms, HostCommand::links),
                    rooms.stream()
                            .map(room -> room.file() + ": to seat the players, open "
                                    + room.link(Access.of(Access.Role.HOST)))
                            .toList());
            while (!Thread.interrupted()) {
                LockSupport.park();
            }
        }
        return new CliResult(List::of, () -> new JsonObject().with("stopped", true));
    }

    private Optional<Mailer> mailer(Installation installation) {
        return Optional.ofNullable(smtp)
                .map(url ->
                        new SmtpMailer(new SmtpAccount(url, sender, installation.variable("VEDETTE_SMTP_PASSWORD"))));
    }

    private static Object links(Room room) {
        JsonObject game = new JsonObject().with("file", room.file().toString()).with("seats", room.seatLinks());
        Stream.of(Access.Role.HOST, Access.Role.LOBBY, Access.Role.PROJECTOR)
                .forEach(role -> game.with(Names.id(role), room.link(Access.of(role))));
        return game;
    }

    /** The host may be a player, so a fault's own message, which may tell a secret, is not shown. */
    static String complaint(RuntimeException fault) {
        return fault instanceof UncheckedIOException ? String.valueOf(fault.getMessage()) : FaultReport.of(fault);
    }
}
