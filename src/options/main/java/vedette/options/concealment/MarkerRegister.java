package vedette.options.concealment;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.command.Dispatch;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.scenario.Side;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Loss;
import vedette.brigade.morale.Casualties;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;
import vedette.options.shared.Decoys;

/** In a game of sheets, what lies under each numbered marker on the table: {@code marker}, {@code observe}, {@code lift}. */
final class MarkerRegister {
    /** By unit, the number on its marker. */
    static final Slice<Integer> NUMBERS = Slice.lasting("concealment.number", Codec.WHOLE);

    private static final String DUMMY = "dummy";

    private MarkerRegister() {}

    static void install(Installer book) {
        new Aid(Concealment.HEADING, "Put a marker on a unit", "marker")
                .install(
                        book,
                        MarkerRegister::place,
                        truth -> List.of(
                                free(truth),
                                Ask.units(
                                        "On",
                                        truth,
                                        unit -> unit.isInPlay()
                                                && unit.isTroops()
                                                && !Markers.isConcealed(truth, unit))));
        new Aid(Concealment.HEADING, "Make a dummy", "marker")
                .offer(book, truth -> List.of(free(truth), Ask.side("Of the side", truth, DUMMY)));
        new Aid(Concealment.HEADING, "A marker is observed", "observe")
                .install(
                        book,
                        (truth, words) -> named(truth, words).map(unit -> observing(truth, unit)),
                        MarkerRegister::inUse);
        new Aid(Concealment.HEADING, "A marker comes off", "lift")
                .install(
                        book,
                        (truth, words) -> named(truth, words)
                                .map(unit -> telling(
                                        truth, unit, unit.decoy() ? "was a dummy" : "comes off " + unit.name(), true)),
                        MarkerRegister::inUse);
        book.add(Engine.DISPLAYS, MarkerRegister::show);
    }

    static Optional<Integer> numberOf(Situation known, Unit unit) {
        return known.get(NUMBERS, unit.id());
    }

    private static Question free(Situation truth) {
        int markers = truth.scenario().sides().stream()
                .mapToInt(side -> Markers.pool(truth, side.id()).total())
                .sum();
        List<Integer> taken = truth.all(NUMBERS);
        return Ask.among(
                "Number",
                IntStream.rangeClosed(1, Math.max(99, markers))
                        .filter(number -> !taken.contains(number))
                        .mapToObj(Integer::toString)
                        .toList());
    }

    private static List<Question> inUse(Situation truth) {
        return List.of(Ask.among(
                "Number",
                truth.all(NUMBERS).stream().sorted().map(String::valueOf).toList()));
    }

    /** {@code marker N UNIT}, or {@code marker N dummy SIDE}. */
    private static Verdict<Intent> place(Situation truth, Words words) {
        int number = words.number(1, Concealment.MOST_MARKERS);
        if (truth.all(NUMBERS).contains(number)) {
            return Verdict.refuse(Concealment.ID, "Marker " + number + " is on the table already.");
        }
        if (words.take(DUMMY)) {
            Side side = words.side();
            return truth.units().stream()
                    .filter(unit -> unit.side().equals(side.id()))
                    .findFirst()
                    .map(model -> placing(
                            truth,
                            number,
                            side.id(),
                            "a dummy",
                            Markers.TO_A_DUMMY,
                            play -> Decoys.next(
                                    play,
                                    play.scenario().seat(model.seat()),
                                    army(truth, model),
                                    Arm.INFANTRY,
                                    model.hex())))
                    .orElseGet(() -> Verdict.refuse(Concealment.ID, "The " + side.name() + " side has no units."));
        }
        return Aid.unit(words, arm -> !arm.isStaff(), "a brigade, guns or a wagon")
                .then(unit -> Markers.isConcealed(truth, unit)
                        ? Verdict.refuse(Concealment.ID, unit.name() + " is already concealed.")
                        : placing(truth, number, unit.side(), unit.name(), 1, play -> unit));
    }

    /** A dummy on a table belongs to no division, and is listed under its army. */
    private static String army(Situation truth, Unit unit) {
        List<Force> chain =
                truth.scenario().armies().chainOfCommand(unit.profile().force());
        return chain.get(chain.size() - 1).id();
    }

    private static Verdict<Intent> placing(
            Situation truth, int number, String side, String what, int markers, Function<Play, Unit> piece) {
        String text = "Marker " + number + " is " + what;
        return Verdict.unless(
                Markers.shortage(truth, side, markers),
                () -> Intent.allow(
                        () -> Preview.of(
                                text,
                                new Reason(
                                        "Markers",
                                        markers + " of "
                                                + Markers.pool(truth, side).left() + " left")),
                        play -> {
                            Unit unit = piece.apply(play);
                            play.update(unit);
                            Markers.set(play, unit, markers);
                            play.put(NUMBERS, unit.id(), number, Audience.side(side));
                            play.tell(Audience.side(side), News.report(Concealment.ID, text + "."));
                        }));
    }

    private static Verdict<Unit> named(Situation truth, Words words) {
        int number = words.number(1, Concealment.MOST_MARKERS);
        return truth.units().stream()
                .filter(unit -> numberOf(truth, unit).equals(Optional.of(number)))
                .findFirst()
                .map(Verdict::allow)
                .orElseGet(() -> Verdict.refuse(Concealment.ID, "No marker " + number + " is on the table."));
    }

    private static Intent observing(Situation truth, Unit unit) {
        return telling(truth, unit, "is " + observed(unit), unit.decoy());
    }

    /** What an observer must be told, and no more. */
    private static String observed(Unit unit) {
        return unit.decoy()
                ? "a dummy, and is removed"
                : Names.words(unit.arm())
                        + (unit.arm().fights() ? ", " + Contact.levelText(unit.arm(), unit.level()) : "");
    }

    private static Intent telling(Situation truth, Unit unit, String what, boolean comesOff) {
        String text = "Marker " + numberOf(truth, unit).orElseThrow() + " " + what;
        return new Intent(() -> Preview.of(text), play -> {
            play.tell(Audience.EVERYONE, News.of(Dispatch.Kind.SIGHTING, Concealment.ID, text + "."));
            if (unit.decoy()) {
                Casualties.remove(play, unit, Loss.Fate.DISPELLED, 0, "");
            } else if (comesOff) {
                Markers.set(play, unit, 0);
            }
        });
    }

    private static void show(Display display) {
        Situation known = display.known();
        Display.Rows rows = display.sheet("markers", "Markers", "No.", "Side", "Is", "An observer is told");
        known.keys(NUMBERS).stream()
                .map(known::unit)
                .sorted(Comparator.comparing(unit -> numberOf(known, unit).orElseThrow()))
                .forEach(unit -> rows.add(
                        List.of(
                                numberOf(known, unit).orElseThrow().toString(),
                                known.scenario().side(unit.side()).name(),
                                unit.decoy() ? "a dummy" : unit.name(),
                                observed(unit)),
                        List.of()));
    }
}
