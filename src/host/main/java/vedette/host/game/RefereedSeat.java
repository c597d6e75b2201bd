package vedette.host.game;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.play.Guess;
import vedette.api.play.Sandbox;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;

/** One seat's access to a game: every question is put in that seat's name. */
record RefereedSeat(String id, Scenario scenario, Keeper keeper) implements SeatSession {

    /** Where the game is kept: in a save, in a transaction or in memory. */
    interface Keeper {
        <T> T ask(Function<GamePosition, T> question);

        Optional<Refused> play(String seat, List<Command> commands);

        default Verdict<Preview> preview(String seat, Command command) {
            return ask(position -> position.preview(seat, command));
        }

        default MissingRules missing() {
            return new MissingRules(List.of(), List.of());
        }
    }

    @Override
    public SeatView view() {
        return keeper.ask(position -> keeper.missing().isEmpty()
                ? position.view(id)
                : keeper.missing().view(position, id));
    }

    @Override
    public List<Destination> reach(String unit) {
        return keeper.missing().isEmpty() ? keeper.ask(position -> position.reach(id, unit)) : List.of();
    }

    @Override
    public Verdict<Preview> preview(Command command) {
        return Verdict.unless(keeper.missing().refusal(), () -> keeper.preview(id, command));
    }

    @Override
    public Verdict<Sandbox> imagine(List<Guess> guesses, long seed) {
        return Verdict.unless(
                keeper.missing().refusal(),
                () -> keeper.ask(position ->
                        position.referee().imagine(position.timeline().state(), id, guesses, seed)));
    }

    @Override
    public Optional<Refusal> play(List<Command> commands) {
        return keeper.play(id, commands).map(Refused::refusal);
    }
}
