package vedette.host.game;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.play.Bots;
import vedette.api.play.Computer;
import vedette.api.play.NotHeld;
import vedette.api.play.SeatSession;
import vedette.api.play.Strength;
import vedette.api.scenario.Seat;
import vedette.engine.referee.RuleChoice;
import vedette.host.mail.letter.Correspondence;
import vedette.host.mail.letter.MailRecord;
import vedette.host.plugins.PlugInFault;
import vedette.host.save.SaveRecord;

/**
 * The computer's seats in a hosted game. It plays in a transaction, outside the game's lock, so that neither a long thought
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
    private volatile boolean hurried;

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
            GamePosition now = game.ask(position -> position);
            if (!(now instanceof TruePosition)) {
                throw new BadInput("In a game by mail, only an umpire can give a seat to the computer.");
            }
            Map<String, Strength> next = ComputerSeating.checked(
                    wanted,
                    game.scenario(),
                    rules,
                    now.mail().map(mail -> mail.binding().kind()));
            next.keySet().stream()
                    .filter(seat -> !seats.containsKey(seat) && now.mail().isEmpty())
                    .forEach(game::heldSeat);
            if (!next.equals(seats)) {
                Transaction transaction = new Transaction(now);
                transaction.add(new SaveRecord.ComputerSeats(next));
                transaction
                        .play(Seat.UMPIRE, List.of(ComputerSeating.announcement(game.scenario(), seats, next)))
                        .ifPresent(refused -> {
                            throw new BadInput(refused.refusal().reason());
                        });
                game.save(transaction);
                seats = next;
                game.remember();
            }
        }
    }

    @Override
    public boolean isDue() {
        return game.missingRules().isEmpty()
                && game.ask(position -> due(position).isPresent());
    }

    @Override
    public void moveNow() {
        hurried = true;
    }

    @Override
    public int standIn(String seat, Strength strength) {
        strength.requireSuited(game.scenario());
        synchronized (thinking) {
            GamePosition start = game.ask(position -> position);
            if (start.mail()
                    .filter(mail ->
                            !mail.binding().isUmpire() && mail.binding().seat().equalsIgnoreCase(seat))
                    .isPresent()) {
                return moveOwnSeat(game.heldSeat(seat), strength);
            }
            Appointment away = new Appointment(absentSeat(start, seat), strength);
            Transaction transaction =
                    new Transaction(start.truth().orElseThrow().forAnotherThread());
            String name = game.scenario().seat(away.seat()).name();
            transaction.announce("The computer makes this move for " + name + ", whose player is away.");
            List<Command> orders = new ArrayList<>();
            try {
                while (isSameMove(transaction.position(), start, away.seat())) {
                    if (orders.size() > MOST_COMMANDS_IN_A_TURN) {
                        throw new IllegalStateException("The computer's move does not end");
                    }
                    TruePosition before = transaction.truth();
                    Command given = playOne(transaction, away);
                    orders.add(before.referee().asOrder(before.state(), away.seat(), given));
                }
            } catch (RuntimeException failure) {
                throw new Fault(failure);
            } finally {
                minds.remove(away);
            }
            transaction.add(new MailRecord.StoodIn(away.seat(), orders));
            if (!saveIfStill(start, transaction)) {
                throw new BadInput("The game moved on while the computer thought, so it played nothing.");
            }
            return orders.size();
        }
    }

    @Override
    public int playWhile(BooleanSupplier wanted) {
        synchronized (thinking) {
            int played = 0;
            int inThisTurn = 0;
            hurried = false;
            LocalDateTime first = game.clock();
            boolean watched = game.ask(position -> position.mail().isEmpty())
                    && seats.size() == game.scenario().seats().size();
            Predicate<LocalDateTime> goesOn = clock -> wanted.getAsBoolean() && (!watched || clock.equals(first));
            while (goesOn.test(game.clock()) && isDue()) {
                LocalDateTime turn = game.clock();
                int batch = playBatch(goesOn);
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

    /** It gives the commands that the player could have typed, so the mail treats them as his. */
    private int moveOwnSeat(String seat, Strength strength) {
        SeatSession session = game.seat(seat);
        if (!game.waitingFor().contains(seat)) {
            throw new NotHeld(game.file() + ": the game is not waiting for " + seat + ".");
        }
        Bots.Mind mind = bots.create(strength, session.view());
        int given = 0;
        for (; given < MOST_COMMANDS_IN_A_TURN && game.waitingFor().contains(seat); given++) {
            session.play(mind.choose(session)).ifPresent(refusal -> {
                throw new Fault(
                        new IllegalStateException("The computer's command was refused by the rule " + refusal.rule()));
            });
        }
        return given;
    }

    private String absentSeat(GamePosition now, String typed) {
        if (now.mail()
                .filter(mail -> mail.binding().isUmpire() && mail.objection().isEmpty())
                .isEmpty()) {
            throw new NotHeld(game.file() + ": only the umpire of a game by mail, whose save is whole, can have the"
                    + " computer stand in for a player.");
        }
        return now.waitingFor().stream()
                .filter(seat -> seat.equalsIgnoreCase(typed) && !seats.containsKey(seat))
                .findFirst()
                .orElseThrow(() ->
                        new NotHeld(game.file() + ": the game is not waiting for a player at \"" + typed + "\"."));
    }

    private static boolean isSameMove(GamePosition now, GamePosition start, String seat) {
        return now.waitingFor().contains(seat) && now.clock().equals(start.clock());
    }

    private int playBatch(Predicate<LocalDateTime> wanted) {
        TruePosition start = game.ask(position -> (TruePosition) position);
        Transaction transaction = new Transaction(start.forAnotherThread());
        ComputerMoves moves = new ComputerMoves();
        Optional<Fault> fault = think(transaction, moves, wanted);
        int saved = 0;
        try {
            saved = saveIfStill(start, transaction) ? moves.size() : saveWhatFits(moves);
        } finally {
            // A mind would otherwise remember commands that the game has never had.
            if (saved < moves.size() || fault.isPresent()) {
                minds.clear();
            }
        }
        if (fault.isPresent()) {
            throw fault.get();
        }
        return saved;
    }

    private int saveWhatFits(ComputerMoves moves) {
        return game.ask(now -> {
            Transaction again = new Transaction(now);
            int played = moves.playAgain(
                    again,
                    seat -> seats.containsKey(seat)
                            && now.mail().flatMap(Correspondence::objection).isEmpty());
            if (played > 0) {
                game.save(again);
            }
            return played;
        });
    }

    private Optional<Fault> think(Transaction transaction, ComputerMoves moves, Predicate<LocalDateTime> wanted) {
        try {
            for (int given = 0;
                    given < COMMANDS_TO_A_COMMIT
                            && wanted.test(transaction.position().clock());
                    given++) {
                Optional<Appointment> due = due(transaction.position());
                if (due.isEmpty()) {
                    break;
                }
                moves.add(transaction.truth(), due.get().seat(), playOne(transaction, due.get()));
            }
            return Optional.empty();
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError failure) {
            return Optional.of(PlugInFault.of(failure)
                    .map(blame -> new Fault(blame, failure))
                    .orElseGet(() -> new Fault(failure)));
        }
    }

    private Command playOne(Transaction transaction, Appointment due) {
        SeatSession session = new HurriedSeat(
                new RefereedSeat(due.seat(), transaction.position().referee().scenario(), transaction), () -> hurried);
        Command command = minds.computeIfAbsent(due, any -> bots.create(due.strength(), session.view()))
                .choose(session);
        transaction.play(due.seat(), List.of(command)).ifPresent(refused -> {
            throw new IllegalStateException("The computer's command was refused by the rule "
                    + refused.refusal().rule());
        });
        return command;
    }

    /** A message or a change of seats may have overtaken the transaction. */
    private boolean saveIfStill(GamePosition start, Transaction transaction) {
        return game.ask(now -> {
            boolean still = now.equals(start);
            if (still && !transaction.records().isEmpty()) {
                game.save(transaction);
            }
            return still;
        });
    }

    private Optional<Appointment> due(GamePosition position) {
        Map<String, Strength> held =
                position.mail().flatMap(Correspondence::objection).isPresent() ? Map.of() : seats;
        // It keeps nobody waiting, so it need not plan before its turn comes.
        return position.waitingFor().stream()
                .filter(seat -> held.containsKey(seat)
                        && position.truth()
                                .filter(truth -> truth.isPlanning(seat))
                                .isEmpty())
                .flatMap(seat -> Stream.ofNullable(held.get(seat)).map(strength -> new Appointment(seat, strength)))
                .findFirst();
    }
}
