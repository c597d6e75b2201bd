package vedette.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.play.NewGame;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.app.sim.SimOutcome;
import vedette.app.sim.SimReport;
import vedette.app.sim.Simulation;
import vedette.bot.PlayerKind;
import vedette.engine.referee.Referee;
import vedette.paint.MapPicture;

/** {@code vedette sim SCENARIO --games N}. */
@CommandLine.Command(description = "Play many seeded games between computer players, and report on them.")
final class SimCommand extends CliCommand {
    private static final int MOST_GAMES = 100_000;
    private static final int MOST_THREADS = 1024;
    private static final int PROGRESS_LINES = 20;

    @Parameters(index = "0", paramLabel = "SCENARIO", description = "A scenario's id, or the path of its file.")
    private String scenario = "";

    @Option(names = "--games", required = true, paramLabel = "N", description = "How many games to play.")
    private int games;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first game's seed; each has the next. By default, 1.")
    private long seed = 1;

    @Option(
            names = "--players",
            split = ",",
            paramLabel = "P",
            description =
                    "bot, easy, history, idle, random or stand, for each seat in order, or one for all. By default, bot.")
    private List<String> players = new ArrayList<>();

    @Mixin
    private RuleOptions rules = new RuleOptions();

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many games to play at once. By default, one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--map", paramLabel = "F.png", description = "Also paint where the fire fell.")
    private @Nullable Path map;

    @Override
    CliResult answer(Installation installation) {
        check("--games", games, MOST_GAMES);
        check("--threads", threads, MOST_THREADS);
        NewGame choices = rules.choices(installation.library(), scenario, Optional.of(seed));
        Scenario written = installation.library().scenario(scenario);
        Referee referee = new Referee(
                installation.registry(),
                written,
                installation.registry().choose(written, choices.with(), choices.without(), choices.settings()));
        if (!referee.hasMap()) {
            throw new BadInput("A game of sheets only has no map for the computer to play on.");
        }
        List<PlayerKind> seated = seated(referee.scenario());
        seated.forEach(kind -> kind.requireSuited(written));
        int step = Math.max(1, games / PROGRESS_LINES);
        List<SimOutcome> outcomes = new Simulation(referee, seated).run(seed, games, threads, ended -> {
            if (ended % step == 0 && ended < games) {
                progress(List.of(), List.of(ended + " of " + games + " games played"));
            }
        });
        SimReport report = new SimReport(referee.scenario(), seated, outcomes);
        if (map != null) {
            OutputFile.written(map, MapPicture.heat(referee.scenario(), report.shots()));
        }
        return new CliResult(report::lines, report::json);
    }

    private List<PlayerKind> seated(Scenario played) {
        List<String> seats = played.seats().stream().map(Seat::id).toList();
        if (players.size() <= 1) {
            return Collections.nCopies(
                    seats.size(), players.isEmpty() ? PlayerKind.BOT : PlayerKind.named(players.get(0)));
        }
        if (players.size() != seats.size()) {
            throw new BadInput("--players names " + players.size() + " players, for the " + seats.size() + " seats "
                    + Names.listed(seats) + ".");
        }
        return players.stream().map(PlayerKind::named).toList();
    }

    private static void check(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw new BadInput(option + " cannot be " + value + ": expected a whole number from 1 to " + most + ".");
        }
    }
}
