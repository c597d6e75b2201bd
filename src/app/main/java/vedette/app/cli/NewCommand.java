package vedette.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.mail.MailGame;
import vedette.api.mail.TurnFiles;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.scenario.RuleInfo;
import vedette.content.json.JsonObject;
import vedette.host.export.text.MailJson;

/** {@code vedette new SCENARIO GAME}. */
@CommandLine.Command(description = "Start a game in a new file. It never overwrites one.")
final class NewCommand extends CliCommand {
    private static final String FEWEST_FILES = "alternating-turns";

    @Parameters(index = "0", paramLabel = "SCENARIO", description = "A scenario's id, or the path of its file.")
    private String scenario = "";

    @Parameters(index = "1", paramLabel = "GAME", description = "The file to make, such as first.vedette.")
    private Path file = Path.of("");

    @Mixin
    private RuleOptions rules = new RuleOptions();

    @Mixin
    private ComputerOption computer = new ComputerOption();

    @Option(
            names = "--sheets-only",
            description = "Keep only the books, for a game on a real table. SCENARIO may then be an order of battle.")
    private boolean sheetsOnly;

    @Option(names = "--seed", paramLabel = "N", description = "Fix the dice, for tests. Every view then says so.")
    private @Nullable Long seed;

    @Option(
            names = "--mail",
            paramLabel = "direct|umpired",
            description = "Play by email: between two, or as the umpire.")
    private @Nullable String mail;

    @Option(names = "--seat", paramLabel = "S", description = "Your seat in a direct game. By default, the first.")
    private @Nullable String seat;

    @Option(names = "--title", paramLabel = "TEXT", description = "With --mail: the game's title.")
    private @Nullable String title;

    @Mixin
    private PersonOption person = new PersonOption();

    @Override
    CliResult answer(Installation installation) {
        person.check();
        NewGame chosen = rules.choices(installation.library(), scenario, Optional.ofNullable(seed))
                .against(computer.seats());
        NewGame choices = sheetsOnly ? chosen.onSheets() : chosen;
        try (Game game = start(installation, choices)) {
            ComputerTurn turn = ComputerTurn.in(game);
            GameStatus standing = GameStatus.of(game);
            JsonObject json = turn.addTo(standing.json())
                    .with("computer", ComputerTurn.seats(game))
                    .with("file", file.toString())
                    .with("scenario", game.scenario().id())
                    .with("seeded", seed != null)
                    .with("seatsHeld", game.seatsHeld())
                    .with("rules", game.rules(), RuleInfo::id);
            List<String> text = new ArrayList<>(List.of(
                    "Started " + game.scenario().title() + " in " + file + (seed == null ? "." : ", with seeded dice."),
                    standing.text()));
            text.addAll(turn.text());
            installation.post().about(game).ifPresent(byMail -> {
                String code = installation.post().recoveryCode(game);
                json.with("mail", MailJson.of(byMail)).with("code", code);
                text.addAll(MailText.code(code));
                text.addAll(advice(installation, game, byMail));
            });
            return new CliResult(() -> text, () -> json);
        }
    }

    private Game start(Installation installation, NewGame choices) {
        if (mail == null) {
            if (seat != null) {
                throw new BadInput("--seat goes with --mail: a game at one screen holds every seat.");
            }
            if (title != null || person.isGiven()) {
                throw new BadInput("--title, --name and --address go with --mail.");
            }
            return installation.home().start(choices, file);
        }
        MailGame.Kind kind = Names.constant(MailGame.Kind.class, mail)
                .orElseThrow(() -> new BadInput("--mail cannot be \"" + mail + "\": expected direct or umpired."));
        TurnFiles post = installation.post();
        Game game = post.start(choices, kind, Optional.ofNullable(seat), file);
        person.applyTo(post, game, post.about(game).orElseThrow().seat());
        if (title != null) {
            post.entitle(game, title);
        }
        return game;
    }

    private static List<String> advice(Installation installation, Game game, MailGame byMail) {
        List<String> lines = new ArrayList<>();
        if (!byMail.correspondents().isEmpty()) {
            lines.add("This computer holds the seat " + byMail.seat() + ". Your first file to "
                    + Names.listed(byMail.correspondents())
                    + " is an invitation: whoever answers it first takes that seat.");
        }
        lines.addAll(MailText.due(byMail));
        if (game.rules().stream().noneMatch(rule -> rule.id().equals(FEWEST_FILES))
                && canAlternate(installation, game)) {
            lines.add("A game started --with " + FEWEST_FILES + " needs fewer files.");
        }
        return lines;
    }

    private static boolean canAlternate(Installation installation, Game game) {
        try {
            installation.registry().choose(game.scenario(), List.of(FEWEST_FILES), List.of(), Map.of());
            return true;
        } catch (BadInput needsItsOwnSequence) {
            return false;
        }
    }
}
