package vedette.options.friction;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import vedette.api.Names;
import vedette.api.command.Refusal;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.sheet.Message;
import vedette.brigade.aid.Aid;
import vedette.brigade.extension.Brigade;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.options.staff.AskVerb;
import vedette.options.staff.MessageInTransit;
import vedette.options.staff.OffMapCommand;

/** Messages are late, garbled or lost, and some were never sent. Rulebook: Messages. */
public final class MessageFriction implements RuleModule {
    static final String ID = "message-friction";
    private static final int USUAL_NOISE = 2;
    private static final int USUAL_CAP = 3;
    private static final Slice<Integer> WRITTEN = Slice.lasting("message-friction.written", Codec.WHOLE);
    private static final Slice<Boolean> HAS_ASKED = Slice.lasting("message-friction.asked", Codec.FLAG);

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Message friction",
                        "Messages wait, are garbled or go astray, and the umpire adds noise that reads like the rest.")
                .needing(OffMapCommand.ID)
                .atRevision(2);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(
                Setting.choice(
                        "periods",
                        "A period ends once a turn, or only when the umpire says",
                        "turn",
                        List.of("turn", "umpire")),
                Setting.number("noise", "Chances in 6 of noise, for each side in each period", USUAL_NOISE, 0, 6),
                Setting.number("cap", "Messages that a player passes in a period; 0 for any number", USUAL_CAP, 0, 99));
    }

    @Override
    public Map<String, String> asPublished() {
        return Map.of("cap", "0");
    }

    @Override
    public List<String> tables() {
        return List.of("messages");
    }

    @Override
    public void install(Installer book) {
        boolean byTurn = book.setting("periods").equals("turn");
        Periods periods = new Periods(
                new FrictionTable(book.scenario().table("messages")), book.number("noise"), byTurn, book.number("cap"));
        book.amend(MessageInTransit.CARRIER, direct -> (play, traffic) -> {
            if (traffic.sent().kind() == Message.Kind.QUESTION) {
                play.put(HAS_ASKED, traffic.from(), true, Audience.seat(traffic.from()));
            }
            count(play, traffic.from(), periods.cap());
            periods.enter(play, traffic);
        });
        book.add(
                AskVerb.VETOES,
                sitting -> sitting.get(HAS_ASKED, sitting.seat().id())
                        .map(asked -> new Refusal(ID, "The umpire allows one question in each period.")));
        Consumer<Play> endPeriod = play -> {
            play.keys(HAS_ASKED).forEach(seat -> play.remove(HAS_ASKED, seat));
            play.keys(WRITTEN).forEach(seat -> play.remove(WRITTEN, seat));
            periods.end(play);
        };
        if (byTurn) {
            book.add(Brigade.TURN_START, endPeriod);
        }
        book.ruling("period", (truth, words) -> Intent.allow("End the period", endPeriod));
        new MessageVetting(periods).install(book);
    }

    @Override
    public void installWithoutMap(Installer book) {
        install(book);
        new Aid("Messages", "End the period", "period").offer(book, truth -> List.of());
        MessageVetting.offer(book);
    }

    private static void count(Play play, String seat, int cap) {
        int written = play.get(WRITTEN, seat).orElse(0) + 1;
        play.put(WRITTEN, seat, written, Audience.seat(seat));
        if (cap > 0 && written > cap) {
            play.tell(
                    Audience.only(seat),
                    News.order(
                            ID,
                            "It must wait: you pass only " + Names.counted(cap, "message", "messages")
                                    + " in a period."));
        }
    }
}
