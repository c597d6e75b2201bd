package vedette.editor;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.authoring.Times;

/** Writes a scenario's first turn. When its date changes, so does every other date in the scenario, by as many days. */
final class StartDate {

    private static final DraftPath CLOCK = BattleDraft.SCENARIO.at("clock");
    private static final DraftPath START = CLOCK.at("start");

    /** The date that the others go by, which outlasts a start that is only half typed. */
    private Optional<LocalDate> anchor = Optional.empty();

    BattleDraft write(BattleDraft draft, DraftTree start) {
        Optional<LocalDate> was = date(draft.text(START)).or(() -> anchor);
        Optional<LocalDate> now = date(start.text());
        anchor = now.or(() -> was);
        long days = was.flatMap(old -> now.map(next -> next.toEpochDay() - old.toEpochDay()))
                .orElse(0L);
        BattleDraft moved = draft.with(START, start);
        for (DraftPath spot : days == 0 ? List.<DraftPath>of() : times(draft)) {
            moved = moved.with(
                    spot,
                    Times.moment(draft.text(spot))
                            .map(moment -> Times.written(moment.plusDays(days)))
                            .orElse(draft.text(spot)));
        }
        return moved;
    }

    private static Optional<LocalDate> date(String text) {
        return Times.moment(text).map(LocalDateTime::toLocalDate);
    }

    private static List<DraftPath> times(BattleDraft draft) {
        DraftPath top = BattleDraft.SCENARIO;
        Stream<DraftPath> listed = Stream.of(
                        SetUpEdits.ARRIVALS,
                        top.at("orders"),
                        top.at("history").at("orders"),
                        top.at("works"),
                        top.at("hints"))
                .flatMap(list -> draft.each(list).stream())
                .flatMap(item ->
                        Stream.of("time", "earliest", "start", "from", "until").map(item::at));
        return Stream.concat(Stream.of(CLOCK.at("end")), listed)
                .filter(spot -> !draft.text(spot).isEmpty())
                .toList();
    }
}
