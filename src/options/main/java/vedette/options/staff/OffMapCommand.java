package vedette.options.staff;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.army.UnitProfile;
import vedette.api.command.Dispatch;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Setting;
import vedette.api.scenario.Side;
import vedette.api.scenario.Timetable;
import vedette.brigade.extension.Brigade;
import vedette.brigade.turn.Phase;
import vedette.brigade.turn.TurnChapter;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Step;
import vedette.engine.rule.Task;
import vedette.options.shared.Deployments;
import vedette.options.shared.ListSetting;
import vedette.options.shared.YesNoSetting;

/** Each side has a headquarters that never sees the map, and hears of it only by message. Rulebook: Headquarters. */
public final class OffMapCommand implements RuleModule {
    public static final String ID = "off-map-command";

    /** Reactions to the moment in each turn when every headquarters has sat, before the field moves. */
    public static final Point<Consumer<Play>> SITTINGS_ENDED = new Point<>("sittings-ended");

    private static final YesNoSetting LIVE =
            new YesNoSetting("live", "The field plays on without waiting for headquarters");
    private static final YesNoSetting KEEP =
            new YesNoSetting("keep", "Messages can be read again after they are closed");

    private static final String CORPS = "corps";

    private record HeadquartersPhase(String seat) implements Phase {
        @Override
        public String title(Sitting sitting) {
            return "At headquarters";
        }

        @Override
        public String instruction(Sitting sitting) {
            return "Read your messages, bring your map up to date, and give any orders. Then choose Done.";
        }

        @Override
        public boolean isForeseeable() {
            return false;
        }

        @Override
        public boolean isSimultaneous() {
            return true;
        }

        @Override
        public void end(Play play) {}

        static List<Step> unforeseen(Play play, List<Step> foreseen) {
            if (!(foreseen.get(0) instanceof HeadquartersPhase sitting)) {
                return List.of();
            }
            Stream<Step> later = play.offMapSeats().stream()
                    .map(Seat::id)
                    .dropWhile(seat -> !seat.equals(sitting.seat()))
                    .skip(1)
                    .map(HeadquartersPhase::new);
            return Stream.concat(later, Stream.of(new Adjournment(), play.policy(Brigade.SEQUENCE)))
                    .toList();
        }
    }

