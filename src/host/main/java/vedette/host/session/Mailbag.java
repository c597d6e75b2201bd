package vedette.host.session;

import java.util.List;
import java.util.Optional;
import vedette.api.session.MailGame;
import vedette.engine.referee.RuleChoice;
import vedette.host.mail.keys.Address;
import vedette.host.replay.Retrospect;
import vedette.host.save.Binding;
import vedette.host.save.Correspondence;
import vedette.host.save.Exchange;
import vedette.host.save.Letter;
import vedette.host.save.Parcel;
import vedette.host.save.SaveRecord;

/** An open game's side of the mail: letters out and in. Their envelopes are not its business. */
public final class Mailbag {
    private final HostedGame game;
    private final SaveRecord.Opening opening;
    private final RuleChoice rules;

    Mailbag(HostedGame game, SaveRecord.Opening opening, RuleChoice rules) {
        this.game = game;
        this.opening = opening;
        this.rules = rules;
    }

    public Correspondence correspondence() {
        return game.ask(moment -> moment.mail().orElseThrow());
    }

    public RuleChoice rules() {
        return rules;
    }

    public MailGame summary() {
        return game.ask(moment -> {
            Binding binding = correspondence().binding();
            List<String> others = binding.correspondents(game.scenario());
            return new MailGame(
                    binding.game(),
                    game.file(),
                    game.scenario().title(),
                    binding.kind(),
                    binding.seat(),
                    others,
                    others.stream().filter(seat -> Letters.isOwed(moment, seat)).toList(),
                    moment.waitingFor(),
                    moment.clock(),
                    moment.waitingFor().isEmpty());
        });
    }

    /**
     * Writes and saves the next letter to a seat, if there is anything to say. With nothing new in the game, every
     * letter that the seat has not acknowledged goes again, which is how a lost one is made good.
     *
     * @param ticket what an invitation tells that seat to quote
     */
    public Parcel pack(String to, String note, String ticket) {
        return game.ask(moment -> {
            Exchange before = correspondence().with(to);
            Letter next = withRecord(Letters.next(moment, to, note), moment);
            if (saysMore(next, before.sent())) {
                Draft draft = new Draft(moment);
                draft.add(new SaveRecord.Sent(to, next));
                game.save(draft);
            }
            Exchange after = correspondence().with(to);
            List<Letter> letters = next.hasPlay() ? List.of(next) : after.unacknowledged();
            return parcel(
                    letters.isEmpty()
                            ? after.sent()
                                    .subList(
                                            after.sent().size() - 1,
                                            after.sent().size())
                            : letters,
                    ticket);
        });
    }

    /** Whether the next letters from a seat would pass their audit. Nothing changes. */
    public boolean wouldTake(String from, Address address, List<Letter> letters) {
        return game.ask(moment -> taken(moment, from, address, letters).isPresent());
    }

    /** Takes in the next letters from a seat, all or none, and says which. */
    public boolean take(String from, Address address, List<Letter> letters) {
        return game.ask(moment -> {
            Optional<Draft> draft = taken(moment, from, address, letters);
            draft.ifPresent(game::save);
            return draft.isPresent();
        });
    }

    /** The umpire's news of the end opens the whole game to the player. */
    private Letter withRecord(Letter letter, Moment moment) {
        return moment.waitingFor().isEmpty() && !letter.news().isEmpty()
                ? letter.enclosing(Retrospect.of(game.history().events()))
                : letter;
    }

    private static Optional<Draft> taken(Moment moment, String from, Address address, List<Letter> letters) {
        Draft draft = new Draft(moment);
        return letters.stream().allMatch(letter -> Letters.take(draft, from, address, letter))
                ? Optional.of(draft)
                : Optional.empty();
    }

    private static boolean saysMore(Letter next, List<Letter> sent) {
        if (sent.isEmpty() || next.hasPlay()) {
            return true;
        }
        Letter last = sent.get(sent.size() - 1);
        return !next.answers().equals(last.answers())
                || !(next.note().isEmpty() || next.note().equals(last.note()));
    }

    private Parcel parcel(List<Letter> letters, String ticket) {
        Binding binding = correspondence().binding();
        if (!binding.invites() || letters.get(0).number() > 1) {
            return new Parcel(binding.ticket(), Optional.empty(), rules, letters);
        }
        String secret = binding.isDirect() ? opening.secret() : "";
        return new Parcel(
                ticket, Optional.of(new SaveRecord.Opening(secret, opening.seeded(), opening.files())), rules, letters);
    }
}
