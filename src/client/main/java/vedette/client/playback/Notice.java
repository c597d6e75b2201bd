package vedette.client.playback;

import java.util.List;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.army.MoraleState;
import vedette.api.fact.Fact;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;

/**
 * A word or a figure that rises from a hex.
 *
 * @param harm whether it is bad news for those who stand there
 */
public record Notice(Hex hex, String text, boolean harm) {
    static List<Notice> of(Beat beat) {
        return beat.facts().stream()
                .flatMap(fact -> of(fact, beat).stream())
                .distinct()
                .toList();
    }

    private static Optional<Notice> of(Fact fact, Beat beat) {
        if (fact instanceof RuleFact.Fired shot) {
            return Optional.of(new Notice(shot.at(), shot.loss() > 0 ? "−" + shot.loss() : "No loss", shot.loss() > 0));
        }
        if (fact instanceof RuleFact.MoraleChecked check) {
            boolean harm = check.morale().atLeastAsBadAs(MoraleState.SHAKEN);
            String state =
                    check.morale() == MoraleState.NORMAL ? "Stands" : Names.capitalised(Names.words(check.morale()));
            return over(check.piece(), beat, state, harm);
        }
        if (fact instanceof RuleFact.Eliminated gone) {
            return Optional.of(new Notice(
                    gone.at(), gone.fate().equals("dispelled") ? "A dummy" : Names.capitalised(gone.fate()), true));
        }
        if (fact instanceof RuleFact.ObjectiveTaken taken) {
            return Optional.of(new Notice(taken.at(), "Taken", false));
        }
        if (fact instanceof RuleFact.Attacked attack && attack.stage() == RuleFact.Attacked.Stage.THROWN_BACK) {
            return Optional.of(new Notice(attack.from(), "Thrown back", true));
        }
        return fact instanceof RuleFact.Other other && !other.pieces().isEmpty() ? of(other, beat) : Optional.empty();
    }

    private static Optional<Notice> of(RuleFact.Other fact, Beat beat) {
        String piece = fact.pieces().get(0);
        return switch (fact.name()) {
            case "wrecked" -> over(piece, beat, "Wrecked", true);
            case "panic" -> over(piece, beat, "Panic", true);
            case "hit" -> over(piece, beat, "−" + fact.numbers().get(0), true);
            case "prisoners" -> over(piece, beat, "−" + fact.numbers().get(0) + " taken", true);
            default -> Optional.empty();
        };
    }

    private static Optional<Notice> over(String piece, Beat beat, String text, boolean harm) {
        return beat.after()
                .find(piece)
                .or(() -> beat.before().find(piece))
                .map(state -> new Notice(state.hexes().get(0), text, harm));
    }
}
