package vedette.engine.rule;

/** Something that is still to happen. Steps are stacked as data, so a game can be saved at any prompt. */
public sealed interface Step permits Task, Decision {}
