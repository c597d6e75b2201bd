package vedette.host.session;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import vedette.api.BadInput;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.session.Bots;
import vedette.api.session.Games;
import vedette.api.session.MailGame;
import vedette.api.session.NewGame;
import vedette.api.session.NotHeld;
import vedette.api.session.SheetFormat;
import vedette.api.session.Strength;
import vedette.api.view.SeatView;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;
import vedette.host.content.ScenarioBundle;
import vedette.host.dice.HmacDice;
import vedette.host.disk.Trouble;
import vedette.host.mail.keys.Keyring;
import vedette.host.packs.Battles;
import vedette.host.pictures.HomeScans;
import vedette.host.plugins.Blame;
import vedette.host.save.Audit;
import vedette.host.save.Binding;
import vedette.host.save.Journal;
import vedette.host.save.Recovery;
import vedette.host.save.SaveRecord;
import vedette.host.save.SaveWriter;
import vedette.host.sheets.Export;
import vedette.host.sheets.Sheets;

/** A player's own folder, and the games that he starts and opens. */
public final class Home implements Games {
    private final Registry registry;
    private final Path folder;
    private final RecentGames recent;
    private final MailList mailList;
    private final Keyring keys;
    private final Bots bots;

    /** A home in a folder, which is made when first needed. */
    public Home(Registry registry, Path folder) {
        this(registry, folder, Bots.NONE);
    }

    /** The same, with players for the computer's seats. */
    public Home(Registry registry, Path folder, Bots bots) {
        this.bots = bots;
        this.registry = registry;
        this.folder = folder;
        recent = new RecentGames(folder);
        mailList = new MailList(folder);
        keys = new Keyring(folder);
    }

    /** The folder that {@code VEDETTE_HOME} names, or else {@code .vedette} in the user's own. */
    public static Path folder(Map<String, String> environment) {
        String chosen = environment.getOrDefault("VEDETTE_HOME", "");
        return chosen.isBlank() ? Path.of(System.getProperty("user.home"), ".vedette") : Path.of(chosen);
    }

    @Override
    public HostedGame start(NewGame choices, Path file) {
        return create(file, opening(choices, bundle(choices), Optional.empty()));
    }

    @Override
    public HostedGame start(NewGame choices) {
        ScenarioBundle bundle = bundle(choices);
        return create(bundle.scenario(), opening(choices, bundle, Optional.empty()));
    }

    @Override
    public HostedGame open(Path file) {
        return lock(file, HostedGame::remember);
    }

    /** Opens a game for play, but lists it only if it changes. */
    public HostedGame lock(Path file) {
        return lock(file, game -> {});
    }

    /** A game as it now stands, to look at and not to play. It takes no lock, and so works while the game is open. */
    public HostedGame read(Path file) {
        return new HostedGame(Journal.read(file).heldBy(keys), null, this);
    }

    /** Only a sealed save needs this home's keys, so players can audit the one that an umpire hands over. */
    public Audit.Report audit(Path file) {
        Journal journal = Journal.read(file);
        return Audit.of(
                journal.binding().filter(Binding::isDirect).isPresent() ? journal.heldBy(keys) : journal, registry);
    }

    /** This home's games by mail, the latest first. */
    public List<MailGame> mailGames() {
        return mailList.all();
    }

    public Keyring keys() {
        return keys;
    }

    public Registry registry() {
        return registry;
    }

    @Override
    public boolean isRecoverable(Path file) {
        return Recovery.isPossible(file);
    }

    @Override
    public Path recover(Path file) {
        Path copy = Recovery.recover(file);
        try {
            Journal.read(copy).heldBy(keys);
            return copy;
        } catch (NotHeld e) {
            String cause = ": only the home that holds this game by mail can recover it";
            throw new NotHeld(file + cause + (copy.toFile().delete() ? "" : ". Delete " + copy));
        }
    }

    @Override
    public void exportRoster(Scenario scenario, SeatView view, SheetFormat format, Path file) {
        Export.write(file, Sheets.of(scenario, view, format));
    }

    @Override
    public List<Recent> recent() {
        return recent.all();
    }

    @Override
    public Path home() {
        return folder;
    }

    ScenarioBundle bundle(NewGame choices) {
        return new Battles(folder).bundle(choices.scenario());
    }

    Bots bots() {
        return bots;
    }

    RecentGames recentGames() {
        return recent;
    }

    MailList mailList() {
        return mailList;
    }

    HostedGame create(Path file, List<SaveRecord> records) {
        try {
            SaveWriter.create(file, records);
        } catch (FileAlreadyExistsException e) {
            throw new BadInput(file + ": the file already exists, and a new game never overwrites one", e);
        } catch (IOException e) {
            throw Trouble.writing(file, e);
        }
        return open(file);
    }

    /** Saves a new game in this home, under a name that is free. */
    HostedGame create(Scenario scenario, List<SaveRecord> records) {
        Path games = folder.resolve("games");
        String stem = scenario.id().replaceAll("[^A-Za-z0-9-]", "_");
        try {
            Files.createDirectories(games);
            for (int number = 1; ; number++) {
                Path file = games.resolve(stem + "-" + number + ".vedette");
                if (createdIfFree(file, records)) {
                    return open(file);
                }
            }
        } catch (IOException e) {
            throw Trouble.writing(games, e);
        }
    }

    List<SaveRecord> opening(NewGame choices, ScenarioBundle bundle, Optional<MailGame.Kind> mail) {
        RuleChoice rules = registry.choose(bundle.scenario(), choices.with(), choices.without(), choices.settings());
        HmacDice dice = choices.seed().map(HmacDice::seeded).orElseGet(HmacDice::fresh);
        Referee referee = new Referee(registry, bundle.scenario(), rules);
        Map<String, Strength> computer = Lineup.checked(choices.computer(), referee.scenario(), rules, mail);
        Entry first = Blame.guarding(() -> referee.begin(dice));
        List<SaveRecord> records = new ArrayList<>(List.of(
                new SaveRecord.Opening(
                        dice.secret(), choices.seed().isPresent(), bundle.textsKeepingPicture(new HomeScans(folder))),
                new SaveRecord.Rules(rules),
                new SaveRecord.Played(first)));
        if (!computer.isEmpty()) {
            records.add(new SaveRecord.ComputerSeats(computer));
            // Players by mail were not there to see the seats given out.
            mail.flatMap(kind -> referee.rule(
                                    Timeline.EMPTY.after(first).state(),
                                    Seat.UMPIRE,
                                    Lineup.announcement(referee.scenario(), Map.of(), computer),
                                    dice)
                            .allowed())
                    .ifPresent(told -> records.add(new SaveRecord.Played(told)));
        }
        return records;
    }

    private HostedGame lock(Path file, Consumer<HostedGame> then) {
        SaveWriter.Opened opened = SaveWriter.open(file, keys);
        try {
            HostedGame game = new HostedGame(opened.journal(), opened.writer(), this);
            then.accept(game);
            return game;
        } catch (RuntimeException e) {
            opened.writer().close();
            throw e;
        }
    }

    private static boolean createdIfFree(Path file, List<SaveRecord> records) throws IOException {
        if (Files.exists(file)) {
            return false;
        }
        try {
            SaveWriter.create(file, records);
            return true;
        } catch (FileAlreadyExistsException takenMeanwhile) {
            return false;
        }
    }
}
