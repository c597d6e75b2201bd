package vedette.options.lost;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.Placement;
import vedette.brigade.movement.Zones;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.options.shared.InchScale;
import vedette.options.shared.SightRange;

/** The roll that a unit with chits makes as it is about to sight the enemy, and what comes of it. */
record LostRoll(LostTable table, InchScale scale, boolean corpsLeaderHelps) {
    static final int DIE = 10;
    private static final String EXCEPTIONAL = "exceptional";

    /** Whether a step would bring the first of some enemies into the sight of a unit that could be lost. */
    static boolean isDue(Situation situation, Stride stride, List<? extends Piece> enemies) {
        Unit unit = stride.before();
        return unit.isOnMap()
                && unit.isTroops()
                && !stride.newHexes().isEmpty()
                && !MoveSoFar.keepsToRoad(situation, unit)
                && SightRange.meetAny(situation, Zones.front(stride.after()), enemies)
                && !SightRange.meetAny(situation, Zones.front(unit), enemies);
    }

    List<Adjustment> modifiers(Situation known, Unit unit, int chits) {
        List<Force> chain =
                known.scenario().armies().chainOfCommand(unit.profile().force());
        Set<Force.Echelon> led = MoveSoFar.of(known, unit).companions(known).stream()
                .filter(other -> other.arm() == Arm.LEADER)
                .map(leader -> known.force(leader.profile().force()))
                .filter(chain::contains)
                .map(Force::echelon)
                .collect(Collectors.toSet());
        return modifiers(unit, chits, led);
    }

    /** {@code led} are the ranks of its own leaders who are attached. */
    List<Adjustment> modifiers(Unit unit, int chits, Set<Force.Echelon> led) {
        return Stream.of(
                        new Adjustment(chits == 1 ? "chit" : "chits", chits),
                        new Adjustment(
                                "exceptional brigadier", unit.profile().traits().contains(EXCEPTIONAL) ? -1 : 0),
                        new Adjustment("division leader", led.contains(Force.Echelon.DIVISION) ? -2 : 0),
                        new Adjustment("corps leader", corpsLeaderHelps && led.contains(Force.Echelon.CORPS) ? -2 : 0))
                .filter(modifier -> modifier.amount() != 0)
                .toList();
    }

    static String inWords(List<Adjustment> modifiers) {
        return modifiers.stream()
                .map(modifier -> ", " + modifier.signed() + " " + modifier.label())
                .collect(Collectors.joining());
    }

    /** On how many faces of the die the unit is lost. */
    long risk(List<Adjustment> modifiers) {
        return IntStream.rangeClosed(1, DIE)
                .filter(die -> !table.at(die + Adjustment.sum(modifiers)).isNone())
                .count();
    }

    /** Rolls, and says why the move ends if it does. */
    Optional<Refusal> make(Play play, Stride stride) {
        Unit unit = stride.before();
        return roll(play, unit, modifiers(play, unit, Chits.of(play, unit)), mishap -> stray(play, stride, mishap))
                .map(working -> new Refusal(LostInWoods.ID, "It is lost in the woods. " + working));
    }

    /** Spends a unit's chits on a roll. If it is lost, gives the working, which ends in what {@code straying} did about it. */
    Optional<String> roll(
            Play play, Unit unit, List<Adjustment> modifiers, Function<LostTable.Mishap, String> straying) {
        int die = play.roll(DIE, "lost", unit.id(), Audience.side(unit.side()));
        int total = die + Adjustment.sum(modifiers);
        String working = "Roll " + die + inWords(modifiers) + ": total " + total;
        Chits.set(play, unit, 0);
        LostTable.Mishap mishap = table.at(total);
        if (mishap.isNone()) {
            play.tell(
                    Audience.side(unit.side()),
                    News.report(LostInWoods.ID, unit.name() + " keeps its bearings.")
                            .because(working + ", no effect.")
                            .at(unit.hex()));
            return Optional.empty();
        }
        return Optional.of(working + ", " + straying.apply(mishap) + ".");
    }

    /** Puts the unit where it really is, and says how far off that is. */
    private String stray(Play play, Stride stride, LostTable.Mishap mishap) {
        Unit unit = stride.before();
        MoveSoFar moveSoFar = MoveSoFar.of(play, unit);
        TruePlace truePlace = new TruePlace(play, unit);
        List<Hex> back = truePlace.back(moveSoFar.path(), hexes(play, unit, mishap.cut(), "lost-cut"));
        Hex reached = back.get(back.size() - 1);
        String words = "back " + Names.counted(back.size() - 1, "hex", "hexes");
        Optional<TruePlace.Hand> hand = mishap.drift().isNone() ? Optional.empty() : hand(play, unit);
        if (hand.isPresent()) {
            Hex ahead = stride.after().hex().equals(unit.hex())
                    ? stride.newHexes().get(0)
                    : stride.after().hex();
            int drift = hexes(play, unit, mishap.drift(), "lost-drift");
            List<Hex> aside = truePlace.aside(
                    reached,
                    moveSoFar.start().equals(ahead) ? unit.hex() : moveSoFar.start(),
                    ahead,
                    hand.get(),
                    drift);
            reached = aside.get(aside.size() - 1);
            words += ", " + Names.words(hand.get()) + " " + (aside.size() - 1)
                    + (aside.size() > drift ? "" : " of " + drift + ", where its way is barred");
        } else {
            words += ", no drift";
        }
        Placement.land(play, unit, truePlace.at(reached));
        return words;
    }

    private int hexes(Play play, Unit unit, LostTable.Distance distance, String purpose) {
        return scale.hexes(inches(play, unit, distance, purpose));
    }

    static int inches(Play play, Unit unit, LostTable.Distance distance, String purpose) {
        return distance.inches()
                + (distance.plusDie() ? play.roll(6, purpose, unit.id(), Audience.side(unit.side())) : 0);
    }

    static Optional<TruePlace.Hand> hand(Play play, Unit unit) {
        return switch (play.roll(6, "lost-direction", unit.id(), Audience.side(unit.side()))) {
            case 1, 2 -> Optional.of(TruePlace.Hand.LEFT);
            case 3, 4 -> Optional.of(TruePlace.Hand.RIGHT);
            default -> Optional.empty();
        };
    }
}
