package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Seat;
import vedette.api.sheet.PlanningRow;
import vedette.api.view.SeatView;
import vedette.bot.RandomPlayer;
import vedette.engine.referee.Registry;
import vedette.host.game.HostedGame;
import vedette.host.home.Home;
import vedette.host.save.Audit;

/** One game of random commands through the real save file, with undo and reloads, and a count of what happened. */
final class RandomGame {
    private static final int MOST_COMMANDS = 40_000;
    private static final int COMMANDS_TO_A_SAVE = 60;

    private final Registry registry;
    private final Home home;
    private final Path file;
    private final NewGame choices;
    private final SplittableRandom random;
    private final RandomPlayer player;
    private final SortedMap<String, Integer> counts = new TreeMap<>();

    RandomGame(Registry registry, Path folder, NewGame choices) {
        long seed = choices.seed().orElseThrow();
        this.registry = registry;
        this.home = new Home(registry, folder.resolve("home-" + seed));
        this.file = folder.resolve(seed + ".vedette");
        this.choices = choices;
        random = new SplittableRandom(seed);
        player = new RandomPlayer(seed);
    }

    SortedMap<String, Integer> play() throws IOException {
        HostedGame game = home.start(choices, file);
        try {
            while (!game.waitingFor().isEmpty()) {
                HostedGame open = game;
                game.inOneCommit(() -> playSome(open));
                assertThat(counts.get("commands"))
                        .as("commands, in a game that should end")
                        .isLessThan(MOST_COMMANDS);
                game = random.nextInt(4) == 0 ? reopen(game) : game;
            }
            SeatView end = game.seat(Seat.UMPIRE).view();
            assertThat(end.result()).isPresent();
            tally(end);
        } finally {
            game.close();
        }
        assertThat(Audit.of(file, registry).faults()).isEmpty();
        Files.delete(file);
        return counts;
    }

    private boolean playSome(Game game) {
        for (int i = random.nextInt(2 * COMMANDS_TO_A_SAVE);
                i >= 0 && !game.waitingFor().isEmpty();
                i--) {
            SeatSession seat = nextToSpeak(game);
            SeatView before = seat.view();
            Command command = player.choose(seat);
            if (random.nextInt(4) == 0) {
                assertThat(seat.preview(command).allowed())
                        .as("the preview of %s", command)
                        .isPresent();
            }
            assertThat(seat.play(command)).as("%s, which was offered", command).isEmpty();
            count("commands", 1);
            count("planned", before.rows(PlanningRow.class).size());
            count("command " + command.verb(), 1);

            Invariants.check(game.seat(Seat.UMPIRE).view());
            boolean aside =
                    before.asides().ofVerb(command.verb()).stream().findAny().isPresent();
            if (random.nextInt(12) == 0
                    && seat.view().canUndo()
                    && (!aside || before.rows(PlanningRow.class).isEmpty())) {
                assertThat(seat.play(Command.UNDO)).isEmpty();
                // The log keeps a planned order, and its taking back.
                Function<SeatView, Object> compared =
                        before.rows(PlanningRow.class).isEmpty() ? view -> view : SeatView::counters;
                assertThat(compared.apply(seat.view()))
                        .as("the view after undoing %s", command)
                        .isEqualTo(compared.apply(before));
                count("undos", 1);
            }
        }
        return true;
    }

    /** Any seat that is awaited; or, now and then, one that plans ahead. */
    private SeatSession nextToSpeak(Game game) {
        List<Seat> seats = game.scenario().seats();
        String other = seats.get(random.nextInt(seats.size())).id();
        if (seats.size() > 2
                && random.nextInt(4) == 0
                && !game.scenario().seat(other).offMap()
                && plansAhead(game.seat(other))) {
            return game.seat(other);
        }
        return game.seat(game.waitingFor().get(random.nextInt(game.waitingFor().size())));
    }

    private static boolean plansAhead(SeatSession seat) {
        try {
            return seat.view().prompt().isPresent()
                    || seat.play(Command.of("plan")).isEmpty();
        } catch (BadInput noSuchCommand) {
            return false;
        }
    }

    private HostedGame reopen(HostedGame game) {
        List<SeatView> before =
                game.seatsHeld().stream().map(seat -> game.seat(seat).view()).toList();
        game.close();
        HostedGame again = home.open(file);
        assertThat(again.seatsHeld().stream().map(seat -> again.seat(seat).view()))
                .containsExactlyElementsOf(before);
        count("reloads", 1);
        return again;
    }

    private void tally(SeatView end) {
        count("games", 1);
        for (Dispatch dispatch : end.dispatches()) {
            String text = dispatch.text();
            count("rule " + dispatch.rule(), 1);
            count("moves", text.contains(" moves to ") ? 1 : 0);
            count("shots", dispatch.detail().contains(" on column ") ? 1 : 0);
            count("close combats", text.contains(" closes with ") ? 1 : 0);
            count("routs", text.endsWith(" routs.") ? 1 : 0);
            count("orders to fire", text.startsWith("A slip to ") && text.endsWith("Fire!") ? 1 : 0);
            count("orders to fire lifted", text.contains(" is freed from the order") ? 1 : 0);
        }
        end.sheets().stream()
                .filter(sheet -> sheet.kind().equals("reveal-friendly-fire"))
                .forEach(sheet -> count("losses to friends", sheet.rows().size()));
    }

    private void count(String what, int times) {
        counts.merge(what, times, Integer::sum);
    }
}
