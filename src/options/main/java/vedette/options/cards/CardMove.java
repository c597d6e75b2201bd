package vedette.options.cards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.brigade.combat.FirePlan;
import vedette.brigade.combat.PassingFire;
import vedette.brigade.combat.StandingFire;
import vedette.brigade.extension.Stride;
import vedette.brigade.leaders.Leaders;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.movement.Pathfinder;
import vedette.brigade.turn.Exertion;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/** One division's move by a card, after which the enemy may fire at what moved. */
record CardMove(String seat, TimeCard card, String force) implements MovementPhase {
    private static final Slice<Boolean> HAS_MOVED = Slice.forOneTurn("time-cards.moved", Codec.FLAG);
    private static final int GOOD_LEADER = 3;

    static Verdict<Intent> read(Sitting sitting, CardUse use, Force force) {
        CardMove move = new CardMove(sitting.commanderOf(force.id()).id(), use.as(), force.id());
        String senior = sitting.seat().id();
        if (Addition.MOVEMENT_CAP.isOn(sitting) && Budget.of(sitting).capsMovement(senior)) {
            return Verdict.refuse(
                    TimeCards.ID,
                    "You have spent half the turn on movement, and may play no more of it unless your opponent has just passed.");
        }
        if (sitting.get(HAS_MOVED, force.id()).isPresent()) {
            return Verdict.refuse(TimeCards.ID, force.name() + " has already moved by card in this turn.");
        }
        List<Unit> able = move.able(sitting);
        if (able.isEmpty()) {
            return Verdict.refuse(TimeCards.ID, "No unit of " + force.name() + " can move.");
        }
        return Intent.allow(() -> move.preview(sitting, use, able), play -> {
            play.decided();
            use.pay(play, senior);
            play.put(HAS_MOVED, force.id(), true, Audience.side(force.side()));
            play.then(move, new Activation(senior));
            able.stream().filter(move::mayHangBack).forEach(unit -> move.rollToAdvance(play, unit));
        });
    }

    @Override
    public String title(Sitting sitting) {
        return card.title() + ": " + sitting.force(force).name();
    }

    @Override
    public String subject() {
        return force;
    }

    @Override
    public String instruction(Sitting sitting) {
        List<String> names = able(sitting).stream()
                .filter(unit -> !unit.arm().isStaff())
                .map(Unit::name)
                .toList();
        return (names.isEmpty()
                ? "No troops can move. Choose Done."
                : "Move, turn or deploy " + Names.listed(names) + ", then choose Done.");
    }

    @Override
    public Optional<Refusal> bars(Situation known, Unit unit) {
        return unit.profile().force().equals(force)
                ? Optional.empty()
                : Refusal.of(
                        TimeCards.ID,
                        "This card moves only " + known.force(force).name() + ".");
    }

    @Override
    public Preview ending(Sitting sitting) {
        Preview ending = MovementPhase.super.ending(sitting);
        return Addition.OPPORTUNITY_FIRE.isOn(sitting)
                ? ending.warning(
                        "Enemy units that have not fired may then fire at those that moved, anywhere along their way.")
                : ending;
    }

    @Override
    public void strode(Play play, Stride stride) {
        if (Addition.OPPORTUNITY_FIRE.isOn(play)) {
            PassingFire.note(play, stride);
        }
    }

    /** Only what is seen to enter a hex draws fire: not what a unit does under its marker, nor an unseen tail. */
    @Override
    public void afterwards(Play play) {
        if (!Addition.OPPORTUNITY_FIRE.isOn(play)) {
            return;
        }
        Seat watcher = play.scenario().seat(Seniors.against(play, seat));
        Set<Hex> moved = play.unitsOf(force).stream()
                .filter(unit -> !unit.arm().isStaff())
                .filter(unit -> Exertion.of(play, unit).marched()
                        && Exertion.of(play, unit).finished().isEmpty())
                .flatMap(unit -> unit.stands().stream())
                .filter(stand -> play.detail(watcher, stand).isVisible())
                .map(Stand::hex)
                .collect(Collectors.toSet());
        PassingFire.resolve(
                play,
                unit -> unit.side().equals(watcher.side())
                        && !Exertion.of(play, unit).fired(),
                (stand, hex) -> moved.contains(hex));
        Situation enemy = play.knownTo(watcher.id());
        FirePlan plan = new FirePlan();
        StandingFire.aim(
                plan,
                enemy,
                enemy.units().stream()
                        .filter(unit -> !Exertion.of(enemy, unit).fired())
                        .toList(),
                (stand, hex) -> moved.contains(hex));
        plan.carryOut(play, Set.of());
    }

    private List<Unit> able(Situation known) {
        Pathfinder finder = new Pathfinder(known, this);
        return known.unitsOf(force).stream()
                .filter(unit -> finder.bars(unit).isEmpty())
                .toList();
    }

    private boolean mayHangBack(Unit unit) {
        return card == TimeCard.ADVANCE && unit.isTroops() && unit.arm().isBrigade();
    }

    private int hangsBackOn(Situation known) {
        return Leaders.ratingOf(known, force) >= GOOD_LEADER ? 1 : 2;
    }

    private void rollToAdvance(Play play, Unit unit) {
        Audience owner = Audience.side(unit.side());
        int die = play.roll(6, "advance", unit.id(), owner);
        if (die <= hangsBackOn(play)) {
            Exertion.change(play, unit, exertion -> exertion.finishing("hangs back in this turn"));
            play.tell(
                    owner,
                    News.report(TimeCards.ID, unit.name() + " hangs back.")
                            .because("Roll " + die + "; it needed " + (hangsBackOn(play) + 1) + " or more.")
                            .at(unit.hex()));
        }
    }

    private Preview preview(Sitting sitting, CardUse use, List<Unit> able) {
        List<Reason> reasons = new ArrayList<>(
                List.of(use.price(sitting), new Reason("Counters that may move", Integer.toString(able.size()))));
        if (able.stream().anyMatch(this::mayHangBack)) {
            reasons.add(new Reason(
                    "Each brigade hangs back", Names.counted(hangsBackOn(sitting), "time", "times") + " in 6"));
        }
        return new Preview(title(sitting), reasons, List.of(), List.of(), List.of());
    }
}
