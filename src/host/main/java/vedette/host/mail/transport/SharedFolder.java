package vedette.host.mail.transport;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.mail.MailGame;
import vedette.api.mail.MailTransport;
import vedette.api.mail.ReceiveResult;
import vedette.api.mail.Rejection;
import vedette.api.mail.TurnFiles;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.content.disk.WholeFile;
import vedette.host.mail.file.Envelope;
import vedette.host.mail.file.Rejected;
import vedette.host.mail.file.TurnFileNames;
import vedette.host.save.SaveRecovery;

/** A folder that players share, as one game sees it. The game itself knows what it has taken in, so this need not last. */
final class SharedFolder {
    private static final String SIGN = "About this folder (Vedette).txt";
    private static final String ABOUT = """
            Vedette passes turn files through this folder.
            To join a game, drop the invitation that names your seat on Vedette's window.
            The rest are written and taken in while the game is open.
            """;

    private static final Set<Rejection.Reason> SPENT = EnumSet.of(Rejection.Reason.DUPLICATE, Rejection.Reason.STALE);

    /** A file as it stood when it was looked at. One that has changed since is another. */
    private record Sighting(Path file, long size, FileTime changed) {}

    private final Path folder;
    private final MailGame game;
    private final Set<Sighting> passedOver = new HashSet<>();
    private final Map<Sighting, String> refused = new HashMap<>();

    private List<Sighting> lastOffered = List.of();

    SharedFolder(Path folder, MailGame game) {
        this.game = game;
        this.folder = folder;
    }

    static boolean isMarked(Path folder) {
        return Folders.isFile(folder.resolve(SIGN));
    }

    /** Says what the folder is for, to people and to other homes. It also proves that the folder can be written. */
    void mark() {
        put(SIGN, ABOUT.getBytes(StandardCharsets.UTF_8));
    }

