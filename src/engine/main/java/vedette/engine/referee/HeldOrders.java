package vedette.engine.referee;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.journal.Ledger;
import vedette.engine.rule.Decision;

/**
 * What a seat has planned for a decision whose turn has not come. Only that seat and the umpire know it.
 *
 * @param complete whether the commands end the decision, so that nobody need wait for the seat
 */
record HeldOrders(List<Command> commands, boolean complete) {
    static final HeldOrders NONE = new HeldOrders(List.of(), false);
    static final Slice<HeldOrders> SLICE =
            Slice.lasting("held-orders", Codec.ofRecord(MethodHandles.lookup(), HeldOrders.class));

    static String key(InstalledRules book, Decision decision) {
        return decision.seat() + "/" + book.kindOf(decision).id();
    }

    static Optional<HeldOrders> of(InstalledRules book, Ledger ledger, Decision decision) {
        return ledger.get(SLICE, key(book, decision));
    }

    HeldOrders withoutFirst() {
        return new HeldOrders(commands.subList(1, commands.size()), complete);
    }
}
