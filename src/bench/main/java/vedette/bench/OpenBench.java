package vedette.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import vedette.api.library.Library;
import vedette.api.play.Game;
import vedette.api.view.SeatView;
import vedette.host.home.Home;
import vedette.host.home.InstalledLibrary;
import vedette.ui.board.MapPainters;

/** Opening a save, as far as a seat's first view. On two cores the compiler needs most of a minute to finish with it. */
@State(Scope.Thread)
@Warmup(iterations = 25, time = 2)
public class OpenBench {
    @Param({"NEW", "FINISHED"})
    public String moment = "";

    private final Home home = Saves.home();
    private final Library library = new InstalledLibrary(home.registry(), home.home());

    /** As a command does, which reads only the log's last dispatches. */
    @Benchmark
    public SeatView read() {
        try (Game game = home.open(Saves.valueOf(moment).file())) {
            return game.seat("union").view();
        }
    }

    /** All that a player waits for: the window also surveys the ground, and lists the whole log. */
    @Benchmark
    public List<Object> open() {
        try (Game game = home.open(Saves.valueOf(moment).file())) {
            return List.of(
                    MapPainters.survey(game.scenario(), library),
                    List.copyOf(game.seat("union").view().dispatches()));
        }
    }
}
