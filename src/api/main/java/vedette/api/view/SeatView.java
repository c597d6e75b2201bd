package vedette.api.view;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import vedette.api.command.Dispatch;
import vedette.api.command.Offer;
import vedette.api.scenario.Light;

/**
 * All that a seat knows and may do. It is built from that seat's knowledge alone.
 *
 * @param sightLimit how many hexes anyone can see in this turn
 * @param treeDepth how many half hexes of trees can be seen through
 * @param seeded whether the dice were fixed by a seed, and so could be foreseen
 * @param waitingFor the seats that must act; empty when the game is over
 * @param prompt the question put to this seat, if it is one of them
 * @param counters bottom first within each hex
 * @param rosters the sheet of the seat's side; the umpire has every side's
 * @param dispatches the seat's whole log, oldest first
 * @param unread how many of the last dispatches came after the seat's last command
 * @param score the awards that the seat knows of; all of them once the game is over
 * @param styles by side, the counter style that this seat sees it in, where that is not the scenario's
 * @param asides the commands that the seat may give whether or not it is asked, such as messages
 */
public record SeatView(
        String seat,
        LocalDateTime clock,
        Light light,
        int sightLimit,
        int treeDepth,
        boolean seeded,
        List<String> waitingFor,
        Optional<Prompt> prompt,
        boolean canUndo,
        List<Counter> counters,
        List<Overlay> overlays,
        List<RosterSheet> rosters,
        List<Track> tracks,
        List<Card> hand,
        List<Dispatch> dispatches,
        int unread,
        Score score,
        Optional<Result> result,
        List<LogSheet> sheets,
        SortedMap<String, String> styles,
        List<Offer> asides) {
    public boolean over() {
        return result.isPresent();
    }

    /** The offers of one verb, whether or not they need a turn. */
    public List<Offer> offers(String verb) {
        return Stream.concat(prompt.stream().flatMap(asked -> asked.offers().stream()), asides.stream())
                .filter(offer -> offer.command().verb().equals(verb))
                .toList();
    }
}
