package vedette.engine.rule;

/** A step that the referee takes by itself. */
public non-sealed interface Task extends Step {
    void run(Play play);
}
