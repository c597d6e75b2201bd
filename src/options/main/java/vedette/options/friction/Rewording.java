package vedette.options.friction;

import java.time.LocalTime;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Place;
import vedette.api.scenario.Timetable;
import vedette.api.sheet.Compass;
import vedette.engine.rule.Situation;

/** Garbles the places, times, numbers, compass points, arms and names in a player's own words, in one pass. */
final class Rewording implements UnaryOperator<String> {
    /** A label in any map's style. One that is not in this map's is left alone. */
    private static final String HEX = "(?<![\\d,.:])(?:\\d{4}|\\d{6}|\\d{1,3}\\.\\d{2,3})(?![,.:]?\\d)"
            + "(?! +(?i:yards|miles|[ap]\\.?m|" + Quantities.OTHER_THINGS + ")\\b)";

    private static final Pattern TIME = Pattern.compile("(?i)(\\d{1,2})(?::(\\d\\d))?( ?[ap]\\.?m\\b)?");
    private static final int NOON = 12;

    /** A kind of phrase, and what becomes of one. */
    private record Phrase(String pattern, UnaryOperator<String> change) {}

    private final BattleMap map;
    private final Distortion distortion;
    private final List<Phrase> phrases;

    Rewording(Situation truth, Distortion distortion) {
        this.map = truth.map();
        this.distortion = distortion;
        Quantities quantities = new Quantities(distortion.size());
        phrases = List.of(
                new Phrase("(?iu:" + anyOf(map.places().stream().map(Place::name)) + ")", this::place),
                new Phrase(anyOf(SimilarNames.sorts(truth).stream().flatMap(List::stream)), distortion.name()),
                new Phrase("(?i:\\d{1,2}:\\d\\d(?: ?[ap]\\.?m\\b)?|\\d{1,2} ?[ap]\\.?m)", this::time),
                new Phrase(hexPattern(map), this::hex),
                new Phrase(Quantities.COUNT, quantities::count),
                new Phrase(Quantities.DEGREE, quantities::degree),
                new Phrase("(?i:(?:north|south)(?:[- ]?(?:east|west))?|east|west)|[NS][EW]", this::compass),
                new Phrase(
                        "(?i:infantry|cavalry|artillery)",
                        word -> likeInCase(
                                word,
                                Names.words(distortion
                                        .arm()
                                        .apply(Names.constant(Arm.class, word).orElseThrow())))));
    }

    static Optional<Hex> firstHex(BattleMap map, String text) {
        return Pattern.compile(hexPattern(map))
                .matcher(text)
                .results()
                .flatMap(found -> map.locate(found.group()).stream())
                .findFirst();
    }

    /** Letters are taken for a label only on a map that has them. */
    private static String hexPattern(BattleMap map) {
        return map.grid().hasPlainLabels()
                ? HEX
                : "\\b(?:[A-Z]{1,8}\\.?\\d{1,6}|\\d{1,3}\\.?[A-Z]{1,8})(?:\\.\\d{1,3})?\\b|(?<![\\d.])\\d{1,3}\\.\\d\\b|"
                        + HEX;
    }

    static String likeInCase(String model, String word) {
        return Character.isUpperCase(model.charAt(0)) ? Names.capitalised(word) : word;
    }

    @Override
    public String apply(String text) {
        String any = IntStream.range(0, phrases.size())
                .mapToObj(i -> "(?<p" + i + ">" + phrases.get(i).pattern() + ")")
                .collect(Collectors.joining("|"));
        Matcher matcher = Pattern.compile("(?<![\\p{L}\\p{N}])(?:" + any + ")(?![\\p{L}\\p{N}])")
                .matcher(text);
        return matcher.replaceAll(found -> {
            int kind = IntStream.range(0, phrases.size())
                    .filter(i -> matcher.group("p" + i) != null)
                    .findFirst()
                    .orElseThrow();
            return Matcher.quoteReplacement(phrases.get(kind).change().apply(found.group()));
        });
    }

    private static String anyOf(Stream<String> names) {
        return Stream.concat(
                        names.distinct()
                                .sorted(Comparator.comparing(name -> -name.length()))
                                .map(Pattern::quote),
                        Stream.of("(?!)"))
                .collect(Collectors.joining("|"));
    }

    private String place(String name) {
        return map.locate(name)
                .filter(hex -> !distortion.place().apply(hex).equals(hex))
                .flatMap(hex -> map.nearestPlace(distortion.place().apply(hex)))
                .map(Place::name)
                .orElse(name);
    }

    private String hex(String label) {
        return map.locate(label).map(distortion.place()).map(map::label).orElse(label);
    }

    /** A time keeps the form in which it was written. */
    private String time(String written) {
        Matcher parts = TIME.matcher(written);
        if (distortion.minutes() == 0 || !parts.matches()) {
            return written;
        }
        int hour = Integer.parseInt(parts.group(1));
        int minute = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        if (hour > 23 || minute > 59) {
            return written;
        }
        if (parts.group(3) != null) {
            boolean afternoon = parts.group(3).toLowerCase(Locale.ROOT).contains("p");
            return Timetable.spoken(
                    LocalTime.of(hour % NOON + (afternoon ? NOON : 0), minute).minusMinutes(distortion.minutes()));
        }
        LocalTime time = LocalTime.of(hour, minute).minusMinutes(distortion.minutes());
        return (hour == 1 && time.getHour() == 0 ? NOON : time.getHour())
                + time.toString().substring(2);
    }

    private String compass(String written) {
        Compass way = Stream.of(Compass.values())
                .filter(point ->
                        point.name().equals(written) || Names.fold(point.word()).equals(Names.fold(written)))
                .findFirst()
                .orElseThrow();
        Compass turned = way.turned(distortion.eighths());
        if (turned == way) {
            return written;
        }
        return written.equals(way.name()) ? turned.name() : likeInCase(written, turned.word());
    }
}
