package vedette.ui.staff;

import java.util.Optional;
import javafx.scene.control.ComboBox;
import vedette.api.command.Command;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.sheet.Message;
import vedette.client.SeatNames;

/** A field player's report. A click on the map fills it in, and he may change any of it before it goes. */
final class ReportForm {
    private final StaffModel staff;
    private final CommandForm form;
    private final MessageFields fields;
    private final ComboBox<StaffFields.Pick> to;

    /** The words that the last click filled in. Any others are his own, and another click leaves them. */
    private String filledIn = "";

    private ReportForm(StaffModel staff) {
        this.staff = staff;
        form = new CommandForm(staff, "Report", "Send", this::draft);
        to = StaffFields.list(
                staff.offers("report").stream()
                        .map(offer -> new StaffFields.Pick(
                                offer.subject().isEmpty()
                                        ? "Headquarters"
                                        : SeatNames.name(staff.seatModel.scenario(), offer.subject()),
                                offer.subject()))
                        .toList(),
                form::changed);
        if (to.getItems().size() > 1) {
            form.add(StaffFields.named("To", to));
        }
        fields = new MessageFields(
                staff,
                MessageFields.senders(
                        staff.view(),
                        (roster, section) ->
                                staff.view().actsFor(staff.seatModel.scenario().commanderOf(section.force()))),
                "Click a hex to report what you know of it.",
                form);
        fields.place.onPicked(hex -> fill(Command.of("report", "on", staff.map().label(hex))));
        form.add(fields);
    }

    static void open(StaffModel staff, Optional<Hex> hex) {
        ReportForm report = new ReportForm(staff);
        staff.open(report.form);
        report.fields.place.takeMap();
        hex.ifPresentOrElse(report.fields.place::click, () -> report.fill(Command.of("report", "about", "own")));
        staff.board.requestFocus();
    }

    private void fill(Command sample) {
        staff.seatModel
                .previews()
                .ask(
                        sample,
                        verdict -> verdict.allowed()
                                .flatMap(preview -> preview.subject(Message.class))
                                .ifPresent(signal -> {
                                    String written = fields.text();
                                    fields.fill(signal, staff.map());
                                    if (!written.equals(filledIn) && !written.isBlank()) {
                                        fields.write(written);
                                    }
                                    filledIn = signal.text();
                                }));
    }

    private Verdict<Command> draft() {
        staff.mark(fields.marks(staff));
        return fields.after(
                        to.getValue().word().isEmpty()
                                ? Command.of("report")
                                : Command.of("report", "to", to.getValue().word()))
                .then(command -> fields.isBlank()
                        ? CommandForm.lacking("Click a hex, or write what you have to say.")
                        : Verdict.allow(command));
    }
}
