package vedette.engine.referee;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import vedette.api.command.Dispatch;
import vedette.api.map.Hex;
import vedette.api.map.Sight;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.engine.journal.Event;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Appearance;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Policy;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** When a seat may take a command back. The referee decides, so that no rule can forget to. Rulebook: Undo. */
final class UndoRule implements RuleModule {
    private static final Policy<String> STRICT = new Policy<>("strict-undo");
    private static final String AUTO = "auto";
    private static final int WATCHED_RANGE = 20;

    /** Its revision also stands for the referee's: raise it when a change to the engine changes any event. */
    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.BASE,
                        "undo",
                        "Undo",
                        "A command can be taken back until its player sees a die, learns of the enemy or hands over.")
                .atRevision(3);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(Setting.choice(
                "strict", "A move that brings new ground into sight is final", AUTO, List.of(AUTO, "no", "yes")));
    }

    @Override
    public void install(Installer book) {
        book.decide(STRICT, book.setting("strict"));
    }

    /** Whether a command that left the seat still at the table taught it nothing. */
    static boolean allows(String seat, List<Event> events, Situation before, Situation after) {
        for (Event event : events) {
            boolean sawDie =
                    event.rolls().stream().anyMatch(roll -> roll.seenBy().contains(seat));
            boolean hadNews = event.tellings().stream()
                    .anyMatch(told ->
                            told.seats().contains(seat) && told.dispatch().kind() != Dispatch.Kind.ORDER);
            if (sawDie || hadNews) {
                return false;
            }
        }
        return before.contacts().equals(after.contacts()) && !(isStrict(before) && scouted(seat, events, before));
    }

    /** It is settled in play, since the rules that have a say are installed after this one. */
    private static boolean isStrict(Situation game) {
        String chosen = game.policy(STRICT);
        if (!chosen.equals(AUTO)) {
            return chosen.equals("yes");
        }
        return game.contributions(Engine.STRICT_UNDO).contains(true)
                || game.contributions(Engine.APPEARANCES).stream().anyMatch(Appearance::hidesTroops);
    }

    /** Whether any hex of a path that the seat was told of sees ground that none of its pieces saw before. */
    private static boolean scouted(String seat, List<Event> events, Situation before) {
        List<Hex> watchers =
                before.board().stands().stream().map(Stand::hex).distinct().toList();
        return events.stream()
                .flatMap(event -> event.tellings().stream())
                .filter(told -> told.seats().contains(seat))
                .flatMap(told -> told.dispatch().hexes().stream())
                .distinct()
                .anyMatch(hex -> !watchers.contains(hex) && seesNewGround(before, hex, watchers));
    }

    private static boolean seesNewGround(Situation before, Hex hex, List<Hex> watchers) {
        // The nearest are the likeliest to have seen the same.
        List<Hex> near = watchers.stream()
                .filter(watcher -> watcher.distanceTo(hex) <= 2 * WATCHED_RANGE)
                .sorted(Comparator.comparingInt(hex::distanceTo))
                .toList();
        return Stream.concat(
                        Stream.of(hex),
                        Sight.fieldOfView(before.map(), hex, WATCHED_RANGE, before.treeDepth()).stream())
                .anyMatch(seen -> before.sees(hex, seen)
                        && near.stream()
                                .noneMatch(watcher ->
                                        watcher.distanceTo(seen) <= WATCHED_RANGE && before.sees(watcher, seen)));
    }
}
