package vedette.content.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.scenario.Victory;

/** Reads how a scenario is won. */
final class VictorySection {
    /** The threshold of the last result, which takes every score that is left. */
    private static final Fraction NO_FLOOR = Fraction.of(-100_000);

    private VictorySection() {}

    static Victory read(YamlValue field, PlayersSection players, HexLookup hexLookup) {
        YamlSection victory = field.section("objectives casualty wrecked-brigade wrecked-division results");
        Map<String, Fraction> casualty = bySide(victory.optional("casualty"), players);
        Map<String, Fraction> brigade = bySide(victory.optional("wrecked-brigade"), players);
        Map<String, Fraction> division = bySide(victory.optional("wrecked-division"), players);
        Map<String, Victory.Rates> rates = new HashMap<>();
        if (Stream.of(casualty, brigade, division).anyMatch(VictorySection::differ)) {
            casualty.forEach((side, points) -> rates.put(
                    side,
                    new Victory.Rates(
                            points,
                            brigade.getOrDefault(side, Fraction.ZERO),
                            division.getOrDefault(side, Fraction.ZERO))));
        }
        return new Victory(
                objectives(victory.optional("objectives"), players, hexLookup),
                most(casualty),
                most(brigade),
                most(division),
                grades(victory.required("results"), players),
                rates);
    }

    /** One figure for all, or a figure for each side that scores any. */
    private static Map<String, Fraction> bySide(YamlValue field, PlayersSection players) {
        boolean each = field.node() instanceof YamlNode.Pairs;
        Fraction usual = each ? Fraction.ZERO : field.points().orElse(Fraction.ZERO);
        Map<String, Fraction> points = new LinkedHashMap<>();
        players.sides().forEach(side -> points.put(side.id(), usual));
        for (YamlValue entry : each ? field.entries() : List.<YamlValue>of()) {
            players.side(new YamlValue("side", new YamlNode.Scalar(entry.line(), entry.key()), entry.problems()))
                    .ifPresent(side -> points.put(side, entry.points().orElse(Fraction.ZERO)));
        }
        return points;
    }

    private static boolean differ(Map<String, Fraction> bySide) {
        return new HashSet<>(bySide.values()).size() > 1;
    }

    private static Fraction most(Map<String, Fraction> bySide) {
        return bySide.values().stream().reduce(Fraction::max).orElse(Fraction.ZERO);
    }

    private static List<Victory.Objective> objectives(YamlValue listed, PlayersSection players, HexLookup hexLookup) {
        List<Victory.Objective> objectives = new ArrayList<>();
        UniqueNames hexes = new UniqueNames("objective");
        for (YamlSection objective : listed.sections("hex name points side holder")) {
            YamlValue place = objective.required("hex");
            Map<String, Fraction> points = bySide(objective.required("points"), players);
            players.side(objective.optional("side"))
                    .ifPresent(only -> points.replaceAll((side, worth) -> side.equals(only) ? worth : Fraction.ZERO));
            String holder = players.side(objective.optional("holder")).orElse("");
            Optional<String> name = objective.optional("name").oneLine();
            hexLookup
                    .hex(place)
                    .filter(hex -> hexes.claim(hexLookup.label(hex), place))
                    .ifPresent(hex -> objectives.add(new Victory.Objective(
                            name.orElse(place.oneLine()
                                    .filter(typed -> !Names.fold(typed).equals(Names.fold(hexLookup.label(hex))))
                                    .orElse(hexLookup.label(hex))),
                            hex,
                            most(points),
                            holder,
                            differ(points) ? points : Map.of())));
        }
        return objectives;
    }

    private static List<Victory.Grade> grades(YamlValue listed, PlayersSection players) {
        List<YamlSection> results = listed.sections("at-least title winner");
        List<Victory.Grade> grades = new ArrayList<>();
        Optional<Fraction> above = Optional.empty();
        for (YamlSection result : results) {
            boolean last = grades.size() == results.size() - 1;
            YamlValue threshold = last ? result.optional("at-least") : result.required("at-least");
            Optional<Fraction> atLeast = threshold.points();
            if (last && threshold.isGiven()) {
                threshold.reject("the last result takes every score that is left, so it has no at-least");
            } else if (atLeast.isPresent() && above.isPresent() && !above.get().exceeds(atLeast.get())) {
                threshold.reject("results run from the highest score down, so at-least must be below " + above.get());
            }
            above = atLeast;
            grades.add(new Victory.Grade(
                    atLeast.orElse(NO_FLOOR),
                    result.required("title").oneLine().orElse(""),
                    players.side(result.optional("winner")).orElse("")));
        }
        return grades;
    }
}
