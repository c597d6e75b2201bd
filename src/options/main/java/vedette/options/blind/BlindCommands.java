package vedette.options.blind;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.army.UnitProfile;
import vedette.api.command.Form;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.scenario.Side;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Brigade;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.options.shared.Deployments;
import vedette.options.shared.Regard;

/** Each player leads one brigade, and does not know who else is a friend. Rulebook: Unknown colours. */
public final class BlindCommands implements RuleModule {
    public static final String ID = "blind-commands";
    private static final int FEWEST_PLAYERS = 4;

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Unknown colours",
                        "Each player leads one brigade. Every other looks to be in blue, and may be a friend or a foe.")
                .conflictingWith("time-cards", "vp-awards");
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        int seats = scenario.seats().size();
        return List.of(
                Setting.number("players", "Players", seats, Math.min(FEWEST_PLAYERS, seats), seats),
                Setting.choice(
                        "deal",
                        "How many a side: mostly even, always even, or any",
                        "usual",
                        Stream.of(BlindDeal.Split.values()).map(Names::id).toList()));
    }

    @Override
    public Scenario recast(Scenario scenario, UnaryOperator<String> settings) {
        return scenario.withSeats(scenario.seats().subList(0, Integer.parseInt(settings.apply("players"))));
    }

    @Override
    public void install(Installer book) {
        deal(book);
        book.add(
                Regard.OPINIONS,
                (known, own, other) -> Optional.of(
                        KnownAllegiance.of(known, own, other)
                                        .filter(truth -> !truth.friend())
                                        .isPresent()
                                ? Regard.FOE
                                : Regard.STRANGER));
        book.add(Engine.IMAGINING, BlindDeal::redraw);
        book.verb("guess", new GuessVerb());
        Parley.install(book);
    }

    @Override
    public void installWithoutMap(Installer book) {
        deal(book);
        new Aid("The blind game", "Two commanders meet", "meet")
                .install(
                        book,
                        Parley::onTheTable,
                        truth -> List.of(Ask.side("One", truth), Ask.side("The other", truth)));
    }

    private static void deal(Installer book) {
        book.add(Brigade.END_PHASE, BlindCommands::shareOutCartridges);
        if (!hasOneSidesSetUp(book.scenario())) {
            requireOneBrigadeEach(book.scenario());
        }
        BlindDeal.Split split =
                Names.constant(BlindDeal.Split.class, book.setting("deal")).orElseThrow();
        book.add(Engine.CASTING, play -> {
            requireOneBrigadeEach(play.scenario());
            BlindDeal.run(play, split);
        });
        book.correction(
                Form.choice("allegiance", "The side that a command is truly on", Form.Subject.SIDE, Allegiance.class),
                BlindDeal::correct);

        book.add(Engine.DISPLAYS, BlindDisplay::show);

        DamageDealt.install(book);
        FinalReveal.install(book);
    }

    /** A lone brigade has no corps wagon to go to. */
    private static void shareOutCartridges(Play play) {
        for (Unit unit : play.units()) {
            if (unit.isOnMap()
                    && unit.condition().lowOnAmmunition()
                    && !Exertion.of(play, unit).fought()) {
                play.update(unit.with(unit.condition().withLowAmmunition(false)));
                play.tell(
                        Audience.side(unit.side()),
                        News.report(ID, unit.name() + " is resupplied from its own reserve.")
                                .at(unit.hex()));
            }
        }
    }

    /** That is all that a seat is sent when it joins a hosted game. */
    private static boolean hasOneSidesSetUp(Scenario scenario) {
        return Deployments.units(scenario).map(UnitProfile::side).distinct().count() == 1;
    }

    private static void requireOneBrigadeEach(Scenario scenario) {
        for (Side side : scenario.sides()) {
            long players = scenario.seats().stream()
                    .filter(seat -> seat.side().equals(side.id()))
                    .count();
            long brigades = Deployments.units(scenario)
                    .filter(unit -> unit.side().equals(side.id()) && unit.arm().isBrigade())
                    .count();
            if (players != 1 || brigades != 1) {
                throw new BadInput("The rule " + ID
                        + " needs a scenario, such as blind-valley, in which each player has one brigade and a side of his own. Here the side "
                        + side.id() + " has " + Names.counted((int) players, "seat", "seats") + " and "
                        + Names.counted((int) brigades, "brigade", "brigades") + ".");
            }
        }
    }
}
