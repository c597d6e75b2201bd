package vedette.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.command.Refusal;
import vedette.api.session.Game;
import vedette.api.session.SeatSession;
import vedette.api.view.SeatView;
import vedette.host.json.JsonObject;
import vedette.host.report.ViewJson;
import vedette.host.report.ViewText;
import vedette.host.session.HostedGame;

/** {@code vedette do GAME --seat S COMMAND...}. */
@CommandLine.Command(description = "Play commands, all or none, and print the dispatches that follow.")
final class DoCommand extends Action {
    @Mixin
    private GameFile file = new GameFile();

    @Mixin
    private SeatOption seat = new SeatOption();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "A command in quotes, such as \"move Archer 1812 1913\". The view lists them.")
    private List<String> commands = new ArrayList<>();

    /** Abandons the commit, so that the commands before a refused one are not played either. */
    private static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final String command;
        private final transient Refusal refusal;

        Refused(String command, Refusal refusal) {
            this.command = command;
            this.refusal = refusal;
        }
    }

    @Override
    Answer answer(Installation installation) {
        try (HostedGame game = file.open(installation)) {
            SeatSession session = seat.in(game);
            // The answer is made before the commit, so that no error can follow a change.
            return game.inOneCommit(() -> played(game, session));
        } catch (Refused refused) {
            JsonObject json = new JsonObject()
                    .with("played", false)
                    .with("command", refused.command)
                    .with("rule", refused.refusal.rule())
                    .with("reason", refused.refusal.reason());
            return new Answer(List::of, () -> json, List.of(place(refused.command) + refused.refusal));
        }
    }

    private Answer played(Game game, SeatSession session) {
        int known = session.view().dispatches().size();
        for (String command : commands) {
            play(session, command);
            known = Math.min(known, session.view().dispatches().size());
        }
        SeatView view = session.view();
        List<Dispatch> news = view.dispatches().subList(known, view.dispatches().size());
        Standing standing = Standing.of(game);
        List<String> text = new ArrayList<>(ViewText.dispatches(news, ""));
        text.add(standing.text());
        view.prompt().ifPresent(prompt -> text.add(prompt.title() + ": " + prompt.instruction()));
        return new Answer(
                () -> text, () -> standing.json().with("played", true).with("dispatches", news, ViewJson::dispatch));
    }

    private void play(SeatSession session, String command) {
        Optional<Refusal> refusal;
        try {
            refusal = session.play(Command.parse(command));
        } catch (BadInput e) {
            throw new BadInput(place(command) + e.getMessage(), e);
        }
        if (refusal.isPresent()) {
            throw new Refused(command, refusal.get());
        }
    }

    private String place(String command) {
        return file.path() + ": \"" + command + "\": ";
    }
}
