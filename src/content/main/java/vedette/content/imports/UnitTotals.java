package vedette.content.imports;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.MoraleRating;
import vedette.content.formats.FileProblems;

/** Makes counters of a sheet's rows: it adds regiments and batteries up, and passes over the totals of formations. */
final class UnitTotals {

    private static final int MOST_MEN = 9949;
    private static final int MOST_GUNS = 298;
    private static final int MOST_GUNS_IN_A_HEX = 31;
    private static final int FEWEST_MEN = 50;
    private static final int USUAL_RATING = 2;
    private static final int MEN_IN_A_REGIMENT = 350;
    private static final int GUNS_IN_A_BATTERY = 4;
    private static final int MEN_TO_A_GUN = 25;

    /** A formation's own figure counts as the total of its parts if it is at least this share of their sum. */
    private static final double NEARLY = 0.8;

    private final ArmyColumns columns;
    private final FileProblems problems;
    private final ImportWarnings warnings;

    /** The rows under each formation, by its chain of command. */
    private final Map<List<String>, List<ImportedUnit>> under = new HashMap<>();

    private final List<ImportedUnit> units = new ArrayList<>();
    private final Set<List<String>> led = new HashSet<>();

    private UnitTotals(ArmyColumns columns, FileProblems problems, ImportWarnings warnings) {
        this.columns = columns;
        this.problems = problems;
        this.warnings = warnings;
    }

    static List<ImportedUnit> of(
            List<ImportedUnit> rows, ArmyColumns columns, FileProblems problems, ImportWarnings warnings) {
        UnitTotals totals = new UnitTotals(columns, problems, warnings);
        Map<Object, List<ImportedUnit>> groups = new LinkedHashMap<>();
        Set<List<String>> withParts = rows.stream()
                .filter(UnitTotals::isPart)
                .map(row -> row.post().ledBy("").chain())
                .collect(Collectors.toSet());
        for (ImportedUnit row : rows) {
            List<String> chain = row.post().chain();
            IntStream.range(1, chain.size())
                    .forEach(depth -> totals.under
                            .computeIfAbsent(chain.subList(0, depth), any -> new ArrayList<>())
                            .add(row));
            boolean grouped = isPart(row)
                    || (withParts.contains(chain)
                            && !row.post().brigade().isEmpty()
                            && row.likelyArm().fights());
            groups.computeIfAbsent(grouped ? row.post().ledBy("").chain() : groups.size(), any -> new ArrayList<>())
                    .add(row);
        }
        rows.forEach(totals::leadFromCells);
        groups.values().forEach(group -> {
            if (group.stream().anyMatch(UnitTotals::isPart)) {
                totals.addUp(totals.partsAlone(group));
            } else {
                totals.takeAlone(group.get(0));
            }
        });
        return totals.units;
    }

    private static boolean isPart(ImportedUnit row) {
        return !row.post().regiment().isEmpty() && row.likelyArm().fights();
    }

    private void takeAlone(ImportedUnit row) {
        List<ImportedUnit> below = under.getOrDefault(row.post().chain(), List.of()).stream()
                .filter(other -> other.likelyArm().fights()
                        && !under.containsKey(other.post().chain()))
                .toList();
        int men = below.stream().mapToInt(ImportedUnit::men).sum();
        int guns = below.stream().mapToInt(ImportedUnit::guns).sum();
        boolean blank = row.men() + row.guns() == 0;
        boolean total = row.likelyArm() == Arm.ARTILLERY ? row.guns() == guns : men > 0 && row.men() >= NEARLY * men;
        if (!row.likelyArm().fights() || below.isEmpty() || !(blank || total)) {
            if (blank && row.arm().isEmpty() && row.post().brigade().isEmpty()) {
                lead(row);
            } else if (blank && row.likelyArm().fights() && columns.isOutline()) {
                warnings.add(row.line(), "this row gives no strength, and is passed over");
            } else if (row.likelyArm() == Arm.ARTILLERY
                    && !blank
                    && !columns.has(ArmyColumn.GUNS)
                    && !columns.has(ArmyColumn.POINTS)) {
                warnings.add(row.line(), "no guns are given, so they are estimated at one to " + MEN_TO_A_GUN + " men");
                add(row.as(Arm.ARTILLERY, row.men(), Math.max(1, row.men() / MEN_TO_A_GUN), row.ratings()));
            } else {
                add(row);
            }
            return;
        }
        if (!blank) {
            warnings.add(
                    row.line(),
                    "this row is passed over as a total"
                            + (row.men() == men || row.men() == 0
                                    ? ""
                                    : ", though it has " + row.men() + " men and the rows under it " + men));
        }
        if (row.arm().isEmpty() || !row.ratings().leadership().isEmpty()) {
            lead(row);
        }
    }

