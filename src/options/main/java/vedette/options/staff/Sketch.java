package vedette.options.staff;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.util.List;
import vedette.api.Names;
import vedette.api.map.Hex;
import vedette.api.scenario.Side;
import vedette.api.sheet.SketchRow;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/**
 * Something that a headquarters has drawn on its own map. It is a guess, and no rule reads it.
 *
 * @param time when it was drawn, or last moved
 */
record Sketch(
        String seat, int number, LocalDateTime time, SketchRow.Kind kind, List<Hex> hexes, boolean enemy, String text) {
    static final Slice<Sketch> SLICE =
            Slice.lasting("off-map-command.sketch", Codec.ofRecord(MethodHandles.lookup(), Sketch.class));

    static void draw(Play play, String seat, SketchRow.Kind kind, List<Hex> hexes, boolean enemy, String text) {
        new Sketch(seat, Serial.next(play, seat, "sketch"), play.clock(), kind, hexes, enemy, text).store(play);
    }

    String key() {
        return Serial.key(seat, number);
    }

    void store(Play play) {
        play.put(SLICE, key(), this, Audience.seat(seat));
    }

    static void show(Display display) {
        Situation known = display.known();
        String own = display.sides().get(0).id();
        String other = known.scenario().sides().stream()
                .map(Side::id)
                .filter(side -> !side.equals(own))
                .findFirst()
                .orElse("");
        Display.Rows rows = display.sheet("sketches", "On the map", "No.", "Time", "Kind", "Whose", "Words");
        for (Sketch sketch : known.all(SLICE)) {
            String time = known.scenario().timetable().stamp(sketch.time);
            display.overlay(
                    "sketch-" + Names.id(sketch.kind),
                    sketch.text.isEmpty() ? time : sketch.text + " · " + time,
                    sketch.enemy ? other : own,
                    sketch.hexes);
            rows.add(
                    new SketchRow(sketch.number, sketch.time, sketch.kind, sketch.hexes, sketch.enemy, sketch.text),
                    List.of(
                            Integer.toString(sketch.number),
                            time,
                            Names.id(sketch.kind),
                            sketch.enemy ? "enemy" : "own",
                            sketch.text),
                    sketch.hexes);
        }
        known.scenario()
                .victory()
                .objectives()
                .forEach(objective ->
                        display.overlay("objective", objective.worth() + " VP", "", List.of(objective.hex())));
    }
}
