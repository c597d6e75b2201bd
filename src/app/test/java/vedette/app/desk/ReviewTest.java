package vedette.app.desk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.command.Command;
import vedette.api.map.Hex;
import vedette.api.review.Review;
import vedette.api.scenario.Seat;
import vedette.app.cli.Terminal;
import vedette.content.formats.Content;
import vedette.content.formats.ScenarioBundle;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Timeline;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;
import vedette.engine.rule.Posting;
import vedette.host.dice.HmacDice;
import vedette.host.home.Home;
import vedette.host.save.SaveLock;
import vedette.host.save.SaveRecord;
import vedette.host.save.SaveWriter;

/** Saves with a sound chain of hashes, in which an entry changes the game and posts nothing, or the reverse. */
class ReviewTest {
    private final Registry registry = Registry.installed();
    private final ScenarioBundle battle = Content.bundle("gettysburg-mcpherson");
    private final RuleChoice rules =
            registry.choose(battle.scenario(), List.of("fatigue", "concealment"), List.of(), Map.of());
    private final HmacDice dice = HmacDice.seeded(1);
    private final Entry opening = new Referee(registry, battle.scenario(), rules).begin(dice);
    private final GameState start = Timeline.EMPTY.after(opening).state();
    private final Unit archer = start.truth().get(Unit.SLICE, "Archer").orElseThrow();

    @TempDir
    private Path folder;

    @Test
    void correctionsAddUp() throws IOException {
        Terminal terminal = new Terminal(folder);
        String game = saved().toString();
        terminal.text(
                "do",
                game,
                "--seat",
                "umpire",
                "correct strength Archer 4 because miscounted",
                "correct stragglers Davis 2 because heat",
                "correct rest Heth 1½ because night march",
                "correct fatigue Heth 2 because night march",
                "correct markers union 3 because lost",
                "correct vp union -2 because agreed");
        assertThat(terminal.json("review", game).get("passed").asBoolean()).isTrue();
    }

    @Test
    void findsLossesThatNoEventPosted() throws IOException {
        Unit weaker = archer.with(
                archer.condition().plusCasualties(archer.strength() - 2).plusStragglers(1));
        Terminal.Run run = new Terminal(folder)
                .run(
                        "review",
                        saved(forged(List.of(put(Seat.UMPIRE, weaker)), List.of()))
                                .toString());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains(
                        "WRONG  Losses",
                        "Archer has 1 straggler on 1 July 1863, ",
                        "but the journal accounts for 0 stragglers.",
                        "Archer fires at C, but the journal leaves it " + archer.strength(),
                        "Confederate's copy of Archer is not the umpire's.",
                        "ok     Rest");
    }

    @ParameterizedTest
    @CsvSource({
        "rest, Heth, Rest",
        "fatigue, Heth, Fatigue",
        "markers, union, Marker pools",
        "markers-aside, union, Markers set aside",
        "vp, confederate, Victory points",
        "rations, Archer, Rations"
    })
    void findsAPostingThatChangedNothing(String account, String subject, String check) throws IOException {
        assertThat(failed(forged(List.of(), List.of(Posting.of(account, subject, 1, "Forged")))))
                .containsExactly(check);
    }

    @Test
    void findsAnEnemyUnitInASeatsHands() throws IOException {
        assertThat(failed(forged(List.of(put("union", archer)), List.of()))).containsExactly("Each seat's own units");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1"})
    void findsAFalseLevelShownToTheEnemy(int lie, int failures) throws IOException {
        Contact.Note note = new Contact.Note(start.clock(), archer.arm(), archer.level() + lie, "", false);
        Unit placed = archer.with(Presence.ON_MAP).with(archer.position().at(new Hex(20, 10)));
        Contact seen = new Contact("#lie", archer.side(), placed.hex(), Optional.empty(), List.of(note), true, false);
        Effect shown = new Effect(
                List.of("union"),
                Contact.SLICE.id(),
                seen.handle(),
                Optional.of(Contact.SLICE.codec().write(seen)));
        assertThat(failed(forged(List.of(put(Seat.UMPIRE, placed), shown), List.of())))
                .filteredOn("Levels shown to the enemy"::equals)
                .hasSize(failures);
    }

    @Test
    void findsAForgedSnapshot() throws IOException {
        Unit weaker = archer.with(archer.condition().plusCasualties(1));
        GameState forged = start.after(List.of(put(Seat.UMPIRE, weaker), put("confederate", weaker)));
        assertThat(failed(new SaveRecord.Snapshot(forged.snapshot(), Map.of())))
                .contains("Losses", "The game as saved");
    }

    private List<String> failed(SaveRecord forgery) throws IOException {
        return new Home(registry, folder)
                .read(saved(forgery)).desk().orElseThrow().review().checks().stream()
                        .filter(check -> !check.discrepancies().isEmpty())
                        .map(Review.Check::title)
                        .toList();
    }

    private Path saved(SaveRecord... more) throws IOException {
        Path file = folder.resolve("game.vedette");
        List<SaveRecord> records = new ArrayList<>(List.of(
                new SaveRecord.Opening(dice.secret(), true, battle.texts()),
                new SaveRecord.Rules(rules),
                new SaveRecord.Played(opening)));
        records.addAll(List.of(more));
        SaveWriter.create(file, SaveLock.NONE, records);
        return file;
    }

    private static SaveRecord forged(List<Effect> effects, List<Posting> postings) {
        Event event = new Event("fire", "fire", List.of(), effects, List.of(), postings);
        return new SaveRecord.Played(new Entry("union", Command.of("done"), List.of(event), false));
    }

    private static Effect put(String holder, Unit unit) {
        return new Effect(
                List.of(holder),
                Unit.SLICE.id(),
                unit.id(),
                Optional.of(Unit.SLICE.codec().write(unit)));
    }
}
