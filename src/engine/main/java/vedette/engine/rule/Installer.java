package vedette.engine.rule;

import java.lang.invoke.MethodHandles;
import java.util.function.UnaryOperator;
import vedette.api.command.Form;
import vedette.api.scenario.Scenario;
import vedette.engine.data.Codec;

/** A rule book while a rule is being added to it. */
public interface Installer {
    Scenario scenario();

    /** The value chosen for one of this rule's settings. */
    String setting(String key);

    default int number(String key) {
        return Integer.parseInt(setting(key));
    }

    /** Contributes to a point, after the rules that this one needs and those with earlier ids. */
    <T> void add(Point<T> point, T contribution);

    /** Decides a policy. An option overrides a base chapter; two options that decide the same one conflict. */
    <T> void decide(Policy<T> policy, T choice);

    /** Changes what an earlier rule has decided. Any number of rules may amend one policy. */
    <T> void amend(Policy<T> policy, UnaryOperator<T> change);

    /** Lets the umpire correct something that this rule keeps. */
    void correction(Form form, Correction correction);

    /** Adds a command to the umpire's. */
    void ruling(String word, Ruling ruling);

    /** Adds a command to the notation. */
    void verb(String word, Verb verb);

    /**
     * Lets a kind of step be stacked and saved.
     *
     * @param id part of the save format; for a decision, also the kind of its prompt
     */
    <S extends Step> void step(String id, Class<S> type, Codec<S> codec);

    /** The same for a step that is a record: see {@link Codec#ofRecord}. */
    default <S extends Record & Step> void step(MethodHandles.Lookup access, String id, Class<S> type) {
        step(id, type, Codec.ofRecord(access, type));
    }
}
