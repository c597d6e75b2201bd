package vedette.host.session;

import java.util.List;
import java.util.SortedMap;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.session.Post;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;
import vedette.host.content.ScenarioBundle;
import vedette.host.save.Letter;
import vedette.host.save.SavedGame;

/**
 * What a game is played with, in this home.
 *
 * @param files the texts of the scenario, which are not whole in a headquarters' home until the game is over
 * @param rules as they are installed now, without any that the shortfall leaves out
 */
record Battle(
        Registry registry,
        SortedMap<String, String> files,
        RuleChoice rules,
        boolean seeded,
        Referee referee,
        Shortfall shortfall) {
    /** It throws {@link BadInput} if a rule does not suit the scenario. */
    static Battle of(Registry registry, SavedGame game) {
        Shortfall shortfall = Shortfall.of(registry, game.rules());
        RuleChoice rules = new SavedGame(
                        game.opening(),
                        game.scenario(),
                        game.dice(),
                        shortfall.remaining(registry, game.rules()),
                        game.timeline())
                .rulesIn(registry);
        Scenario scenario = shortfall.isEmpty() ? game.scenario() : withSeatsInPlay(game);
        return new Battle(
                registry,
                game.opening().files(),
                rules,
                game.seeded(),
                new Referee(registry, scenario, rules),
                shortfall);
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
    boolean isLive() {
        return Post.isLive(rules.settings());
    }

    boolean isOffMap(String seat) {
        return referee.scenario().seats().stream()
                .anyMatch(listed -> listed.offMap() && listed.id().equals(seat));
    }

    /** This battle, with its whole scenario if the umpire's last letter has brought that. */
    Battle disclosedIn(List<Letter> letters) {
        return letters.stream()
                .map(letter -> letter.news().scenario())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .map(text -> ScenarioBundle.withScenario(files, text))
                .filter(whole -> !whole.equals(files))
                .map(whole -> new Battle(
                        registry,
                        whole,
                        rules,
                        seeded,
                        new Referee(registry, ScenarioBundle.of(whole).scenario(), rules),
                        shortfall))
                .orElse(this);
    }
}
