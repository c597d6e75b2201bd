package vedette.app.cli;

import java.io.File;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import vedette.api.BadInput;
import vedette.api.mail.MailGame;
import vedette.api.mail.Person;
import vedette.api.mail.TurnFiles;
import vedette.api.play.Game;
import vedette.host.mail.EmailAddresses;

/** The {@code --name} and {@code --address} options. */
final class PersonOption {
    @Option(names = "--name", paramLabel = "NAME", description = "The player's name, which the others are told.")
    private @Nullable String name;

    @Option(names = "--address", paramLabel = "EMAIL", description = "The player's email address, for their drafts.")
    private @Nullable String address;

    /** Refuses a bad address, or a name that has been garbled, before anything is made. */
    void check() {
        if (File.separatorChar == '\\' && name != null && name.contains("?")) {
            throw new BadInput(
                    "--name has letters that Java cannot read from this system's command line. Give the name in the window instead.");
        }
        EmailAddresses.check(address == null ? "" : address.strip());
    }

    /** Sets whichever were given, for one seat of a game. */
    void applyTo(TurnFiles post, Game game, String seat) {
        if (name != null || address != null) {
            Person known = post.about(game).orElseThrow().parties().stream()
                    .filter(party -> party.seat().equalsIgnoreCase(seat))
                    .map(MailGame.Party::person)
                    .findFirst()
                    .orElse(Person.UNKNOWN);
            post.name(
                    game,
                    seat,
                    new Person(name == null ? known.name() : name, address == null ? known.address() : address));
        }
    }

    boolean isGiven() {
        return name != null || address != null;
    }
}
