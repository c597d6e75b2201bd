package vedette.app.play;

import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.army.MoraleRating;
import vedette.api.map.Facing;
import vedette.engine.data.Codec;
import vedette.engine.data.Value;
import vedette.engine.journal.GameState;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;

/**
 * The kinds of secret. Each can change a game's state in a way that the other side cannot know of, and says by the
 * rulebook, not by the engine's own reckoning, when that side may fairly have found out.
 */
enum Secret {
    /** Who is under a marker. Observation never tells that. */
    IDENTITY {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.anyUnit(unit -> unit.isTroops()
                            && forgery.isUnnamedMarker(unit)
                            && !unit.position().isExtended())
                    .map(unit -> {
                        Unit other = Forgery.reprofiled(
                                unit, "Stranger", unit.profile().strength(), MoraleRating.E);
                        return forgery.put(other.with(other.position()
                                        .turned(
                                                Facing.values()[
                                                        (unit.position()
                                                                                .facing()
                                                                                .ordinal()
                                                                        + 3)
                                                                % 6])))
                                .until(round -> round.isUnmasked(unit));
                    });
        }
    },

    /** How strong an unobserved marker is. */
    STRENGTH {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.anyUnit(unit -> isPlainUnknownInfantry(forgery, unit))
                    .map(unit -> forgery.put(Forgery.reprofiled(
                                    unit,
                                    unit.name(),
                                    unit.profile().strength() + 6,
                                    unit.profile().morale()))
                            .until(round -> round.isUnmasked(unit) || round.mayBeObserved(unit)));
        }
    },

    /** Whether an unobserved marker is anything at all. */
    DUMMY {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.anyUnit(unit -> isPlainUnknownInfantry(forgery, unit)
                            && !unit.position().isRoadColumn()
                            && forgery.hasOtherBrigades(unit))
                    .map(unit -> forgery.put(new Unit(
                                    unit.profile(),
                                    unit.seat(),
                                    true,
                                    unit.presence(),
                                    unit.position(),
                                    unit.condition()))
                            .put("concealment.cover", unit.id(), Codec.WHOLE.write(2))
                            .until(round ->
                                    round.isUnmasked(unit) || round.mayBeObserved(unit) || round.removedADummy()));
        }
    },

    /** Whether a marker has a column behind it that nobody has observed. */
    TAIL {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.anyUnit(unit -> !unit.position().tail().isEmpty()
                            && forgery.isUnknownMarker(unit)
                            && forgery.isUnseen(unit.position().tail()))
                    .map(unit -> forgery.put(unit.with(unit.position().at(unit.hex())))
                            .until(round -> round.isUnmasked(unit)
                                    || round.mayBeObserved(unit)
                                    || (unit.arm() == Arm.CAVALRY && round.scouted())));
        }
    },

    /** A roster's boxes and rating, behind an unchanged fire level. */
    ROSTER {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.anyUnit(unit -> unit.isTroops()
                            && unit.arm().isBrigade()
                            && unit.condition().stragglers() == 0)
                    .map(unit -> {
                        Unit bigger = Forgery.reprofiled(
                                unit, unit.name(), unit.profile().strength() + 1, MoraleRating.E);
                        return forgery.put(bigger.with(bigger.condition().plusCasualties(1)))
                                .until(round -> round.testedMorale());
                    });
        }
    },

    HAND {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.change(
                            "time-cards.hand",
                            forgery.side,
                            "cards",
                            cards -> new Value.Items(Stream.concat(
                                            cards.as(Value.Items.class).items().stream(),
                                            Stream.of(new Value.Text("hold"), new Value.Text("fall-back")))
                                    .toList()))
                    .map(changed -> changed.until(round -> false));
        }
    },

    POOL {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.change(
                            "concealment.pool",
                            forgery.side,
                            "left",
                            left -> Codec.WHOLE.write(Codec.WHOLE.read(left) + 7))
                    .map(changed -> changed.until(round -> false));
        }
    },

    FATIGUE {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.anyUnit(unit -> unit.isTroops() && unit.arm().isBrigade())
                    .flatMap(unit -> forgery.change(
                            "fatigue.rest", unit.profile().force(), "strokes", strokes -> Codec.WHOLE.write(1)))
                    .map(changed -> changed.until(round -> round.testedMorale()));
        }
    },

    STANDING_FIRE {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.anyUnit(unit -> unit.isTroops() && unit.arm().fights())
                    .map(unit -> forgery.put("fire.standing", unit.id(), new Value.Fields(new TreeMap<>()))
                            .until(round -> round.fired(unit)));
        }
    },

    /** What the other side has observed. A lost Undo or a stopped move must not betray a hidden observer. */
    OBSERVATIONS {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.forgetNotes().map(changed -> changed.until(round -> round.firedAtAll()));
        }
    },

    /** Whether a reinforcement that has not been found is there at all. */
    ARRIVAL {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.anyHidden()
                    .map(unit -> forgery.put(unit.with(Presence.GONE))
                            .until(round -> round.isFound(unit)
                                    || round.testedMorale()
                                    || (unit.arm() == Arm.CAVALRY && round.scouted())));
        }
    },

    AMMUNITION {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.change("gun-supply.pool", forgery.side, "left", left -> Codec.WHOLE.write(1))
                    .map(changed -> changed.until(Round::firedUnsupplied));
        }
    },

    CHITS {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.restate("lost-in-woods.chits", Codec.WHOLE.write(9))
                    .map(changed -> changed.until(Round::strayed));
        }
    },

    /** An order, with its courier, its dice and its command points. */
    ORDER {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.command("order").map(changed -> changed.until(round -> false));
        }
    },

    /** The true side of every other command. The viewer's slips tell of it, and so does what the others do on theirs. */
    ALLEGIANCE {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.redeal(
                            "blind-commands.allegiance",
                            (was, random) -> new Value.Text(random.nextBoolean() ? "union" : "confederate"))
                    .map(changed -> changed.until(round -> round.differsIn("A slip to " + round.viewerName())
                            || round.viewerHasParleyed()
                            || (round.firedAtAll()
                                    && (round.differsIn("A slip to ")
                                            || round.differsIn(" meet, and are ")
                                            || round.differsIn(" is freed ")))));
        }
    },

    ERRAND {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.change(
                            "secret-orders.letter",
                            forgery.side,
                            "errand",
                            was -> new Value.Text(was.equals(new Value.Text("burn")) ? "hold" : "burn"))
                    .map(changed -> changed.until(round -> false));
        }
    },

    GUESS {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.command("guess").map(changed -> changed.until(round -> false));
        }
    },

    STANCE {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.command("engage")
                    .map(changed ->
                            changed.until(round -> round.differsIn(" fires on ") || round.differsIn(" fire on ")));
        }
    },

    /** A report to headquarters, and what befalls it. */
    MESSAGE {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return forgery.command("report").map(changed -> changed.until(round -> false));
        }
    },

    /** How many hidden dice have been rolled. They must never shift a visible one. */
    HIDDEN_DICE {
        @Override
        Optional<Twin> make(Forgery forgery) {
            return Optional.of(forgery.putInTruth("draws~", "card/" + forgery.side, Codec.WHOLE.write(17))
                    .putInTruth("draws~", "proposal/" + forgery.side, Codec.WHOLE.write(17))
                    .until(round -> false));
        }
    };

    /** A forged state, and when the forgery may fairly show. */
    record Twin(GameState state, Predicate<Round> isFoundOut) {}

    abstract Optional<Twin> make(Forgery forgery);

    private static boolean isPlainUnknownInfantry(Forgery forgery, Unit unit) {
        return unit.isTroops()
                && unit.arm() == Arm.INFANTRY
                && unit.position().hexes().size() == 1
                && forgery.isUnknownMarker(unit);
    }
}
