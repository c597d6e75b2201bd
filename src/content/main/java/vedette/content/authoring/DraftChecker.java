package vedette.content.authoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftCheck;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.scenario.Scenario;
import vedette.content.formats.DraftReader;
import vedette.content.formats.TextFile;
import vedette.content.maps.MapFile;
import vedette.engine.referee.Registry;

/** Has the real readers and rules read a draft, and finds the spot of each of their complaints. */
final class DraftChecker {
    private static final String MAP = "draft.map";
    private static final String ARMIES = "draft.oob.yaml";
    private static final String SCENARIO = "draft.scenario.yaml";

    private final BattleDraft draft;
    private final LineNumberedYaml armies;
    private final LineNumberedYaml scenario;
    private final List<TextFile> others = new ArrayList<>();

    DraftChecker(BattleDraft draft) {
        this.draft = draft;
        armies = new LineNumberedYaml(draft.get(BattleDraft.ARMIES), BattleDraft.ARMIES);
        others.add(new TextFile(MAP, MapFile.write(draft.map())));
        others.add(armies.named(ARMIES));
        DraftTree tables = DraftTree.of();
        for (String id : draft.get(BattleDraft.TABLES).entries().keySet()) {
            tables = tables.with(id, id + ".csv");
            others.add(new TextFile(id + ".csv", TableText.write("", draft.get(BattleDraft.TABLES.at(id)))));
        }
        scenario = listed(draft.get(BattleDraft.SCENARIO).with("tables", tables));
    }

    DraftCheck check(Registry registry) {
        TextFile text = scenario.named(SCENARIO);
        try {
            Scenario sound = DraftReader.check(text, others, registry);
            return new DraftCheck(List.of(), Optional.of(sound), Optional.of(sound.timetable()));
        } catch (BadInput wrong) {
            return new DraftCheck(
                    wrong.located().stream().map(this::fault).distinct().toList(),
                    read(text, others).or(this::emptyLikeness),
                    DraftReader.timetable(text));
        }
    }

    private Optional<Scenario> emptyLikeness() {
        DraftTree own = draft.get(BattleDraft.SCENARIO);
        return read(
                listed(NewBattle.forPlayers(own.get("sides"), own.get("seats"))).named(SCENARIO),
                List.of(
                        new TextFile(MAP, MapFile.write(NewBattle.map())),
                        new TextFile(ARMIES, NewBattle.ARMIES.text())));
    }

    private static LineNumberedYaml listed(DraftTree scenario) {
        return new LineNumberedYaml(scenario.with("map", MAP).with("order-of-battle", ARMIES), BattleDraft.SCENARIO);
    }

    private static Optional<Scenario> read(TextFile scenario, List<TextFile> others) {
        try {
            return Optional.of(DraftReader.read(scenario, others));
        } catch (BadInput alreadyReported) {
            return Optional.empty();
        }
    }

    private DraftCheck.Fault fault(BadInput.Problem problem) {
        DraftPath spot = switch (problem.source()) {
            case "" -> within(BattleDraft.SCENARIO.at(problem.part().isEmpty() ? "rules" : "settings"), problem);
            case MAP -> BattleDraft.MAP;
            case ARMIES -> within(armies.spotOf(problem.line()), problem);
            case SCENARIO -> within(scenario.spotOf(problem.line()), problem);
            default -> inTable(BattleDraft.TABLES.at(problem.source().replaceFirst("\\.csv$", "")), problem);
        };
        return new DraftCheck.Fault(spot, problem.causeWithoutLines());
    }

    private static DraftPath within(DraftPath spot, BadInput.Problem problem) {
        return problem.part().isEmpty() ? spot : spot.at(problem.part().get(0));
    }

    private DraftPath inTable(DraftPath table, BadInput.Problem problem) {
        if (problem.part().isEmpty()) {
            return problem.line() == 0 ? table : table.at(problem.line() - 1).at(0);
        }
        List<String> labels =
                draft.get(table).items().stream().map(row -> row.text("0")).toList();
        int row = labels.indexOf(problem.part().get(0));
        int column = draft.get(table.at(0)).words().indexOf(problem.part().get(1));
        return row < 0 || column < 0 ? table : table.at(row).at(column);
    }
}
