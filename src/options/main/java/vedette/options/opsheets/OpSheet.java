package vedette.options.opsheets;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.OrderOfBattle;
import vedette.api.map.Hex;
import vedette.api.scenario.Mission;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Situation;
import vedette.options.staff.Serial;

/**
 * What a headquarters draws, and the field later gets just as it was drawn.
 *
 * @param seat the headquarters that drew it
 * @param route the hexes to pass on the way to the objective
 */
record OpSheet(
        String seat,
        int number,
        LocalDateTime drawn,
        List<String> forces,
        Task task,
        Hex objective,
        List<Hex> route,
        Optional<Hex> assembly,
        Optional<LocalDateTime> start,
        String text) {
    static final Codec<OpSheet> CODEC = Codec.ofRecord(MethodHandles.lookup(), OpSheet.class);

    /** Headquarters' own copies, less those that it has recalled. */
    static final Slice<OpSheet> DRAWN = Slice.lasting("op-sheets.drawn", CODEC);

    /** The field's copies. */
    static final Slice<OpSheet> HANDED = Slice.lasting("op-sheets.handed", CODEC);

    /** The kinds of mission. */
    enum Task {
        MOVE(Mission.MOVE),
        HASTY_DEFENCE(Mission.DEFEND),
        ATTACK(Mission.ATTACK),
        PREPARED_DEFENCE(Mission.DEFEND);

        final Mission order;

        Task(Mission order) {
            this.order = order;
        }
    }

    String key() {
        return Serial.key(seat, number);
    }

    OpSheet numbered(int changed) {
        return new OpSheet(seat, changed, drawn, forces, task, objective, route, assembly, start, text);
    }

    /** The assembly area, the route and the objective, in the order in which they are reached. */
    List<Hex> places() {
        return Stream.of(assembly.stream(), route.stream(), Stream.of(objective))
                .flatMap(some -> some)
                .toList();
    }

    String forceNames(Situation known) {
        return Names.listed(
                forces.stream().map(force -> known.force(force).name()).toList());
    }

    /** Whether it names a force, one above it or one under it. */
    boolean concerns(Situation known, String force) {
        OrderOfBattle armies = known.scenario().armies();
        return forces.stream().anyMatch(named -> armies.isWithin(force, named) || armies.isWithin(named, force));
    }

    /** "Heth's Division: attack, Seminary Ridge (2918)". */
    String inWords(Situation known) {
        return forceNames(known) + ": " + Names.words(task) + ", " + known.map().describe(objective);
    }
}
