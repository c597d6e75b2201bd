package vedette.host.session;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import vedette.api.command.Command;
import vedette.api.session.MailGame;
import vedette.engine.referee.RuleChoice;
import vedette.host.content.ScenarioBundle;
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
    private final Battle battle;

    Mailbag(HostedGame game, SaveRecord.Opening opening, Battle battle) {
        this.game = game;
        this.opening = opening;
        this.battle = battle;
    }

    public Correspondence correspondence() {
        return game.ask(moment -> moment.mail().orElseThrow());
    }

    public RuleChoice rules() {
        return battle.rules();
    }

    public MailGame summary() {
        return game.ask(moment -> {
            Binding binding = correspondence().binding();
            List<String> others = binding.correspondents(game.scenario()).stream()
                    .filter(seat -> !isComputers(seat))
                    .toList();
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
                    moment.waitingFor().isEmpty(),
                    battle.isLive(),
                    correspondence().withUmpire().size());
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
            Letter next = withRecord(Letters.next(moment, to, note, Letters.unsent(moment)), moment, to);
            if (saysMore(next, correspondence().with(to).sent())) {
                post(moment, to, next, List.of());
            }
            return parcel(to, !next.hasPlay(), ticket);
        });
    }

    /**
     * The same, but a new letter is written only if one is due or none has gone yet, and holds only what is due.
     *
     * @param again whether to enclose every letter that the seat has not acknowledged
     */
    public Parcel packDue(String to, boolean again, String ticket) {
        return game.ask(moment -> {
            boolean writes = Letters.isOwed(moment, to)
                    || correspondence().with(to).sent().isEmpty();
            if (writes && moment instanceof PlanMoment planning) {
                List<Command> due = planning.due();
                post(moment, to, Letters.next(moment, to, "", due), due.isEmpty() ? List.of() : planning.heldBack());
            } else if (writes) {
                post(
                        moment,
                        to,
                        withRecord(Letters.next(moment, to, "", Letters.unsent(moment)), moment, to),
                        List.of());
            }
            return parcel(to, again || !writes, ticket);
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

    private void post(Moment moment, String to, Letter letter, List<Command> heldBack) {
        Draft draft = new Draft(moment);
        draft.add(new SaveRecord.Sent(to, letter));
        if (!heldBack.isEmpty()) {
            draft.add(new SaveRecord.Planned(0, heldBack));
        }
        game.save(draft);
    }

    /** The umpire's news of the end opens the whole game to the player. */
    private Letter withRecord(Letter letter, Moment moment, String to) {
        return moment.waitingFor().isEmpty() && !letter.news().isEmpty()
                ? letter.enclosing(
                        Retrospect.of(game.history().events()),
                        battle.isOffMap(to) ? ScenarioBundle.scenarioIn(opening.files()) : "")
                : letter;
    }

    private boolean isComputers(String seat) {
        return game.computer().seats().containsKey(seat);
    }

    private Optional<Draft> taken(Moment moment, String from, Address address, List<Letter> letters) {
        Draft draft = new Draft(moment);
        if (isComputers(from)) {
            // Its last player's letters are filed, so that he can come back, but their orders are void.
            letters.forEach(letter -> draft.add(new SaveRecord.Received(from, address, letter)));
            return Optional.of(draft);
        }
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

    private Parcel parcel(String to, boolean withUnacknowledged, String ticket) {
        Exchange exchange = correspondence().with(to);
        List<Letter> letters = withUnacknowledged && !exchange.unacknowledged().isEmpty()
                ? exchange.unacknowledged()
                : List.of(exchange.sent().get(exchange.sent().size() - 1));
        Binding binding = correspondence().binding();
        if (!binding.invites() || letters.get(0).number() > 1) {
            return new Parcel(binding.ticket(), Optional.empty(), rules(), letters);
        }
        String secret = binding.isDirect() ? opening.secret() : "";
        SortedMap<String, String> files =
                battle.isOffMap(to) ? ScenarioBundle.redactedFor(opening.files(), to) : opening.files();
        return new Parcel(
                ticket, Optional.of(new SaveRecord.Opening(secret, opening.seeded(), files)), rules(), letters);
    }
}
