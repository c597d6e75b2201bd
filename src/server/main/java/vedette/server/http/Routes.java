package vedette.server.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpStatus;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.play.SeatSession;
import vedette.api.play.Strength;
import vedette.server.room.Access;
import vedette.server.room.Denied;
import vedette.server.room.QrSquares;
import vedette.server.room.Room;
import vedette.server.room.Save;
import vedette.server.screen.Json;
import vedette.server.screen.MapAnswers;

/** What each path of the API answers, but for the events. */
final class Routes {
    record Commands(long version, List<String> commands) {}

    record SeatRequest(String ticket, String name, String seat) {}

    record Admission(int number, boolean admitted) {}

    /** With no {@code computer}, the seat is left free. */
    record Reseating(String seat, String computer) {}

    record TimeLimit(int seconds) {}

    record Subscription(String address) {}

    private static final int MOST_COMMANDS = 200;

    /** By method and path. */
    static final Map<String, Function<ApiCall, Reply>> ALL = Map.ofEntries(
            Map.entry("GET /api/view", call -> about(call, Save.Open::view)),
            Map.entry("POST /api/commands", Routes::commands),
            Map.entry("GET /api/unit", call -> ask(call, answers -> answers.unit(call.text("id")))),
            Map.entry(
                    "GET /api/tap",
                    call -> ask(call, answers -> answers.tap(call.whole("x"), call.whole("y"), call.text("unit")))),
            Map.entry("GET /api/card", call -> ask(call, answers -> answers.card(call.text("id")))),
            Map.entry("GET /api/orders", call -> ask(call, MapAnswers::orders)),
            Map.entry(
                    "POST /api/preview",
                    call -> ask(
                            call,
                            answers -> answers.forecast(Json.read(
                                    call.body(),
                                    MapAnswers.Draft.class,
                                    "{\"command\": TEXT, \"hexes\": [TEXT], \"answers\": [[TEXT]]}")))),
            Map.entry(
                    "GET /api/tile",
                    call -> png(call.inRoom(Room::ground).tile(call.whole("z"), call.whole("x"), call.whole("y")))),
            Map.entry(
                    "GET /api/picture",
                    call -> png(call.inRoom(room -> room.pictures(call.seat())).png(call.text("name")))),
            Map.entry(
                    "POST /api/gesture",
                    call -> ask(
                            call,
                            answers -> answers.meaning(
                                    Json.read(
                                            call.body(),
                                            MapAnswers.Gesture.class,
                                            "{\"tool\": TEXT, \"trail\": [{\"x\": N, \"y\": N}], \"enemy\": true or false, \"text\": TEXT}")))),
            Map.entry("GET /api/battle", call -> about(call, (save, session) -> save.battle(call.seat()))),
            Map.entry(
                    "GET /api/news",
                    call -> about(call, (save, session) -> save.news(call.seat(), call.text("since")))),
            Map.entry("POST /api/notices", Routes::subscribe),
            Map.entry("POST /api/timer", Routes::setTimer),
            Map.entry("GET /api/qr", Routes::qr),
            Map.entry("POST /api/requests", Routes::askForSeat),
            Map.entry("POST /api/answers", Routes::answer),
            Map.entry("POST /api/seats", Routes::reseat));

    private Routes() {}

    private static Reply about(ApiCall call, BiFunction<Save.Open, SeatSession, byte[]> question) {
        return call.inRoom(
                room -> versioned(HttpStatus.OK_200, room.version(call.seat()), room.ask(call.seat(), question)));
    }

    private static Reply commands(ApiCall call) {
        String seat = call.seat();
        Commands given = Json.read(call.body(), Commands.class, "{\"version\": N, \"commands\": [TEXT]}");
        if (given.commands().isEmpty() || given.commands().size() > MOST_COMMANDS) {
            throw new BadInput("Give 1 to " + MOST_COMMANDS + " commands.");
        }
        List<Command> commands = given.commands().stream().map(Command::parse).toList();
        Room.Played played = call.inRoom(room -> room.play(seat, given.version(), commands));
        return versioned(
                played.outcome().played() ? HttpStatus.OK_200 : HttpStatus.UNPROCESSABLE_ENTITY_422,
                played.version(),
                played.outcome().json());
    }

    private static Reply versioned(int status, long version, byte[] json) {
        return Reply.json(status, Json.read(json, ObjectNode.class, "an object").put("version", version));
    }

    private static Reply ask(ApiCall call, Function<MapAnswers, Map<String, Object>> question) {
        return Reply.json(call.inRoom(room -> question.apply(room.answers(call.seat()))));
    }

    private static Reply png(Optional<byte[]> picture) {
        return Reply.file(
                Reply.PNG, picture.orElseThrow(() -> new Denied(Denied.NOT_FOUND, "There is no such picture.")));
    }

    /** The lobby's link, as the squares of a QR code. */
    private static Reply qr(ApiCall call) {
        call.require(call.grant().access().role() != Access.Role.SEAT, "the host or the projector");
        return Reply.json(Map.of("rows", QrSquares.of(call.inRoom(room -> room.link(Access.of(Access.Role.LOBBY))))));
    }

    /** With no seat, it only asks what has come of the ticket's request. */
    private static Reply askForSeat(ApiCall call) {
        call.require(call.grant().access().role() == Access.Role.LOBBY, "the lobby");
        SeatRequest asked =
                Json.read(call.body(), SeatRequest.class, "{\"ticket\": TEXT, \"name\": TEXT, \"seat\": TEXT}");
        return Reply.json(call.inRoom(room -> {
            if (!asked.seat().isEmpty()) {
                room.askForSeat(asked.ticket(), asked.name(), asked.seat());
            }
            return room.answerTo(asked.ticket());
        }));
    }

    private static Reply answer(ApiCall call) {
        Admission given = Json.read(call.body(), Admission.class, "{\"number\": N, \"admitted\": true or false}");
        return seating(call, room -> room.answer(given.number(), given.admitted()));
    }

    private static Reply reseat(ApiCall call) {
        Reseating given = Json.read(call.body(), Reseating.class, "{\"seat\": TEXT, \"computer\": TEXT}");
        return seating(
                call,
                room -> room.reseat(
                        given.seat(),
                        Optional.of(given.computer())
                                .filter(name -> !name.isEmpty())
                                .map(Strength::named)));
    }

    private static Reply setTimer(ApiCall call) {
        TimeLimit given = Json.read(call.body(), TimeLimit.class, "{\"seconds\": N}");
        return seating(call, room -> room.setTimer(given.seconds()));
    }

    private static Reply subscribe(ApiCall call) {
        Subscription given = Json.read(call.body(), Subscription.class, "{\"address\": TEXT}");
        return done(call, room -> room.subscribe(call.seat(), given.address().strip()));
    }

    private static Reply seating(ApiCall call, Consumer<Room> change) {
        call.require(call.grant().access().seatsPlayers(), "the host or the umpire");
        return done(call, change);
    }

    private static Reply done(ApiCall call, Consumer<Room> change) {
        return call.inRoom(room -> {
            change.accept(room);
            return Reply.json(Map.of("done", true));
        });
    }
}
