package vedette.options.spotting;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.scenario.Side;
import vedette.api.sheet.SlipRow;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Brigade;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.options.blind.BlindCommands;
import vedette.options.blind.FinalReveal;
import vedette.options.blind.KnownAllegiance;
import vedette.options.shared.InchScale;
import vedette.options.shared.Regard;
import vedette.options.suits.SuitDraw;

/** Commands try to make each other out, and often get it wrong. Rulebook: Spotting. */
public final class Spotting implements RuleModule {
    static final String ID = "spotting";

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Spotting",
                        "Commands in sight of each other get slips that say Friend, Foe or Fire!, and are often wrong.")
                .needing(BlindCommands.ID, SuitDraw.ID)
                .atRevision(2);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(InchScale.SETTING);
    }

    @Override
    public List<String> tables() {
        return List.of(ID);
    }

    @Override
    public void install(Installer book) {
        book.add(Engine.STRICT_UNDO, true);
        SpottingTable table = new SpottingTable(book.scenario().table(ID), InchScale.of(book));
        book.add(SuitDraw.MOVED, (play, moved) -> {
            Spotter.lookAbout(play, moved, table);
            FireObligation.square(play);
        });
        book.amend(SuitDraw.FIRES_AT_SECOND_SITTING, usual -> true);
        InchScale.of(book).lengthenSmallArms(book);
        book.add(Regard.OPINIONS, Spotting::opinion);

        book.add(Brigade.STRIDES, FireObligation::keepDeployed);
        keepSlips(book);
    }

    @Override
    public void installWithoutMap(Installer book) {
        SpottingTable table = new SpottingTable(book.scenario().table(ID), InchScale.of(book));
        InchScale.of(book).lengthenSmallArms(book);
        new Aid("The blind game", "A spotting roll", "spot")
                .installRolling(
                        book,
                        (truth, words) -> Spotter.byInches(truth, words, table),
                        truth -> List.of(
                                Ask.side("Who looks", truth),
                                Ask.side("At", truth),
                                Ask.number("Inches", 1, table.mostInches())));
        keepSlips(book);
    }

    private static void keepSlips(Installer book) {
        book.add(
                KnownAllegiance.MEETINGS,
                (play, own, other) -> FireObligation.lift(play, own, other, "You have met its commander."));
        book.add(FinalReveal.RECKONINGS, play -> {
            FinalReveal.open(play, Slip.SLICE);
            FinalReveal.open(play, Spotter.WORKINGS);
        });
        book.add(Engine.DISPLAYS, SlipDisplay::show);
        List<String> slips = book.scenario().sides().stream()
                .flatMap(side -> Stream.of(SlipRow.Word.values()).map(word -> side.id() + ":" + Names.id(word)))
                .toList();
        book.correction(
                new Form("slip", "A slip about another command", Form.Subject.SIDE, Form.Entry.CHOICE, slips),
                (truth, words) -> {
                    Side own = words.side();
                    String slip = words.next(
                            "a side and a word, such as " + slips.get(0),
                            word -> slips.stream()
                                    .filter(word::equalsIgnoreCase)
                                    .findFirst());
                    int colon = slip.lastIndexOf(':');
                    return pass(
                            truth,
                            own,
                            truth.scenario().side(slip.substring(0, colon)),
                            Names.constant(SlipRow.Word.class, slip.substring(colon + 1))
                                    .orElseThrow());
                });
    }

    /** What is known for certain outweighs any slip but a binding one. */
    private static Optional<Regard> opinion(Situation known, String own, String other) {
        if (FireObligation.binds(known, own, other)) {
            return Optional.of(Regard.BOUND);
        }
        return Slip.about(known, own, other).stream()
                .reduce((earlier, later) -> later)
                .filter(slip -> KnownAllegiance.of(known, own, other).isEmpty())
                .map(slip -> slip.word() == SlipRow.Word.FRIEND ? Regard.STRANGER : Regard.FOE);
    }

    /** The player is not told of the correction, so that the slip looks like any other. */
    private static Verdict<Correction.Change> pass(Situation truth, Side own, Side other, SlipRow.Word word) {
        if (own.equals(other) || KnownAllegiance.haveMet(truth, own.id(), other.id())) {
            return Verdict.refuse(ID, own.name() + " gets no slips about " + other.name() + ", which it knows.");
        }
        return Verdict.allow(new Correction.Change(
                own.name() + " gets a slip about " + other.name() + ": " + word.text(),
                Audience.UMPIRE,
                play -> Spotter.hand(play, new Slip(play.clock(), own.id(), other.id(), word), "The umpire's choice")));
    }
}
