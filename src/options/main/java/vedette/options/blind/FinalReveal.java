package vedette.options.blind;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.scenario.Side;
import vedette.api.scenario.Timetable;
import vedette.brigade.victory.Scoring;
import vedette.brigade.victory.VictoryChapter;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.Situation;

/** The end of a blind game: who was who, who shot whom, and who did best. */
public final class FinalReveal {
    /** Reactions to the end, before the points are added up. Each makes its awards and opens its secrets. */
    public static final Point<Consumer<Play>> RECKONINGS = new Point<>("reckonings");

    private static final Slice<Boolean> DONE = Slice.lasting("blind-commands.revealed", Codec.FLAG);

    /** @param onFoes the strength points that it took from its true enemies */
    private record Standing(Side side, Allegiance army, Fraction points, int onFoes, int onFriends, int suffered) {
        static final Comparator<Standing> BEST_FIRST = Comparator.comparing(Standing::points)
                .thenComparing(standing -> standing.onFoes - standing.onFriends)
                .reversed();
    }

    private FinalReveal() {}

    static void install(Installer book) {
        book.decide(VictoryChapter.VERDICT, FinalReveal::finish);
        book.add(Engine.DISPLAYS, FinalReveal::show);
    }

    public static boolean isDone(Situation known) {
        return known.get(DONE, Slice.ONLY).isPresent();
    }

    /** Tells everyone all that a slice holds. */
    public static <T> void open(Play play, Slice<T> slice) {
        play.keys(slice)
                .forEach(key -> play.put(slice, key, play.get(slice, key).orElseThrow(), Audience.EVERYONE));
    }

    private static void finish(Play play) {
        play.contributions(RECKONINGS).forEach(reaction -> reaction.accept(play));
        open(play, Allegiance.SLICE);
        open(play, DamageDealt.SLICE);
        play.put(DONE, Slice.ONLY, true, Audience.EVERYONE);
        List<Standing> standings = standings(play);
        Standing best = standings.get(0);
        boolean alone = Standing.BEST_FIRST.compare(best, standings.get(1)) < 0;
        String armies = Stream.of(Allegiance.values())
                .map(army -> {
                    List<Standing> members = standings.stream()
                            .filter(standing -> standing.army() == army)
                            .toList();
                    return army.title() + ": "
                            + (members.isEmpty()
                                    ? "nobody"
                                    : Names.listed(members.stream()
                                            .map(member -> member.side().name())
                                            .toList()))
                            + ", with " + members.stream().map(Standing::points).reduce(Fraction.ZERO, Fraction::plus)
                            + " VP.";
                })
                .collect(Collectors.joining(" "));
        Scoring.finish(
                play,
                alone ? best.side().name() + " has the best of the day" : "The honours are shared",
                alone ? best.side().id() : "",
                armies);
    }

    private static List<Standing> standings(Situation known) {
        return known.scenario().sides().stream()
                .map(side -> new Standing(
                        side,
                        Allegiance.of(known, side.id()),
                        Scoring.total(known, side.id()),
                        lost(known, blow -> blow.by().equals(side.id()) && !isFriendly(known, blow)),
                        lost(known, blow -> blow.by().equals(side.id()) && isFriendly(known, blow)),
                        lost(known, blow -> blow.on().equals(side.id()))))
                .sorted(Standing.BEST_FIRST)
                .toList();
    }

    private static int lost(Situation known, Predicate<DamageDealt> wanted) {
        return known.all(DamageDealt.SLICE).stream()
                .filter(wanted)
                .mapToInt(DamageDealt::lost)
                .sum();
    }

    private static boolean isFriendly(Situation known, DamageDealt blow) {
        return Allegiance.areFriends(known, blow.by(), blow.on());
    }

    private static void show(Display display) {
        Situation known = display.known();
        if (!isDone(known)) {
            return;
        }
        Display.Rows commands = display.sheet(
                "reveal-commands",
                "Who was who",
                "Command",
                "Side",
                "VP",
                "SP of foes hit",
                "SP of friends hit",
                "SP lost");
        standings(known)
                .forEach(standing -> commands.add(
                        Stream.of(
                                        standing.side().name(),
                                        standing.army().title(),
                                        standing.points(),
                                        standing.onFoes(),
                                        standing.onFriends(),
                                        standing.suffered())
                                .map(Object::toString)
                                .toList(),
                        List.of()));
        Display.Rows pairs = display.sheet(
                "reveal-fire", "Who shot whom", "From", "Command", "Fired on", "Which was", "Volleys", "SP lost");
        known.all(DamageDealt.SLICE).stream()
                .collect(Collectors.groupingBy(
                        blow -> KnownAllegiance.key(blow.by(), blow.on()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(blows -> {
                    DamageDealt first = blows.get(0);
                    pairs.add(
                            cells(
                                    known,
                                    first,
                                    isFriendly(known, first) ? "a friend" : "a foe",
                                    Long.toString(blows.stream()
                                            .filter(DamageDealt::isVolley)
                                            .count()),
                                    Integer.toString(blows.stream()
                                            .mapToInt(DamageDealt::lost)
                                            .sum())),
                            List.of(first.hex()));
                });
        Display.Rows mistakes =
                display.sheet("reveal-friendly-fire", "Friendly fire", "Time", "Command", "Hit", "Loss");
        known.all(DamageDealt.SLICE).stream()
                .filter(blow -> !blow.isVolley() && isFriendly(known, blow))
                .forEach(blow -> mistakes.add(cells(known, blow, blow.what()), List.of(blow.hex())));
    }

    private static List<String> cells(Situation known, DamageDealt blow, String... more) {
        return Stream.concat(
                        Stream.of(
                                Timetable.spoken(blow.time().toLocalTime()),
                                known.scenario().side(blow.by()).name(),
                                known.scenario().side(blow.on()).name()),
                        Stream.of(more))
                .toList();
    }
}
