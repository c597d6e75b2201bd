package vedette.options.opsheets;

import java.util.List;
import vedette.api.command.Question;
import vedette.api.command.Refusal;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Modifier;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.options.orders.ExternalOrders;
import vedette.options.staff.MessageInTransit;
import vedette.options.staff.OffMapCommand;
import vedette.options.staff.StaffSeats;

/** Headquarters commands by sheets that take time to be put into effect. Rulebook: Op sheets. */
public final class OpSheets implements RuleModule {
    static final String ID = "op-sheets";

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Op sheets",
                        "Headquarters draws op sheets, which the umpire holds until they are implemented. They take the place of couriers.")
                .needing(OffMapCommand.ID, "orders");
    }

    @Override
    public List<String> tables() {
        return List.of(ID);
    }

    @Override
    public void install(Installer book) {
        holdSheets(book);
        book.add(Brigade.TURN_START, OpSheetExecution::advance);
        book.add(
                Brigade.MORALE_ROWS,
                Modifier.when("prepared defence", -OpSheetExecution.PREPARED_ROWS, OpSheetExecution::isPrepared));
    }

    @Override
    public void installWithoutMap(Installer book) {
        holdSheets(book);
        new Aid("Messages", "Hand an op sheet to the field now", "implement")
                .offer(book, truth -> List.of(Question.choice("Sheet", heldSheets(truth))));
        new Aid("Messages", "Enter an op sheet", "op-sheet")
                .install(
                        book,
                        new OpSheetVerb(new HeldOpSheets(book.scenario().table(ID)))::entered,
                        truth -> List.of(
                                Ask.force("For", truth, Unit::isTroops),
                                Ask.constant("Mission", OpSheet.Task.class),
                                Question.text("Its objective: a hex, or a place", "at"),
                                Question.text("Words", "saying")));
    }

    private static List<Question.Choice> heldSheets(Situation truth) {
        return HeldOpSheets.held(truth).stream()
                .map(HeldOpSheets.Held::sheet)
                .map(sheet -> Question.Choice.of(
                        sheet.inWords(truth),
                        StaffSeats.of(truth, sheet.seat()).side(),
                        Integer.toString(sheet.number())))
                .toList();
    }

    private static void holdSheets(Installer book) {
        HeldOpSheets heldSheets = new HeldOpSheets(book.scenario().table(ID));
        book.add(
                ExternalOrders.NO_COURIERS,
                new Refusal(
                        ID,
                        "Orders come from headquarters, as op sheets. A leader may still act on his own initiative."));
        book.verb("op-sheet", new OpSheetVerb(heldSheets));
        book.verb("preliminary", new Preliminary());
        book.verb("recall", new RecallVerb());
        book.add(MessageInTransit.CENSORS, Preliminary::strikeObjectives);
        book.add(Brigade.END_PHASE, heldSheets::endTurn);

        OffMapCommand.showEverywhere(book, display -> OpSheetDisplay.show(display, heldSheets));
        book.ruling("implement", heldSheets::implementNow);
    }
}
