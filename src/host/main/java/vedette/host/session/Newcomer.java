package vedette.host.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.session.MailGame;
import vedette.api.session.NewGame;
import vedette.api.session.Post;
import vedette.api.session.TurnFile;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;
import vedette.host.content.ScenarioBundle;
import vedette.host.mail.keys.Address;
import vedette.host.mail.keys.Identity;
import vedette.host.mail.keys.Seal;
import vedette.host.save.Binding;
import vedette.host.save.Correspondence;
import vedette.host.save.Parcel;
import vedette.host.save.SaveRecord;
import vedette.host.save.SaveWriter;
import vedette.host.save.SavedGame;

/** A game by mail that is ready to be saved for the first time: one started here, or one that an invitation holds. */
public final class Newcomer {
    private static final Map<String, String> FOR_MAIL =
            Map.of("undo.strict", "yes", "alternating-turns.defence", "auto", "time-cards.answers", "hold");
    private static final String KEEP = "off-map-command.keep";

    private final Home home;
    private final Binding unkeyed;
    private final Scenario scenario;
    private final List<SaveRecord> records;

    private Newcomer(Home home, Binding unkeyed, Scenario scenario, List<SaveRecord> records) {
        this.home = home;
        this.unkeyed = unkeyed;
        this.scenario = scenario;
        this.records = records;
    }

    public static Newcomer started(Home home, NewGame choices, MailGame.Kind kind, Optional<String> seat) {
        if (kind == MailGame.Kind.DIRECT && choices.seed().isPresent()) {
            throw new BadInput("A direct game takes no seed: whoever knew it could foresee the dice.");
        }
        ScenarioBundle bundle = home.bundle(choices);
        NewGame settled = forMail(choices, bundle.scenario(), home.registry());
        RuleChoice rules =
                home.registry().choose(bundle.scenario(), settled.with(), settled.without(), settled.settings());
        Scenario scenario = new Referee(home.registry(), bundle.scenario(), rules).scenario();
        Binding binding = new Binding(Seal.freshSecret(), kind, ownSeat(scenario, kind, seat), "", "");
        return new Newcomer(home, binding, scenario, home.opening(settled, bundle, Optional.of(kind)));
    }

    /**
     * The game in an invitation, with its letters taken in.
     *
     * @return empty if they fail their audit
     * @throws BadInput if the battle cannot be read, or its rules are not installed
     */
    public static Optional<Newcomer> invited(Home home, TurnFile.Cover cover, Address sender, Parcel parcel) {
        Binding binding = new Binding(cover.game(), cover.kind(), cover.to(), "", parcel.ticket());
        SavedGame game = SavedGame.beforePlay(parcel.opening().orElseThrow(), parcel.rules(), !binding.plans());
        Battle battle = Battle.of(home.registry(), game);
        if (!battle.shortfall().isEmpty()) {
            throw new BadInput("its game " + battle.shortfall().needs());
        }
        Scenario scenario = battle.referee().scenario();
        if (binding.invites()
                || (binding.isDirect() && (game.seeded() || scenario.seats().size() != 2))
                || !seats(scenario).contains(cover.to())
                || !binding.correspondents(scenario).contains(cover.from())) {
            throw new BadInput("it is not an invitation to a seat of its own battle");
        }
        Draft draft = new Draft(Moment.of(battle, game, Optional.of(Correspondence.begun(binding))));
        if (binding.isDirect()) {
            draft.add(new SaveRecord.Played(battle.referee().begin(game.dice())));
        }
        if (!parcel.letters().stream().allMatch(letter -> Letters.take(draft, cover.from(), sender, letter))) {
            return Optional.empty();
        }
        List<SaveRecord> records = new ArrayList<>(List.of(game.opening(), new SaveRecord.Rules(battle.rules())));
        records.addAll(draft.records());
        return Optional.of(new Newcomer(home, binding, scenario, records));
    }

    /** Binds the game to this home's keys, and saves it in a new file: the one named, or else in the home. */
    public HostedGame save(Optional<Path> file) {
        Identity own = home.keys().own();
        Binding binding = new Binding(
                unkeyed.game(), unkeyed.kind(), unkeyed.seat(), own.address().fingerprint(), unkeyed.ticket());
        List<SaveRecord> bound = SaveWriter.bound(binding, own, records);
        return file.map(named -> home.create(named, bound)).orElseGet(() -> home.create(scenario, bound));
    }

    private static String ownSeat(Scenario scenario, MailGame.Kind kind, Optional<String> asked) {
        List<String> seats = kind == MailGame.Kind.DIRECT ? seats(scenario) : List.of(Seat.UMPIRE);
        if (kind == MailGame.Kind.DIRECT && scenario.seats().stream().anyMatch(Seat::offMap)) {
            throw new BadInput(
                    "A game with headquarters cannot be direct, since every home would hold the true map. Play it with an umpire.");
        }
        if (kind == MailGame.Kind.DIRECT && seats.size() != 2) {
            throw new BadInput("A direct game is for two seats, and " + scenario.title() + " has " + seats.size()
                    + ". Play it with an umpire.");
        }
        String wanted = asked.orElse(seats.get(0));
        return seats.stream()
                .filter(wanted::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInput("Whoever starts this " + Names.id(kind) + " game takes the seat "
                        + String.join(" or ", seats) + ", not \"" + wanted + "\"."));
    }

    private static List<String> seats(Scenario scenario) {
        return scenario.seats().stream().map(Seat::id).toList();
    }

    /** Adds the settings that keep a game to few files, and stop scouting by undo, unless the player has set them. */
    private static NewGame forMail(NewGame choices, Scenario scenario, Registry registry) {
        Map<String, String> settings = new TreeMap<>(choices.settings());
        Map<String, String> usual = registry.choose(scenario, choices.with(), choices.without(), settings)
                .settings();
        usual.keySet().stream()
                .filter(FOR_MAIL::containsKey)
                .forEach(key -> settings.computeIfAbsent(key, FOR_MAIL::get));
        // Days pass between files by mail, so messages are kept. A live game is played as at a table.
        if (usual.containsKey(KEEP) && !Post.isLive(usual)) {
            settings.putIfAbsent(KEEP, "yes");
        }
        return choices.setting(settings);
    }
}
