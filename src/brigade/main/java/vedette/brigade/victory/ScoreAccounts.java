package vedette.brigade.victory;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import vedette.api.Fraction;
import vedette.api.command.Command;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.api.scenario.Side;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.Posting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** Posts each change to the true score, and lets the umpire correct it. */
final class ScoreAccounts {
    private static final String ACCOUNT = "vp";

    /** The ledger as it stood when it was last posted. It is the umpire's secret. */
    private static final Slice<List<Scoring.Award>> POSTED = Slice.lasting("victory.posted", Scoring.AWARD.list());

    private ScoreAccounts() {}

    static void install(Installer book) {
        book.add(Engine.AFTER_EVENT, ScoreAccounts::post);
        book.add(
                Engine.BALANCES,
                truth -> Scoring.ledger(truth).stream()
                        .map(award -> new Posting(ACCOUNT, award.side(), award.points(), award.reason()))
                        .toList());
        book.correction(
                Form.number("vp", "Victory points, added or taken away", Form.Subject.SIDE), ScoreAccounts::correct);
    }

    /** A line that has grown is posted by what it grew, under its new wording. */
    private static void post(Play play) {
        List<Scoring.Award> before = play.get(POSTED, Slice.ONLY).orElse(List.of());
        List<Scoring.Award> now = Scoring.ledger(play);
        if (now.equals(before)) {
            return;
        }
        Map<String, Scoring.Award> earlier = new LinkedHashMap<>();
        before.forEach(award -> earlier.put(award.key(), award));
        for (Scoring.Award award : now) {
            Scoring.Award was = earlier.remove(award.key());
            if (!award.equals(was)) {
                play.post(new Posting(
                        ACCOUNT,
                        award.side(),
                        award.points().minus(was == null ? Fraction.ZERO : was.points()),
                        award.reason()));
            }
        }
        earlier.values()
                .forEach(lost -> play.post(
                        new Posting(ACCOUNT, lost.side(), lost.points().times(-1), lost.reason())));
        play.put(POSTED, Slice.ONLY, now);
    }

    private static Verdict<Correction.Change> correct(Situation truth, Words words) {
        Side side = words.side();
        Fraction points = words.next(
                "a number of points other than 0, such as 2 or -1½",
                word -> Fraction.parse(word)
                        .filter(number ->
                                !number.isZero() && number.denominator() <= 2 && Math.abs(number.floor()) < 1000));
        String text = "the " + side.name() + " score "
                + (points.exceeds(Fraction.ZERO) ? "gains " + points : "loses " + points.times(-1)) + " VP";
        return Verdict.allow(new Correction.Change(
                text, Audience.side(side.id()), play -> Scoring.correct(play, side.id(), points)));
    }

    static void offer(Installer book) {
        new Aid("The score", "Award points", Command.of("correct", ACCOUNT))
                .offer(
                        book,
                        truth -> List.of(
                                Ask.side("To", truth),
                                Ask.among("Points", List.of("1", "2", "3", "5", "10", "½", "-½", "-1", "-2", "-3"))));
    }
}
