package vedette.content.formats;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.army.OrderOfBattle;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;

/** Reads a scenario's sides and seats, and checks that every force in play has a commander. */
final class PlayersSection {
    private final List<Side> sides = new ArrayList<>();
    private final List<Seat> seats = new ArrayList<>();
    private final Optional<OrderOfBattle> armies;

    PlayersSection(YamlSection top, Optional<OrderOfBattle> armies) {
        this.armies = armies;
        readSides(top.required("sides"));
        UniqueNames ids = new UniqueNames("seat");
        UniqueNames commands = new UniqueNames("force");
        for (YamlSection seat : top.required("seats").sections("id name side forces off-map briefing")) {
            seat.required("id")
                    .lowerCaseId()
                    .filter(id -> ids.claim(id, seat.optional("id")))
                    .ifPresent(id -> seats.add(seat(id, seat, commands)));
        }
    }

    List<Side> sides() {
        return sides;
    }

    List<Seat> seats() {
        return seats;
    }

    Optional<String> side(YamlValue field) {
        return sides.isEmpty()
                ? Optional.empty()
                : field.oneOf(
                        "side", new NearestName(sides.stream().map(Side::id).toList()));
    }

    Optional<String> seat(YamlValue field) {
        return seats.isEmpty()
                ? Optional.empty()
                : field.oneOf(
                        "seat", new NearestName(seats.stream().map(Seat::id).toList()));
    }

    /** Checks the forces in play, given with the place that brings each in. */
    void checkCommanded(Map<String, YamlValue> forces) {
        if (seats.isEmpty() || seats.stream().anyMatch(seat -> seat.side().isEmpty())) {
            return;
        }
        Set<String> reported = new HashSet<>();
        forces.forEach((id, place) -> {
            String side = armies.orElseThrow().force(id).orElseThrow().side();
            if (seats.stream().noneMatch(seat -> !seat.offMap() && seat.side().equals(side)) && reported.add(side)) {
                place.reject("no seat plays the side " + side + ", to which this unit belongs");
            }
        });
    }

    private void readSides(YamlValue listed) {
        UniqueNames ids = new UniqueNames("side");
        List<YamlSection> sections = listed.sections("id name style");
        for (YamlSection side : sections) {
            side.required("id")
                    .lowerCaseId()
                    .filter(id -> ids.claim(id, side.optional("id")))
                    .ifPresent(id -> sides.add(new Side(
                            id,
                            side.optional("name").oneLine().orElse(Names.capitalised(id)),
                            side.optional("style").lowerCaseId().orElse(id))));
        }
        if (sections.size() == 1) {
            listed.reject("a battle needs two sides or more");
        }
    }

    private Seat seat(String id, YamlSection seat, UniqueNames commands) {
        if (id.equals(Seat.UMPIRE)) {
            seat.optional("id").reject("every game has the seat umpire; list only the players' seats");
        }
        boolean namedForSide = sides.stream().anyMatch(side -> side.id().equals(id));
        String side = namedForSide && !seat.mentions("side")
                ? id
                : side(seat.required("side")).orElse("");
        List<String> forces = new ArrayList<>();
        for (YamlValue named : seat.optional("forces").items()) {
            Optional<Force> force = armies.flatMap(known -> named.oneOf(
                            "force",
                            new NearestName(
                                    known.forces().stream().map(Force::id).toList()))
                    .flatMap(known::force));
            if (force.isPresent() && !side.isEmpty() && !force.get().side().equals(side)) {
                named.reject(
                        force.get().id() + " belongs to the side " + force.get().side() + ", not " + side);
            }
            force.map(Force::id)
                    .filter(forceId -> commands.claim(forceId, named))
                    .ifPresent(forces::add);
        }
        boolean offMap = seat.optional("off-map")
                .oneOf("answer", new NearestName(List.of("yes", "no")))
                .equals(Optional.of("yes"));
        if (offMap && !forces.isEmpty()) {
            seat.optional("forces").reject("a seat that is off the map commands no forces");
        }
        return new Seat(
                id,
                seat.optional("name").oneLine().orElse(Names.capitalised(id)),
                side,
                forces,
                seat.optional("briefing").text().orElse(""),
                offMap);
    }
}
