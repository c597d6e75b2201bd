package vedette.host.session;

import java.util.List;
import java.util.SortedMap;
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
 * @param rules as they are installed now
 */
record Battle(Registry registry, SortedMap<String, String> files, RuleChoice rules, boolean seeded, Referee referee) {
    /** It throws {@link BadInput} if a rule is not installed, or does not suit the scenario. */
    static Battle of(Registry registry, SavedGame game) {
        RuleChoice rules = game.rulesIn(registry);
        return new Battle(
                registry, game.opening().files(), rules, game.seeded(), new Referee(registry, game.scenario(), rules));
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
                        new Referee(registry, ScenarioBundle.of(whole).scenario(), rules)))
                .orElse(this);
    }
}
