package vedette.engine.referee;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.engine.data.Slice;
import vedette.engine.rule.Decision;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Step;

/** Writes the waiting steps into the truth, and gives the seat that is asked its question and what it can foresee. */
final class SavedStack {
    private SavedStack() {}

    /** The decisions that wait for an answer. The top one is first. */
    static List<Decision> asked(InstalledRules book, List<Step> stack) {
        List<Decision> asked = new ArrayList<>();
        for (int depth = stack.size() - 1; depth >= 0 && stack.get(depth) instanceof Decision decision; depth--) {
            if (!asked.isEmpty() && !isAskedWith(book, asked.get(0), decision)) {
                break;
            }
            asked.add(decision);
        }
        return asked;
    }

    /** Whether a decision may be made before those that it is asked with. */
    static boolean isInAnyOrder(Decision decision) {
        return decision.isSimultaneous() || decision.isMadeWithAllies();
    }

    private static boolean isAskedWith(InstalledRules book, Decision top, Decision other) {
        Scenario scenario = book.withEverySeat();
        boolean allied = other.isMadeWithAllies()
                && scenario.seat(top.seat())
                        .side()
                        .equals(scenario.seat(other.seat()).side());
        return (top.isSimultaneous() && other.isSimultaneous())
                || (top.getClass() == other.getClass()
                        && !top.seat().equals(other.seat())
                        && (allied || other.isPlannedInLine()));
    }

    static void write(InstalledRules book, RecordingPlay play, List<Decision> asked, List<String> awaited) {
        List<Step> stack = play.stack();
        play.keys(book.stack()).forEach(key -> play.remove(book.stack(), key));
        book.withEverySeat()
                .seats()
                .forEach(seat ->
                        play.knownTo(seat.id()).keys(book.ahead()).forEach(key -> play.remove(book.ahead(), key)));
        play.remove(book.asked(), Slice.ONLY);
        List<List<Step>> foreseen =
                asked.stream().map(decision -> foreseen(book, stack, decision)).toList();
        // An audit compares effects in their order, so each foreseen step stays beside the true one.
        for (int depth = 0; depth < stack.size(); depth++) {
            play.note(Seat.UMPIRE, book.stack(), key(depth), Optional.of(stack.get(depth)));
            for (int seat = 0; seat < asked.size(); seat++) {
                // Counted from the deepest that it can foresee, so that the key tells nothing of what lies below.
                int place = depth - stack.size() + foreseen.get(seat).size();
                if (place >= 0) {
                    play.believe(
                            asked.get(seat).seat(),
                            book.ahead(),
                            key(place),
                            foreseen.get(seat).get(place));
                }
            }
        }
        asked.forEach(decision -> play.believe(decision.seat(), book.asked(), Slice.ONLY, decision));
        // The order of seats that are asked at once would tell which of them spoke last.
        List<String> waiting = asked.stream().anyMatch(SavedStack::isInAnyOrder)
                ? book.withEverySeat().seats().stream()
                        .map(Seat::id)
                        .filter(awaited::contains)
                        .toList()
                : awaited;
        play.publish(Engine.WAITING, waiting);
        hideWhoIsAsked(book, play, waiting);
    }

    /** The steps that a seat may know to lie below its decision, and then the decision. */
    private static List<Step> foreseen(InstalledRules book, List<Step> stack, Decision own) {
        List<Decision> together = isInAnyOrder(own) ? asked(book, stack) : List.of();
        List<Step> below = new ArrayList<>(
                stack.subList(0, isInAnyOrder(own) ? stack.size() - together.size() : stack.lastIndexOf(own)));
        together.stream()
                .filter(other -> !other.equals(own))
                .sorted(Comparator.comparing(Decision::seat))
                .forEach(below::add);
        int deepest = below.size();
        while (deepest > 0 && below.get(deepest - 1).isForeseeable()) {
            deepest--;
        }
        below.add(own);
        return below.subList(deepest, below.size());
    }

    /** Which of a side's players is asked tells which corps is in action. Only his colleagues on the map hear that. */
    private static void hideWhoIsAsked(InstalledRules book, RecordingPlay play, List<String> waiting) {
        List<Seat> field = book.scenario().seats();
        Set<String> sides = field.stream()
                .filter(seat -> waiting.contains(seat.id()))
                .map(Seat::side)
                .collect(Collectors.toSet());
        if (sides.isEmpty()) {
            return;
        }
        List<String> players = field.stream()
                .filter(seat -> sides.contains(seat.side()))
                .map(Seat::id)
                .toList();
        field.stream()
                .filter(seat -> !sides.contains(seat.side()))
                .forEach(seat -> play.believe(seat.id(), Engine.WAITING, Slice.ONLY, players));
        book.offMapSeats()
                .forEach(seat -> play.believe(
                        seat.id(),
                        Engine.WAITING,
                        Slice.ONLY,
                        field.stream().map(Seat::id).toList()));
    }

    private static String key(int depth) {
        String digits = Integer.toString(depth);
        return "0".repeat(Math.max(0, 3 - digits.length())) + digits;
    }
}
