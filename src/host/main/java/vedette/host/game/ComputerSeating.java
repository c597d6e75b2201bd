package vedette.host.game;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.mail.MailGame;
import vedette.api.mail.TurnFiles;
import vedette.api.play.NewGame;
import vedette.api.play.Strength;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.engine.referee.RuleChoice;

/** Which seats the computer may have, and how the players are told of them. */
public final class ComputerSeating {
    private ComputerSeating() {}

    /** The seats under their own ids, however they were typed. {@code mail} is empty for a game at one screen. */
    public static Map<String, Strength> checked(
            Map<String, Strength> wanted, Scenario scenario, RuleChoice rules, Optional<MailGame.Kind> mail) {
        if (!wanted.isEmpty() && mail.equals(Optional.of(MailGame.Kind.DIRECT))) {
            throw new BadInput(
                    "In a direct game each computer holds one seat. To have yours played for you, give auto or mail sync --auto.");
        }
        if (!wanted.isEmpty() && rules.revisions().containsKey(NewGame.SHEETS_ONLY)) {
            throw new BadInput("The computer cannot play a game of sheets only: it cannot see the table.");
        }
        List<String> ids = scenario.seats().stream().map(Seat::id).toList();
        Map<String, Strength> seats = new TreeMap<>();
        wanted.forEach((typed, strength) -> seats.put(
                ids.stream()
                        .filter(typed::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new BadInput("The computer cannot take the seat \"" + typed
                                + "\": the players' seats are " + Names.listed(ids) + ".")),
                strength));
        seats.values().forEach(strength -> strength.requireSuited(scenario));
        if (TurnFiles.isLive(rules.settings())
                && scenario.seats().stream().allMatch(seat -> seat.offMap() || seats.containsKey(seat.id()))) {
            throw new BadInput(
                    "A live game needs a person in the field: it waits for no headquarters, so the computer would fight the whole battle at once. To command the computer, play at one screen or by mail.");
        }
        return Collections.unmodifiableMap(seats);
    }

    /** The umpire's word to every player, about two line-ups that differ. */
    public static Command announcement(Scenario scenario, Map<String, Strength> before, Map<String, Strength> after) {
        return Command.parse("announce "
                + scenario.seats().stream()
                        .filter(seat -> before.get(seat.id()) != after.get(seat.id()))
                        .map(seat -> Optional.ofNullable(after.get(seat.id()))
                                .map(strength -> "The computer plays " + seat.name()
                                        + (strength == Strength.HISTORY
                                                ? ", as in 1863."
                                                : ", as a " + strength.rank() + "."))
                                .orElse("A person has taken " + seat.name() + " over from the computer."))
                        .collect(Collectors.joining(" ")));
    }
}
