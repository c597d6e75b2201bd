package vedette.options.opsheets;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.army.OrderOfBattle;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.scenario.Timetable;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;
import vedette.options.orders.ExternalOrders;
import vedette.options.staff.Aside;
import vedette.options.staff.Serial;
import vedette.options.staff.StaffReturn;
import vedette.options.staff.StaffSeats;

/** {@code op-sheet FORCE... MISSION HEX [via HEX...] [assemble HEX] [from TIME] [saying TEXT]}. */
record OpSheetVerb(HeldOpSheets heldSheets) implements Aside {
    private static final int LONGEST_ROUTE = 40;

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Set<String> named = new LinkedHashSet<>();
        Optional<OpSheet.Task> given = Optional.empty();
        String tasks = Stream.of(OpSheet.Task.values()).map(Names::id).collect(Collectors.joining(", "));
        while (given.isEmpty()) {
            String expected = "one of your corps or divisions" + (named.isEmpty() ? "" : ", or one of " + tasks);
            named.addAll(words.next(expected, word -> forces(sitting, word)));
            given = Stream.of(OpSheet.Task.values())
                    .filter(mission -> words.take(Names.id(mission)))
                    .findFirst();
        }
        List<String> forces = List.copyOf(named);
        OpSheet.Task task = given.get();
        Hex objective = words.hex();
        List<Hex> route = new ArrayList<>();
        Optional<Hex> assembly = Optional.empty();
        Optional<LocalDateTime> start = Optional.empty();
        String text = "";
        while (words.hasMore()) {
            if (words.take("assemble")) {
                assembly = Optional.of(words.hex());
            } else if (words.take("from")) {
                start = Optional.of(ExternalOrders.start(sitting, words.time()));
            } else if (words.take("saying")) {
                text = Aside.text(words);
            } else if (words.take("via") || !route.isEmpty()) {
                route.add(words.hex());
            } else {
                words.end();
            }
        }
        return drawing(
                sitting,
                new OpSheet(
                        sitting.seat().id(),
                        0,
                        sitting.clock(),
                        forces,
                        task,
                        objective,
                        List.copyOf(route),
                        assembly,
                        start,
                        text));
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        List<Question> questions = List.of(start(sitting), Question.text("Words", "saying"));
        return StaffReturn.forces(sitting).stream()
                .flatMap(force -> Stream.of(OpSheet.Task.values())
                        .map(task -> Offer.of(
                                        Offer.Kind.FORCE,
                                        force.id(),
                                        Names.capitalised(Names.words(task)) + "…",
                                        Command.of("op-sheet", force.id(), Names.id(task)))
                                .under("Op sheet for " + force.name())
                                .needingHex()
                                .asking(questions)))
                .toList();
    }

    private static Question start(Sitting sitting) {
        Timetable clock = sitting.scenario().timetable();
        Stream<Question.Choice> later = Stream.iterate(
                        clock.after(sitting.clock()),
                        turn -> turn.isBefore(clock.end())
                                && turn.isBefore(sitting.clock().plusDays(1)),
                        clock::after)
                .map(LocalDateTime::toLocalTime)
                .map(time -> Question.Choice.of(Timetable.spoken(time), "from", time.toString()));
        return Question.choice(
                "Start",
                Stream.concat(Stream.of(Question.Choice.of("At once")), later).toList());
    }

    /** {@code op-sheet FORCE MISSION at HEX [saying TEXT]}: the umpire of a game of sheets enters one that is on paper. */
    Verdict<Intent> entered(Situation truth, Words words) {
        Force force = words.force();
        OpSheet.Task task = words.constant(OpSheet.Task.class);
        words.take("at");
        Hex objective = words.hex();
        return drawing(
                truth,
                new OpSheet(
                        StaffSeats.headquarters(truth, force.side()).id(),
                        0,
                        truth.clock(),
                        List.of(force.id()),
                        task,
                        objective,
                        List.of(),
                        Optional.empty(),
                        Optional.empty(),
                        words.take("saying") ? Aside.text(words) : ""));
    }

    private Verdict<Intent> drawing(Situation known, OpSheet draft) {
        OrderOfBattle armies = known.scenario().armies();
        if (draft.forces().stream()
                .anyMatch(force -> draft.forces().stream()
                        .anyMatch(other -> !other.equals(force) && armies.isWithin(force, other)))) {
            return Verdict.refuse(OpSheets.ID, "Name a corps or its divisions, but not both.");
        }
        if (draft.route().size() > LONGEST_ROUTE) {
            return Verdict.refuse(OpSheets.ID, "A route may name up to " + LONGEST_ROUTE + " hexes.");
        }
        int size = size(known, draft);
        return Intent.allow(
                () -> Preview.of(
                        draft.inWords(known),
                        new Reason("Size", Names.counted(size, "division", "divisions")),
                        new Reason(
                                "If its forces are idle", heldSheets.forecast(draft.task(), size, HeldOpSheets.IDLE)),
                        new Reason(
                                "If they have another sheet, or at night",
                                heldSheets.forecast(draft.task(), size, HeldOpSheets.BUSY)),
                        new Reason(
                                "If they are fighting",
                                heldSheets.forecast(draft.task(), size, HeldOpSheets.FIGHTING))),
                play -> {
                    OpSheet sheet = draft.numbered(Serial.next(play, draft.seat(), "op-sheet"));
                    play.put(OpSheet.DRAWN, sheet.key(), sheet, Audience.seat(sheet.seat()));
                    HeldOpSheets.hold(play, sheet, size);
                    play.tell(
                            Audience.seat(sheet.seat()),
                            News.order(OpSheets.ID, "Op sheet no. " + sheet.number() + " goes to the staff.")
                                    .because(sheet.inWords(play) + ".")
                                    .at(sheet.objective()));
                });
    }

    private static int size(Situation known, OpSheet sheet) {
        return Math.max(1, (int) StaffReturn.forces(known).stream()
                .filter(force -> force.echelon() == Force.Echelon.DIVISION && sheet.concerns(known, force.id()))
                .count());
    }

    private static Optional<List<String>> forces(Situation known, String word) {
        List<Optional<Force>> named = Pattern.compile(",")
                .splitAsStream(word)
                .map(name -> Names.find(name, StaffReturn.forces(known), Force::id, Force::name))
                .toList();
        return named.isEmpty() || named.stream().anyMatch(Optional::isEmpty)
                ? Optional.empty()
                : Optional.of(named.stream()
                        .flatMap(Optional::stream)
                        .map(Force::id)
                        .distinct()
                        .toList());
    }

    /** One of a headquarters' own sheets, by its number. */
    static Verdict<OpSheet> named(Sitting sitting, Words words) {
        int number = Serial.read(words);
        return sitting.get(OpSheet.DRAWN, Serial.key(sitting.seat().id(), number))
                .map(Verdict::allow)
                .orElseGet(() -> Verdict.refuse(OpSheets.ID, "You have no op sheet no. " + number + "."));
    }
}
