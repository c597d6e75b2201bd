package vedette.host.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import vedette.api.Fraction;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.map.Hex;
import vedette.content.json.JsonReader;
import vedette.content.json.JsonWriter;
import vedette.engine.data.Value;
import vedette.engine.journal.AddressedDispatch;
import vedette.engine.journal.Dice;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.journal.LogEnd;
import vedette.engine.journal.Roll;
import vedette.engine.referee.RuleChoice;
import vedette.engine.rule.Posting;

/** The names in a save are promised: a change that breaks these lines needs a new format version. */
class RecordFormatTest {
    private static final LocalDateTime NOON = LocalDateTime.parse("1863-07-01T12:00");

    @Test
    void anEntryIsWrittenUnderItsPromisedNames() {
        Value value = new Value.Fields(new TreeMap<>(Map.of(
                "at", new Value.Items(List.of(new Value.Whole(-1), new Value.Flag(true), new Value.Text("½\n"))),
                "none", new Value.Items(List.of()))));
        Event event = new Event(
                "fire",
                "volley",
                List.of(new Roll(new Dice.Draw(NOON, "fire", "Archer", 1, 6), 4, List.of("umpire"))),
                List.of(
                        new Effect(List.of("union", "umpire"), "smoke", "1812", Optional.of(value)),
                        new Effect(List.of("umpire"), "smoke", "", Optional.empty())),
                List.of(new AddressedDispatch(
                        List.of("union"),
                        new Dispatch(
                                NOON, Dispatch.Kind.FIRE, "fire", "A volley", "roll 4", List.of(new Hex(18, 12))))),
                List.of(new Posting("vp", "union", new Fraction(-3, 2), "Smoke")));
        Entry entry = new Entry("union", Command.of("fire", "Archer", "Herr Ridge"), List.of(event), false);
        assertSpelt(new SaveRecord.Played(entry), """
                {"type":"entry","seat":"union","verb":"fire","words":["Archer","Herr Ridge"],"undoable":false,\
                "events":[{"rule":"fire","cause":"volley","rolls":[{"turn":"1863-07-01T12:00","purpose":"fire",\
                "subject":"Archer","count":1,"sides":6,"result":4,"seats":["umpire"]}],"effects":[{"seats":\
                ["union","umpire"],"slice":"smoke","key":"1812","value":{"at":[-1,true,"\\u00BD\\n"],"none":[]}},\
                {"seats":["umpire"],"slice":"smoke","key":""}],"dispatches":[{"seats":["union"],\
                "time":"1863-07-01T12:00","kind":"fire","rule":"fire","text":"A volley","detail":"roll 4",\
                "hexes":["1812"]}],"postings":[{"account":"vp","subject":"union","amount":"-1\\u00BD","reason":"Smoke"}]}]}""");
    }

    @Test
    void soAreTheOtherRecords() {
        assertSpelt(new SaveRecord.Opening("00", true, new TreeMap<>(Map.of("map/a.map", "size: 1 x 1"))), """
                {"type":"game","secret":"00","seeded":true,"files":{"map/a.map":"size: 1 x 1"}}""");
        assertSpelt(new SaveRecord.Rules(new RuleChoice(new TreeMap<>(Map.of("undo", 1)), new TreeMap<>())), """
                {"type":"rules","revisions":{"undo":1},"settings":{}}""");
        assertSpelt(new SaveRecord.Undone("union"), """
                {"type":"undo","seat":"union"}""");
        assertSpelt(
                new SaveRecord.Snapshot(
                        List.of(new Effect(List.of("a"), "b", "c", Optional.of(new Value.Items(List.of())))), Map.of()),
                """
                {"type":"snapshot","effects":[{"seats":["a"],"slice":"b","key":"c","value":[]}]}""");
        assertSpelt(new SaveRecord.Snapshot(List.of(), Map.of("a", new LogEnd(3, 2, List.of()))), """
                {"type":"snapshot","effects":[],"logs":{"a":{"length":3,"read":2,"facts":[]}}}""");
    }

    private static void assertSpelt(SaveRecord record, String json) {
        byte[] written = JsonWriter.compact(RecordFormat.write(record));
        assertThat(written).asString(StandardCharsets.UTF_8).isEqualTo(json);
        assertThat(RecordFormat.read(JsonReader.object(written))).isEqualTo(record);
    }
}
