package vedette.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vedette.api.scenario.RuleInfo;
import vedette.api.session.Game;
import vedette.api.session.NewGame;
import vedette.host.json.JsonObject;

/** {@code vedette new SCENARIO GAME}. */
@CommandLine.Command(description = "Start a game in a new file. It never overwrites one.")
final class NewCommand extends Action {
    @Parameters(index = "0", paramLabel = "SCENARIO", description = "A scenario's id, or the path of its file.")
    private String scenario = "";

    @Parameters(index = "1", paramLabel = "GAME", description = "The file to make, such as first.vedette.")
    private Path file = Path.of("");

    @Option(
            names = "--with",
            split = ",",
            paramLabel = "R",
            description = "Rules to add. A sequence of play replaces the scenario's.")
    private List<String> with = new ArrayList<>();

    @Option(names = "--without", split = ",", paramLabel = "R", description = "Rules to leave out.")
    private List<String> without = new ArrayList<>();

    @Option(names = "--set", paramLabel = "R.KEY=V", description = "A rule's setting, such as time-cards.hand=6.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "Fix the dice, for tests. Every view then says so.")
    private @Nullable Long seed;

    @Override
    Answer answer(Installation installation) {
        NewGame choices = new NewGame(scenario, ids(with), ids(without), settings, Optional.ofNullable(seed));
        try (Game game = installation.home().start(choices, file)) {
            Standing standing = Standing.of(game);
            JsonObject json = standing.json()
                    .with("file", file.toString())
                    .with("scenario", game.scenario().id())
                    .with("seeded", seed != null)
                    .with("seatsHeld", game.seatsHeld())
                    .with("rules", game.rules(), RuleInfo::id);
            List<String> text = List.of(
                    "Started " + game.scenario().title() + " in " + file + (seed == null ? "." : ", with seeded dice."),
                    standing.text());
            return new Answer(() -> text, () -> json);
        }
    }

    private static List<String> ids(List<String> typed) {
        return typed.stream().map(String::strip).filter(id -> !id.isEmpty()).toList();
    }
}
