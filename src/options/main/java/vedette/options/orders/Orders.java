package vedette.options.orders;

import java.util.List;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.brigade.combat.CloseCombat;
import vedette.brigade.extension.Brigade;
import vedette.brigade.march.MarchChapter;
import vedette.brigade.movement.MovementChapter;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** Corps act on orders, which take time to write, to carry and to accept. Rulebook: Orders. */
public final class Orders implements RuleModule {
    static final String ID = "orders";

    private static final int USUAL_POINTS = 15;

    /** What the umpire may decide of the latest order that is on its way to a force. */
    private enum Fate {
        ACCEPTED,
        THROWN_AWAY
    }

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Orders",
                        "Corps move and attack only under orders, which couriers carry and leaders may be slow to accept.")
                .atRevision(2);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(
                Setting.number("points", "Command points a turn, before the commander's rating", USUAL_POINTS, 1, 99),
                Setting.choice(
                        "opening", "Players may rewrite the scenario's opening orders", "no", List.of("no", "yes")));
    }

    @Override
    public List<String> tables() {
        return List.of("order-costs", "acceptance", "initiative", "attack-stoppage");
    }

    @Override
    public void install(Installer book) {
        int points = book.number("points");
        book.decide(OrderTables.POLICY, new OrderTables(book.scenario()));
        book.add(Engine.OPENING, play -> {
            Headquarters.establish(play, unit -> true);
            OpeningOrders.issue(play);
            NoAttackLimit.takeUpGround(play);
        });
        book.add(Brigade.TURN_START, play -> {
            OpeningOrders.issue(play);
            if (play.contributions(ExternalOrders.NO_COURIERS).isEmpty()) {
                Commander.appoint(play, points, side -> true);
            }
            Delivery.advance(play);
            NoAttackLimit.takeUpGround(play);
        });
        book.add(Engine.IMAGINING, (play, imagining) -> {
            OpeningOrders.withdraw(play, imagining::isForeign);
            Headquarters.establish(play, unit -> imagining.isForeign(unit.side()));
            OpeningOrders.issue(play);
            NoAttackLimit.takeUpGround(play);
            if (play.contributions(ExternalOrders.NO_COURIERS).isEmpty()) {
                Commander.appoint(play, points, imagining::isForeign);
            }
        });
        book.add(MovementChapter.LAST_MOVES, Headquarters::follow);
        book.add(MovementChapter.MOVE_LIMITS, CommandRadius::moveLimit);
        book.add(MarchChapter.VETOES, CommandRadius::againstMarch);
        book.add(Brigade.STRIDES, NoAttackLimit::check);
        book.add(CloseCombat.VETOES, NoAttackLimit::againstClosing);
        book.add(Brigade.FIRED, Stoppage::note);
        book.add(CloseCombat.CLOSED, Stoppage::noteClosing);
        book.add(Brigade.END_PHASE, Stoppage::check);
        book.add(Engine.DISPLAYS, OrderDisplay::show);
        book.verb("order", new OrderVerb(book.setting("opening").equals("yes")));
        book.verb("rejoin", new RejoinVerb());
        book.correction(Form.choice("order", "The order on its way", Form.Subject.FORCE, Fate.class), Orders::correct);
    }

    @Override
    public void installWithoutMap(Installer book) {
        book.decide(OrderTables.POLICY, new OrderTables(book.scenario()));
        OrderAid.install(book);
    }

    private static Verdict<Correction.Change> correct(Situation truth, Words words) {
        Force force = words.force();
        Fate ruling = words.constant(Fate.class);
        return truth.all(Order.SLICE).stream()
                .filter(order ->
                        order.stage().isPending() && order.directive().force().equals(force.id()))
                .reduce((earlier, later) -> later)
                .map(order -> Verdict.allow(new Correction.Change(
                        "order no. " + order.number() + " to " + force.name() + " is " + Names.words(ruling),
                        Audience.side(force.side()),
                        play -> {
                            if (ruling == Fate.ACCEPTED) {
                                Delivery.accept(
                                        play,
                                        order.reaching(
                                                Order.Stage.ACCEPTED, play.clock(), "accepted, by the umpire's word"),
                                        "");
                            } else {
                                order.reaching(Order.Stage.CLOSED, play.clock(), "thrown away, by the umpire's word")
                                        .store(play);
                            }
                        })))
                .orElseGet(() -> Verdict.refuse(ID, "No order is on its way to " + force.name() + "."));
    }
}
