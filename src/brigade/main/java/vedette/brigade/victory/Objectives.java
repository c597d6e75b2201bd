package vedette.brigade.victory;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.MoraleState;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.scenario.Victory;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Piece;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** Who holds each objective, and who believes so. A marker in one may be a dummy, so the two can differ. */
public final class Objectives {
    private static final Slice<String> HOLDERS = Slice.lasting("victory.holders", Codec.TEXT);

    private static final String NOBODY = "nobody";

    private Objectives() {}

    public static String holder(Situation known, Victory.Objective objective) {
        return holder(known, objective.hex(), objective.holder());
    }

    /** The side whose brigade last ended a turn in a hex that is kept up to date, or else its holder at the start. */
    public static String holder(Situation known, Hex hex, String first) {
        return known.get(HOLDERS, hex.toString()).orElse(first);
    }

    static void update(Play play) {
        play.scenario().victory().objectives().forEach(objective -> update(play, objective.hex(), objective.holder()));
    }

    public static void update(Play play, Hex hex, String first) {
        taker(play, hex, first).ifPresent(side -> {
            play.put(HOLDERS, hex.toString(), side);
            play.state(Audience.UMPIRE, new RuleFact.ObjectiveTaken(side, hex));
        });
        for (Seat seat : play.scenario().seats()) {
            taker(play.knownTo(seat.id()), hex, first).ifPresent(side -> {
                play.believe(seat.id(), HOLDERS, hex.toString(), side);
                play.state(Audience.only(seat.id()), new RuleFact.ObjectiveTaken(side, hex));
            });
        }
    }

    /** A holder keeps a hex that he shares under a truce. */
    private static Optional<String> taker(Situation situation, Hex hex, String first) {
        String taker = null;
        for (Piece piece : situation.board().at(hex)) {
            if (piece.isTroops()
                    && piece.knownArm().orElseThrow().isBrigade()
                    && piece.pose()
                            .filter(pose -> pose.morale() == MoraleState.ROUTED)
                            .isEmpty()) {
                if (piece.side().equals(holder(situation, hex, first))) {
                    return Optional.empty();
                }
                taker = taker == null || piece.side().compareTo(taker) < 0 ? piece.side() : taker;
            }
        }
        return Optional.ofNullable(taker);
    }

    static Form form(Scenario scenario) {
        return new Form(
                "objective",
                "An objective's holder",
                Form.Subject.OBJECTIVE,
                Form.Entry.CHOICE,
                Stream.concat(scenario.sides().stream().map(Side::id), Stream.of(NOBODY))
                        .toList());
    }

    /** The umpire's word on who holds an objective, which every seat then believes. */
    static Verdict<Correction.Change> correct(Situation truth, Words words) {
        List<Victory.Objective> all = truth.scenario().victory().objectives();
        Hex hex = words.hex();
        Optional<Side> holder = words.take(NOBODY) ? Optional.empty() : Optional.of(words.side());
        return all.stream()
                .filter(objective -> objective.hex().equals(hex))
                .findFirst()
                .map(objective -> Verdict.allow(new Correction.Change(
                        objective.name() + " is held by "
                                + holder.map(side -> "the " + side.name() + " side")
                                        .orElse(NOBODY),
                        Audience.EVERYONE,
                        play -> play.put(
                                HOLDERS, hex.toString(), holder.map(Side::id).orElse(""), Audience.EVERYONE))))
                .orElseGet(() -> Verdict.refuse("victory", noSuchObjective(truth, all)));
    }

    private static String noSuchObjective(Situation truth, List<Victory.Objective> all) {
        List<String> named = all.stream()
                .map(objective -> objective.name() + " (" + truth.map().label(objective.hex()) + ")")
                .toList();
        return named.isEmpty()
                ? "This battle has no objectives."
                : "That is no objective. They are " + Names.listed(named) + ".";
    }
}
