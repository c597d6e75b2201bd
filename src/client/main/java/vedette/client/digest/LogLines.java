package vedette.client.digest;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import vedette.api.command.Dispatch;
import vedette.api.fact.RuleFact;
import vedette.api.scenario.Scenario;
import vedette.client.LogComparison;

/** A seat's log as it is listed. A busy turn is told in a few lines, until it is unfolded. */
public final class LogLines {
    /** What a line of the list is. */
    public enum Kind {
        DISPATCH,
        HEADLINE,
        /** It folds or unfolds its turn. */
        FOLD
    }

    /**
     * One line.
     *
     * @param place that in the log of its dispatch; or of the last that it stands for
     * @param dispatch the dispatch itself, or one that stands for the line
     */
    public record Line(Kind kind, int place, Dispatch dispatch) {}

    private static final int BUSY = 12;
    private static final int HEADLINES = 6;

    /** The latest dispatches are always listed, so that a player sees what his last click did. */
    private static final int LATEST = 4;

    private final Scenario scenario;
    private final Set<LocalDateTime> unfolded = new HashSet<>();
    private final List<Line> lines = new ArrayList<>();
    private PieceNames names;
    private List<Dispatch> log = List.of();

    public LogLines(Scenario scenario) {
        this.scenario = scenario;
        names = new PieceNames(scenario);
    }

    /** Oldest first. */
    public List<Line> lines() {
        return Collections.unmodifiableList(lines);
    }

    /** Takes the log as it now is. Only the turns from its first change on are told again. */
    public void follow(List<Dispatch> latest) {
        int common = LogComparison.inCommon(log, latest);
        if (common < Math.max(log.size(), latest.size())) {
            log = latest;
            names = common == 0 ? new PieceNames(scenario) : names;
            names.learn(log.subList(common, log.size()));
            retell(Math.max(0, common - LATEST));
        }
    }

    /** Folds the turn of a line, or unfolds it. */
    public void toggle(Line line) {
        if (!unfolded.remove(line.dispatch().time())) {
            unfolded.add(line.dispatch().time());
        }
        retell(line.place());
    }

    private void retell(int from) {
        int start = from;
        while (start > 0 && sameTurn(start - 1, from)) {
            start--;
        }
        while (!lines.isEmpty() && lines.get(lines.size() - 1).place() >= start) {
            lines.remove(lines.size() - 1);
        }
        for (int end = start + 1; end <= log.size(); end++) {
            if (end == log.size() || !sameTurn(start, end)) {
                tell(start, end);
                start = end;
            }
        }
    }

    private boolean sameTurn(int one, int other) {
        return turnOf(one).equals(turnOf(other));
    }

    /** The dispatch that begins a turn bears the facts of the last one's end, such as ground taken, and so goes with that. */
    private LocalDateTime turnOf(int place) {
        return log.get(log.get(place).kind() == Dispatch.Kind.CLOCK ? Math.max(0, place - 1) : place)
                .time();
    }

    private void tell(int start, int end) {
        List<Dispatch> turn = log.subList(start, end);
        LocalDateTime time = turnOf(start);
        boolean busy = turn.size() > BUSY
                && turn.stream().anyMatch(dispatch -> !dispatch.facts().isEmpty());
        int listed = busy && !unfolded.contains(time) ? Math.min(end, Math.max(start, log.size() - LATEST)) : start;
        if (listed > start) {
            lines.add(fold(time, listed, "All " + turn.size() + " dispatches of this turn"));
            for (Headline headline : Digest.of(scenario, names, log.subList(start, listed), HEADLINES)) {
                lines.add(new Line(
                        Kind.HEADLINE,
                        listed - 1,
                        new Dispatch(time, Dispatch.Kind.SIGHTING, "turn", headline.text(), "", headline.hexes())));
            }
        }
        IntStream.range(listed, end)
                .filter(place ->
                        unfolded.contains(time) || !log.get(place).facts().contains(RuleFact.Other.BOOKKEEPING))
                .forEach(place -> lines.add(new Line(Kind.DISPATCH, place, log.get(place))));
        if (busy && listed == start) {
            lines.add(fold(time, end, "Tell this turn in a few lines"));
        }
    }

    private static Line fold(LocalDateTime time, int end, String text) {
        return new Line(Kind.FOLD, end - 1, new Dispatch(time, Dispatch.Kind.CLOCK, "turn", text, "", List.of()));
    }
}
