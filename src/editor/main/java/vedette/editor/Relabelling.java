package vedette.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.Hex;

/** Keeps a scenario's hexes on the same ground when its map is renumbered, trimmed or has a name taken off. */
final class Relabelling {
    private Relabelling() {}

    static BattleDraft following(BattleDraft draft, BattleMap next, UnaryOperator<Hex> move) {
        return draft.inEveryScenario(BattleDraft.MAP, each -> followingIn(each, next, move));
    }

    private static BattleDraft followingIn(BattleDraft draft, BattleMap next, UnaryOperator<Hex> move) {
        BattleMap old = draft.map();
        BattleDraft moved = draft.with(next);
        if (old.grid().equals(next.grid()) && old.places().equals(next.places())) {
            return moved;
        }
        for (DraftPath spot : hexes(draft)) {
            String text = draft.text(spot);
            boolean entry = spot.last().equals("hex") && spot.parent().parent().equals(SetUpEdits.ARRIVALS);
            Optional<Hex> named =
                    next.locate(text).filter(any -> old.grid().parse(text).isEmpty());
            Optional<Hex> hex = old.locate(text).map(was -> {
                Hex ground = named.orElseGet(() -> move.apply(was));
                return entry ? onSameEdge(old, was, next, ground) : ground;
            });
            if (hex.isPresent() && !next.locate(text).equals(hex)) {
                // A hex that is cut off must not pass for the one that now has its number.
                moved = moved.with(spot, next.contains(hex.get()) ? next.label(hex.get()) : text + " (cut off)");
            }
        }
        return moved;
    }

    /** Reinforcements enter at an edge, so their hex goes with it when it is extended or trimmed. */
    private static Hex onSameEdge(BattleMap old, Hex was, BattleMap next, Hex ground) {
        if ((next.contains(ground) && next.isEdge(ground))
                || old.grid().stagger().isTurned() != next.grid().stagger().isTurned()) {
            return ground;
        }
        Grid from = old.grid();
        Grid to = next.grid();
        return to.hex(
                pinned(from.x(was), from.columns(), to.x(ground), to.columns()),
                pinned(from.y(was), from.rows(), to.y(ground), to.rows()));
    }

    private static int pinned(int was, int oldSize, int moved, int size) {
        return was == 0 ? 0 : was == oldSize - 1 ? size - 1 : moved;
    }

    private static List<DraftPath> hexes(BattleDraft draft) {
        DraftPath scenario = BattleDraft.SCENARIO;
        return Stream.of(
                        SetUpEdits.SET_UP,
                        SetUpEdits.ARRIVALS,
                        scenario.at("orders"),
                        scenario.at("history").at("orders"),
                        scenario.at("sites"),
                        scenario.at("works"),
                        VictoryPage.OBJECTIVES)
                .flatMap(list -> draft.each(list).stream())
                .flatMap(item -> Stream.concat(
                        Stream.of(item.at("hex"), item.at("goal")), draft.each(item.at("hexes")).stream()))
                .filter(spot -> !draft.text(spot).isEmpty())
                .toList();
    }
}
