package vedette.host.home;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import vedette.api.BadInput;
import vedette.api.mail.MailGame;
import vedette.api.play.Bots;
import vedette.api.play.Games;
import vedette.api.play.NewGame;
import vedette.api.play.NotHeld;
import vedette.api.play.SheetFormat;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;
import vedette.content.disk.IoMessages;
import vedette.content.disk.OutputFiles;
import vedette.content.formats.ArmiesAlone;
import vedette.content.formats.ScenarioBundle;
import vedette.content.packs.InstalledBattles;
import vedette.content.pictures.HomeScans;
import vedette.engine.referee.Registry;
import vedette.host.dice.HmacDice;
import vedette.host.export.sheets.BlankForms;
import vedette.host.export.sheets.RosterSheetFile;
import vedette.host.game.GameOwner;
import vedette.host.game.HostedGame;
import vedette.host.game.SeatGuards;
import vedette.host.keys.Keyring;
import vedette.host.mail.game.GameMail;
import vedette.host.mail.game.MailIndex;
import vedette.host.mail.letter.FirstFormatSave;
import vedette.host.save.Audit;
import vedette.host.save.Journal;
import vedette.host.save.SaveLock;
import vedette.host.save.SaveRecord;
import vedette.host.save.SaveRecovery;
import vedette.host.save.SaveWriter;
import vedette.host.save.SavedGame;
import vedette.host.save.SeatBinding;

/** A player's own folder, and the games that he starts and opens. */
public final class Home implements Games, GameOwner {
    private final Registry registry;
    private final Path folder;
    private final RecentGames recent;
    private final MailIndex mailIndex;
    private final Keyring keys;
    private final Bots bots;
    private final List<String> passphrases;

    /** A home in a folder, which is made when first needed. */
    public Home(Registry registry, Path folder) {
        this(registry, folder, Bots.NONE);
    }

    /** The same, with players for the computer's seats. */
    public Home(Registry registry, Path folder, Bots bots) {
        this(registry, folder, bots, List.of());
    }

    private Home(Registry registry, Path folder, Bots bots, List<String> passphrases) {
        this.bots = bots;
        this.registry = registry;
        this.folder = folder;
        this.passphrases = passphrases;
        recent = new RecentGames(folder);
        mailIndex = new MailIndex(folder);
        keys = new Keyring(folder);
    }

    /** The folder that {@code VEDETTE_HOME} names, or else {@code .vedette} in the user's own. */
    public static Path folder(Map<String, String> environment) {
        String chosen = environment.getOrDefault("VEDETTE_HOME", "");
        return chosen.isBlank() ? Path.of(System.getProperty("user.home"), ".vedette") : Path.of(chosen);
    }

    /** This home, giving some passphrases to each game that it opens. */
    public Home knowing(List<String> typed) {
        return new Home(registry, folder, bots, List.copyOf(typed));
    }

    /** Starts a game in a file that does not exist yet. */
    public HostedGame start(NewGame choices, Path file) {
        return create(file, SaveLock.NONE, opening(choices, bundle(choices), Optional.empty(), HmacDice.fresh()));
    }

    @Override
    public HostedGame start(NewGame choices) {
        ScenarioBundle bundle = bundle(choices);
        return create(bundle.scenario(), SaveLock.NONE, opening(choices, bundle, Optional.empty(), HmacDice.fresh()));
    }

    @Override
    public HostedGame open(Path file) {
        return lock(file, this::changed);
    }

    @Override
    public HostedGame open(Path file, String passphrase) {
        return knowing(List.of(passphrase)).open(file);
    }

    @Override
    public boolean needsPassphrase(Path file) {
        try {
            return Journal.read(file)
                    .lock()
                    .guards()
                    .filter(guards -> keys.kept(guards.key()).isEmpty())
                    .isPresent();
        } catch (BadInput unreadable) {
            return false;
        }
    }

    /** Opens a game for play, but lists it only if it changes. */
    public HostedGame lock(Path file) {
        return lock(file, game -> {});
    }

    /** A game as it now stands, to look at and not to play. It takes no lock, and so works while the game is open. */
    public HostedGame read(Path file) {
        return withPassphrases(new HostedGame(unlocked(Journal.read(file)), null, this));
    }

    /** An umpire's save needs no key, so that players can audit the one that he hands over. */
    public Audit.Report audit(Path file) {
        Journal journal = Journal.read(file);
        boolean sealed = journal.binding()
                .map(binding -> binding.isFirstFormat() ? binding.isDirect() : !binding.isUmpire())
                .orElse(true);
        return Audit.of(sealed ? unlocked(journal) : journal, registry);
    }

    public MailIndex mailIndex() {
        return mailIndex;
    }

    @Override
    public Keyring keys() {
        return keys;
    }

    @Override
    public Registry registry() {
        return registry;
    }

    @Override
    public Bots bots() {
        return bots;
    }

    @Override
    public void changed(HostedGame game) {
        recent.note(new Games.Recent(
                game.file(),
                game.scenario().title(),
                game.clock(),
                game.waitingFor().isEmpty()));
        GameMail.summary(game).ifPresent(mailIndex::note);
    }

    @Override
    public void moved(Path from, HostedGame game) {
        recent.forget(from);
        game.mail().ifPresent(mail -> mailIndex.move(mail.binding().game(), from, game.file()));
        changed(game);
    }

    @Override
    public boolean isRecoverable(Path file) {
        return SaveRecovery.isPossible(file);
    }

