package vedette.host.save;

import java.util.List;
import java.util.Optional;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.session.MailGame;
import vedette.host.mail.keys.Identity;
import vedette.host.mail.keys.Seal;

/**
 * What ties the save of a game by mail to one home. It is the save's first line, and is never sealed.
 *
 * @param game the id that the game has in every home
 * @param seat the seat that this home holds
 * @param key the fingerprint of the keys that hold it
 * @param ticket what this home's invitation told it to quote; empty in the home that started the game
 */
public record Binding(String game, MailGame.Kind kind, String seat, String key, String ticket) {
    /** Whether this home started the game, and so writes the invitations. */
    public boolean invites() {
        return ticket.isEmpty();
    }

    /** Whether this home holds neither truth nor dice, and sends plans to an umpire. */
    public boolean plans() {
        return kind == MailGame.Kind.UMPIRED && !seat.equals(Seat.UMPIRE);
    }

    public boolean isDirect() {
        return kind == MailGame.Kind.DIRECT;
    }

    /** The seats that this home exchanges files with. */
    public List<String> correspondents(Scenario scenario) {
        return plans()
                ? List.of(Seat.UMPIRE)
                : scenario.seats().stream()
                        .map(Seat::id)
                        .filter(id -> !id.equals(seat))
                        .toList();
    }

    /** The seal of the save, if it needs one. */
    Optional<Seal> seal(Identity identity) {
        return isDirect() ? Optional.of(Seal.from(identity.secretFor("save " + game))) : Optional.empty();
    }
}
