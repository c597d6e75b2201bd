package vedette.options.missionfire;

import java.util.List;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.sheet.Message;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.options.staff.OffMapCommand;
import vedette.options.staff.ReportFiller;

/** The reserve guns fire where headquarters says, on a request from the field. Rulebook: Fire requests. */
public final class FireRequests implements RuleModule {
    static final String ID = "fire-requests";

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Fire requests",
                        "The field asks for the reserve guns by message. Headquarters decides, and they fire on the hex that it was given.")
                .needing(OffMapCommand.ID, "gun-supply")
                .atRevision(2);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(
                Setting.text("reserve", "The forces whose own guns are the reserve; blank to let the game choose", ""));
    }

    @Override
    public List<String> tables() {
        return List.of("fire-missions");
    }

    @Override
    public void install(Installer book) {
        Reserve reserve = Reserve.of(book.scenario(), book.setting("reserve"));
        MissionFire missionFire = new MissionFire(reserve, book.scenario().table("fire-missions"));
        book.verb("request-fire", new RequestVerb());
        book.verb("mission", new MissionVerb(missionFire));
        book.verb("priority", new PriorityVerb());
        book.add(ReportFiller.OTHER_SIGHTINGS, Message.Kind.FIRE_REQUEST);
        book.add(Engine.OFF_MAP_DISPLAYS, PriorityVerb::show);
        book.add(
                Brigade.FIRE_VETOES,
                (known, firer, target) ->
                        MissionFire.current(known).isPresent() ? Optional.empty() : reserve.objection(firer, target));
        book.add(
                Brigade.FIRE_SHIFTS,
                (known, shot) -> MissionFire.current(known)
                        .map(type -> new Adjustment(
                                Names.capitalised(Names.words(type)) + " fire", missionFire.shift(type))));
        book.add(OffMapCommand.SITTINGS_ENDED, missionFire::fireAll);
        book.add(Brigade.END_PHASE, missionFire::fireAll);
        book.add(Engine.DISPLAYS, reserve::show);
        book.add(Engine.OFF_MAP_DISPLAYS, MissionFire::show);
    }
}
