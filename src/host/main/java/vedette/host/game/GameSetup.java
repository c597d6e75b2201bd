package vedette.host.game;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import vedette.api.mail.TurnFiles;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.content.formats.ScenarioBundle;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;
import vedette.host.mail.letter.Letter;
import vedette.host.save.SavedGame;

/**
 * What a game is played with, in this home.
 *
 * @param files the texts of the scenario, which are not whole in a headquarters' home until the game is over
 * @param rules as they are installed now, without any that the missing leaves out
 */
public record GameSetup(
        Registry registry,
        SortedMap<String, String> files,
        RuleChoice rules,
        boolean seeded,
        Referee referee,
        MissingRules missing) {
    /**
     * It throws {@link BadInput} if a rule does not suit the scenario.
     *
     * @param byMail whether other programs play the game too, so that its revisions may never go back
     */
    public static GameSetup of(Registry registry, SavedGame game, boolean byMail) {
        MissingRules missing = MissingRules.of(registry, game.rules(), byMail);
        RuleChoice rules = game.under(missing.remaining(registry, game.rules())).rulesIn(registry);
        Scenario scenario = missing.rules().isEmpty() ? game.scenario() : withSeatsInPlay(game);
        return new GameSetup(
                registry,
                game.opening().files(),
                rules,
                game.seeded(),
                new Referee(registry, scenario, rules),
                missing);
    }

    /** A missing rule may have left seats out, and those know nothing. */
    private static Scenario withSeatsInPlay(SavedGame game) {
        List<Seat> inPlay = game.scenario().seats().stream()
                .filter(seat ->
                        !game.timeline().state().ledger(seat.id()).slices().isEmpty())
                .toList();
        return inPlay.isEmpty() ? game.scenario() : game.scenario().withSeats(inPlay);
    }

    /** Whether the field plays on while headquarters think, so that messages should go as they are written. */
    public boolean isLive() {
        return TurnFiles.isLive(rules.settings());
    }

    public boolean isOffMap(String seat) {
        return referee.scenario().seats().stream()
                .anyMatch(listed -> listed.offMap() && listed.id().equals(seat));
    }

    /** This battle, with its whole scenario if the umpire's last letter has brought that. */
    GameSetup disclosedIn(List<Letter> letters) {
        return letters.stream()
                .map(letter -> letter.content().news().scenario())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .map(this::withScenario)
                .orElse(this);
    }

    /** This battle with its scenario's whole text, unless that is empty. */
    public GameSetup withScenario(String disclosed) {
        return Optional.of(disclosed)
                .filter(text -> !text.isEmpty())
                .map(text -> ScenarioBundle.withScenario(files, text))
                .filter(whole -> !whole.equals(files))
                .map(whole -> new GameSetup(
                        registry,
                        whole,
                        rules,
                        seeded,
                        new Referee(registry, ScenarioBundle.of(whole).scenario(), rules),
                        missing))
                .orElse(this);
    }
}
