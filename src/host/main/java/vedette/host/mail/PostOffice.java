package vedette.host.mail;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.scenario.Scenario;
import vedette.api.session.Arrival;
import vedette.api.session.Game;
import vedette.api.session.MailGame;
import vedette.api.session.NewGame;
import vedette.api.session.NotHeld;
import vedette.api.session.Post;
import vedette.api.session.TurnFile;
import vedette.host.json.JsonObject;
import vedette.host.json.JsonWriter;
import vedette.host.mail.keys.Address;
import vedette.host.mail.keys.Identity;
import vedette.host.save.Binding;
import vedette.host.save.Parcel;
import vedette.host.session.Home;
import vedette.host.session.HostedGame;
import vedette.host.session.Mailbag;
import vedette.host.session.Newcomer;

/** Play by email, for one home. */
public final class PostOffice implements Post {
    private static final int LONGEST_NOTE = 10_000;
    private static final int LONGEST_NAME_PART = 40;
    private static final int ID_DIGITS_IN_NAME = 6;

    @FunctionalInterface
    private interface Packing {
        Parcel parcel(Mailbag bag, String seat, String ticket);
    }

    private final Home home;

    public PostOffice(Home home) {
        this.home = home;
    }

    @Override
    public Game start(NewGame choices, MailGame.Kind kind, Optional<String> seat) {
        return Newcomer.started(home, choices, kind, seat).save(Optional.empty());
    }

    @Override
    public Game start(NewGame choices, MailGame.Kind kind, Optional<String> seat, Path file) {
        return Newcomer.started(home, choices, kind, seat).save(Optional.of(file));
    }

    @Override
    public Optional<MailGame> about(Game game) {
        return hosted(game).mailbag().map(Mailbag::summary);
    }

    @Override
    public List<MailGame> games() {
        return home.mailGames();
    }

    @Override
    public TurnFile send(Game game, String to, String note) {
        if (note.length() > LONGEST_NOTE) {
            throw new BadInput("The note is too long: it may have " + LONGEST_NOTE + " characters.");
        }
        return sealed(game, to, (bag, seat, ticket) -> bag.pack(seat, note.strip(), ticket));
    }

    @Override
    public TurnFile sendDue(Game game, String to, boolean again) {
        return sealed(game, to, (bag, seat, ticket) -> bag.packDue(seat, again, ticket));
    }

    private TurnFile sealed(Game game, String to, Packing packing) {
        hosted(game).requireRules();
        Mailbag bag = hosted(game)
                .mailbag()
                .orElseThrow(() ->
                        new BadInput(game.file() + ": this game is not played by mail. Start one with new --mail."));
        Binding binding = bag.correspondence().binding();
        String seat = correspondent(game, binding, to);
        Identity own = home.keys()
                .find(binding.key())
                .orElseThrow(() -> new NotHeld(game.file() + ": this home no longer has the keys of this game."));
        if (game.computer().seats().containsKey(seat)) {
            throw new BadInput(game.file() + ": the computer plays " + seat + ", so no file goes to that seat.");
        }
        game.computer().playOn();
        Parcel parcel = packing.parcel(bag, seat, Sorting.ticket(own, binding.game(), seat));
        TurnFile.Cover cover = new TurnFile.Cover(
                binding.game(),
                game.scenario().title(),
                binding.kind(),
                binding.seat(),
                seat,
                parcel.last().number(),
                parcel.opening().isPresent());
        Optional<Address> reader = bag.correspondence().with(seat).address();
        return new TurnFile(
                cover,
                name(game.scenario(), cover),
                Envelope.write(cover, JsonWriter.compact(parcel.json()), own, reader));
    }

    @Override
    public boolean isTurnFile(Path file) {
        return Armour.begins(file);
    }

    @Override
    public Arrival look(Path turnFile) {
        return new Delivery(home, turnFile, Delivery.Purpose.LOOK).to(Optional.empty());
    }

    @Override
    public Arrival look(Path turnFile, Path game) {
        return new Delivery(home, turnFile, Delivery.Purpose.LOOK).to(Optional.of(game));
    }

    @Override
    public Arrival receive(Path turnFile) {
        return new Delivery(home, turnFile, Delivery.Purpose.RECEIVE).to(Optional.empty());
    }

    @Override
    public Arrival receive(Path turnFile, Path game) {
        return new Delivery(home, turnFile, Delivery.Purpose.RECEIVE).to(Optional.of(game));
    }

    @Override
    public Arrival receive(Path turnFile, Game game) {
        return new Delivery(home, turnFile, Delivery.Purpose.RECEIVE).to(hosted(game));
    }

    /**
     * All that is sealed in a file of an umpired game, which this home has just looked at and could receive.
     *
     * @throws NotHeld for a direct game's, which holds the opponent's commands
     */
    public JsonObject contents(Path turnFile, Arrival looked) {
        try {
            Envelope envelope = Envelope.read(turnFile);
            if (envelope.cover().kind() == MailGame.Kind.DIRECT
                    || !looked.accepted()
                    || !looked.cover().equals(Optional.of(envelope.cover()))) {
                throw new NotHeld(turnFile + ": only a file of an umpired game, for this home's seat, can be decoded.");
            }
            return envelope.open(home.keys()).json();
        } catch (Rejected changedMeanwhile) {
            throw new BadInput(changedMeanwhile.of(turnFile).message(), changedMeanwhile);
        }
    }

    @Override
    public void exportKeys(Path file) {
        home.keys().exportTo(file);
    }

    @Override
    public int importKeys(Path file) {
        return home.keys().importFrom(file);
    }

    private static String correspondent(Game game, Binding binding, String to) {
        List<String> seats = binding.correspondents(game.scenario());
        return seats.stream()
                .filter(to::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInput(game.file() + ": the seat " + binding.seat() + " sends its files to "
                        + Names.listed(seats) + ", not to \"" + to + "\"."));
    }

    private static String name(Scenario scenario, TurnFile.Cover cover) {
        return Stream.of(
                                scenario.id(),
                                cover.game().substring(0, ID_DIGITS_IN_NAME),
                                cover.from(),
                                "to",
                                cover.to(),
                                String.format(Locale.ROOT, "%03d", cover.number()))
                        .map(part -> part.replaceAll("[^A-Za-z0-9-]|^-", "_"))
                        .map(part -> part.substring(0, Math.min(part.length(), LONGEST_NAME_PART)))
                        .collect(Collectors.joining("-"))
                + ENDING;
    }

    private static HostedGame hosted(Game game) {
        if (game instanceof HostedGame hosted) {
            return hosted;
        }
        throw new IllegalArgumentException("The game was not opened by a home");
    }
}
