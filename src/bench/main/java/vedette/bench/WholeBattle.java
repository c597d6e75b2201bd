package vedette.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.command.Command;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.bot.PlayerKind;
import vedette.host.game.HostedGame;

/** Plays the three days between two Colonels, through the save, timing each side's part of each turn. */
final class WholeBattle {
    private static final LocalDateTime EARLY = LocalDateTime.of(1863, 7, 1, 9, 0);
    private static final LocalDateTime LATE = LocalDateTime.of(1863, 7, 3, 17, 0);

    private WholeBattle() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Saves.folder().resolve("playing.vedette");
        Files.deleteIfExists(file);
        Map<String, Double> parts = new HashMap<>();
        Map<String, vedette.bot.Player> players = new HashMap<>();
        Deque<Saves> wanted = new ArrayDeque<>(List.of(Saves.EARLY, Saves.LATE));
        long start = System.nanoTime();
        try (HostedGame game =
                Saves.home().start(new NewGame("gettysburg", List.of(), List.of(), Map.of(), Optional.of(1L)), file)) {
            Saves.NEW.keep(file);
            while (!game.waitingFor().isEmpty()) {
                if (!wanted.isEmpty() && !game.clock().isBefore(wanted.size() > 1 ? EARLY : LATE)) {
                    wanted.element().keep(file);
                    if (OneHexMove.findIn(wanted.element()).isPresent()) {
                        wanted.remove();
                    }
                }
                String seat = game.waitingFor().get(0);
                String part = seat + game.clock();
                SeatSession session = game.seat(seat);
                long before = System.nanoTime();
                Command command = players.computeIfAbsent(seat, any -> PlayerKind.EASY.create(1))
                        .choose(session);
                session.play(command).ifPresent(refusal -> {
                    throw new IllegalStateException(refusal.reason());
                });
                parts.merge(part, Figures.millisSince(before), Double::sum);
            }
        }
        Saves.FINISHED.keep(file);
        Figures.tell("wholeBattleSeconds", Figures.millisSince(start) / 1000);
        Figures.tell("botTurnMedianMs", Figures.quantile(parts.values(), 0.5));
        Figures.tell("botTurn95Ms", Figures.quantile(parts.values(), 0.95));
        Figures.tell("botTurnWorstMs", Figures.quantile(parts.values(), 1));
    }
}
