package vedette.host.session;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.scenario.Seat;
import vedette.api.session.Bots;
import vedette.api.session.Computer;
import vedette.api.session.SeatSession;
import vedette.api.session.Strength;
import vedette.engine.referee.RuleChoice;
import vedette.host.plugins.Blame;
import vedette.host.save.SaveRecord;

/**
 * The computer's seats in a hosted game. It plays in a draft, outside the game's lock, so that neither a long thought
 * nor an endless one keeps a player from reading the game, taking the seat or leaving.
 */
final class HostedComputer implements Computer {
    /** A commit waits on the disk twice, so many commands share one. */
    private static final int COMMANDS_TO_A_COMMIT = 100;

    /** Far more than the largest army needs: a player that gives so many is going round in circles. */
    private static final int MOST_COMMANDS_IN_A_TURN = 10_000;

    private record Appointment(String seat, Strength strength) {}

    private final HostedGame game;
    private final RuleChoice rules;
    private final Bots bots;
    private final Object thinking = new Object();
    private final Map<Appointment, Bots.Mind> minds = new HashMap<>();
    private volatile Map<String, Strength> seats;

    HostedComputer(HostedGame game, RuleChoice rules, Bots bots, Map<String, Strength> seats) {
        this.rules = rules;
        this.game = game;
        this.bots = bots;
        this.seats = seats;
    }

    @Override
    public Map<String, Strength> seats() {
        return seats;
    }

    @Override
    public void assign(Map<String, Strength> wanted) {
        synchronized (game) {
            game.requireRules();
            Moment now = game.ask(moment -> moment);
            if (!(now instanceof TrueMoment)) {
                throw new BadInput("In an umpired game, only the umpire can give a seat to the computer.");
            }
            Map<String, Strength> next = Lineup.checked(
                    wanted,
                    game.scenario(),
                    rules,
                    now.mail().map(mail -> mail.binding().kind()));
            if (!next.equals(seats)) {
                Draft draft = new Draft(now);
                draft.add(new SaveRecord.ComputerSeats(next));
                draft.play(Seat.UMPIRE, List.of(Lineup.announcement(game.scenario(), seats, next)))
                        .ifPresent(refused -> {
                            throw new BadInput(refused.refusal().reason());
                        });
                game.save(draft);
                seats = next;
                game.remember();
            }
        }
    }

    @Override
    public boolean isDue() {
        return game.missingRules().isEmpty() && game.ask(moment -> due(moment).isPresent());
    }

    @Override
    public int playWhile(BooleanSupplier wanted) {
        synchronized (thinking) {
            int played = 0;
            int inThisTurn = 0;
            while (wanted.getAsBoolean() && isDue()) {
                LocalDateTime turn = game.clock();
                int batch = playBatch(wanted);
                played += batch;
                inThisTurn = turn.equals(game.clock()) ? inThisTurn + batch : 0;
                if (inThisTurn > MOST_COMMANDS_IN_A_TURN) {
                    minds.clear();
                    throw new Fault(new IllegalStateException("The computer's turn does not end"));
                }
            }
            return played;
        }
    }

    private int playBatch(BooleanSupplier wanted) {
        TrueMoment start = game.ask(moment -> (TrueMoment) moment);
        Draft draft = new Draft(start.forAnotherThread());
        Optional<Fault> fault = think(draft, wanted);
        boolean saved = false;
        try {
            saved = saveIfStill(start, draft);
        } finally {
            // A mind would otherwise remember commands that the game has never had.
            if (!saved || fault.isPresent()) {
                minds.clear();
            }
        }
        if (fault.isPresent()) {
            throw fault.get();
        }
        return saved ? draft.records().size() : 0;
    }

    private Optional<Fault> think(Draft draft, BooleanSupplier wanted) {
        try {
            for (int given = 0; given < COMMANDS_TO_A_COMMIT && wanted.getAsBoolean(); given++) {
                Optional<Appointment> due = due(draft.moment());
                if (due.isEmpty()) {
                    break;
                }
                playOne(draft, due.get());
            }
            return Optional.empty();
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError failure) {
            return Optional.of(
                    Blame.of(failure).map(blame -> new Fault(blame, failure)).orElseGet(() -> new Fault(failure)));
        }
    }

    private void playOne(Draft draft, Appointment due) {
        SeatSession session = new DraftSeat(draft, due.seat());
        Command command = minds.computeIfAbsent(due, any -> bots.create(due.strength(), session.view()))
                .choose(session);
        draft.play(due.seat(), List.of(command)).ifPresent(refused -> {
            throw new IllegalStateException("The computer's command was refused by the rule "
                    + refused.refusal().rule());
        });
    }

    /** A message or a change of seats may have overtaken the draft, which is then thought out again. */
    private boolean saveIfStill(Moment start, Draft draft) {
        return game.ask(now -> {
            boolean still = now.equals(start);
            if (still && !draft.records().isEmpty()) {
                game.save(draft);
            }
            return still;
        });
    }

    private Optional<Appointment> due(Moment moment) {
        Map<String, Strength> held = seats;
        return moment.waitingFor().stream()
                .flatMap(seat -> Stream.ofNullable(held.get(seat)).map(strength -> new Appointment(seat, strength)))
                .findFirst();
    }
}
