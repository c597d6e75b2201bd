package vedette.bench;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Offer;
import vedette.api.play.Game;
import vedette.api.play.SeatSession;
import vedette.api.view.Offers;

/** A brigade's move of one hex, early and late in the battle. */
@State(Scope.Thread)
@Warmup(iterations = 20, time = 2)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class CommandBench {
    @Param({"EARLY", "LATE"})
    public String moment;

    private Game game;
    private OneHexMove step;
    private SeatSession session;
    private boolean moved;

    @Setup(Level.Iteration)
    public void open() throws IOException {
        step = OneHexMove.findIn(Saves.valueOf(moment)).orElseThrow();
        game = Saves.valueOf(moment).openCopy();
        session = game.seat(step.seat());
        moved = false;
    }

    /** Taking the move back also drops all that the game had worked out. */
    @Setup(Level.Invocation)
    public void takeBack() {
        if (!moved) {
            command();
        }
        session.play(Command.UNDO).ifPresent(refusal -> {
            throw new IllegalStateException(refusal.reason());
        });
        moved = false;
    }

    /** With the new view, the buttons under its prompt, and what the unit may do next. */
    @Benchmark
    public List<Offer> command() {
        moved = session.play(step.to().command()).isEmpty();
        Offers offers = session.view().prompt().orElseThrow().offers();
        return Stream.of(
                        offers.ofKind(Offer.Kind.PROCEED),
                        offers.ofKind(Offer.Kind.GENERAL),
                        offers.about(Offer.Kind.UNIT, step.unit()))
                .flatMap(List::stream)
                .toList();
    }

    @Benchmark
    @Warmup(iterations = 8, time = 2)
    public List<Destination> moveRange() {
        return session.reach(step.unit());
    }

    @TearDown(Level.Iteration)
    public void close() {
        game.close();
    }
}
