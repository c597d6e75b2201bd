package vedette.options.missionfire;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.sheet.Message;
import vedette.api.sheet.MissionTerms;
import vedette.brigade.extension.Adjustment;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Words;
import vedette.options.staff.Aside;
import vedette.options.staff.MessageTray;

/**
 * {@code mission NUMBER TYPE} grants a request that is waiting, and closes it. {@code mission TYPE HEX} is headquarters' own.
 */
record MissionVerb(MissionFire missionFire) implements Aside {
    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        for (MissionFire.Type own : MissionFire.Type.values()) {
            if (words.take(Names.id(own))) {
                return ordering(sitting, own, words.hex(), Optional.empty());
            }
        }
        Verdict<MessageTray.Item> named = MessageTray.named(sitting, words);
        MissionFire.Type type = words.constant(MissionFire.Type.class);
        return named.then(item -> item.message()
                .place()
                .filter(hex -> item.message().kind() == Message.Kind.FIRE_REQUEST)
                .map(hex -> ordering(sitting, type, hex, Optional.of(item)))
                .orElseGet(() -> Verdict.refuse(
                        FireRequests.ID, "Message no. " + item.number() + " is not a request for fire on a hex.")));
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        Stream<Offer> grants = MessageTray.readable(sitting, sitting.seat().id()).stream()
                .flatMap(item -> Stream.of(MissionFire.Type.values())
                        .map(type -> Offer.of(
                                        Offer.Kind.FORCE,
                                        title(type),
                                        Command.of("mission", Integer.toString(item.number()), Names.id(type)))
                                .under("Grant request no. " + item.number())));
        Stream<Offer> own = Stream.of(MissionFire.Type.values())
                .map(type -> Offer.of(Offer.Kind.FORCE, title(type) + " on…", Command.of("mission", Names.id(type)))
                        .under("Plan a fire mission")
                        .needingHex());
        return Stream.concat(grants, own).toList();
    }

    private Verdict<Intent> ordering(
            Sitting sitting, MissionFire.Type type, Hex target, Optional<MessageTray.Item> request) {
        String text = title(type) + " on " + sitting.map().describe(target);
        return Intent.allow(
                () -> Preview.of(
                                text,
                                new Adjustment("Effect", missionFire.shift(type)).reason("right", "left"),
                                new Reason("Ammunition", missionFire.ammunition(type) + " for each 5 gun points"))
                        .about(new MissionTerms(missionFire.shift(type), missionFire.ammunition(type))),
                play -> {
                    MissionFire.order(
                            play,
                            sitting.seat(),
                            type,
                            target,
                            request.map(item -> item.message().sender()).orElse(""));
                    play.tell(
                            Audience.seat(sitting.seat().id()),
                            News.order(FireRequests.ID, text + " is ordered.").at(target));
                    request.ifPresent(item -> MessageTray.close(play, item));
                });
    }

    private static String title(MissionFire.Type type) {
        return Names.capitalised(Names.words(type)) + " fire";
    }
}
