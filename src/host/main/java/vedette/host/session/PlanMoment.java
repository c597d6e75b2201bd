package vedette.host.session;

import java.time.LocalDateTime;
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
import vedette.api.view.SeatView;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Plan;
import vedette.engine.referee.Referee;
import vedette.host.save.Correspondence;
import vedette.host.save.Exchange;
import vedette.host.save.SaveRecord;

/** A moment in an umpired player's home: what the umpire has told him, and what he has planned on it. */
final class PlanMoment implements Moment {
    private final Referee referee;
    private final boolean seeded;
    private final Correspondence mail;
    private final Timeline known;
    private final Plan plan;
    private final Map<String, SeatView> views = new HashMap<>();
    private final Map<String, List<Destination>> reaches = new HashMap<>();

    private PlanMoment(Referee referee, boolean seeded, Correspondence mail, Timeline known, Plan plan) {
        this.referee = referee;
        this.seeded = seeded;
        this.mail = mail;
        this.known = known;
        this.plan = plan;
    }

    /** Works the saved plan out again. If news has come meanwhile, it is kept as far as it still holds. */
    static PlanMoment of(Referee referee, boolean seeded, Correspondence mail) {
        String seat = mail.binding().seat();
        Exchange umpire = mail.with(Seat.UMPIRE);
        List<Dispatch> log = umpire.shared().log();
        Timeline known = Timeline.known(umpire.shared().state(), seat, log, log.size() - umpire.read());
        Plan plan = referee.plan(known, seat);
        for (Command command : mail.own()) {
            Optional<Plan> longer = extended(plan, command);
            if (longer.isEmpty()) {
                break;
            }
            plan = longer.get();
        }
        return new PlanMoment(referee, seeded, mail, known, plan);
    }

    /** The orders that have yet to go to the umpire. */
    List<Command> unsent() {
        return mail.awaitsUmpire() ? List.of() : plan.orders();
    }

    @Override
    public Optional<Correspondence> mail() {
        return Optional.of(mail);
    }

    @Override
    public LocalDateTime clock() {
        return view(mail.binding().seat()).clock();
    }

    @Override
    public List<String> waitingFor() {
        List<String> told = known.state().waitingFor();
        boolean handedOver =
                mail.awaitsUmpire() || (plan.isComplete() && !plan.orders().isEmpty());
        return handedOver && !told.isEmpty() ? List.of(Seat.UMPIRE) : told;
    }

    @Override
    public SeatView view(String seat) {
        return views.computeIfAbsent(seat, id -> isOver() ? referee.view(known, id, seeded) : planned());
    }

    @Override
    public List<Destination> reach(String seat, String unit) {
        return objection().isPresent() ? List.of() : reaches.computeIfAbsent(unit, plan::reach);
    }

    @Override
    public Verdict<Preview> preview(String seat, Command command) {
        return Verdict.unless(objection(), () -> plan.preview(command));
    }

    @Override
    public Verdict<Next> after(String seat, Command command) {
        int length = plan.orders().size();
        SaveRecord record = Moment.isUndo(command)
                ? new SaveRecord.Planned(length - 1, List.of())
                : new SaveRecord.Planned(length, List.of(command));
        return Verdict.unless(objection(), () -> plan.after(command))
                .map(next -> new Next(new PlanMoment(referee, seeded, mail.after(record), known, next), record));
    }

    @Override
    public Moment after(SaveRecord record) {
        return of(referee, seeded, mail.after(record));
    }

    private boolean isOver() {
        return known.state().waitingFor().isEmpty();
    }

    private Optional<Refusal> objection() {
        if (isOver()) {
            return Refusal.of("victory", "The game is over.");
        }
        return mail.awaitsUmpire()
                ? Refusal.of("umpire", "Your plan has gone to the umpire, and stands until he answers.")
                : Optional.empty();
    }

    /** A plan that has been sent can no longer be changed, and no plan ends the game before it is carried out. */
    private SeatView planned() {
        SeatView view = plan.view(seeded);
        boolean open = !mail.awaitsUmpire();
        return new SeatView(
                view.seat(),
                view.clock(),
                view.light(),
                view.sightLimit(),
                view.treeDepth(),
                view.seeded(),
                waitingFor(),
                view.prompt().filter(prompt -> open),
                view.canUndo() && open,
                view.counters(),
                view.overlays(),
                view.rosters(),
                view.tracks(),
                view.hand(),
                view.dispatches(),
                view.unread(),
                view.score(),
                Optional.empty(),
                view.sheets(),
                view.styles(),
                open ? view.asides() : List.of());
    }

    private static Optional<Plan> extended(Plan plan, Command command) {
        try {
            return plan.after(command).allowed();
        } catch (BadInput namesWhatHasGone) {
            return Optional.empty();
        }
    }
}
