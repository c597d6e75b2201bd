package vedette.host.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.engine.referee.Plan;
import vedette.host.save.SaveRecord;

/** Records that are not yet saved, and the moment that they lead to. Dropping it leaves the game as it was. */
final class Draft {
    private final List<SaveRecord> records = new ArrayList<>();
    private Moment moment;

    Draft(Moment moment) {
        this.moment = moment;
    }

    Moment moment() {
        return moment;
    }

    List<SaveRecord> records() {
        return List.copyOf(records);
    }

    void add(SaveRecord record) {
        moment = moment.after(record);
        records.add(record);
    }

    /** Plays commands up to the first that is refused. */
    Optional<Refused> play(String seat, List<Command> commands) {
        for (int index = 0; index < commands.size(); index++) {
            Command command = commands.get(index);
            if (index + 1 < commands.size() && !command.equals(Command.UNDO) && isDirect()) {
                return playBlind(seat, commands.subList(index, commands.size()));
            }
            Optional<Refusal> refusal = playOne(seat, command);
            if (refusal.isPresent()) {
                return Optional.of(new Refused(command, refusal.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<Refusal> playOne(String seat, Command command) {
        Verdict<Moment.Next> verdict = named(command, () -> moment.after(seat, command));
        verdict.allowed().ifPresent(next -> {
            moment = next.moment();
            records.add(next.record());
        });
        return verdict.refusal();
    }

    private boolean isDirect() {
        return moment.mail().filter(mail -> mail.binding().isDirect()).isPresent()
                && !moment.waitingFor().isEmpty();
    }

    /**
     * A refusal takes all the commands back, so in a direct game it must not depend on what the first of them led to.
     * They are judged as a plan, on the seat's knowledge alone. Once they pass they stand, and any that events
     * overtake is skipped and reported.
     */
    private Optional<Refused> playBlind(String seat, List<Command> commands) {
        TrueMoment start = (TrueMoment) moment;
        Plan plan = start.plan(seat);
        List<Command> meant = new ArrayList<>();
        for (Command command : commands) {
            Plan sofar = plan;
            Verdict<Plan> verdict = sofar.isComplete() && !meant.isEmpty() && !command.equals(Command.UNDO)
                    ? Verdict.refuse(
                            "undo", "By mail, give this on its own, once you have seen what the others lead to.")
                    : named(command, () -> sofar.after(command));
            if (verdict.refusal().isPresent()) {
                return Optional.of(new Refused(command, verdict.refusal().get()));
            }
            plan = verdict.allowed().orElseThrow();
            meant.add(command);
            if (command.equals(Command.UNDO)) {
                meant.subList(meant.size() - 2, meant.size()).clear();
            }
        }
        Draft attempt = new Draft(start);
        if (attempt.goesAsPlanned(seat, meant)) {
            moment = attempt.moment;
            records.addAll(attempt.records);
        } else {
            start.carryOut(seat, plan.orders()).forEach(entry -> add(new SaveRecord.Played(entry)));
        }
        return Optional.empty();
    }

    private boolean goesAsPlanned(String seat, List<Command> commands) {
        try {
            return commands.stream().allMatch(command -> playOne(seat, command).isEmpty());
        } catch (BadInput namesWhatHasGone) {
            return false;
        }
    }

    private static <T> T named(Command command, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInput e) {
            throw new BadInput("\"" + command + "\": " + e.getMessage(), e);
        }
    }
}
