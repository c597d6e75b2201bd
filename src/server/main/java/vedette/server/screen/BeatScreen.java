package vedette.server.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.fact.RuleFact;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;
import vedette.client.ViewJson;
import vedette.client.playback.Beat;
import vedette.client.playback.Captions;
import vedette.client.playback.Playback;

/** A playback as the page plays it. */
record BeatScreen(Scenario scenario, Ground ground, Pictures pictures) {
    /**
     * One beat.
     *
     * @param opening the words until a fight is decided
     * @param changes to the pictures on the map: at once for a march, and when it is decided for a fight
     * @param paths by piece, each to where it halts
     * @param shots each from a firer to his target
     */
    public record Step(
            int millis,
            boolean fight,
            List<String> opening,
            List<String> words,
            List<List<@Nullable Object>> changes,
            Map<String, List<Spot>> paths,
            List<List<Spot>> shots,
            List<Word> notices,
            List<Spot> spots) {}

    public record Word(Spot at, String text, boolean harm) {}

    /** More than this is not watched, but read in the log. */
    private static final int MOST_BEATS = 150;

    private record Scene(Map<String, Pictures.Placed> pictures) {}

    List<Step> of(SeatView before, SeatView now) {
        Playback playback = Playback.between(before, now);
        if (playback.isStill()
                || playback.beats().size() > MOST_BEATS
                || playback.beats().stream().noneMatch(Beat::isAction)) {
            return List.of();
        }
        Captions captions = new Captions(scenario, playback);
        List<Step> steps = new ArrayList<>();
        Map<String, Object> shown = scene(before);
        for (Beat beat : playback.beats()) {
            Map<String, Object> next = scene(playback.scene(beat, true));
            Map<String, List<Spot>> paths = new TreeMap<>();
            beat.glides().forEach(glide -> paths.put(glide.piece(), Spot.of(ground.layout, glide.path())));
            steps.add(new Step(
                    beat.millis(),
                    beat.isFight(),
                    beat.isFight() ? captions.of(beat, false) : List.of(),
                    captions.of(beat, true),
                    Json.changes(shown, next),
                    paths,
                    shots(beat),
                    beat.notices().stream()
                            .map(notice -> new Word(Spot.of(ground.layout, notice.hex()), notice.text(), notice.harm()))
                            .toList(),
                    Spot.of(ground.layout, beat.hexes().stream().limit(1).toList())));
            shown = next;
        }
        return steps;
    }

    private Map<String, Object> scene(SeatView view) {
        return ViewJson.of(new Scene(pictures.onMap(view)), scenario.map());
    }

    private List<List<Spot>> shots(Beat beat) {
        return Stream.concat(
                        beat.facts(RuleFact.Fired.class).stream()
                                .flatMap(shot -> shot.from().stream().map(from -> List.of(from, shot.at()))),
                        beat.facts(RuleFact.Attacked.class).stream().map(attack -> List.of(attack.from(), attack.at())))
                .map(ends -> Spot.of(ground.layout, ends))
                .toList();
    }
}
