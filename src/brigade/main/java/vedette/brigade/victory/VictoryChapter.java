package vedette.brigade.victory;

import java.util.List;
import java.util.function.Consumer;
import vedette.api.command.Preview;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Victory;
import vedette.api.sheet.InheritedRow;
import vedette.brigade.aid.Aid;
import vedette.brigade.extension.Brigade;
import vedette.brigade.turn.TurnChapter;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Policy;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** Victory points, and the end of the game. Rulebook: Victory. */
public final class VictoryChapter implements RuleModule {
    private static final String ID = "victory";

    /** How the game is ended when its time is up. */
    public static final Policy<Consumer<Play>> VERDICT = new Policy<>("verdict");

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.BASE,
                        ID,
                        "Victory",
                        "Ground held, casualties and wrecked formations give victory points; the net score grades the result.")
                .atRevision(3);
    }

    @Override
    public void install(Installer book) {
        book.add(Brigade.END_PHASE, Objectives::update);
        book.verb("resign", new ResignVerb());
        keepScore(book);
    }

    @Override
    public void installWithoutMap(Installer book) {
        keepScore(book);
        book.ruling(
                "objective",
                (truth, words) -> Objectives.correct(truth, words)
                        .map(change -> new Intent(() -> Preview.of(change.text()), play -> {
                            play.tell(change.audience(), News.report(ID, change.text() + "."));
                            change.deed().accept(play);
                        })));
        new Aid("The score", "End the game now", "finish")
                .install(
                        book,
                        (truth, words) -> Intent.allow("End the game, and count the score", truth.policy(VERDICT)),
                        truth -> List.of());
        ScoreAccounts.offer(book);
    }

    private static void keepScore(Installer book) {
        book.decide(VERDICT, Scoring::finishOnPoints);
        Scoring.casualties(book.scenario().victory()).install(book);
        book.add(TurnChapter.CLOCK_MOVED, play -> {
            if (!play.clock().isBefore(play.scenario().timetable().end())) {
                play.policy(VERDICT).accept(play);
            }
        });
        book.add(Engine.DISPLAYS, VictoryChapter::display);
        ScoreAccounts.install(book);
        if (!book.scenario().victory().objectives().isEmpty()) {
            book.correction(Objectives.form(book.scenario()), Objectives::correct);
        }
    }

    private static void display(Display display) {
        Situation known = display.known();
        known.keys(Engine.HANDED_OVER).stream()
                .filter(seat -> known.inCharge(known.scenario().seat(seat)).id().equals(display.seat()))
                .forEach(seat -> display.record(new InheritedRow(seat)));
        Scoring.ledger(known).forEach(award -> display.score(award.side(), award.reason(), award.points()));
        for (Victory.Objective objective : known.scenario().victory().objectives()) {
            String holder = Objectives.holder(known, objective);
            String initial = holder.isEmpty()
                    ? ""
                    : " · " + known.scenario().side(holder).name().charAt(0);
            display.overlay("objective", objective.worth() + " VP" + initial, holder, List.of(objective.hex()));
        }
    }
}