    private record Adjournment() implements Task {
        @Override
        public void run(Play play) {
            play.contributions(SITTINGS_ENDED).forEach(reaction -> reaction.accept(play));
        }
    }

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Headquarters off the map",
                        "Each side has another player, who sees only a blank map and the messages that the field sends him.")
                .conflictingWith("blind-commands")
                .atRevision(3);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(
                LIVE.setting(),
                KEEP.setting(),
                Setting.text(CORPS, "Corps that have a field player of their own (Ewell XICorps+XIICorps)", ""));
    }

    @Override
    public Map<String, String> asPublished() {
        return Map.of(KEEP.key(), "no");
    }

    @Override
    public Optional<String> objection(Scenario scenario, UnaryOperator<String> settings) {
        Scenario played = recast(scenario, settings);
        Set<Seat> commanders = Deployments.units(scenario)
                .filter(unit -> unit.arm().fights())
                .map(unit -> played.commanderOf(unit.force()))
                .collect(Collectors.toSet());
        return played.seats().stream()
                .filter(seat -> !seat.offMap() && !scenario.seats().contains(seat) && !commanders.contains(seat))
                .findFirst()
                .map(
                        seat -> "The setting " + ID + "." + CORPS + " makes a seat for " + seat.name()
                                + ", which has no troops in this battle, so its player would never be asked. Leave it out, or join it to another corps with +.");
    }

    @Override
    public boolean playsOffMap() {
        return true;
    }

    /** A side for which the scenario has no headquarters is given one. */
    @Override
    public Scenario recast(Scenario scenario, UnaryOperator<String> settings) {
        List<Seat> seats = new ArrayList<>(scenario.seats());
        ListSetting.words(settings.apply(CORPS)).forEach(group -> seats.add(junior(scenario, seats, group)));
        for (Side side : scenario.sides()) {
            long present = seats.stream()
                    .filter(seat -> seat.offMap() && seat.side().equals(side.id()))
                    .count();
            String id = side.id() + "-hq";
            if (present > 1
                    || (present == 0
                            && seats.stream().anyMatch(seat -> seat.id().equals(id)))) {
                throw new BadInput("The rule " + ID + " needs one seat off the map for the side " + side.id()
                        + ". Mark just one with off-map: yes.");
            }
            if (present == 0) {
                seats.add(new Seat(
                        id,
                        side.name() + " headquarters",
                        side.id(),
                        List.of(),
                        "You command the army from a map of your own drawing. All that you learn of the battle comes by message.",
                        true));
            }
        }
        return scenario.withSeats(seats);
    }

    @Override
    public void install(Installer book) {
        boolean sits = !LIVE.isOn(book);
        book.step(MethodHandles.lookup(), "headquarters", HeadquartersPhase.class);
        book.step(MethodHandles.lookup(), "adjournment", Adjournment.class);
        book.add(Brigade.TURN_START, play -> {
            play.then(new Adjournment());
            if (sits) {
                play.then(play.offMapSeats().stream()
                        .map(seat -> new HeadquartersPhase(seat.id()))
                        .toArray(Step[]::new));
            }
            play.offMapSeats()
                    .forEach(seat -> play.tell(
                            Audience.only(seat.id()),
                            News.of(
                                    Dispatch.Kind.CLOCK,
                                    "turn",
                                    "The " + Timetable.spoken(play.clock().toLocalTime()) + " turn begins.")));
        });
        TurnChapter.beforeEndPhase(book, HeadquartersPhase::unforeseen);
        book.add(Engine.OPENING, ReportFiller::drawWhims);
        book.add(Brigade.TURN_START, ReportFiller::drawWhims);
        keepMessages(book);
    }

    @Override
    public void installWithoutMap(Installer book) {
        keepMessages(book);
        ReportForm.install(book);
    }

    private static void keepMessages(Installer book) {
        book.decide(MessageInTransit.CARRIER, (play, traffic) -> traffic.deliver(play));
        book.verb("report", new ReportVerb());
        book.verb("ask", new AskVerb());
        book.verb("journal", new JournalVerb());
        StaffReturn.install(book);
        SketchVerbs.install(book);
        MessageTray.install(book, KEEP.isOn(book));
        showEverywhere(book, JournalVerb::show);
        showEverywhere(book, MessageInTransit::show);
    }

    /** Adds a display for the seats at the map, the umpire and the headquarters alike. */
    public static void showEverywhere(Installer book, Consumer<Display> display) {
        book.add(Engine.DISPLAYS, display);
        book.add(Engine.OFF_MAP_DISPLAYS, display);
    }

    /** A field player for some corps of one side, named for the first of them. */
    private static Seat junior(Scenario scenario, List<Seat> seats, String group) {
        String key = ID + "." + CORPS;
        String problem = "has \"" + group + "\": ";
        List<Force> corps = scenario.armies().forces().stream()
                .filter(force -> force.echelon() == Force.Echelon.CORPS)
                .toList();
        List<Force> named = Stream.of(group.split("\\+", -1))
                .map(name -> corps.stream()
                        .filter(force -> force.id().equalsIgnoreCase(name))
                        .findFirst()
                        .orElseThrow(() -> BadInput.inSetting(
                                key,
                                problem + "expected some of "
                                        + corps.stream().map(Force::id).collect(Collectors.joining(", "))
                                        + ", with + between those of one player.")))
                .distinct()
                .toList();
        String id = named.get(0).id().toLowerCase(Locale.ROOT);
        List<String> forces = named.stream().map(Force::id).toList();
        if (named.stream().map(Force::side).distinct().count() > 1) {
            throw BadInput.inSetting(key, problem + "one player cannot lead corps of both sides.");
        }
        if (id.equals(Seat.UMPIRE)
                || seats.stream()
                        .anyMatch(seat -> seat.id().equals(id) || !Collections.disjoint(seat.forces(), forces))) {
            throw BadInput.inSetting(key, problem + "that corps already has a player, or another seat has its name.");
        }
        return new Seat(
                id,
                Names.listed(named.stream().map(Force::name).toList()),
                named.get(0).side(),
                forces,
                "You move these corps on the map, and report to headquarters as the other field players do."
                        + arrival(scenario, forces));
    }

    /** Tells a player whose troops are all still to come why he is not asked. */
    private static String arrival(Scenario scenario, List<String> forces) {
        Set<String> units = scenario.armies().units().stream()
                .filter(unit ->
                        forces.stream().anyMatch(force -> scenario.armies().isWithin(unit.force(), force)))
                .map(UnitProfile::id)
                .collect(Collectors.toSet());
        return scenario.deployments().stream()
                .filter(entry -> units.contains(entry.unit()))
                .map(entry -> entry.arrival().orElse(scenario.timetable().start()))
                .min(Comparator.naturalOrder())
                .filter(scenario.timetable().start()::isBefore)
                .map(due -> " Your first troops are due at "
                        + scenario.timetable().stamp(due) + ", and until then you have nothing to move.")
                .orElse("");
    }
}
