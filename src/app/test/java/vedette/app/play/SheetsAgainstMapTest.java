package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.command.Command;
import vedette.api.fact.RuleFact;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.sheet.PencilRow;
import vedette.api.sheet.TableRow;
import vedette.api.view.Overlay;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;
import vedette.bot.RandomPlayer;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Timeline;
import vedette.engine.piece.Unit;
import vedette.engine.referee.Referee;
import vedette.host.game.HostedGame;
import vedette.host.game.InMemoryGame;
import vedette.host.home.Home;

/** What happens in a game on the map, entered in a game of sheets, gives the same rosters, fatigue and score. */
class SheetsAgainstMapTest {
    private static final List<String> RULES =
            List.of("fatigue", "vp-awards", "prisoners", "concealment", "rout-contagion");

    @TempDir
    Path folder;

    private final Map<String, Integer> entered = new TreeMap<>();

    @Test
    void aRandomGame() {
        compare(Mixes.game(Mixes.SAMPLER, "alternating-turns", RULES, 1));

        assertThat(entered).containsKeys("loss", "stragglers", "acted", "rested");
    }

    @Test
    @Tag("soak")
    void manyRandomGamesAndAWholeDay() {
        LongStream.range(100, 160)
                .forEach(seed -> compare(Mixes.game(
                        seed % 3 == 0 ? Mixes.SMALL : Mixes.SAMPLER,
                        seed % 2 == 0 ? "alternating-turns" : "time-cards",
                        RULES,
                        seed)));
        compare(Mixes.usual("gettysburg-day-1", 7));
        System.out.println("Entered on sheets: " + entered);
        assertThat(entered)
                .containsKeys("loss", "stragglers", "acted", "rested", "fall", "objective", "turns with an F");
    }

    private void compare(NewGame choices) {
        long seed = choices.seed().orElseThrow();
        try (HostedGame map = new Home(Mixes.REGISTRY, folder).start(choices)) {
            RandomPlayer player = new RandomPlayer(seed);
            map.inOneCommit(() -> {
                while (!map.waitingFor().isEmpty()) {
                    SeatSession seat = map.seat(map.waitingFor().get(0));
                    assertThat(seat.play(player.choose(seat))).isEmpty();
                }
                return true;
            });
            Referee referee = map.battle().referee();
            Scenario scenario = Mixes.scenario(choices.scenario());
            SeatSession sheets = new InMemoryGame(
                            new Referee(
                                    Mixes.REGISTRY,
                                    scenario,
                                    Mixes.REGISTRY.choose(
                                            scenario,
                                            choices.onSheets().with(),
                                            choices.without(),
                                            choices.settings())),
                            seed)
                    .seat(Seat.UMPIRE);
            List<Event> events = map.history().events();
            GameState state = GameState.EMPTY.after(events.get(0).effects());
            for (Event event : events.subList(1, events.size())) {
                GameState before = state;
                state = state.after(event.effects());
                for (Unit was : before.truth().all(Unit.SLICE)) {
                    state.truth()
                            .get(Unit.SLICE, was.id())
                            .filter(now -> !now.decoy())
                            .ifPresent(now -> enterChanges(sheets, event, was, now));
                }
                if (!state.clock().equals(before.clock())) {
                    SeatView truth = referee.view(Timeline.known(state, Seat.UMPIRE, List.of(), 0), Seat.UMPIRE, true);
                    endTurn(sheets, event, truth);
                    assertThat(books(sheets.view(), truth))
                            .as("%s, seed %d, at %s", choices.scenario(), seed, state.clock())
                            .isEqualTo(books(truth, truth));
                }
            }
            assertThat(sheets.view().result()).isEqualTo(map.result());
        }
    }

    private void enterChanges(SeatSession sheets, Event event, Unit was, Unit now) {
        int losses = now.condition().casualties() - was.condition().casualties();
        int stragglers = now.condition().stragglers() - was.condition().stragglers();
        if (stragglers != 0) {
            give(sheets, "stragglers " + now.id() + " " + stragglers);
        }
        if (losses != 0) {
            give(sheets, "loss " + now.id() + " " + losses);
        }
        if (now.isGone() && !was.isGone() && losses == 0) {
            give(sheets, "fall " + now.id() + " " + fate(event, now));
        }
    }

    private static String fate(Event event, Unit unit) {
        return event.tellings().stream()
                .flatMap(told -> told.toldTo(Seat.UMPIRE).facts().stream())
                .filter(RuleFact.Eliminated.class::isInstance)
                .map(RuleFact.Eliminated.class::cast)
                .filter(fact -> fact.piece().equals(unit.id()))
                .map(RuleFact.Eliminated::fate)
                .findFirst()
                .orElseThrow();
    }

    private void endTurn(SeatSession sheets, Event endPhase, SeatView truth) {
        TableRow table = sheets.view().rows(TableRow.class).get(0);
        for (TableRow.Division division : table.divisions()) {
            boolean restless = endPhase.postings().stream()
                    .anyMatch(posting -> posting.account().equals("rest")
                            && posting.subject().equals(division.force())
                            && posting.amount().isZero());
            give(sheets, (restless ? "acted " : "rested ") + division.force());
        }
        for (Overlay held : truth.overlays()) {
            String label = held.hexes().isEmpty()
                    ? ""
                    : sheets.scenario().map().label(held.hexes().get(0));
            if (held.kind().equals("objective")
                    && table.objectives().stream()
                            .anyMatch(objective -> objective.label().equals(label)
                                    && !objective.holder().equals(held.side()))) {
                give(sheets, "objective " + label + " " + held.side());
            }
        }
        give(sheets, "end-turn");
        if (truth.rows(PencilRow.class).stream().anyMatch(row -> row.label().equals("Fs") && row.halves() > 0)) {
            entered.merge("turns with an F", 1, Integer::sum);
        }
    }

    private void give(SeatSession sheets, String command) {
        assertThat(sheets.play(Command.parse(command))).as(command).isEmpty();
        entered.merge(Command.parse(command).verb(), 1, Integer::sum);
    }

    /** The sheets have begun the next turn, so only what the map has brought into play by now is compared. */
    private static List<Object> books(SeatView view, SeatView truth) {
        Set<String> counted = sections(truth)
                .filter(section -> !section.tallies().isEmpty())
                .map(RosterSheet.Section::force)
                .collect(Collectors.toSet());
        Stream<Object> rows = sections(view)
                .flatMap(section -> section.rows().stream())
                .filter(row -> row.boxes() > 0)
                .map(row -> List.of(row.unit(), row.casualties(), row.stragglers(), row.rating()));
        Stream<Object> forces = sections(view)
                .filter(section -> counted.contains(section.force()))
                .map(section -> List.of(section.force(), section.wreckedBrigades(), section.tallies()));
        return Stream.of(rows, forces, view.score().lines().stream())
                .<Object>flatMap(part -> part)
                .toList();
    }

    private static Stream<RosterSheet.Section> sections(SeatView view) {
        return view.rosters().stream().flatMap(sheet -> sheet.sections().stream());
    }
}
