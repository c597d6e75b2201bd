package vedette.host.home;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.library.Scans;
import vedette.api.mail.MailGame;
import vedette.api.play.NewGame;
import vedette.api.play.Strength;
import vedette.api.scenario.Seat;
import vedette.content.formats.ScenarioBundle;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;
import vedette.host.dice.HmacDice;
import vedette.host.game.ComputerSeating;
import vedette.host.plugins.PlugInFault;
import vedette.host.save.SaveRecord;

/** The records with which a new game begins. */
final class NewSave {
    private NewSave() {}

    /**
     * The opening, the rules, and the first entry if there are dice for it.
     *
     * @param mail empty for a game at one screen
     * @param unseeded the dice to use if the choices have no seed. A direct game has none until both seats are taken
     */
    static List<SaveRecord> records(
            Registry registry,
            NewGame choices,
            ScenarioBundle bundle,
            Scans scans,
            Optional<MailGame.Kind> mail,
            HmacDice unseeded) {
        RuleChoice rules =
                registry.choose(bundle.scenario(), choices.with(), choices.without(), choices.ruleSettings());
        HmacDice dice = choices.seed().map(HmacDice::seeded).orElse(unseeded);
        Referee referee = new Referee(registry, bundle.scenario(), rules);
        if (!referee.hasMap() && mail.isPresent()) {
            throw new BadInput("A game of sheets only is played at a table, and not by mail.");
        }
        Map<String, Strength> computer = ComputerSeating.checked(choices.computer(), referee.scenario(), rules, mail);
        Entry first = PlugInFault.guarding(() -> referee.begin(dice));
        boolean direct = mail.equals(Optional.of(MailGame.Kind.DIRECT));
        List<SaveRecord> records = new ArrayList<>(List.of(
                new SaveRecord.Opening(
                        direct ? "" : dice.secret(), choices.seed().isPresent(), bundle.textsKeepingPicture(scans)),
                new SaveRecord.Rules(rules)));
        if (!direct) {
            records.add(new SaveRecord.Played(first));
        }
        if (!computer.isEmpty()) {
            records.add(new SaveRecord.ComputerSeats(computer));
            // Players by mail were not there to see the seats given out.
            mail.flatMap(kind -> referee.rule(
                                    Timeline.EMPTY.after(first).state(),
                                    Seat.UMPIRE,
                                    ComputerSeating.announcement(referee.scenario(), Map.of(), computer),
                                    dice)
                            .allowed())
                    .ifPresent(told -> records.add(new SaveRecord.Played(told)));
        }
        return records;
    }
}
