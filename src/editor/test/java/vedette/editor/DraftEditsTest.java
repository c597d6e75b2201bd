package vedette.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.api.map.Numbering;
import vedette.api.map.Stagger;

/** What follows a change to the armies or the map. */
class DraftEditsTest {
    private static final DraftPath DIVISION = DraftArmies.FORCES.at(1);
    private static final DraftPath BRIGADE = DIVISION.at("units").at(0);

    private final BattleDraft draft = sample();

    @Test
    void aNewNameBringsANewIdWhichTheSetUpFollows() {
        BattleDraft renamed = ArmyEdits.rename(draft, BRIGADE, "O'Neal's Brigade");

        assertThat(renamed.text(BRIGADE.at("id"))).isEqualTo("ONeal");
        assertThat(renamed.get(SetUpEdits.SET_UP.at(0).at("units")).words()).containsExactly("ONeal");
    }

    @Test
    void aNameOnItsWayPastAnothersNeverTakesItsPlace() {
        BattleDraft typed = ArmyEdits.rename(ArmyEdits.rename(draft, BRIGADE, "Guns"), BRIGADE, "Gunsmith");

        assertThat(SetUpEdits.byUnit(typed)).containsOnlyKeys("gunsmith", "guns");
        assertThat(ArmyEdits.objection(draft, BRIGADE, "GUNS")).contains("Guns has that id");
    }

    @Test
    void everyScenarioFollowsWhatItShares() {
        DraftTree scenario = draft.get(BattleDraft.SCENARIO);
        BattleDraft three = draft.withOther("both", new BattleDraft.Other(scenario, BattleDraft.ALL_PARTS))
                .withOther("map", new BattleDraft.Other(scenario, Set.of(BattleDraft.MAP)));
        BattleDraft changed = Relabelling.following(
                ArmyEdits.rename(three, BRIGADE, "Hays"),
                new MapBuilder("", "", 12, 10).build(),
                hex -> new Hex(hex.column() + 2, hex.row()));
        assertThat(changed.others().values())
                .extracting(other -> other.scenario().get("set-up").get("0"))
                .extracting(entry -> entry.get("units").words() + entry.text("hex"))
                .containsExactly("[Hays]0505", "[Brigade]0505");
    }

    @Test
    void aSecondImportJoinsTheFirstAndAThirdBringsItUpToDate() {
        Function<String, DraftTree> army = men -> DraftTree.of()
                .with(
                        "forces",
                        new DraftTree.Items(List.of(DraftTree.of("id", "West", "echelon", "army", "side", "confederate")
                                .with(
                                        "units",
                                        new DraftTree.Items(
                                                List.of(DraftTree.of("id", "Guns", "arm", "infantry", "men", men)))))));
        DraftArmies merged =
                new DraftArmies(ArmyMerge.into(ArmyMerge.into(draft, army.apply("900")), army.apply("1200")));
        assertThat(merged.ids(merged.units())).containsExactly("Brigade", "Guns", "Guns2");
        assertThat(merged.strength(merged.units().get(2))).isEqualTo(12);
    }

    @Test
    void aNewStartDateTakesTheOtherDatesWithItEvenIfItIsHalfTypedOnTheWay() {
        DraftPath clock = BattleDraft.SCENARIO.at("clock");
        BattleDraft dated = SetUpEdits.arriving(
                draft.with(clock, DraftTree.of("start", "1863-07-01 08:00", "end", "1863-07-02 09:00")),
                List.of("Brigade"),
                new Hex(1, 1));
        StartDate field = new StartDate();
        BattleDraft moved =
                field.write(field.write(dated, new DraftTree.Text("1862-")), new DraftTree.Text("1862-09-30 08:00"));
        assertThat(List.of(
                        moved.text(clock.at("end")),
                        moved.text(SetUpEdits.ARRIVALS.at(0).at("time"))))
                .containsExactly("1862-10-01 09:00", "1862-09-30 08:00");
    }

