package vedette.host.save;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import vedette.api.command.Command;
import vedette.api.scenario.Seat;

/**
 * All the mail of one save. It is immutable.
 *
 * @param exchanges by the other seat
 * @param own a player's commands that have yet to go into a letter
 */
public record Correspondence(Binding binding, Map<String, Exchange> exchanges, List<Command> own) {
    public static Correspondence begun(Binding binding) {
        return new Correspondence(binding, Map.of(), List.of());
    }

    /** Empty for a game at one screen. */
    public static Optional<Correspondence> of(Journal journal) {
        return journal.binding().map(binding -> {
            Correspondence mail = begun(binding);
            int lastSent = journal.last(MailFormat.SENT);
            for (int index = 0; index < journal.size(); index++) {
                if (journal.isLetter(index)) {
                    mail = mail.after(journal.record(index));
                } else if (binding.plans() || (binding.isDirect() && index > lastSent)) {
                    mail = mail.after(journal.outline(index));
                }
            }
            return mail;
        });
    }

    public Exchange with(String seat) {
        return exchanges.getOrDefault(seat, Exchange.NONE);
    }

    /** The orders that have gone to the umpire, and that he has not yet answered. */
    public List<Command> withUmpire() {
        return with(Seat.UMPIRE).unacknowledged().stream()
                .flatMap(letter -> letter.commands().stream())
                .toList();
    }

    /**
     * Whether this home has resigned a direct game, and the opponent has yet to acknowledge it. Its other seats stay
     * closed meanwhile, or resigning on a copy would show them.
     */
    public boolean resignedUnheard() {
        return binding.isDirect()
                && (own.stream().anyMatch(Letter::isResignation)
                        || exchanges.values().stream()
                                .flatMap(exchange -> exchange.unacknowledged().stream())
                                .anyMatch(Letter::resigns));
    }

    public Correspondence after(SaveRecord record) {
        if (record instanceof SaveRecord.Sent sent) {
            Correspondence next = keeping(sent.to(), with(sent.to()).sending(sent.letter()));
            return sent.letter().commands().isEmpty() ? next : next.owning(0, List.of());
        }
        if (record instanceof SaveRecord.Received got) {
            return keeping(got.from(), with(got.from()).receiving(got.letter(), got.address()));
        }
        if (record instanceof SaveRecord.Planned planned) {
            return owning(planned.kept(), planned.added());
        }
        if (binding.isDirect()
                && record instanceof SaveRecord.Played played
                && played.entry().seat().equals(binding.seat())) {
            return owning(own.size(), List.of(played.entry().command()));
        }
        return record instanceof SaveRecord.Undone ? owning(own.size() - 1, List.of()) : this;
    }

    private Correspondence keeping(String seat, Exchange exchange) {
        Map<String, Exchange> next = new TreeMap<>(exchanges);
        next.put(seat, exchange);
        return new Correspondence(binding, Collections.unmodifiableMap(next), own);
    }

    private Correspondence owning(int kept, List<Command> added) {
        return new Correspondence(
                binding,
                exchanges,
                Stream.concat(own.stream().limit(Math.max(0, kept)), added.stream())
                        .toList());
    }
}
