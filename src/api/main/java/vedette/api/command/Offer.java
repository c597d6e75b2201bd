package vedette.api.command;

import java.util.List;
import java.util.Optional;
import vedette.api.map.Hex;

/**
 * A command that a seat may give now, with what a screen needs to put it in the right place.
 *
 * @param subject the id of the unit, force or card that it belongs to, by its kind; for a standing instruction
 *     about one other side, that side's; otherwise empty
 * @param group a heading under which a menu gathers it with its like, such as "Face"; or empty
 * @param target the hex on which a click gives the command, while its subject is selected
 * @param needsHex whether the command lacks its last word, a hex that the player must pick
 * @param questions what to ask after that. The command is whole without the answers
 */
public record Offer(
        Command command,
        String label,
        Kind kind,
        String subject,
        String group,
        Optional<Hex> target,
        boolean needsHex,
        List<Question> questions) {
    /** Where an offer belongs. */
    public enum Kind {
        /** The one that moves the game on: Done, Pass. */
        PROCEED,
        /** Another answer to the prompt as a whole. */
        GENERAL,
        /** A standing instruction or a rare step, which belongs in a menu. */
        STANDING,
        UNIT,
        FORCE,
        CARD
    }

    public Offer {
        questions = List.copyOf(questions);
    }

    public static Offer of(Kind kind, String subject, String label, Command command) {
        return new Offer(command, label, kind, subject, "", Optional.empty(), false, List.of());
    }

    public static Offer of(Kind kind, String label, Command command) {
        return of(kind, "", label, command);
    }

    public Offer under(String heading) {
        return new Offer(command, label, kind, subject, heading, target, needsHex, questions);
    }

    public Offer at(Hex hex) {
        return new Offer(command, label, kind, subject, group, Optional.of(hex), false, questions);
    }

    public Offer needingHex() {
        return new Offer(command, label, kind, subject, group, Optional.empty(), true, questions);
    }

    public Offer asking(List<Question> more) {
        return new Offer(command, label, kind, subject, group, target, needsHex, more);
    }
}