    /** The cell of a corps or a division may name its leader too. */
    private void leadFromCells(ImportedUnit row) {
        ImportedUnit.Post post = row.post();
        for (String division : List.of("", post.division())) {
            UnitNamer.commanderIn(division.isEmpty() ? post.corps() : division)
                    .map(name -> new ImportedUnit.Post(post.side(), post.army(), post.corps(), division, "", "", name))
                    .filter(head -> led.add(head.chain()))
                    .ifPresent(head -> add(new ImportedUnit(
                            row.line(),
                            head,
                            Optional.of(Arm.LEADER),
                            0,
                            0,
                            new ImportedUnit.Ratings(Optional.empty(), List.of(), List.of(), List.of()),
                            "")));
        }
    }

    /** The row of a division or a higher force gives its leader, if it names one. */
    private void lead(ImportedUnit row) {
        if (!row.post().commander().isEmpty()) {
            add(row.as(Arm.LEADER, 0, 0, row.ratings()));
        }
    }

    /** Takes out an unmarked total, and a brigade whose only listed parts are its guns. */
    private List<ImportedUnit> partsAlone(List<ImportedUnit> group) {
        List<ImportedUnit> parts = group.stream().filter(UnitTotals::isPart).toList();
        int men = parts.stream().mapToInt(ImportedUnit::men).sum();
        List<ImportedUnit> left = new ArrayList<>(group);
        for (ImportedUnit row : group) {
            if (isPart(row)
                    && parts.size() > 2
                    && men > 0
                    && 2 * row.men() == men
                    && !row.post().regiment().matches("(?s).*\\d.*")) {
                warnings.add(row.line(), "this row is passed over as a total");
                left.remove(row);
            } else if (!isPart(row)
                    && row.likelyArm().isBrigade()
                    && row.men() > 0
                    && parts.stream().noneMatch(part -> part.likelyArm().isBrigade())) {
                add(row);
                left.remove(row);
            }
        }
        return left;
    }

    /** One counter for each arm. The brigade's own row gives its commander and ratings, and its strength if the parts fall short. */
    private void addUp(List<ImportedUnit> group) {
        Optional<ImportedUnit> own = group.stream().filter(row -> !isPart(row)).findFirst();
        Map<Arm, List<ImportedUnit>> byArm = group.stream()
                .filter(UnitTotals::isPart)
                .collect(Collectors.groupingBy(ImportedUnit::likelyArm, LinkedHashMap::new, Collectors.toList()));
        int listed = group.stream()
                .filter(UnitTotals::isPart)
                .mapToInt(ImportedUnit::men)
                .sum();
        Arm chief = byArm.keySet().stream().min(Comparator.naturalOrder()).orElse(Arm.INFANTRY);
        int missing = own.filter(row -> row.men() * NEARLY > listed)
                .map(row -> row.men() - listed)
                .orElse(0);
        own.filter(row -> row.men() > 0)
                .ifPresent(row -> warnings.add(
                        row.line(),
                        missing > 0
                                ? "the regiments of this brigade fall short of its own figure, which is used"
                                : "this row is passed over as a total"));
        byArm.forEach((arm, parts) -> {
            ImportedUnit first = own.filter(any -> arm == chief).orElse(parts.get(0));
            int men = parts.stream().mapToInt(ImportedUnit::men).sum() + (arm == chief ? missing : 0);
            int guns = parts.stream().mapToInt(ImportedUnit::guns).sum();
            int count = parts.size();
            parts.stream()
                    .filter(part -> part.arm().isEmpty())
                    .findFirst()
                    .ifPresent(part ->
                            warnings.add(part.line(), "no arm is given, so this is taken for " + Names.words(arm)));
            if (guns == 0 && (arm == Arm.ARTILLERY || !byArm.containsKey(Arm.ARTILLERY))) {
                guns = own.map(ImportedUnit::guns).orElse(0);
            }
            if (arm.isBrigade() && men == 0 && (columns.has(ArmyColumn.MEN) || columns.has(ArmyColumn.POINTS))) {
                warnings.add(first.line(), "this row gives no strength, and is passed over");
                return;
            }
            if (arm.isBrigade() ? men == 0 : guns == 0) {
                warnings.add(
                        first.line(),
                        "no strength is given, so it is estimated at "
                                + (arm.isBrigade()
                                        ? MEN_IN_A_REGIMENT + " men a regiment"
                                        : GUNS_IN_A_BATTERY + " guns a battery"));
                men = arm.isBrigade() ? count * MEN_IN_A_REGIMENT : men;
                guns = arm.isBrigade() ? guns : count * GUNS_IN_A_BATTERY;
            } else if (missing == 0) {
                parts.stream()
                        .filter(part -> (arm.isBrigade() ? part.men() : part.guns()) == 0)
                        .forEach(part -> warnings.add(part.line(), "this row gives no strength, and adds none"));
            }
            add(merged(first, parts, arm, men, guns));
        });
    }

