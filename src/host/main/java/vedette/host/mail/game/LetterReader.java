package vedette.host.mail.game;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vedette.api.mail.ReceiveResult;
import vedette.engine.journal.Entry;
import vedette.engine.referee.RuleChoice;
import vedette.host.game.GamePosition;
import vedette.host.game.GameSetup;
import vedette.host.game.HostedGame;
import vedette.host.game.Transaction;
import vedette.host.keys.GameKey;
import vedette.host.keys.PublicKeys;
import vedette.host.mail.file.Parcel;
import vedette.host.mail.file.Rejected;
import vedette.host.mail.letter.Letter;
import vedette.host.mail.letter.LetterChains;
import vedette.host.mail.letter.MailRecord;
import vedette.host.mail.letter.SeatPlans;
import vedette.host.plugins.PlugInFault;
import vedette.host.save.SaveRecord;
import vedette.host.save.SeatBinding;

/** Files the letters between this home and one seat, and does what they call for. */
public final class LetterReader {
    /**
     * What a game is played with.
     *
     * @param rules those under which the save's next entries would be taken to have been made
     * @param computer the seats that the computer plays
     * @param entries how many the save had before the transaction, on its first dice
     */
    public record Setting(
            SaveRecord.Opening opening,
            GameSetup battle,
            RuleChoice rules,
            GameKey key,
            Set<String> computer,
            int entries) {
        public static Setting of(HostedGame game) {
            return new Setting(
                    game.opening(),
                    game.battle(),
                    game.battle().rules(),
                    game.lock().key().orElseThrow(),
                    game.computer().seats().keySet(),
                    game.history().rolledWith(0).size());
        }
    }

    private final Transaction transaction;
    private final Setting setting;
    private final String seat;
    private final PublicKeys sender;
    private final Optional<DirectPlay> direct;

    public LetterReader(Transaction transaction, Setting setting, String seat, PublicKeys sender, Parcel parcel) {
        this.transaction = transaction;
        this.setting = setting;
        this.seat = seat;
        this.sender = sender;
        direct = transaction.mail().binding().isDirect()
                ? Optional.of(new DirectPlay(transaction, setting, parcel))
                : Optional.empty();
    }

    public List<ReceiveResult.Remark> remarks() {
        return direct.map(DirectPlay::remarks).orElse(List.of());
    }

    /** Takes in the seat's next letters. If it throws, the transaction must be dropped. */
    public void receive(List<Letter> letters) throws Rejected {
        file(
                letters.stream()
                        .map(letter -> new LetterChains.Filed(letter, false))
                        .toList(),
                letter -> false);
    }

    /**
     * Files letters of both seats, in their order.
     *
     * @param settled whether an umpire has already dealt with a letter's plan
     */
    public void file(List<LetterChains.Filed> letters, Predicate<Letter> settled) throws Rejected {
        List<Letter> own = Stream.concat(
                        transaction.mail().with(seat).chains().sent().stream(),
                        letters.stream().filter(LetterChains.Filed::own).map(LetterChains.Filed::letter))
                .toList();
        try {
            for (LetterChains.Filed next : letters) {
                if (direct.isPresent()) {
                    direct.get().admit(next);
                }
                fileOne(next, settled);
                if (direct.isPresent()) {
                    direct.get().advance(own);
                }
            }
            if (direct.isPresent()) {
                direct.get().finish();
            }
            GamePosition now = transaction.position();
            if (now.view(transaction.mail().binding().seat()).over()
                    != now.waitingFor().isEmpty()) {
                throw Rejected.failedAudit();
            }
        } catch (RuntimeException e) {
            if (PlugInFault.of(e).isPresent()) {
                throw e;
            }
            // The letter is another program's work, and the exception's message may tell a secret.
            Rejected unplayable = Rejected.failedAudit();
            unplayable.initCause(e);
            throw unplayable;
        }
    }

    private void fileOne(LetterChains.Filed next, Predicate<Letter> settled) throws Rejected {
        Letter letter = next.letter();
        SeatBinding binding = transaction.mail().binding();
        if (next.own()) {
            int read = direct.isPresent()
                    ? transaction.truth().timeline().log(binding.seat()).size()
                    : 0;
            transaction.add(new MailRecord.Sent(seat, letter, read));
            for (SeatPlans.Numbered plan : letter.content().otherPlans()) {
                if (!plans().has(plan)) {
                    hold(plan);
                }
            }
            return;
        }
        if (binding.plans()
                ? !letter.commands().isEmpty()
                : !letter.content().news().isEmpty()) {
            throw Rejected.failedAudit();
        }
        transaction.add(new MailRecord.Received(seat, sender, letter));
        // The letters of a seat that the computer now plays are filed, so that its player can come back.
        if (binding.isUmpire()
                && !letter.commands().isEmpty()
                && !setting.computer().contains(seat)
                && !settled.test(letter)) {
            boolean catchingUp = transaction.mail().isCatchingUp();
            hold(new SeatPlans.Numbered(plans().all().size(), letter.commands()));
            if (!catchingUp) {
                HeldPlans.releaseFirst(transaction, seat);
            }
        }
    }

    private void hold(SeatPlans.Numbered plan) {
        // What is no plan at all is found out now, and not when its turn comes.
        setting.battle().referee().isReadyFor(transaction.truth().state(), seat, plan.orders());
        Objects.requireNonNull(Entry.firstTurnOf(plan.orders()));
        transaction.add(new MailRecord.Held(seat, plan));
    }

    private SeatPlans plans() {
        return transaction.mail().with(seat).plans();
    }
}