    @Override
    public Games.Recovered recover(Path file) {
        Games.Recovered recovered = SaveRecovery.recover(file);
        Path copy = recovered.file();
        try {
            Journal journal = Journal.read(copy);
            if (journal.binding().isPresent()) {
                unlocked(journal);
            }
            return recovered;
        } catch (BadInput e) {
            String cause = ": only the computer that holds this game by mail can recover it, and only as its own seat";
            throw new NotHeld(file + cause + (copy.toFile().delete() ? "" : ". Delete " + copy));
        }
    }

    @Override
    public List<String> exportRoster(Scenario scenario, SeatView view, SheetFormat format, Path file) {
        Set<String> unprinted = new LinkedHashSet<>();
        OutputFiles.write(file, RosterSheetFile.of(scenario, view, format, unprinted::add));
        return List.copyOf(unprinted);
    }

    @Override
    public void exportBlankForms(Path file) {
        OutputFiles.write(file, BlankForms.pdf());
    }

    @Override
    public void export(byte[] bytes, Path file) {
        OutputFiles.write(file, bytes);
    }

    @Override
    public List<Recent> recent() {
        return recent.all();
    }

    @Override
    public Path home() {
        return folder;
    }

    public ScenarioBundle bundle(NewGame choices) {
        Optional<String> start = Optional.ofNullable(choices.settings().get(NewGame.START));
        if (choices.with().contains(NewGame.SHEETS_ONLY) && ArmiesAlone.isFile(choices.scenario())) {
            return ArmiesAlone.bundle(choices.scenario(), start);
        }
        ScenarioBundle bundle = new InstalledBattles(folder).bundle(choices.scenario());
        if (start.isPresent()) {
            throw new BadInput(
                    "The setting " + NewGame.START + " is for an order of battle alone. A scenario has its own clock.");
        }
        return bundle;
    }

    /** The records with which a game begins. {@code unseeded} are its dice, unless the choices have a seed. */
    public List<SaveRecord> opening(
            NewGame choices, ScenarioBundle bundle, Optional<MailGame.Kind> mail, HmacDice unseeded) {
        return NewSave.records(registry, choices, bundle, new HomeScans(folder), mail, unseeded);
    }

    /** Saves a new game in a file that must not exist. */
    public HostedGame create(Path file, SaveLock lock, List<SaveRecord> records) {
        try {
            SaveWriter.create(file, lock, records);
        } catch (FileAlreadyExistsException e) {
            throw new BadInput(file + ": the file already exists, and a new game never overwrites one", e);
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
        return open(file);
    }

    /** Saves a new game in this home, under a name that is free. */
    public HostedGame create(Scenario scenario, SaveLock lock, List<SaveRecord> records) {
        Path games = folder.resolve("games");
        String stem = scenario.id().replaceAll("[^A-Za-z0-9-]", "_");
        try {
            Files.createDirectories(games);
            for (int number = 1; ; number++) {
                Path file = games.resolve(stem + "-" + number + ".vedette");
                if (createdIfFree(file, lock, records)) {
                    return open(file);
                }
            }
        } catch (IOException e) {
            throw IoMessages.writing(games, e);
        }
    }

    private HostedGame lock(Path file, Consumer<HostedGame> then) {
        SaveWriter writer = SaveWriter.open(file, this::unlocked);
        try {
            writer = upgraded(writer);
            Journal journal = writer.journal();
            // One passphrase is enough to bring a game to this computer for all its seats.
            journal.lock().guards().flatMap(any -> journal.lock().key()).ifPresent(keys::keep);
            HostedGame game = withPassphrases(new HostedGame(journal, writer, this));
            then.accept(game);
            return game;
        } catch (RuntimeException e) {
            writer.close();
            throw e;
        }
    }

    /** A save of format 1 is written again if it now needs a seal, or another. */
    private SaveWriter upgraded(SaveWriter writer) {
        Journal journal = writer.journal();
        Optional<SeatBinding> binding = journal.binding().filter(SeatBinding::isFirstFormat);
        if (binding.isPresent()) {
            return writer.relocked(
                    SaveLock.of(binding.get(), journal.lock().key().orElseThrow()),
                    FirstFormatSave.closingRecords(journal, SavedGame.of(journal)));
        }
        Optional<SaveLock> guarded = SeatGuards.ofFirstFormat(journal);
        guarded.flatMap(SaveLock::key).ifPresent(keys::keep);
        return guarded.map(lock -> writer.relocked(lock, List.of())).orElse(writer);
    }

    private Journal unlocked(Journal journal) {
        return journal.unlocked(journal.lock()
                .openedBy(keys, passphrases)
                .orElseThrow(() -> new NotHeld(journal.file() + ": " + whyLocked(journal))));
    }

    private String whyLocked(Journal journal) {
        if (journal.binding().isPresent()) {
            return "this computer holds no seat in this game by mail. If it is yours, bring your keys with vedette keys"
                    + " export and import, or use the seat's recovery code: vedette mail restore";
        }
        return passphrases.isEmpty()
                ? "the game is sealed, and opens here only with one of its passphrases."
                : "that is not one of the game's passphrases.";
    }

    private HostedGame withPassphrases(HostedGame game) {
        game.passphrases().filter(guards -> !guards.guarded().isEmpty()).ifPresent(guards -> {
            if (!passphrases.stream().allMatch(guards::open)) {
                throw new NotHeld(game.file() + ": that is not one of the game's passphrases.");
            }
        });
        return game;
    }

    private static boolean createdIfFree(Path file, SaveLock lock, List<SaveRecord> records) throws IOException {
        if (Files.exists(file)) {
            return false;
        }
        try {
            SaveWriter.create(file, lock, records);
            return true;
        } catch (FileAlreadyExistsException takenMeanwhile) {
            return false;
        }
    }
}