    /** A regiment's own commander, notes and roster are not its brigade's. */
    private static ImportedUnit merged(ImportedUnit first, List<ImportedUnit> parts, Arm arm, int men, int guns) {
        boolean part = isPart(first);
        Optional<MoraleRating> morale =
                first.ratings().morale().filter(any -> !part).or(() -> meanMorale(parts));
        String commander = part
                        && parts.stream()
                                        .map(each -> each.post().commander())
                                        .distinct()
                                        .count()
                                > 1
                ? ""
                : first.post().commander();
        return new ImportedUnit(
                first.line(),
                first.post().ledBy(commander),
                Optional.of(arm),
                men,
                guns,
                new ImportedUnit.Ratings(
                        morale,
                        List.of(),
                        first.ratings().traits(),
                        part ? List.of() : first.ratings().roster()),
                part ? "" : first.note());
    }

    private static Optional<MoraleRating> meanMorale(List<ImportedUnit> parts) {
        return parts.stream()
                .flatMap(part -> part.ratings().morale().stream())
                .mapToInt(Enum::ordinal)
                .average()
                .stream()
                .mapToObj(mean -> MoraleRating.values()[(int) Math.round(mean)])
                .findFirst();
    }

    /** The row's counter, and a second for any guns that are listed with a brigade. */
    private void add(ImportedUnit row) {
        Arm arm = row.likelyArm();
        check(row, arm);
        ImportedUnit.Ratings given = row.ratings();
        List<Integer> leadership = arm != Arm.LEADER
                ? List.of()
                : given.leadership().isEmpty() ? List.of(USUAL_RATING) : given.leadership();
        units.add(row.as(
                arm,
                row.men(),
                arm.isBrigade() ? 0 : row.guns(),
                new ImportedUnit.Ratings(
                        given.morale(), leadership, given.traits(), arm.isBrigade() ? given.roster() : List.of())));
        if (arm.isBrigade() && row.guns() > 0) {
            warnings.add(row.line(), "this brigade's guns become a counter of their own");
            units.add(new ImportedUnit(
                    row.line(), row.post(), Optional.of(Arm.ARTILLERY), 0, row.guns(), given.moraleAlone(), ""));
        }
    }

    private void check(ImportedUnit row, Arm arm) {
        BiConsumer<Boolean, String> reject = (wrong, cause) -> {
            if (wrong) {
                problems.add(row.line(), cause);
            }
        };
        BiConsumer<Boolean, String> warn = (doubtful, cause) -> {
            if (doubtful) {
                warnings.add(row.line(), cause);
            }
        };
        reject.accept(arm.isBrigade() && row.men() == 0, Names.words(arm) + " needs a number of men");
        reject.accept(arm == Arm.ARTILLERY && row.guns() == 0, "artillery needs a number of guns");
        reject.accept(
                !arm.fights() && row.men() + row.guns() > 0,
                "men and guns do not apply to the arm " + Names.words(arm));
        reject.accept(row.men() > MOST_MEN, "a counter has at most " + MOST_MEN + " men, not " + row.men());
        reject.accept(row.guns() > MOST_GUNS, "a counter has at most " + MOST_GUNS + " guns, not " + row.guns());
        warn.accept(row.arm().isEmpty(), "no arm is given, so this is taken for " + Names.words(arm));
        warn.accept(
                arm.isBrigade() && row.men() > 0 && row.men() < FEWEST_MEN,
                "these are so few men that they may be strength points; the counter has 1");
        warn.accept(
                row.guns() > MOST_GUNS_IN_A_HEX,
                "these guns make one counter, which fills a hex and fires only 15 of them; a row for each battalion plays better");
        warn.accept(
                arm != Arm.LEADER && !row.ratings().leadership().isEmpty(),
                "a rating from 0 to 4 is used only where the arm is \"leader\"");
        warn.accept(
                arm == Arm.LEADER && row.ratings().leadership().isEmpty(),
                "this leader has no rating, and is given " + USUAL_RATING);
    }
}
