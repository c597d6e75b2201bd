package vedette.options.lost;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Setting;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.MovementChapter;
import vedette.brigade.movement.Route;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Truth;
import vedette.options.shared.InchScale;
import vedette.options.shared.YesNoSetting;

/** A unit that has been marching through woods may not be where it thinks. Rulebook: Lost in the woods. */
public final class LostInWoods implements RuleModule {
    static final String ID = "lost-in-woods";
    private static final YesNoSetting CORPS_LEADER =
            new YesNoSetting("corps-leader", "An attached corps leader takes 2 from the roll");
    private static final Slice<Astray> ASTRAY =
            Slice.lasting("lost-in-woods.astray", Codec.ofRecord(MethodHandles.lookup(), Astray.class));

    /** Where a unit meant to be, and the turn in which it got lost. It shows until the unit moves on, or the next turn ends. */
    private record Astray(Hex goal, LocalDateTime turn) {}

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Lost in the woods",
                        "Moves through woods earn chits, and a unit with chits may stray just before it sights the enemy.")
                .atRevision(2);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(InchScale.SETTING, CORPS_LEADER.setting(), Chits.SETTING);
    }

    @Override
    public List<String> tables() {
        return List.of("lost");
    }

    @Override
    public void install(Installer book) {
        book.add(Engine.STRICT_UNDO, true);
        LostRoll lostRoll =
                new LostRoll(new LostTable(book.scenario().table("lost")), InchScale.of(book), CORPS_LEADER.isOn(book));
        Chits.install(book);
        book.add(MovementChapter.INTERRUPTIONS, (play, stride, goal) -> interrupt(play, lostRoll, stride, goal));
        book.add(Brigade.STRODE, LostInWoods::record);
        book.add(Brigade.MOVEMENT_ENDED, (play, seat) -> MoveSoFar.endAll(play));
        book.add(
                Brigade.INACTION,
                (known, unit) -> known.get(ASTRAY, unit.id())
                        .filter(astray -> astray.turn().equals(known.clock()))
                        .map(astray -> new Refusal(
                                ID, unit.name() + " is lost in the woods, and moves no more in this turn.")));
        book.add(
                Brigade.END_PHASE,
                play -> play.keys(ASTRAY).stream()
                        .filter(id -> play.get(ASTRAY, id).orElseThrow().turn().isBefore(play.clock()))
                        .toList()
                        .forEach(id -> play.remove(ASTRAY, id)));
        book.add(MovementChapter.CAUTIONS, (known, route) -> caution(known, lostRoll, route));
        book.add(Engine.DISPLAYS, LostInWoods::display);
    }

    @Override
    public void installWithoutMap(Installer book) {
        Chits.install(book);
        new LostAid(new LostRoll(
                        new LostTable(book.scenario().table("lost")), InchScale.of(book), CORPS_LEADER.isOn(book)))
                .install(book);
        book.add(Engine.DISPLAYS, LostInWoods::display);
    }

    private static Optional<Refusal> interrupt(Play play, LostRoll lostRoll, Stride stride, Hex goal) {
        Unit unit = stride.before();
        if (!stride.entersHex()) {
            return Optional.empty();
        }
        MoveSoFar moveSoFar = MoveSoFar.of(play, unit);
        moveSoFar.store(play, unit);
        if (Chits.of(play, unit) == 0 || !LostRoll.isDue(play, stride, onItsMap(play, unit))) {
            return Optional.empty();
        }
        Optional<Refusal> lost = lostRoll.make(play, stride);
        if (lost.isPresent()) {
            Audience owner = Audience.side(unit.side());
            play.put(ASTRAY, unit.id(), new Astray(goal, play.clock()), owner);
            moveSoFar.companions(play).stream()
                    .filter(other -> other.arm() == Arm.ARTILLERY
                            && unit.arm().isBrigade()
                            && MoveSoFar.keepsToRoad(play, other))
                    .forEach(guns -> {
                        String text =
                                guns.name() + " stays on the road, and is no longer attached to " + unit.name() + ".";
                        play.tell(owner, News.report(ID, text).at(guns.hex()));
                    });
        }
        return lost;
    }

    /** The enemy pieces that a unit's player knows of, dummies too, so that a roll tells him nothing. A plan by mail meets none. */
    private static List<Piece> onItsMap(Truth truth, Unit unit) {
        Seat seat = truth.scenario().seat(unit.seat());
        return truth.board().enemiesOf(unit.side()).stream()
                .filter(enemy -> truth.detail(seat, (Stand) enemy).isVisible())
                .toList();
    }

    private static void record(Play play, Stride stride) {
        Unit unit = stride.after();
        if (MoveSoFar.isStep(stride)) {
            MoveSoFar moveSoFar = MoveSoFar.of(play, stride.before());
            boolean earns = !moveSoFar.earned() && MoveSoFar.isBewildering(play, stride);
            moveSoFar.to(unit.hex(), earns).store(play, unit);
            play.remove(ASTRAY, unit.id());
            if (earns) {
                Chits.set(play, unit, Chits.of(play, unit) + 1);
                play.tell(
                        Audience.side(unit.side()),
                        News.order(
                                        ID,
                                        unit.name() + " earns a chit in the woods, and has " + Chits.of(play, unit)
                                                + ".")
                                .at(unit.hex()));
            }
        }
    }

    private static Optional<String> caution(Situation known, LostRoll lostRoll, Route route) {
        Unit unit = known.unit(route.unit().id());
        List<Piece> enemies = known.board().enemiesOf(unit.side());
        boolean earned = MoveSoFar.of(known, unit).earned();
        int chits = Chits.of(known, unit);
        for (Stride stride : route.strides()) {
            if (chits > 0 && LostRoll.isDue(known, stride, enemies)) {
                List<Adjustment> modifiers = lostRoll.modifiers(known, unit, chits);
                return Optional.of("At " + known.map().label(stride.before().hex())
                        + ", about to sight the enemy, it rolls d10" + LostRoll.inWords(modifiers) + ": lost "
                        + lostRoll.risk(modifiers) + " times in " + LostRoll.DIE + ".");
            }
            if (!earned && MoveSoFar.isBewildering(known, stride)) {
                earned = true;
                chits++;
            }
        }
        return chits > Chits.of(known, unit)
                ? Optional.of("The woods earn it a chit, which makes " + chits + ".")
                : Optional.empty();
    }

    private static void display(Display display) {
        Situation known = display.known();
        for (Unit unit : known.units()) {
            int chits = unit.isInPlay() ? Chits.of(known, unit) : 0;
            if (chits > 0) {
                display.badge(
                        unit,
                        "chits",
                        Chits.inWords(chits),
                        "Adds " + chits + " to its roll for getting lost, when it is about to sight the enemy");
            }
            known.get(ASTRAY, unit.id()).filter(astray -> unit.isOnMap()).ifPresent(astray -> {
                display.badge(
                        unit,
                        "lost",
                        "Lost",
                        "Lost in the woods: it meant to be at " + known.map().describe(astray.goal()));
                display.overlay("lost", unit.name() + " meant to be here", unit.side(), List.of(astray.goal()));
            });
        }
    }
}
