package vedette.host.session;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Dispatch;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.api.view.LogSheet;
import vedette.api.view.SeatView;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Plan;
import vedette.engine.referee.Referee;
import vedette.host.replay.Unasked;
import vedette.host.save.Correspondence;
import vedette.host.save.Exchange;
import vedette.host.save.Letter;
import vedette.host.save.SaveRecord;

/**
 * A moment in an umpired player's home: what the umpire has told him, then the orders that are in the post, and last
 * those that he has yet to send.
 */
final class PlanMoment implements Moment {
    /**
     * What the umpire has said, and has yet to answer.
     *
     * @param posted the plan with only the orders that are in the post
     */
    private record Basis(Battle battle, Referee referee, Timeline known, Plan posted) {}

    private final Basis basis;
    private final Correspondence mail;
    private final List<Command> given;
    private final Plan plan;
    private final Map<String, SeatView> views = new HashMap<>();
    private final Map<String, List<Destination>> reaches = new HashMap<>();

    private PlanMoment(Basis basis, Correspondence mail, List<Command> given, Plan plan) {
        this.basis = basis;
        this.mail = mail;
        this.given = given;
        this.plan = plan;
    }

    /** Works the saved plan out again. If news has come meanwhile, it is kept as far as it still holds. */
    static PlanMoment of(Battle battle, Correspondence mail) {
        String seat = mail.binding().seat();
        Exchange umpire = mail.with(Seat.UMPIRE);
        Battle present = battle.disclosedIn(umpire.received());
        Referee referee = present.referee();
        List<Dispatch> log = umpire.shared().log();
        Timeline known = Timeline.known(umpire.shared().state(), seat, log, log.size() - umpire.read());
        if (!battle.shortfall().isEmpty()) {
            Plan none = referee.plan(Unasked.of(known, seat), seat);
            return new PlanMoment(new Basis(present, referee, known, none), mail, List.of(), none);
        }
        Plan plan = referee.plan(known, seat);
        for (Command order : mail.withUmpire()) {
            plan = extended(plan, Letter.asGiven(order)).orElse(plan);
        }
        Basis basis = new Basis(present, referee, known, plan);
        List<Command> given = new ArrayList<>();
        boolean broken = false;
        for (Command command : mail.own()) {
            boolean aside = referee.needsNoTurn(command);
            Optional<Plan> longer = broken && !aside ? Optional.empty() : extended(plan, command);
            broken |= longer.isEmpty() && !aside;
            if (longer.isPresent()) {
                plan = longer.get();
                given.add(command);
            }
        }
        return new PlanMoment(basis, mail, List.copyOf(given), plan);
    }

    /** The orders that have yet to go to the umpire. */
    List<Command> unsent() {
        return plan.orders()
                .subList(basis.posted().orders().size(), plan.orders().size());
    }

    /** Those that should go without the player's word: all if he is not asked, and in a live game his asides. */
    List<Command> due() {
        return waitingFor().contains(mail.binding().seat())
                ? unsent().stream()
                        .filter(order -> basis.battle().isLive() && !isMove(Letter.asGiven(order)))
                        .toList()
                : unsent();
    }

    /** The commands that stay at home when what is {@link #due} goes. */
    List<Command> heldBack() {
        return due().equals(unsent())
                ? List.of()
                : given.stream().filter(this::isMove).toList();
    }

    @Override
    public Referee referee() {
        return basis.referee();
    }

    @Override
    public Optional<Correspondence> mail() {
        return Optional.of(mail);
    }

    @Override
    public Timeline timeline() {
        return basis.known();
    }

    @Override
    public LocalDateTime clock() {
        return view(mail.binding().seat()).clock();
    }

    @Override
    public List<String> waitingFor() {
        List<String> told = basis.known().state().waitingFor();
        boolean handedOver =
                hasPostedMoves() || (plan.isComplete() && given.stream().anyMatch(this::isMove));
        return handedOver && !told.isEmpty() ? List.of(Seat.UMPIRE) : told;
    }

