package vedette.api.scenario;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.map.Facing;
import vedette.api.map.Hex;

/**
 * Where and when a unit takes the field. Units that enter at one hex do so in the order listed.
 *
 * @param hex its place at the start, or a reinforcement's entry hex
 * @param arrival the turn in which a reinforcement is due; empty for a unit that starts on the map
 * @param earliest the first turn in which it may come, where arrivals vary; empty if it keeps its time
 * @param goal where a reinforcement marches until it is told otherwise
 * @param casualties strength points or gun points lost before the scenario starts
 * @param within how many hexes from that place its player may set it up
 * @param wings the hexes into which its line is extended at the start
 */
public record Deployment(
        String unit,
        Hex hex,
        Formation formation,
        Facing facing,
        Optional<LocalDateTime> arrival,
        Optional<LocalDateTime> earliest,
        Optional<Hex> goal,
        int casualties,
        int stragglers,
        int within,
        MoraleState morale,
        List<Hex> wings) {

    public Deployment {
        wings = List.copyOf(wings);
    }

    /** One that is in good order, and in one hex. */
    public Deployment(
            String unit,
            Hex hex,
            Formation formation,
            Facing facing,
            Optional<LocalDateTime> arrival,
            Optional<LocalDateTime> earliest,
            Optional<Hex> goal,
            int casualties,
            int stragglers,
            int within) {
        this(
                unit,
                hex,
                formation,
                facing,
                arrival,
                earliest,
                goal,
                casualties,
                stragglers,
                within,
                MoraleState.NORMAL,
                List.of());
    }

    /** Its own hex, and then its wings. */
    public List<Hex> hexes() {
        return Stream.concat(Stream.of(hex), wings.stream()).toList();
    }

    /** One that leaves its player no choice. */
    public Deployment(
            String unit,
            Hex hex,
            Formation formation,
            Facing facing,
            Optional<LocalDateTime> arrival,
            Optional<LocalDateTime> earliest,
            Optional<Hex> goal,
            int casualties,
            int stragglers) {
        this(unit, hex, formation, facing, arrival, earliest, goal, casualties, stragglers, 0);
    }
}