    @Test
    void anIdMayHaveTheCurlyApostropheThatAnImportGivesIt() {
        assertThat(ArmyEdits.objection(draft, BRIGADE, "O’Neal")).isEmpty();
    }

    @Test
    void aLeadersCounterShowsTheStarsThatHeIsGiven() {
        BattleDraft led = ArmyEdits.rearm(draft, BRIGADE, Arm.LEADER);

        assertThat(new DraftArmies(led).stars(BRIGADE)).isEqualTo(2);
        assertThat(new DraftArmies(led.with(BRIGADE.at("stars"), "3")).stars(BRIGADE))
                .isEqualTo(3);
    }

    @Test
    void aForceGoesWithItsUnitsAndTheirPlaces() {
        BattleDraft left = ArmyEdits.remove(draft, DraftArmies.FORCES.at(0));

        assertThat(new DraftArmies(left).forces()).isEmpty();
        assertThat(SetUpEdits.entries(left)).isEmpty();
    }

    @Test
    void anArrivalEntersAtTheNearestEdgeAndMakesForWhereItStood() {
        BattleDraft later = SetUpEdits.arriving(draft, List.of("Brigade"), new Hex(1, 1));

        assertThat(later.text(SetUpEdits.ARRIVALS.at(0).at("goal"))).isEqualTo("0305");
        assertThat(later.text(SetUpEdits.ARRIVALS.at(0).at("hex"))).startsWith("01");
        assertThat(later.each(SetUpEdits.SET_UP)).hasSize(1);
    }

    @Test
    void unitsKeepTheirGroundWhenTheMapIsRenumberedOrCut() {
        BattleMap upwards = new MapBuilder("", "", 10, 10)
                .numbering(new Numbering(true, false, new Numbering.Count(1, false), new Numbering.Count(1, true)))
                .build();
        DraftPath hex = SetUpEdits.SET_UP.at(0).at("hex");

        assertThat(Relabelling.following(draft, upwards, UnaryOperator.identity())
                        .text(hex))
                .isEqualTo("03.06");
        assertThat(Relabelling.following(
                                draft,
                                new MapBuilder("", "", 6, 10).build(),
                                old -> new Hex(old.column() - 4, old.row()))
                        .text(hex))
                .isEqualTo("0305 (cut off)");
    }

    @Test
    void anEntryHexGoesWithItsEdgeAndItsGoalKeepsItsGround() {
        BattleDraft later = SetUpEdits.arriving(draft, List.of("Brigade"), new Hex(1, 1));
        DraftPath arrival = SetUpEdits.ARRIVALS.at(0);
        BattleDraft wider = Relabelling.following(
                later.with(arrival.at("hex"), "0105"),
                new MapBuilder("", "", new Grid(13, 11, Stagger.FIRST_COLUMN_LOW, Numbering.STANDARD)).build(),
                old -> new Hex(old.column() + 4, old.row() + 1));
        BattleDraft trimmed =
                Relabelling.following(wider, draft.map(), old -> new Hex(old.column() - 4, old.row() - 1));

        assertThat(List.of(wider, trimmed))
                .extracting(each -> each.text(arrival.at("hex")) + " to " + each.text(arrival.at("goal")))
                .containsExactly("0106 to 0606", "0105 to 0305");
    }

    private static BattleDraft sample() {
        BattleDraft draft = new BattleDraft(new MapBuilder("", "", 10, 10).build(), DraftTree.of());
        draft = ArmyEdits.addForce(
                ArmyEdits.addForce(draft, Force.Echelon.ARMY, Optional.empty()),
                Force.Echelon.DIVISION,
                Optional.empty());
        draft = ArmyEdits.addUnit(ArmyEdits.addUnit(draft, DIVISION, Arm.INFANTRY), DIVISION, Arm.ARTILLERY);
        return SetUpEdits.dropped(draft, DIVISION, new Hex(3, 5));
    }
}
