package vedette.bench;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import vedette.api.review.Replay;
import vedette.api.view.Counter;
import vedette.client.playback.Playback;
import vedette.ui.seat.SeatModel;

/** Frames of the real screen late in the battle. Each is timed with its painting, on one thread and with no cap. */
final class ScreenBench {
    static final List<String> OPTIONS =
            List.of("-Djavafx.animation.fullspeed=true", "-Dprism.vsync=false", "-Dquantum.multithreaded=false");

    private static final int PANS = 640;
    private static final int REDRAWS = 120;
    private static final int MOVES = 60;
    private static final int PLAYED = 300;

    private ScreenBench() {}

    public static void main(String[] arguments) throws IOException {
        OneHexMove step = OneHexMove.findIn(Saves.LATE).orElseThrow();
        DrivenScreen.stage(Saves.LATE, driven -> {
            SeatModel seatModel = driven.sit(step.seat());
            List<Double> pans = DrivenScreen.frames(frame -> {
                driven.pan(frame);
                return frame < PANS;
            });
            Figures.tell("panMs", warm(pans, 0.5));
            Figures.tell("pan95Ms", warm(pans, 0.95));
            Figures.tell(
                    "clickToRepaintMs",
                    warm(
                            IntStream.range(0, MOVES)
                                    .mapToObj(any -> move(driven, seatModel, step))
                                    .toList(),
                            0.5));

            List<Double> played = playback(driven, seatModel, step.seat());
            Figures.tell("playbackMs", byTime(played, 0.5));
            Figures.tell("playback95Ms", byTime(played, 0.95));
            PlainCanvas canvas = DrivenScreen.onFx(() ->
                    new PlainCanvas(driven, driven.game.seat(step.seat()).view().counters()));
            Platform.runLater(() -> driven.shell.show(canvas));
            Figures.tell(
                    "canvasMs",
                    warm(
                            DrivenScreen.frames(frame -> {
                                canvas.redraw(frame);
                                return frame < REDRAWS;
                            }),
                            0.5));
        });
    }

    /** The first half warms the compiler up. */
    private static double warm(List<Double> times, double share) {
        return Figures.quantile(times.subList(times.size() / 2, times.size()), share);
    }

    /** Frames in which nothing moves are many and cost nothing, so each counts for as long as it lasted. */
    private static double byTime(List<Double> times, double share) {
        return warm(
                times.stream()
                        .flatMap(time -> Collections.nCopies((int) Math.round(time), time).stream())
                        .toList(),
                share);
    }

    /** The frames of the seat's last few hundred dispatches, at the fastest speed, with the map following them. */
    private static List<Double> playback(DrivenScreen driven, SeatModel seatModel, String seat) {
        Replay replay = driven.game.replay(seat);
        Playback news = Playback.between(
                replay.view(seat, replay.log(seat).size() - PLAYED),
                driven.game.seat(seat).view());
        Platform.runLater(() -> {
            driven.shell.playback().speed().set(4);
            seatModel.playback().play("Benchmark", news, true);
        });
        return DrivenScreen.frames(frame -> frame < 3 || seatModel.playback().isBehind());
    }

    /** From the click to the end of the first frame that has the counter in its new hex. */
    private static double move(DrivenScreen driven, SeatModel seatModel, OneHexMove step) {
        Platform.runLater(() -> seatModel.select(step.unit()));
        DrivenScreen.frames(frame -> frame < 3 || seatModel.reach().getValue().isEmpty() || hasMoved(driven, step));
        rest();
        long start = DrivenScreen.onFx(() -> {
            long now = System.nanoTime();
            driven.click(step.to().hex());
            return now;
        });
        DrivenScreen.frames(frame -> !hasMoved(driven, step));
        double taken = DrivenScreen.onFx(() -> Figures.millisSince(start));
        Platform.runLater(seatModel::undo);
        DrivenScreen.frames(frame -> hasMoved(driven, step));
        return taken;
    }

    /** A hand takes a moment to reach the hex. */
    private static void rest() {
        java.util.concurrent.locks.LockSupport.parkNanos(
                java.time.Duration.ofMillis(100).toNanos());
    }

    private static boolean hasMoved(DrivenScreen driven, OneHexMove step) {
        return driven.shell.lookup("#map").lookupAll(".counter").stream()
                .anyMatch(node -> node.getUserData() instanceof Counter counter
                        && counter.id().equals(step.unit())
                        && counter.hex().equals(step.to().hex()));
    }
}
