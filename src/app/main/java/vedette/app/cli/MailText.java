package vedette.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.scenario.Seat;
import vedette.api.session.Arrival;
import vedette.api.session.MailGame;
import vedette.api.session.Postbox;
import vedette.api.session.Rejection;
import vedette.api.session.TurnFile;
import vedette.host.json.JsonObject;
import vedette.host.report.MailJson;
import vedette.host.session.HostedGame;

/** Games by mail and their files, in words. */
final class MailText {
    private MailText() {}

    /** Whom a file is due to; nothing if none is, or the game is not by mail. */
    static List<String> due(HostedGame game) {
        return game.mailbag().map(bag -> due(bag.summary())).orElse(List.of());
    }

    static List<String> due(MailGame game) {
        if (game.owedTo().isEmpty()) {
            return List.of();
        }
        String how = game.seat().equals(Seat.UMPIRE)
                ? "replies \"" + game.file() + "\" --out FOLDER"
                : "send \"" + game.file() + "\" --to " + game.owedTo().get(0) + " --out F";
        return List.of("A file is due to " + Names.listed(game.owedTo()) + ": vedette mail "
                + (game.live() ? "sync \"" + game.file() + "\"" : how));
    }

    static MailGame about(HostedGame game) {
        return game.mailbag()
                .orElseThrow(() -> new BadInput(game.file() + ": this game is not played by mail."))
                .summary();
    }

    /** What came of a visit to a shared folder. A trouble there is only reported, since the next visit may mend it. */
    static Answer visited(String heading, HostedGame game, Postbox.Visit visit) {
        Standing standing = Standing.of(game);
        MailGame mail = about(game);
        List<String> text = new ArrayList<>(List.of(heading));
        visit.taken().forEach(arrival -> text.addAll(note(arrival)));
        text.addAll(visit.troubles());
        text.add(standing.text());
        return new Answer(
                () -> text,
                () -> standing.json()
                        .with("mail", MailJson.of(mail))
                        .with("taken", visit.taken(), arrival -> json(new JsonObject(), arrival))
                        .with("troubles", visit.troubles()));
    }

    static String of(TurnFile.Cover cover) {
        return "file " + cover.number() + " from " + cover.from() + " to " + cover.to()
                + (cover.invitation() ? ", an invitation to " : " in ") + cover.title();
    }

    /** A note is its sender's own text, so every line of it is marked off from ours. */
    static List<String> note(Arrival arrival) {
        return arrival.note().lines().map(line -> "> " + line).toList();
    }

    static JsonObject json(JsonObject json, Arrival arrival) {
        arrival.cover().ifPresent(cover -> MailJson.add(json, cover));
        return json.with("accepted", arrival.accepted())
                .with("reason", arrival.rejection().map(Rejection::reason))
                .with("message", arrival.rejection().map(Rejection::message))
                .with("game", arrival.game().map(Path::toString))
                .with("note", arrival.note())
                .with("orders", arrival.orders());
    }

    static Answer rejected(Arrival arrival) {
        Rejection rejection = arrival.rejection().orElseThrow();
        return new Answer(
                List::of,
                () -> json(new JsonObject(), arrival),
                List.of(rejection.message()),
                rejection.reason().isDamage() ? Cli.BAD_INPUT : Cli.REFUSED);
    }
}
