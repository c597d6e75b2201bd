package vedette.content.maps;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.map.Fit;
import vedette.api.map.Grid;
import vedette.api.map.Picture;
import vedette.api.map.Picture.Pin;

/** Reads and writes the statements that name a picture and pin the grid to it. */
final class PictureStatements {
    static final List<String> KEYWORDS = List.of("picture", "sha256", "pins");

    /** Follows a hash. A map that has a hash without it was fitted to a photograph as its file stores it. */
    private static final String UPRIGHT = "upright";

    private static final int MOST_PICTURES = 100;
    private static final int MOST_PINS = 1000;
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
    private static final Pattern FOLDER = Pattern.compile("[/\\\\:\\p{Cntrl}]|^\\.+$");
    private static final Pattern PIN =
            Pattern.compile("(?i)(\\S+) at (-?\\d{1,9}(?:\\.\\d+)?) (-?\\d{1,9}(?:\\.\\d+)?)");

    private final Function<String, Optional<MapStatement>> given;
    private final HexLabelReader labels;
    private final MapFaults faults;

    private PictureStatements(Function<String, Optional<MapStatement>> given, HexLabelReader labels, MapFaults faults) {
        this.given = given;
        this.labels = labels;
        this.faults = faults;
    }

    /** Where there are several pictures, the statements of each share a name. */
    static List<Picture> read(List<MapStatement> statements, HexLabelReader labels, MapFaults faults) {
        boolean several = statements.stream()
                        .filter(statement -> statement.keyword().equals("picture"))
                        .count()
                > 1;
        Map<String, Map<String, MapStatement>> byName = new LinkedHashMap<>();
        for (MapStatement statement : statements) {
            MapStatement earlier = byName.computeIfAbsent(
                            several ? Names.fold(statement.name()) : "", name -> new HashMap<>())
                    .putIfAbsent(statement.keyword(), statement);
            faults.limit(statement.line(), byName.size(), MOST_PICTURES, "pictures");
            if (earlier != null) {
                faults.add(
                        statement.line(),
                        "\"" + statement.keyword() + "\" is already given on line " + earlier.line() + ".");
            }
        }
        return byName.values().stream()
                .flatMap(own -> new PictureStatements(keyword -> Optional.ofNullable(own.get(keyword)), labels, faults)
                        .read().stream())
                .toList();
    }

    /** The line that gives the hash of a map's picture, which may be added to its text. */
    static String stamp(String mapText, int picture, String hash) {
        String name = MapStatement.allIn(mapText).stream()
                .filter(statement -> statement.keyword().equals("picture"))
                .toList()
                .get(picture)
                .name();
        return ("sha256 " + name).strip() + ": " + hash + " " + UPRIGHT;
    }

    private Optional<Picture> read() {
        MapStatement picture = given.apply("picture").orElse(null);
        if (picture == null) {
            KEYWORDS.forEach(keyword -> given.apply(keyword)
                    .ifPresent(stray -> faults.add(
                            stray.line(),
                            "\"" + keyword + "\" needs a picture. Add a line such as \"picture: scan.jpg\".")));
            return Optional.empty();
        }
        String name = picture.text().replaceFirst("[,; ]+$", "");
        if (name.isEmpty() || FOLDER.matcher(name).find()) {
            faults.add(
                    picture.line(),
                    MapFaults.quoted(name)
                            + " is not a picture's name. Keep its file beside the map, and name no folder.");
        }
        String hash = given.apply("sha256").map(this::hash).orElse("");
        List<MapStatement.Text> lines =
                given.apply("pins").map(MapStatement::body).orElse(List.of());
        faults.limit(given.apply("pins").orElse(picture).line(), lines.size(), MOST_PINS, "pins for a picture");
        List<Pin> pins = lines.stream().flatMap(line -> pin(line).stream()).toList();
        if (Fit.of(pins).isPresent()) {
            return Optional.of(new Picture(
                    name,
                    hash,
                    pins,
                    given.apply("sha256")
                            .map(line -> line.phrase().toLowerCase(Locale.ROOT).endsWith(UPRIGHT))
                            .orElse(true)));
        }
        if (pins.size() == lines.size()) {
            faults.add(
                    given.apply("pins").orElse(picture).line(),
                    "the picture needs \"pins\" for two or more different hexes, at different points.");
        }
        return Optional.empty();
    }

    static List<String> written(Picture picture, int place, Grid grid) {
        String colon = place == 0 ? ":" : " " + (place + 1) + ":";
        List<String> lines = new ArrayList<>(List.of("picture" + colon + " " + picture.name()));
        if (!picture.hash().isEmpty()) {
            lines.add("sha256" + colon + " " + picture.hash() + (picture.upright() ? " " + UPRIGHT : ""));
        }
        lines.add("pins" + colon);
        picture.pins()
                .forEach(pin ->
                        lines.add("  " + grid.label(pin.hex()) + " at " + spelt(pin.x()) + " " + spelt(pin.y())));
        return lines;
    }

    private String hash(MapStatement statement) {
        String hash = statement
                .text()
                .replaceAll("[,; ]", "")
                .toLowerCase(Locale.ROOT)
                .replaceFirst(UPRIGHT + "$", "");
        if (!HASH.matcher(hash).matches()) {
            faults.add(
                    statement.line(), MapFaults.quoted(hash) + " is not a SHA-256: 64 digits and letters from a to f.");
        }
        return hash;
    }

    private Optional<Pin> pin(MapStatement.Text line) {
        Matcher pin =
                PIN.matcher(line.words().stream().map(MapStatement.Text::text).collect(Collectors.joining(" ")));
        if (!pin.matches()) {
            faults.add(
                    line.line(),
                    MapFaults.quoted(line.text())
                            + " is not a pin. Write a hex, then the pixels from the left and top to its" + " centre: "
                            + labels.example() + " at 120 88.5.");
            return Optional.empty();
        }
        return labels.hex(line.line(), pin.group(1))
                .map(hex -> new Pin(hex, Double.parseDouble(pin.group(2)), Double.parseDouble(pin.group(3))));
    }

    private static String spelt(double pixels) {
        return BigDecimal.valueOf(pixels).stripTrailingZeros().toPlainString();
    }
}
