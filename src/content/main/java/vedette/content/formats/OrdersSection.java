package vedette.content.formats;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import vedette.api.army.Force;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.scenario.BattleHistory;
import vedette.api.scenario.Mission;
import vedette.api.scenario.OpeningOrder;

/** Reads the orders that a scenario's forces start with, and those of the real battle. */
final class OrdersSection {
    private static final int MOST_MEN = 1_000_000;

    private final Optional<OrderOfBattle> armies;
    private final Set<String> forcesInPlay;
    private final NearestName forces;
    private final UniqueNames ordered = new UniqueNames("order for");

    OrdersSection(Optional<OrderOfBattle> armies, Set<String> forcesInPlay) {
        this.armies = armies;
        this.forcesInPlay = forcesInPlay;
        forces = new NearestName(armies.stream()
                .flatMap(known -> known.forces().stream())
                .map(Force::id)
                .toList());
    }

    List<OpeningOrder> read(YamlValue listed, HexLookup hexLookup, ClockSection clock) {
        List<OpeningOrder> orders = new ArrayList<>();
        for (YamlSection order : listed.sections("force task goal start text")) {
            YamlValue named = order.required("force");
            Optional<String> force = force(named).filter(id -> ordered.claim(id, named));
            Optional<Mission> mission = order.required("task").constant(Mission.class);
            Optional<Hex> goal = hexLookup.hex(order.required("goal"));
            Optional<LocalDateTime> start = clock.turn(order.optional("start"));
            String text = order.optional("text").text().orElse("");
            if (force.isPresent() && mission.isPresent() && goal.isPresent()) {
                orders.add(new OpeningOrder(force.get(), mission.get(), goal.get(), start, text));
            }
        }
        return orders;
    }

    BattleHistory history(YamlValue field, HexLookup hexLookup, ClockSection clock) {
        if (!field.isGiven()) {
            return BattleHistory.NONE;
        }
        YamlSection history = field.section("losses orders");
        List<BattleHistory.Order> orders = new ArrayList<>();
        for (YamlSection order : history.optional("orders").sections("start force task goal facing brigades")) {
            Optional<LocalDateTime> start = clock.turn(order.required("start"));
            Optional<String> force = force(order.required("force"));
            Optional<BattleHistory.Task> task = order.required("task").constant(BattleHistory.Task.class);
            Optional<Hex> goal = hexLookup.hex(order.required("goal"));
            Optional<Facing> facing = order.optional("facing").constant(Facing.class);
            if (start.isPresent() && force.isPresent() && task.isPresent() && goal.isPresent()) {
                orders.add(new BattleHistory.Order(
                        start.get(),
                        force.get(),
                        task.get(),
                        goal.get(),
                        facing,
                        brigades(order.optional("brigades"), force.get())));
            }
        }
        return new BattleHistory(orders, losses(history.optional("losses")));
    }

    private List<String> brigades(YamlValue field, String force) {
        if (!field.isGiven()) {
            return List.of();
        }
        OrderOfBattle known = armies.orElseThrow();
        NearestName own = new NearestName(known.units().stream()
                .filter(unit -> unit.arm().isBrigade() && known.isWithin(unit.force(), force))
                .map(UnitProfile::id)
                .toList());
        return field.items().stream()
                .flatMap(item -> item.oneOf("brigade of " + force, own).stream())
                .toList();
    }

    private SortedMap<String, Integer> losses(YamlValue field) {
        SortedMap<String, Integer> losses = new TreeMap<>();
        for (YamlSection loss : field.sections("force men")) {
            Optional<Integer> men = loss.required("men").whole(0, MOST_MEN);
            armies.flatMap(known -> loss.required("force").oneOf("force", forces))
                    .ifPresent(force -> men.ifPresent(lost -> losses.put(force, lost)));
        }
        return losses;
    }

    private Optional<String> force(YamlValue field) {
        return armies.flatMap(known -> field.oneOf("force", forces).filter(id -> takesOrders(id, field, known)));
    }

    private boolean takesOrders(String id, YamlValue field, OrderOfBattle known) {
        if (known.force(id).orElseThrow().echelon() == Force.Echelon.ARMY) {
            field.reject(id + " is an army; an order goes to a corps or a division");
            return false;
        }
        if (forcesInPlay.stream().noneMatch(force -> known.isWithin(force, id))) {
            field.reject(id + " has no unit in the set-up or the arrivals, so it can have no order");
            return false;
        }
        return true;
    }
}
