package vedette.options.missions;

import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.scenario.Side;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;
import vedette.options.blind.BlindCommands;
import vedette.options.blind.BlindDeal;
import vedette.options.blind.FinalReveal;

/** Each commander has orders of his own, which belong to no common plan. Rulebook: Secret orders. */
public final class SecretOrders implements RuleModule {
    static final String ID = "secret-orders";
    private static final int SOON = 8;
    private static final int LONGEST = 99;

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Secret orders",
                        "Each commander is told to hold, attack, burn or forage, and is scored on that alone.")
                .needing(BlindCommands.ID)
                .atRevision(2);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(Setting.number("soon", "Turns in which an Attack must succeed", SOON, 1, LONGEST));
    }

    @Override
    public void install(Installer book) {
        deal(book).install(book);
        Farms.install(book);
    }

    /** Whether orders were carried out is seen on the table, so the umpire awards the points. */
    @Override
    public void installWithoutMap(Installer book) {
        deal(book);
        book.add(FinalReveal.RECKONINGS, play -> FinalReveal.open(play, SecretOrder.SLICE));
    }

    private static OrderProgress deal(Installer book) {
        Scenario scenario = book.scenario();
        if (scenario.sites(SecretOrder.STRONGHOLD).isEmpty()
                || Farms.sites(scenario).isEmpty()) {
            throw new BadInput("The rule " + ID
                    + " needs a scenario with a site of the kind stronghold, and one of the kind farm or food.");
        }
        LocalDateTime deadline = Stream.iterate(scenario.timetable().start(), scenario.timetable()::after)
                .skip(book.number("soon"))
                .findFirst()
                .orElseThrow();
        OrderProgress progress = new OrderProgress(deadline);
        book.add(
                Engine.OPENING,
                play -> play.shuffled(scenario.sides(), "errand", "")
                        .forEach(side -> SecretOrder.deal(play, side.id())));
        book.add(BlindDeal.REASSIGNED, SecretOrder::deal);
        book.correction(
                Form.choice("errand", "A commander's secret orders", Form.Subject.SIDE, SecretOrderKind.class),
                SecretOrders::correct);
        book.add(Engine.DISPLAYS, display -> SecretOrder.show(display, progress));
        return progress;
    }

    private static Verdict<Correction.Change> correct(Situation truth, Words words) {
        Side side = words.side();
        SecretOrderKind errand = words.constant(SecretOrderKind.class);
        return Verdict.allow(new Correction.Change(
                side.name() + "'s orders are to " + Names.words(errand),
                Audience.side(side.id()),
                play -> SecretOrder.write(play, side.id(), errand)));
    }
}
