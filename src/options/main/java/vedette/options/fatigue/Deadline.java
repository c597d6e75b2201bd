package vedette.options.fatigue;

import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.army.Formation;
import vedette.api.scenario.Side;
import vedette.api.scenario.Timetable;
import vedette.brigade.march.March;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** The last turn in which a division can begin the rest that it still needs today. Rulebook: Fatigue. */
record Deadline(Force force, Rest rest, LocalDateTime turn) {
    /** A division may need one turn to form line, so it is warned before that. */
    private static final int TURNS_OF_NOTICE = 2;

    /** When each division was last warned. */
    private static final Slice<LocalDateTime> WARNED = Slice.lasting("fatigue.warned", Codec.TIME);

    /** Empty if it has rested enough, if it is too late, or if the game ends by midnight. */
    static Optional<Deadline> of(Situation known, Force force, Rest rest, LocalDateTime now) {
        Timetable timetable = known.scenario().timetable();
        LocalDateTime midnight = now.toLocalDate().plusDays(1).atStartOfDay();
        if (rest.lacking().isZero() || !timetable.end().isAfter(midnight)) {
            return Optional.empty();
        }
        return Stream.iterate(now, turn -> !turn.plus(rest.lacking()).isAfter(midnight), timetable::after)
                .reduce((earlier, later) -> later)
                .map(turn -> new Deadline(force, rest, turn));
    }

    /** The deadlines that the seat knows of, for divisions that are not resting: one has a march, or is not in line. */
    static List<Deadline> ofRestless(Situation known) {
        return known.keys(Rest.SLICE).stream()
                .filter(id -> Fatigue.brigades(known, id).stream()
                        .anyMatch(unit -> unit.formation() != Formation.LINE
                                || March.of(known, unit).isPresent()))
                .flatMap(id ->
                        of(known, known.force(id), known.get(Rest.SLICE, id).orElseThrow(), known.clock()).stream())
                .toList();
    }

    /** Of the divisions that have not rested in this turn, tells each side of those whose deadlines are near, once a day. */
    static void warn(Play play, List<String> restless) {
        LocalDateTime next = play.scenario().timetable().after(play.clock());
        List<Deadline> near = restless.stream()
                .filter(id -> play.get(WARNED, id)
                        .filter(time -> time.toLocalDate().equals(next.toLocalDate()))
                        .isEmpty())
                .flatMap(id -> of(play, play.force(id), play.get(Rest.SLICE, id).orElseThrow(), next).stream())
                .filter(deadline -> deadline.isNear(play, next))
                .toList();
        near.forEach(deadline -> play.put(WARNED, deadline.force.id(), next));
        for (Side side : play.scenario().sides()) {
            List<Deadline> own = near.stream()
                    .filter(deadline -> deadline.force.side().equals(side.id()))
                    .toList();
            if (!own.isEmpty()) {
                String names = Names.listed(
                        own.stream().map(deadline -> deadline.force.name()).toList());
                String first = own.stream()
                        .min(Comparator.comparing(Deadline::turn))
                        .orElseThrow()
                        .time();
                News news = own.size() == 1
                        ? News.report(Fatigue.ID, names + " will miss its 8 hours.")
                                .because(own.get(0).inWords())
                        : News.report(Fatigue.ID, names + " will miss their 8 hours.")
                                .because("They must stand in line from " + first + " at the latest.");
                play.tell(Audience.side(side.id()), news);
            }
        }
    }

    boolean isNear(Situation known, LocalDateTime now) {
        return Stream.iterate(now, known.scenario().timetable()::after)
                .limit(TURNS_OF_NOTICE + 1)
                .anyMatch(turn::equals);
    }

    String time() {
        return Timetable.spoken(turn.toLocalTime());
    }

    String inWords() {
        return "It has rested " + rest.hours() + ", and must stand in line from " + time() + " at the latest.";
    }
}
