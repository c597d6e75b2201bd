package vedette.content.imports;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;

/** What a column of an order of battle may mean, each with its usual headings. Of two such columns, the earlier heading is preferred. */
enum ArmyColumn {
    SIDE("side faction allegiance belligerent"),
    ARMY("army"),
    CORPS("corps wing"),
    DIVISION("division div"),
    BRIGADE("brigade bde brig"),
    REGIMENT(
            "regiment regt reg rgt regiments battery btry batteries regimentorbattery regimentbattery regimentsandbatteries regimentsandothers"),
    /** A brigade, or any formation in a list that has them all in one column. */
    UNIT("unit name formation command organization organisation units"),
    ECHELON("echelon level"),
    COMMANDER("commander leader cdr cmdr co commandingofficer commandedby general"),
    ARM("arm branch type"),
    MEN(
            "men engaged effectives effective strength presentforduty pfd present troops soldiers manpower enlisted enlistedmen aggregate size str"),
    POINTS("points sp sps strengthpoints steps boxes combat"),
    GUNS("guns cannon cannons pieces tubes artillery"),
    MORALE("morale moralerating quality"),
    WRECKED_AT("wreckedat wrecked wreck wreckpoint wrecklevel"),
    FIRE_LEVELS("firelevels"),
    RATING("rating ratings leaderrating commanderrating"),
    TRAITS("traits"),
    NOTE("basis source note notes remarks comments"),
    IGNORE("");

    private static final Pattern REMARK = Pattern.compile("(?s)\\(.*|\\[.*");
    private static final Pattern WRAPPING = Pattern.compile("^(numberof|noof|total|num)|(name|count|engaged|total)$");
    private static final Pattern CALIBRE = Pattern.compile(
            ".*(\\d(lb|pdr|pounder|inch|in$)|napoleon|parrot|howitzer|whitworth|blakely|smoothbore|ordnance|jamesrifle).*");

    private final String headings;

    ArmyColumn(String headings) {
        this.headings = headings;
    }

    /** The column that a heading means. A remark in brackets does not count, nor do words such as "number of". */
    static Optional<ArmyColumn> headed(String heading) {
        return Stream.of(values())
                .filter(column -> column.rank(heading) >= 0)
                .min(Comparator.comparingInt(column -> column.rank(heading) / 100))
                .or(() -> Optional.of(GUNS).filter(any -> isCalibre(heading)));
    }

    static boolean isCalibre(String heading) {
        return CALIBRE.matcher(Names.fold(heading)).matches();
    }

    /** The different meanings that the cells of a row would have as headings. */
    static Set<ArmyColumn> among(List<String> cells) {
        return cells.stream()
                .filter(cell -> !cell.isEmpty())
                .limit(CellSheet.MOST_COLUMNS)
                .flatMap(cell -> headed(cell).stream())
                .collect(Collectors.toSet());
    }

    static boolean isHeader(List<String> cells) {
        Set<ArmyColumn> found = among(cells);
        return found.size() > 2
                || (found.stream().anyMatch(ArmyColumn::isStrength)
                        && found.stream().anyMatch(ArmyColumn::isName));
    }

    /** How well a heading fits, from 0 for the best; -1 if it does not. */
    int rank(String heading) {
        List<String> known = List.of(headings.split(" "));
        String folded = Names.fold(REMARK.matcher(heading).replaceFirst(""));
        if (known.contains(folded) || this == IGNORE) {
            return this == IGNORE ? -1 : known.indexOf(folded);
        }
        int inner = known.indexOf(WRAPPING.matcher(folded).replaceAll(""));
        return inner < 0 ? -1 : 100 + inner;
    }

    boolean isStrength() {
        return this == MEN || this == POINTS || this == GUNS;
    }

    boolean isName() {
        return compareTo(CORPS) >= 0 && compareTo(UNIT) <= 0;
    }
}
