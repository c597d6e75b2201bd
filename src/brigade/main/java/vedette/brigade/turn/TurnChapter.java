package vedette.brigade.turn;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Timetable;
import vedette.brigade.extension.Brigade;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Step;
import vedette.engine.rule.Task;

/** The frame of every turn: its start, the sequence of play, the End Phase and the clock. Rulebook: Turn. */
public final class TurnChapter implements RuleModule {
    /** Whether the game goes on when the clock has moved. The victory chapter ends it there. */
    public static final Point<Consumer<Play>> CLOCK_MOVED = new Point<>("clock-moved");

    private record Start() implements Task {
        @Override
        public void run(Play play) {
            Timetable timetable = play.scenario().timetable();
            int limit = timetable.sightLimit(play.clock());
            String light = Names.capitalised(Names.words(timetable.light(play.clock())));
            play.tell(
                    Audience.EVERYONE,
                    News.of(
                                    Dispatch.Kind.CLOCK,
                                    "turn",
                                    "The " + Timetable.spoken(play.clock().toLocalTime()) + " turn begins.")
                            .because(
                                    limit == Timetable.UNLIMITED
                                            ? ""
                                            : light + ": sight is " + Names.counted(limit, "hex", "hexes") + "."));
            if (play.hasMap()) {
                play.then(play.policy(Brigade.SEQUENCE), new EndPhase());
            }
            play.contributions(Brigade.TURN_START).forEach(reaction -> reaction.accept(play));
        }
    }

    private record EndPhase() implements Task {
        @Override
        public void run(Play play) {
            play.contributions(Brigade.END_PHASE).forEach(reaction -> reaction.accept(play));
            play.advanceClock();
            play.contributions(CLOCK_MOVED).forEach(reaction -> reaction.accept(play));
        }
    }

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.BASE,
                "turn",
                "The turn and the clock",
                "Day turns last 30 minutes and night turns 60. A side with nothing to do can wait.");
    }

    @Override
    public void install(Installer book) {
        installWithoutMap(book);
        book.decide(Engine.UNFORESEEN, (play, foreseen) -> List.of(new EndPhase()));
        book.verb("done", new DoneVerb());
        WaitVerb.install(book);
    }

    @Override
    public void installWithoutMap(Installer book) {
        book.decide(Engine.TURN, new Start());
        book.step(MethodHandles.lookup(), "turn-start", Start.class);
        book.step(MethodHandles.lookup(), "end-phase", EndPhase.class);
    }

    /** In a game of sheets: runs the End Phase, and starts the next turn. */
    public static void endTurn(Play play) {
        play.then(new EndPhase(), new Start());
    }

    /** For a sandbox: says which steps lie between those that a seat can foresee, the next first, and the End Phase. */
    public static void beforeEndPhase(Installer book, BiFunction<Play, List<Step>, List<Step>> steps) {
        book.amend(
                Engine.UNFORESEEN,
                rest -> (play, foreseen) -> Stream.concat(
                                steps.apply(play, foreseen).stream(), rest.apply(play, foreseen).stream())
                        .toList());
    }
}
