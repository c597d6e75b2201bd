package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import vedette.api.command.Dispatch;
import vedette.api.fact.RuleFact;
import vedette.api.play.NewGame;
import vedette.api.scenario.Scenario;
import vedette.api.view.Pieces;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;
import vedette.bot.PlayerKind;
import vedette.client.digest.LogLines;
import vedette.client.playback.Beat;
import vedette.client.playback.Playback;
import vedette.content.formats.Content;

/** A battle as a seat watches it and reads it. */
class PlaybackTest {
    private static final Scenario BATTLE = Content.scenario("gettysburg-round-top");

    /** The Union's view at each of its sittings, and at the end. */
    private static final List<SeatView> VIEWS = new ArrayList<>();

    @BeforeAll
    static void fight() {
        TableGame game = TableGame.start(
                Mixes.REGISTRY, BATTLE, new NewGame(BATTLE.id(), List.of(), List.of(), Map.of(), Optional.of(3L)));
        Map<String, vedette.bot.Player> players = new HashMap<>();
        while (!game.isOver()) {
            String seat = game.asked();
            if (seat.equals("union")) {
                VIEWS.add(game.seat(seat).view());
            }
            game.play(
                    seat,
                    players.computeIfAbsent(seat, any -> PlayerKind.HISTORY.create(1))
                            .choose(game.seat(seat)));
        }
        VIEWS.add(game.seat("union").view());
    }

    @Test
    void theBeatsTellEachDispatchOnceAndLeadFromOneViewToTheNext() {
        Set<Beat.Kind> kinds = new HashSet<>();
        for (int index = 1; index < VIEWS.size(); index++) {
            SeatView before = VIEWS.get(index - 1);
            SeatView after = VIEWS.get(index);
            Playback playback = Playback.between(before, after);
            Pieces pieces = Pieces.of(before);
            for (Beat beat : playback.beats()) {
                assertThat(beat.before()).isEqualTo(pieces);
                pieces = beat.after();
                kinds.add(beat.kind());
            }
            assertThat(playback.isStill()).isFalse();
            assertThat(pieces).isEqualTo(Pieces.of(after));
            assertThat(playback.dispatches())
                    .isEqualTo(after.dispatches()
                            .subList(
                                    before.dispatches().size(),
                                    after.dispatches().size()));
        }
        assertThat(kinds).containsExactlyInAnyOrder(Beat.Kind.values());
    }

    @Test
    void aShotFindsItsTargetInItsHexAndTheRosterIsCrossedOnlyWhenItLands() {
        Playback playback = whole();
        int hits = 0;
        for (Beat beat : playback.beats()) {
            SeatView aimed = playback.scene(beat, false);
            for (RuleFact.Fired shot : beat.facts(RuleFact.Fired.class)) {
                if (shot.loss() > 0
                        && casualties(aimed, shot.target()).isPresent()
                        && beat.after().find(shot.target()).isPresent()) {
                    hits++;
                    assertThat(aimed.counters())
                            .anyMatch(counter -> counter.id().equals(shot.target())
                                    && counter.hex().equals(shot.at()));
                    assertThat(casualties(playback.scene(beat, true), shot.target())
                                    .orElseThrow())
                            .isGreaterThanOrEqualTo(
                                    casualties(aimed, shot.target()).orElseThrow() + shot.loss());
                    assertThat(aimed.dispatches())
                            .noneMatch(dispatch -> dispatch == beat.dispatches().get(0));
                }
            }
        }
        assertThat(hits).isGreaterThan(2);
    }

    @Test
    void piecesThatMarchTogetherGlideInOneBeatFromWhereTheyStood() {
        List<Beat> marches = whole().beats().stream()
                .filter(beat -> beat.kind() == Beat.Kind.MARCH)
                .toList();

        assertThat(marches)
                .anyMatch(beat -> beat.glides().stream()
                                .filter(glide -> glide.path().size() > 1)
                                .count()
                        > 2);
        marches.forEach(beat -> beat.glides().forEach(glide -> {
            assertThat(glide.at(1).from()).isEqualTo(glide.end());
            assertThat(glide.at(1).turned()).isZero();
            beat.before()
                    .find(glide.piece())
                    .ifPresent(piece ->
                            assertThat(piece.hexes()).contains(glide.at(0).from()));
        }));
    }

    @Test
    void aLogWithNoFactsIsShownOverTheSeatsOwnView() {
        SeatView end = VIEWS.get(VIEWS.size() - 1);
        SeatView bare = new SeatView(
                end.seat(),
                end.clock(),
                end.light(),
                end.sightLimit(),
                end.treeDepth(),
                true,
                end.waitingFor(),
                end.prompt(),
                false,
                end.counters(),
                end.overlays(),
                end.rosters(),
                end.tracks(),
                end.hand(),
                end.dispatches().stream()
                        .map(told -> new Dispatch(
                                told.time(), told.kind(), told.rule(), told.text(), told.detail(), told.hexes()))
                        .toList(),
                0,
                end.score(),
                end.result(),
                end.sheets(),
                end.styles(),
                end.asides(),
                end.records(),
                List.of());
        Playback playback = Playback.between(VIEWS.get(0), bare);
        LogLines log = new LogLines(BATTLE);
        log.follow(bare.dispatches());

        assertThat(playback.beats()).isNotEmpty().allMatch(beat -> playback.scene(beat, true) == bare);
        assertThat(log.lines()).extracting(LogLines.Line::dispatch).isEqualTo(bare.dispatches());
    }

    @Test
    void aBusyTurnIsAFewLinesUntilItIsUnfoldedHoweverTheLogGrew() {
        List<Dispatch> all = VIEWS.get(VIEWS.size() - 1).dispatches();
        LogLines grown = new LogLines(BATTLE);
        VIEWS.forEach(view -> grown.follow(view.dispatches()));
        LogLines.Line fold = grown.lines().stream()
                .filter(line -> line.kind() == LogLines.Kind.FOLD)
                .findFirst()
                .orElseThrow();
        Predicate<LogLines.Line> ofTurn = line -> line.place() <= fold.place();

        assertThat(grown.lines()).isSortedAccordingTo(Comparator.comparing(LogLines.Line::place));
        assertThat(grown.lines().stream().filter(ofTurn)).hasSizeBetween(2, 7);
        assertThat(grown.lines().stream()
                        .filter(line -> line.kind() == LogLines.Kind.HEADLINE)
                        .map(line -> line.dispatch().text()))
                .anyMatch(text -> text.startsWith("Hood's Division takes") && text.contains("Devil's Den"));
        grown.toggle(fold);
        assertThat(grown.lines().stream()
                        .filter(ofTurn)
                        .filter(line -> line.kind() == LogLines.Kind.DISPATCH)
                        .map(LogLines.Line::dispatch))
                .containsExactlyElementsOf(all.subList(0, fold.place() + 1));
    }

    @Test
    void noLineOfTheLogListsHexNumbers() {
        assertThat(VIEWS.get(VIEWS.size() - 1).dispatches())
                .noneMatch(dispatch -> dispatch.text().matches(".*\\d{4}(,| and) \\d{4}.*"));
    }

    private static Playback whole() {
        return Playback.between(VIEWS.get(0), VIEWS.get(VIEWS.size() - 1));
    }

    private static Optional<Integer> casualties(SeatView view, String unit) {
        return view.rosters().get(0).sections().stream()
                .flatMap(section -> section.rows().stream())
                .filter(row -> row.unit().equals(unit))
                .map(RosterSheet.Row::casualties)
                .findFirst();
    }
}