    @Override
    public SeatView view(String seat) {
        return views.computeIfAbsent(
                seat,
                id -> isOver()
                        ? referee().view(basis.known(), id, basis.battle().seeded())
                        : planned());
    }

    @Override
    public List<Destination> reach(String seat, String unit) {
        return isOver() || hasPostedMoves() ? List.of() : reaches.computeIfAbsent(unit, plan::reach);
    }

    @Override
    public Verdict<Preview> preview(String seat, Command command) {
        return Verdict.unless(objection(command), () -> plan.preview(command));
    }

    @Override
    public Verdict<Next> after(String seat, Command command) {
        boolean undo = Moment.isUndo(command);
        return Verdict.unless(objection(command), () -> plan.after(command)).map(next -> {
            List<Command> commands = new ArrayList<>(given.subList(0, given.size() - (undo ? 1 : 0)));
            if (!undo) {
                // An aside is kept as it was spelled out, so that later news cannot reword it.
                commands.add(
                        isMove(command)
                                ? command
                                : Letter.asGiven(next.orders().get(plan.orders().size())));
            }
            int kept = given.equals(mail.own()) ? Math.min(given.size(), commands.size()) : 0;
            SaveRecord record = new SaveRecord.Planned(kept, List.copyOf(commands.subList(kept, commands.size())));
            return new Next(new PlanMoment(basis, mail.after(record), List.copyOf(commands), next), record);
        });
    }

    @Override
    public Moment after(SaveRecord record) {
        return of(basis.battle(), mail.after(record));
    }

    private boolean isOver() {
        return basis.known().state().waitingFor().isEmpty();
    }

    private boolean isMove(Command command) {
        return !referee().needsNoTurn(command);
    }

    private boolean hasPostedMoves() {
        return mail.withUmpire().stream().map(Letter::asGiven).anyMatch(this::isMove);
    }

    private Optional<Refusal> objection(Command command) {
        if (isOver()) {
            return Refusal.of("victory", "The game is over.");
        }
        if (command.equals(Command.UNDO) && !given.isEmpty()) {
            return wouldShowAgain()
                    ? Refusal.of("undo", "That would show again what is shown only once.")
                    : Optional.empty();
        }
        boolean stands =
                command.equals(Command.UNDO) ? !mail.withUmpire().isEmpty() : isMove(command) && hasPostedMoves();
        return stands
                ? Refusal.of("umpire", "Your plan has gone to the umpire, and stands until he answers.")
                : Optional.empty();
    }

    /** Whether taking back the last command would bring back a closed message. */
    private boolean wouldShowAgain() {
        return !isMove(given.get(given.size() - 1))
                && !fleeting(plan.after(Command.UNDO).allowed().orElseThrow()).equals(fleeting(plan));
    }

    private List<LogSheet> fleeting(Plan soFar) {
        return soFar.view(basis.battle().seeded()).sheets().stream()
                .filter(LogSheet::fleeting)
                .toList();
    }

    /** What has been sent can no longer be changed, and no plan ends the game before it is carried out. */
    private SeatView planned() {
        SeatView view = plan.view(basis.battle().seeded());
        int news = given.isEmpty() ? basis.known().unread(view.seat()) : 0;
        int plannedLines =
                view.dispatches().size() - basis.known().log(view.seat()).size();
        return new SeatView(
                view.seat(),
                view.clock(),
                view.light(),
                view.sightLimit(),
                view.treeDepth(),
                view.seeded(),
                waitingFor(),
                view.prompt().filter(prompt -> !hasPostedMoves()),
                !given.isEmpty() && !wouldShowAgain(),
                view.counters(),
                view.overlays(),
                view.rosters(),
                view.tracks(),
                view.hand(),
                view.dispatches(),
                news == 0 ? 0 : news + plannedLines,
                view.score(),
                Optional.empty(),
                view.sheets(),
                view.styles(),
                view.asides());
    }

    private static Optional<Plan> extended(Plan plan, Command command) {
        try {
            return plan.after(command).allowed();
        } catch (BadInput namesWhatHasGone) {
            return Optional.empty();
        }
    }
}
