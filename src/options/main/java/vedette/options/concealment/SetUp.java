package vedette.options.concealment;

import java.util.ArrayList;
import java.util.List;
import vedette.api.command.Preview;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Timetable;
import vedette.brigade.setup.SetUpChapter;
import vedette.brigade.setup.SettingUp;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Policy;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Step;
import vedette.engine.rule.Task;

/** Before the first turn, each seat accepts or changes a proposal for its markers. Nobody sees anything until all have. */
record SetUp(String seat, boolean together) implements SettingUp {
    static final Policy<Boolean> PROPOSES = new Policy<>("proposes-markers");

    static final Slice<Boolean> UNDER_WAY = Slice.lasting("concealment.setting-up", Codec.FLAG);
    private static final int MOST_DUMMIES_PROPOSED = 3;
    private static final String PURPOSE = "proposal";

    /** Lifts the veil when every seat has set up. */
    record Finish() implements Task {
        @Override
        public void run(Play play) {
            play.remove(UNDER_WAY, Slice.ONLY);
            play.units().stream().filter(Unit::isOnMap).forEach(unit -> Concealment.unmaskNeighbours(play, unit));
        }
    }

    /** Gives dummies to the seats that placed none. It comes last, so that the set-up can be planned before any die. */
    record LateDummies() implements Task {
        @Override
        public void run(Play play) {
            for (Seat seat : play.scenario().seats()) {
                if (play.units().stream()
                        .noneMatch(unit -> unit.seat().equals(seat.id()) && unit.decoy() && unit.isInPlay())) {
                    proposeDummies(play, seat);
                }
            }
        }
    }

    static boolean isUnderWay(Situation situation) {
        return situation.get(UNDER_WAY, Slice.ONLY).isPresent();
    }

    static void begin(Play play, boolean together) {
        play.put(UNDER_WAY, Slice.ONLY, true, Audience.EVERYONE);
        boolean proposes = play.policy(PROPOSES);
        List<Step> steps = new ArrayList<>();
        for (Seat seat : play.scenario().seats()) {
            if (proposes) {
                cover(play, seat);
            }
            if (proposes && !together) {
                proposeDummies(play, seat);
            }
            steps.add(new SetUp(seat.id(), together));
        }
        if (proposes && together) {
            steps.add(new LateDummies());
        }
        steps.add(new Finish());
        play.then(steps.toArray(Step[]::new));
    }

    /** One who sets up in turn foresees the others; one of several at once knows who is still awaited. */
    List<Step> unforeseen(Play play) {
        List<Step> steps = new ArrayList<>();
        if (together) {
            play.waitingFor().stream()
                    .filter(other -> !other.equals(seat))
                    .forEach(other -> steps.add(new SetUp(other, true)));
        }
        if (together && play.policy(PROPOSES)) {
            steps.add(new LateDummies());
        }
        steps.add(new Finish());
        return steps;
    }

    @Override
    public String title(Sitting sitting) {
        return "Set up your markers";
    }

    @Override
    public String instruction(Sitting sitting) {
        return "A marker hides what a counter is. Change your markers and dummies if you like, then choose Done."
                + (sitting.commanded().stream().anyMatch(unit -> SetUpChapter.leeway(sitting, unit) > 0)
                        ? " Some units may start elsewhere: select one to see where."
                        : "")
                + (together && sitting.policy(PROPOSES)
                        ? " If you place no dummy, some are placed for you in secret."
                        : "");
    }

    @Override
    public boolean isSimultaneous() {
        return together;
    }

    /** Dummies may stand at the entry hexes of units that are still to come. */
    @Override
    public boolean needsPieces() {
        return false;
    }

    @Override
    public void end(Play play) {}

    @Override
    public Preview ending(Sitting sitting) {
        return Preview.of("Accept these markers");
    }

    private static List<Unit> troops(Play play, Seat seat) {
        return play.units().stream()
                .filter(unit -> unit.seat().equals(seat.id()) && unit.isTroops() && unit.isOnMap())
                .toList();
    }

    private static void cover(Play play, Seat seat) {
        for (Unit unit : troops(play, seat)) {
            if (Markers.shortage(play, seat.side(), 1).isEmpty()) {
                Markers.set(play, unit, 1);
            }
        }
    }

    /** Makes dummies from half of the markers that the reinforcements will not need. */
    private static void proposeDummies(Play play, Seat seat) {
        long expected = play.units().stream()
                .filter(unit -> unit.side().equals(seat.side()) && unit.isTroops() && !unit.isOnMap())
                .count();
        long spare = (Markers.pool(play, seat.side()).left() - expected) / 2;
        List<Unit> models = troops(play, seat).stream()
                .filter(unit -> unit.arm().fights() && isOutOfView(play, seat, unit.hex()))
                .toList();
        for (int i = 0; i < Math.min(MOST_DUMMIES_PROPOSED, spare / Markers.TO_A_DUMMY) && !models.isEmpty(); i++) {
            Unit model = any(play, seat, models);
            // The scenario is public, so a marker where no real unit may start is known for a dummy.
            List<Hex> hexes = play.map().within(model.hex(), Math.min(1, SetUpChapter.leeway(play, model))).stream()
                    .filter(hex -> Dummies.objection(play.knownTo(seat.id()), seat.side(), hex)
                                    .isEmpty()
                            && isOutOfView(play, seat, hex))
                    .toList();
            if (!hexes.isEmpty()) {
                Dummies.place(play, seat, model.profile().force(), model.arm(), any(play, seat, hexes));
            }
        }
    }

    /** Where the enemy's units start is in the scenario, for all to read; his dummies are left out of account. */
    private static boolean isOutOfView(Play play, Seat seat, Hex hex) {
        int range = play.map().kind(hex).closed() ? 1 : Timetable.UNLIMITED;
        return play.board().enemiesOf(seat.side()).stream()
                .noneMatch(enemy ->
                        enemy.isTroops() && enemy.hex().distanceTo(hex) <= range && play.sees(enemy.hex(), hex));
    }

    /** By a secret die, since a proposal that could be worked out would fool nobody. */
    private static <T> T any(Play play, Seat seat, List<T> choices) {
        return choices.get(play.roll(choices.size(), PURPOSE, seat.id(), Audience.UMPIRE) - 1);
    }
}
