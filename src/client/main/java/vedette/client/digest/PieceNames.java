package vedette.client.digest;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.army.UnitProfile;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.api.fact.PieceFact;
import vedette.api.fact.PieceState;
import vedette.api.scenario.Scenario;

/** What a seat has learnt of who each piece is. An enemy's division is known once his name is, from the order of battle. */
public final class PieceNames {
    /** @param division the force's name, for a brigade; or empty */
    record Known(String name, String side, Optional<Arm> arm, String division) {}

    private static final Known NOBODY = new Known("", "", Optional.empty(), "");

    private final Scenario scenario;
    private final Map<String, Known> byId = new HashMap<>();
    private final Map<List<String>, Known> byName = new HashMap<>();

    public PieceNames(Scenario scenario) {
        this.scenario = scenario;
        for (UnitProfile unit : scenario.armies().units()) {
            String division = scenario.armies()
                    .force(unit.force())
                    .filter(any -> unit.arm().isBrigade())
                    .map(Force::name)
                    .orElse("");
            Known known = new Known(unit.name(), unit.side(), Optional.of(unit.arm()), division);
            byId.put(unit.id(), known);
            // A leader may share his name with a brigade, and two brigades theirs.
            byName.merge(
                    List.of(unit.side(), unit.name(), unit.arm().name()),
                    known,
                    (one, other) -> new Known(one.name(), one.side(), one.arm(), ""));
        }
    }

    /** Takes note of every piece that is sighted in some dispatches. */
    public PieceNames learn(List<Dispatch> dispatches) {
        for (Dispatch dispatch : dispatches) {
            for (Fact fact : dispatch.facts()) {
                if (fact instanceof PieceFact.Sighted sighted) {
                    learn(sighted.state());
                }
            }
        }
        return this;
    }

    public void learn(PieceState piece) {
        Known seen = byName.getOrDefault(
                List.of(piece.side(), piece.name(), piece.arm().map(Arm::name).orElse("")),
                new Known(piece.name(), piece.side(), piece.arm(), ""));
        byId.merge(piece.id(), seen, (before, now) -> before.name().isEmpty() ? now : before);
    }

    /** Its name, or else the best that the seat can say: "Confederate artillery". */
    public String name(String piece) {
        Known known = known(piece);
        if (!known.name().isEmpty()) {
            return known.name();
        }
        return known.side().isEmpty()
                ? "An unseen enemy"
                : side(known.side()) + " " + known.arm().map(Names::words).orElse("force");
    }

    /** Its division, if it is a brigade whose name is known; or else {@link #name}. */
    String formation(String piece) {
        return known(piece).division().isEmpty() ? name(piece) : known(piece).division();
    }

    /** The name of its division, if it is a brigade whose name is known. */
    public Optional<String> division(String piece) {
        return Optional.of(known(piece).division()).filter(name -> !name.isEmpty());
    }

    String side(String id) {
        return scenario.side(id).name();
    }

    Known known(String piece) {
        return byId.getOrDefault(piece, NOBODY);
    }
}
