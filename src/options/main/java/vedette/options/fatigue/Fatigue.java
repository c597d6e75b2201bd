package vedette.options.fatigue;

import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.army.Formation;
import vedette.api.fact.RuleFact;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.scenario.Timetable;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.turn.Exertion;
import vedette.brigade.turn.WaitWarning;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Posting;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/** A division needs eight hours' rest a day. Rulebook: Fatigue. */
public final class Fatigue implements RuleModule {
    static final String ID = "fatigue";

    static final int MINUTES_TO_A_STROKE = 30;

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                ID,
                "Fatigue",
                "A division with less than 8 hours' rest by midnight loses a morale rating and a movement point.");
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(
                Setting.choice("credit", "Divisions come rested from midnight until", "dawn", List.of("dawn", "none")));
    }

    @Override
    public void install(Installer book) {
        keepRest(book);
        book.verb("rest", new RestVerb());
        book.add(WaitWarning.POINT, Fatigue::caution);
    }

    @Override
    public void installWithoutMap(Installer book) {
        keepRest(book);
    }

    private static void keepRest(Installer book) {
        boolean credited = book.setting("credit").equals("dawn");
        book.add(Engine.OPENING, play -> openRosters(play, credited));
        book.add(Brigade.TURN_START, play -> openRosters(play, credited));
        book.add(Brigade.END_PHASE, Fatigue::mark);
        book.add(Engine.DISPLAYS, Rest::showBoxes);
        book.add(Brigade.RATING, (known, unit) -> penalty(known, unit, 1));
        book.add(Brigade.ALLOWANCE, (known, unit) -> penalty(known, unit, -1));
        book.add(Engine.DISPLAYS, Fatigue::display);

        book.add(
                Engine.BALANCES,
                truth -> truth.keys(Rest.SLICE).stream()
                        .flatMap(id -> truth.get(Rest.SLICE, id).orElseThrow().postings(id, ""))
                        .toList());
        RestCorrections.install(book);
    }

    /** Starts the count for each division that has just come into play. */
    private static void openRosters(Play play, boolean credited) {
        LocalTime now = play.clock().toLocalTime();
        LocalTime dawn = play.scenario().timetable().dawn();
        int minutes = (int) Duration.between(LocalTime.MIDNIGHT, now.isBefore(dawn) ? now : dawn)
                .toMinutes();
        for (Unit unit : play.units()) {
            if (counts(unit) && play.get(Rest.SLICE, unit.profile().force()).isEmpty()) {
                new Rest(credited ? minutes / MINUTES_TO_A_STROKE : 0, 0)
                        .store(
                                play,
                                play.force(unit.profile().force()),
                                "Rested since midnight, before taking the field");
            }
        }
    }

    private static void mark(Play play) {
        Timetable timetable = play.scenario().timetable();
        boolean dayEnds = timetable.after(play.clock()).toLocalTime().equals(LocalTime.MIDNIGHT);
        List<String> restless = new ArrayList<>();
        for (String id : play.keys(Rest.SLICE)) {
            Force force = play.force(id);
            List<Unit> brigades = brigades(play, id);
            if (brigades.isEmpty()) {
                continue;
            }
            String unrest = brigades.stream()
                    .flatMap(unit -> unrest(play, unit).stream())
                    .collect(Collectors.joining("; "));
            Rest before = play.get(Rest.SLICE, id).orElseThrow();

            Rest marked = before.plus(unrest.isEmpty() ? timetable.minutes(play.clock()) / MINUTES_TO_A_STROKE : 0);
            marked.store(play, force, "Rested");
            if (!unrest.isEmpty()) {
                restless.add(id);
                play.post(Posting.of(Rest.ACCOUNT, id, 0, "No rest: " + unrest));
            }
            Rest after = dayEnds ? marked.checked() : marked;
            after.store(play, force, "The check at the day's end, with " + marked.hours());
            if (after.fatigue() != before.fatigue()) {
                play.tell(
                        Audience.side(force.side()),
                        News.report(
                                        ID,
                                        force.name()
                                                + (after.fatigue() == 0 ? " is no longer fatigued." : " is fatigued."))
                                .because("It has rested " + marked.hours() + ".")
                                .stating(new RuleFact.Other(ID, id, List.of(), List.of(after.fatigue()))));
            }
        }
        Deadline.warn(play, restless);
    }

    private static Optional<String> caution(Sitting sitting, LocalDateTime until) {
        List<String> late = Deadline.ofRestless(sitting).stream()
                .filter(deadline -> !until.isBefore(deadline.turn()))
                .map(deadline -> deadline.force().name())
                .toList();
        return Optional.of(Names.listed(late) + " will miss 8 hours' rest, unless told to rest first.")
                .filter(words -> !late.isEmpty());
    }

    static List<Unit> brigades(Situation known, String force) {
        return known.unitsOf(force).stream().filter(Fatigue::counts).toList();
    }

    /** Why a brigade spoils its division's rest in this turn, if it does. */
    private static Optional<String> unrest(Play play, Unit unit) {
        Exertion exertion = Exertion.of(play, unit);
        if (exertion.fought()) {
            return Optional.of(unit.name() + " fought");
        }
        if (exertion.moved() || !unit.isOnMap()) {
            return Optional.of(
                    unit.name() + (!play.hasMap() ? " acted" : unit.isOnMap() ? " moved" : " was waiting to enter"));
        }
        return Optional.of(unit.name() + " was not in line").filter(why -> unit.formation() != Formation.LINE);
    }

    private static boolean counts(Unit unit) {
        return unit.isInPlay() && unit.isTroops() && unit.arm().isBrigade();
    }

    private static int fatigueOf(Situation known, Unit unit) {
        return unit.isTroops()
                ? known.get(Rest.SLICE, unit.profile().force())
                        .map(Rest::fatigue)
                        .orElse(0)
                : 0;
    }

    private static Optional<Adjustment> penalty(Situation known, Unit unit, int each) {
        return Optional.of(new Adjustment(ID, each * fatigueOf(known, unit)));
    }

    private static void display(Display display) {
        Situation known = display.known();
        for (String id : known.keys(Rest.SLICE)) {
            Rest rest = known.get(Rest.SLICE, id).orElseThrow();
            Force force = known.force(id);
            display.tally(force, "Rest", rest.strokes(), rest.hours());
            Deadline.of(known, force, rest, known.clock())
                    .filter(deadline -> deadline.isNear(known, known.clock())
                            && !brigades(known, id).isEmpty())
                    .ifPresent(deadline ->
                            display.badge(force, "rest-due", "Rest by " + deadline.time(), deadline.inWords()));
            if (rest.fatigue() > 0) {
                String marks = "F".repeat(rest.fatigue());
                String meaning =
                        "Fatigued: " + rest.fatigue() + " off morale rating and movement, until it has rested 8 hours";
                display.badge(force, ID, rest.fatigue() == 1 ? "Fatigued" : "Fatigued " + marks, meaning);
                known.unitsOf(id).stream()
                        .filter(unit -> unit.isInPlay() && unit.isTroops())
                        .forEach(unit -> display.badge(unit, ID, marks, meaning));
            }
        }
    }
}
