package vedette.api.view;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.api.army.MoraleRating;
import vedette.api.army.MoraleState;
import vedette.api.fact.Face;
import vedette.api.map.Facing;
import vedette.api.map.Hex;

/**
 * One square on the map. An extended line has one in each of its hexes.
 *
 * @param id a friendly unit's id, or an enemy contact's handle
 * @param name empty for a marker
 * @param arm empty for a marker that has never been observed
 * @param level the fire level in this hex, the gun points, or a leader's rating; 0 if unknown or none
 * @param rating a friendly unit's morale rating, after fatigue
 * @param stars a leader's rank; otherwise 0
 * @param tail the hexes of a road column behind its head, nearest first
 * @param observedAt when a marker's arm and level were last seen, if they are not in sight now
 * @param notes lines for a tooltip
 */
public record Counter(
        String id,
        String side,
        Face face,
        Hex hex,
        String name,
        Optional<Arm> arm,
        int level,
        Optional<MoraleRating> rating,
        MoraleState morale,
        int stars,
        Optional<Formation> formation,
        Optional<Facing> facing,
        List<Hex> tail,
        List<Badge> badges,
        Optional<LocalDateTime> observedAt,
        List<String> notes) {

    public Counter withBadge(Badge badge) {
        return new Counter(
                id,
                side,
                face,
                hex,
                name,
                arm,
                level,
                rating,
                morale,
                stars,
                formation,
                facing,
                tail,
                Stream.concat(badges.stream(), Stream.of(badge)).toList(),
                observedAt,
                notes);
    }

    /** The level as it is printed: "AB", "6", or nothing. */
    public String levelText() {
        return face == Face.DUMMY
                ? ""
                : arm.map(known -> known.levelText(level)).orElse("");
    }

    public String ratingText() {
        return rating.map(MoraleRating::name).orElse("");
    }

    /** Whether it has a badge of some kind. */
    public boolean has(String badge) {
        return badges.stream().anyMatch(shown -> shown.kind().equals(badge));
    }
}
