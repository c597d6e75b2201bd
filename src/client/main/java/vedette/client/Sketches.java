package vedette.client;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Question;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.sheet.SketchRow;
import vedette.api.view.SeatView;

/** What a click or a drag on a headquarters' map means. */
public record Sketches(SeatView view, BattleMap map) {
    /** The drawing that a click on a hex means: the latest symbol or note, before any arrow, before any area. */
    public Optional<SketchRow> at(Hex hex) {
        return view.rows(SketchRow.class).stream()
                .filter(sketch -> (sketch.kind() == SketchRow.Kind.ARROW
                                ? DragTrail.joined(sketch.hexes())
                                : sketch.hexes())
                        .contains(hex))
                .reduce((earlier, later) -> depth(later) <= depth(earlier) ? later : earlier);
    }

    /** The hexes of a drawing that is made by one drag. */
    public List<Hex> shape(SketchRow.Kind kind, List<Hex> trail) {
        return switch (kind) {
            case ARROW -> DragTrail.bends(trail);
            case AREA -> DragTrail.painted(trail, map);
            default -> List.of(trail.get(trail.size() - 1));
        };
    }

    public Command draw(SketchRow.Kind kind, List<Hex> hexes, boolean enemy, String text) {
        return Command.of("draw", Names.id(kind))
                .and(hexes.stream().map(map::label).toArray(String[]::new))
                .and(Stream.concat(
                                Stream.of("enemy").filter(any -> enemy),
                                Question.text("", "saying").words(text).stream())
                        .toArray(String[]::new));
    }

    /** The rules refuse a move that takes any of a drawing off the map, but cannot be told of a first hex that is. */
    public Optional<Command> shift(Hex from, Hex to) {
        return at(from).filter(any -> !from.equals(to))
                .flatMap(sketch -> Optional.of(moved(sketch, from, to).get(0))
                        .filter(map::contains)
                        .map(first -> Command.of("shift", Integer.toString(sketch.number()), map.label(first))));
    }

    public Optional<Command> erase(Hex hex) {
        return at(hex).map(sketch -> Command.of("erase", Integer.toString(sketch.number())));
    }

    public static List<Hex> moved(SketchRow sketch, Hex from, Hex to) {
        return sketch.hexes().stream()
                .map(hex -> hex.shifted(to.q() - from.q(), to.r() - from.r()))
                .toList();
    }

    private static int depth(SketchRow sketch) {
        return List.of(SketchRow.Kind.ARROW, SketchRow.Kind.AREA).indexOf(sketch.kind());
    }
}
