package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Refusal;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.app.fuzz.Fuzz;
import vedette.app.fuzz.Mutator;
import vedette.bot.RandomPlayer;
import vedette.host.home.Home;
import vedette.host.save.Audit;

/** In random games under random rules, a mistyped command is played soundly, or is refused and changes nothing. */
@Tag("soak")
class CommandFuzzTest {
    private static final List<String> FIELDS = List.of(Mixes.SAMPLER, Mixes.BLIND, Mixes.SAMPLER, "gettysburg-staff");
    private static final int STEPS = 150;
    private static final int SLIPS_A_STEP = 6;

    @TempDir
    private Path folder;

    private final Fuzz fuzz = new Fuzz("commands", 10_000);
    private final Mutator mutator = fuzz.mutator;

    @Test
    void commands() throws IOException {
        Home home = new Home(Mixes.REGISTRY, folder);

        for (long seed = Fuzz.SEED * 1000; fuzz.wantsMore(); seed++) {
            String field = FIELDS.get(Math.floorMod(seed, FIELDS.size()));
            NewGame choices = field.equals(Mixes.SAMPLER) ? Mixes.draw(field, seed / 2, 50) : Mixes.usual(field, seed);
            Path file = folder.resolve(seed + ".vedette");
            try (Game game = home.start(choices, file)) {
                play(game, new RandomPlayer(seed));
            }
            assertThat(Audit.of(file, Mixes.REGISTRY).faults())
                    .as("the audit of %s", choices)
                    .isEmpty();
            Files.delete(file);
        }
        fuzz.finish();
    }

    private void play(Game game, RandomPlayer player) throws IOException {
        for (int step = 0;
                step < STEPS && fuzz.wantsMore() && !game.waitingFor().isEmpty();
                step++) {
            SeatSession asked = game.seat(mutator.oneOf(game.waitingFor()));
            String chosen = player.choose(asked).toString();
            for (int slip = 0; slip < SLIPS_A_STEP; slip++) {
                SeatSession seat = mutator.below(8) == 0 ? game.seat(mutator.oneOf(game.seatsHeld())) : asked;
                String text = mutator.text(
                        mutator.below(2) == 0 ? anyOffer(seat.view()).orElse(chosen) : chosen);
                fuzz.attempt(text, () -> plays(game, seat, text));
            }
            if (!game.waitingFor().isEmpty()) {
                SeatSession next = game.seat(game.waitingFor().get(0));
                assertThat(next.play(player.choose(next)))
                        .as("an offer, with seed %d", Fuzz.SEED)
                        .isEmpty();
            }
        }
    }

    /** Any offer, with answers to the questions that the random player leaves out. */
    private Optional<String> anyOffer(SeatView view) {
        List<Offer> offers = Stream.concat(
                        view.asides().stream(), view.prompt().stream().flatMap(prompt -> prompt.offers().stream()))
                .toList();
        if (offers.isEmpty()) {
            return Optional.empty();
        }
        String verb = mutator.oneOf(
                offers.stream().map(offer -> offer.command().verb()).distinct().toList());
        Offer offer = mutator.oneOf(
                offers.stream().filter(any -> any.command().verb().equals(verb)).toList());
        Stream<String> answers = offer.questions().stream()
                .flatMap(question -> (question.isText()
                                ? question.words("Hold the hill")
                                : mutator.oneOf(question.choices()).words())
                        .stream());
        return Optional.of(offer.command()
                        .and(Stream.concat(Stream.of("3827").filter(hex -> offer.needsHex()), answers)
                                .toArray(String[]::new)))
                .map(Command::toString)
                .filter(any -> !verb.equals("resign"));
    }

    private static boolean plays(Game game, SeatSession seat, String text) throws IOException {
        long saved = Files.size(game.file());
        SeatView before = seat.view();
        isAllowed(() -> seat.preview(Command.parse(text)).refusal());
        if (isAllowed(() -> seat.play(Command.parse(text)))) {
            Invariants.check(game.seat(Seat.UMPIRE).view());
            assertThat(game.seatsHeld().stream().map(other -> game.seat(other).view()))
                    .isNotEmpty();
            return true;
        }
        assertThat(game.file()).hasSize(saved);
        assertThat(seat.view()).isEqualTo(before);
        return false;
    }

    private static boolean isAllowed(Supplier<Optional<Refusal>> asking) {
        try {
            Optional<Refusal> refusal = asking.get();
            refusal.ifPresent(
                    why -> assertThat(List.of(why.rule(), why.reason())).noneMatch(String::isBlank));
            return refusal.isEmpty();
        } catch (BadInput unclear) {
            assertThat(unclear.getMessage()).isNotBlank();
            return false;
        }
    }
}
