package vedette.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.session.Game;
import vedette.api.session.Library;
import vedette.api.session.MailGame;
import vedette.api.session.NewGame;
import vedette.api.session.Preset;
import vedette.host.json.JsonObject;
import vedette.host.report.MailJson;

/** {@code vedette new SCENARIO GAME}. */
@CommandLine.Command(description = "Start a game in a new file. It never overwrites one.")
final class NewCommand extends Action {
    private static final String FEWEST_FILES = "alternating-turns";

    @Parameters(index = "0", paramLabel = "SCENARIO", description = "A scenario's id, or the path of its file.")
    private String scenario = "";

    @Parameters(index = "1", paramLabel = "GAME", description = "The file to make, such as first.vedette.")
    private Path file = Path.of("");

    @Option(
            names = "--preset",
            paramLabel = "first-game|classic|everything",
            description = "A ready choice of rules, in place of the scenario's.")
    private @Nullable String preset;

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

    @Option(
            names = "--mail",
            paramLabel = "direct|umpired",
            description = "Play by email: between two, or as the umpire.")
    private @Nullable String mail;

    @Option(names = "--seat", paramLabel = "S", description = "Your seat in a direct game. By default, the first.")
    private @Nullable String seat;

    @Override
    Answer answer(Installation installation) {
        NewGame choices = choices(installation.library());
        try (Game game = start(installation, choices)) {
            Standing standing = Standing.of(game);
            JsonObject json = standing.json()
                    .with("file", file.toString())
                    .with("scenario", game.scenario().id())
                    .with("seeded", seed != null)
                    .with("seatsHeld", game.seatsHeld())
                    .with("rules", game.rules(), RuleInfo::id);
            List<String> text = new ArrayList<>(List.of(
                    "Started " + game.scenario().title() + " in " + file + (seed == null ? "." : ", with seeded dice."),
                    standing.text()));
            installation.post().about(game).ifPresent(byMail -> {
                json.with("mail", MailJson.of(byMail));
                text.addAll(advice(game, byMail));
            });
            return new Answer(() -> text, () -> json);
        }
    }

    /** What is named with {@code --with} and {@code --without} goes over a preset. */
    private NewGame choices(Library library) {
        List<String> added = new ArrayList<>(ids(with));
        List<String> removed = new ArrayList<>(ids(without));
        if (preset != null) {
            Scenario battle = library.scenario(scenario);
            List<String> wanted = preset(library.presets(battle), preset).rules();
            List<String> sequences = library.rules().stream()
                    .filter(rule -> rule.kind() == RuleInfo.Kind.SEQUENCE)
                    .map(RuleInfo::id)
                    .toList();
            boolean ownSequence = !Collections.disjoint(added, sequences);
            battle.rules().stream()
                    .filter(id -> !wanted.contains(id) && !added.contains(id))
                    .forEach(removed::add);
            wanted.stream()
                    .filter(id -> !removed.contains(id) && !(ownSequence && sequences.contains(id)))
                    .forEach(added::add);
        }
        return new NewGame(scenario, added, removed, settings, Optional.ofNullable(seed));
    }

    private static Preset preset(List<Preset> presets, String id) {
        return presets.stream()
                .filter(listed -> listed.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInput("--preset cannot be \"" + id + "\": the presets are "
                        + Names.listed(presets.stream().map(Preset::id).toList()) + "."));
    }

    private Game start(Installation installation, NewGame choices) {
        if (mail == null) {
            if (seat != null) {
                throw new BadInput("--seat goes with --mail: a game at one screen holds every seat.");
            }
            return installation.home().start(choices, file);
        }
        MailGame.Kind kind = Names.constant(MailGame.Kind.class, mail)
                .orElseThrow(() -> new BadInput("--mail cannot be \"" + mail + "\": expected direct or umpired."));
        return installation.post().start(choices, kind, Optional.ofNullable(seat), file);
    }

    private static List<String> advice(Game game, MailGame byMail) {
        List<String> lines = new ArrayList<>();
        lines.add("This home holds the seat " + byMail.seat() + ". Your first file to "
                + Names.listed(byMail.correspondents()) + " is an invitation: whoever receives it takes that seat.");
        lines.addAll(MailText.due(byMail));
        if (game.rules().stream().noneMatch(rule -> rule.id().equals(FEWEST_FILES))) {
            lines.add("A game started --with " + FEWEST_FILES + " needs fewer files.");
        }
        return lines;
    }

    private static List<String> ids(List<String> typed) {
        return typed.stream().map(String::strip).filter(id -> !id.isEmpty()).toList();
    }
}