    void put(String name, byte[] bytes) {
        Path file = folder.resolve(name);
        try {
            // Others write here too, and a link of theirs must not lead us to overwrite a file elsewhere.
            if (Files.isSymbolicLink(file)) {
                Files.delete(file);
            }
            WholeFile.replace(file, bytes);
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
    }

    /** Offers each new file to a game until it takes no more, since one file may open the way for another. */
    MailTransport.Visit collect(Function<Path, ReceiveResult> receive) {
        List<ReceiveResult> taken = new ArrayList<>();
        List<String> troubles = new ArrayList<>();
        int before;
        do {
            before = taken.size();
            troubles.clear();
            lastOffered = unsettled();
            for (Sighting sighting : lastOffered) {
                offer(sighting, receive, taken::add).ifPresent(troubles::add);
            }
        } while (taken.size() > before);
        return new MailTransport.Visit(List.copyOf(taken), List.copyOf(troubles));
    }

    boolean hasChanged() {
        return !lastOffered.containsAll(unsettled());
    }

    boolean holdsAny(Function<Path, ReceiveResult> look) {
        for (Sighting sighting : unsettled()) {
            if (offersSeatAnew(sighting.file())) {
                continue;
            }
            ReceiveResult arrival = look.apply(sighting.file());
            if (arrival.rejection()
                    .map(Rejection::reason)
                    .map(Rejection.Reason.FORKED::equals)
                    .orElse(true)) {
                return true;
            }
            // A live game's spent file is left for the next visit to clear away.
            arrival.rejection()
                    .filter(rejection -> !(game.live() && SPENT.contains(rejection.reason())))
                    .ifPresent(rejection -> judge(sighting, rejection));
        }
        return false;
    }

    private Optional<String> offer(
            Sighting sighting, Function<Path, ReceiveResult> receive, Consumer<ReceiveResult> taken) {
        if (refused.containsKey(sighting)) {
            return Optional.of(refused.get(sighting));
        }
        try {
            if (offersSeatAnew(sighting.file())) {
                refused.put(
                        sighting,
                        "The umpire has offered this seat anew. If it is meant for you, open " + sighting.file() + ".");
                return Optional.of(refused.get(sighting));
            }
            ReceiveResult arrival = receive.apply(sighting.file());
            if (arrival.accepted()) {
                passedOver.add(sighting);
                taken.accept(arrival);
            }
            arrival.reply().ifPresent(reply -> put(reply.name(), reply.bytes()));
            boolean spent = game.live()
                    && arrival.rejection()
                            .map(Rejection::reason)
                            .map(SPENT::contains)
                            .orElse(true);
            // A refused claim goes too, or a save restored from a backup might take it for the first.
            if (spent || arrival.reply().isPresent()) {
                clearAway(sighting.file());
            }
            return judge(sighting, arrival);
        } catch (BadInput | UncheckedIOException e) {
            return Optional.of(String.valueOf(e.getMessage())).filter(any -> Files.exists(sighting.file()));
        }
    }

    /** Such an invitation is for whoever the umpire has in mind, and no save takes it unasked. */
    private boolean offersSeatAnew(Path file) {
        try {
            return Envelope.read(file)
                    .cover()
                    .filter(cover -> cover.invitation()
                            && cover.game().equals(game.id())
                            && cover.to().equals(game.seat()))
                    .flatMap(cover ->
                            SaveRecovery.bindingOf(game.file()).filter(binding -> binding.seating() < cover.seating()))
                    .isPresent();
        } catch (Rejected reportedWhenReceived) {
            return false;
        }
    }

    /** A home that lost the race for its seat must hear of it, or it would wait for ever. */
    private Optional<String> judge(Sighting sighting, ReceiveResult arrival) {
        boolean forThisSeat = arrival.cover()
                .filter(cover -> cover.game().equals(game.id()) && cover.to().equals(game.seat()))
                .isPresent();
        if (arrival.reply().isPresent()) {
            passedOver.add(sighting);
            return Optional.empty();
        }
        return arrival.rejection()
                .flatMap(rejection -> forThisSeat && rejection.reason() == Rejection.Reason.OTHER_SEAT
                        ? Optional.of(rejection.message())
                        : judge(sighting, rejection));
    }

    /** Decides whether a rejected file is worth another try, and whether the player need hear of it. */
    private Optional<String> judge(Sighting sighting, Rejection rejection) {
        return switch (rejection.reason()) {
            // A fork puts itself right, by the fresh copy that it makes due.
            case DUPLICATE, STALE, OTHER_GAME, OTHER_SEAT, FORKED -> {
                passedOver.add(sighting);
                yield Optional.empty();
            }
            case EARLY -> Optional.of(rejection.message());
            case CUT_OFF, ALTERED, UNREADABLE ->
                Optional.of(sighting.file().getFileName()
                        + " is not whole yet. If it stays so, delete it and ask for it again.");
            case OTHER_KEY, OTHER_RULES, FAILED_AUDIT -> {
                refused.put(sighting, rejection.message());
                yield Optional.of(rejection.message());
            }
        };
    }

    /** A live game has thousands of files, and their number would tell a headquarters of the fighting. */
    private static void clearAway(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            // It is safely in the game, and will be passed over.
        }
    }

    /** Reading the other seats' files would be wasted work, and their troubles are not this seat's to know. */
    private List<Sighting> unsettled() {
        return turnFiles(folder).stream()
                .filter(file -> !TurnFileNames.isForAnother(String.valueOf(file.getFileName()), game.seat()))
                .flatMap(file -> sight(file).stream())
                .filter(sighting -> !passedOver.contains(sighting))
                .toList();
    }

    /** In the order of their names, which is the order of sending. */
    static List<Path> turnFiles(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(SharedFolder::isNamedAsATurn)
                    .filter(Folders::isFile)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInput(folder + " cannot be reached. Play goes on when it is back.", e);
        }
    }

    /** Programs that copy files keep an unfinished one under a hidden name, or one with another ending. */
    private static boolean isNamedAsATurn(Path file) {
        String name = String.valueOf(file.getFileName());
        return !name.startsWith(".") && name.toLowerCase(Locale.ROOT).endsWith(TurnFiles.ENDING);
    }

    private static Optional<Sighting> sight(Path file) {
        try {
            return Optional.of(Files.readAttributes(file, BasicFileAttributes.class))
                    .filter(any -> Folders.isFile(file))
                    .map(found -> new Sighting(file, found.size(), found.lastModifiedTime()));
        } catch (IOException goneMeanwhile) {
            return Optional.empty();
        }
    }
}
